"""The coach's exact words at the moments that matter most."""

from dataclasses import replace

import pytest

from tests.hands import position
from tutor.coach.bids import explain_bid
from tutor.coach.costs import explain_weaker_card
from tutor.coach.illegal import explain_illegal_card
from tutor.coach.illegal_bids import bid_refusal
from tutor.coach.legal import explain_card, recount
from tutor.coach.scores import explain_score
from tutor.coach.scoring_slips import scoring_slips
from tutor.coach.voice import Voice
from tutor.engine import moves
from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.entry import reported_hand
from tutor.engine.notation import parse_bids
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Table
from tutor.engine.view import view_of

N, E, S, W = Seat
YOU = Voice(STANDARD)


def test_failing_to_follow():
    now = position("9H 2C 3C 4C", "JH 5C 6C 7C", "KH 6H 2H 4S", "7H 8C 9C TC", leader=W, played="7H 9H JH")
    said = explain_illegal_card(now.table, moves.play(now, "4S"), YOU)
    assert said.text == "West led a heart and you still have hearts, so the 4♠ has to wait. Play the K♥, 6♥ or 2♥."
    assert (said.proof, said.topic.lesson) == (("KH", "6H", "2H"), "following-suit")


def test_leading_a_joker_early():
    rules = NAMED_RULES["jokers"]
    now = position("3H 4H", "5H 6H", "BJ 4C", "7H 8H", rules=rules)
    said = explain_illegal_card(now.table, moves.play(now, "BJ"), Voice(rules))
    assert said.verdict[0] == "Jokers count as spades, and nobody has broken spades yet."
    assert said.topic.lesson == "breaking-spades"


def test_the_first_cut_with_and_without_its_jargon():
    view = view_of(position("2H 5D", "AH 6D", "3S 7D", "4H 8D", leader=E, played="AH"), S)
    assert explain_card(view, "3S", YOU).verdict[:2] == (
        "You have no hearts, so you may cut.",
        "Your 3♠ beats East's A♥ and breaks spades.",
    )
    plain = explain_card(view, "3S", replace(YOU, untaught=frozenset({"cut", "broken"})))
    assert plain.verdict[:2] == ("You have no hearts, so you may play a spade.", "Your 3♠ beats East's A♥.")


def test_will_win_is_said_only_when_no_unseen_card_could_beat_it():
    hands = ("2H", "3H", "KS", "4H")
    assert "for now" in explain_card(view_of(position(*hands), S), "KS", YOU).text
    assert "will win" in explain_card(view_of(position(*hands, gone=frozenset({"AS"})), S), "KS", YOU).text
    assert "will win" in explain_card(view_of(position(*hands), S, face_up=Seat), "KS", YOU).text


def test_a_wasted_king():
    view = view_of(position("QD 2C", "5D 3C", "KD 4D", "6D 4C", leader=W, played="6D QD 5D"), S)
    assert explain_weaker_card(view, "KD", "4D", YOU, ()).verdict[-1] == "But your partner's Q♦ was already winning."


def test_a_contract_over_13_is_allowed_but_hopeless():
    table = replace(Table.fresh(STANDARD), bids=BySeat({N: Bid(7)}))
    assert "allowed, but it can't be made" in explain_bid(table, S, Bid(7), YOU).text
    assert "can't be made" not in explain_bid(table, S, Bid(6), YOU).text


@pytest.mark.parametrize(
    ("name", "bid", "words"),
    [
        ("kitchen-table", NIL, "These rules have no nil bid. Bid 3 or more."),
        ("kitchen-table", Bid(2), "at least 4. Your partner bid 1, so that would make only 3. Bid 3 or more."),
        ("standard", BLIND_NIL, "These rules have no blind nil. Bid 1 or more, or nil."),
        ("classic", BLIND_NIL, "Blind nil must be bid before looking."),
    ],
)
def test_illegal_bids(name, bid, words):
    table = replace(Table.fresh(NAMED_RULES[name]), bids=BySeat({N: Bid(1)}))
    said = bid_refusal(table, S, bid, (), Voice(table.rules))
    assert words in said.text
    assert said.topic


def finished(bids, books, **before):
    return reported_hand(STANDARD, parse_bids(bids, STANDARD), books, **before)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (finished("3 3 2 3", (4, 3, 3, 3), bags=(8, 0)), "With 100 off for bags, that comes to −48."),
        (finished("5 1 4 1", (7, 0, 6, 0)), "Your team took all 13 books, a Boston."),
        (
            finished("3 3 3 3", (2, 4, 3, 4), scores=(-150, 10)),
            "falls to −210, so the other team wins by the mercy rule.",
        ),
        (finished("3 3 3 4", (3, 3, 3, 4), scores=(460, 450)), "tied at 520, so one more hand is played."),
        (finished("3 3 3 4", (3, 3, 3, 4), scores=(440, 0)), "Your team reaches 500 and wins the game with 500."),
        (finished("3 3 3 4", (3, 3, 3, 4), scores=(450, 450)), "the other team wins with the top score of 520."),
    ],
)
def test_the_end_of_a_hand(table, words):
    assert words in explain_score(table, YOU).text


def test_wrong_scores_are_the_mistakes_people_make():
    slips = scoring_slips(finished("nil 5 2 5", (1, 6, 1, 5)), (N, S), YOU)
    assert next(iter(slips.items())) == (
        -80,
        ("That lets the nil bidder's books help.", "They never count toward the partner's bid."),
    )
    assert -119 not in slips
    assert list(scoring_slips(finished("4 3 3 3", (4, 3, 4, 2)), (N, S), YOU))[:2] == [80, 70]


def test_the_twentieth_bag_and_a_set_by_a_nil_book():
    def last_book(bids, books, **table):
        bid = BySeat(zip(Seat, parse_bids(bids, STANDARD), strict=True))
        now = position(
            "2H",
            "3H",
            "AH",
            "4H",
            leader=W,
            played="4H 2H 3H",
            bids=bid,
            books=BySeat(zip(Seat, books, strict=True)),
            **table,
        )
        return explain_card(view_of(now, S), "AH", YOU).blocks[0].text

    assert "20 bags, which will cost 200 points" in last_book("1 1 1 1", (6, 0, 6, 0), bags=(9, 0))
    assert last_book("3 1 nil 1", (2, 5, 0, 5)).startswith(
        "Your nil has failed. Your team can no longer make the contract, and is set. That book is a bag"
    )


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        (
            finished("nil 1 1 1", (0, 1, 12, 0), bags=(9, 0)),
            "Bid 1 and made it: 1 × 10 +10; 11 bags +11; Your partner's nil made +100; "
            "9 + 11 = 20 bags, and every 10 cost 100 −200; This hand −79; Bags carried on 0",
        ),
        (
            finished("nil 5 2 5", (2, 5, 1, 5), scores=(30, 0)),
            "Bid 2 and fell 1 short: 2 × −10 −20; Your partner's nil failed, with 2 books −100; "
            "2 bags from nil books +2; This hand −118; New score (it was 30) −88; Bags carried on 2",
        ),
        (
            replace(finished("5 1 5 1", (5, 1, 5, 2)), rules=NAMED_RULES["kitchen-table"]),
            "Bid 10 and made it: ten for 200 +200; This hand +200",
        ),
    ],
)
def test_the_working_line_by_line(table, rows):
    assert "; ".join(map(" ".join, explain_score(table, YOU).blocks[0].rows)) == rows


def test_an_under_cut_is_not_called_an_over_cut():
    table = position("2S", "4H", "AH", "9S", played="AH 9S").table
    assert recount(table, ["2S"], YOU)[1] == ("Your partner has no hearts and plays the 2♠.",)


def test_what_came_next_is_told_card_by_card_and_each_book_counts_on_from_the_last():
    view = view_of(position("2H 3H", "4H 5H", "AH KH", "6H 7H", bids=BySeat(dict.fromkeys(Seat, Bid(1)))), S)
    said = explain_card(view, "AH", YOU, ["6H"])
    assert (said.verdict[-1], said.blocks[-1].text) == (
        "Your A♥ is winning for now.",
        "What came next. West follows with the 6♥.",
    )
    assert [
        block.text for block in explain_card(view, "AH", YOU, ["6H", "2H", "4H", "KH", "7H", "3H", "5H"]).blocks[:2]
    ] == [
        "Your team has 1 of 2 and needs 1 more.",
        "Your team has made the contract of 2.",
    ]


def test_a_score_can_be_told_for_the_other_side():
    assert explain_score(finished("3 3 3 4", (3, 3, 3, 4)), YOU, (E, W)).text.startswith(
        "The other team made a contract of 7."
    )
