"""Every refusal, word for word: headline, verdict, the cards that light up, and the lesson."""

from dataclasses import replace

import pytest

from tests.hands import position
from tutor.coach.facts import is_unbeatable
from tutor.coach.illegal import explain_illegal_card
from tutor.coach.illegal_bids import bid_refusal, refused_bids
from tutor.coach.legal import explain_card, recount
from tutor.coach.voice import Voice
from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.entry import refuse_reported_card, reported_hand, reported_turn
from tutor.engine.notation import parse_cards
from tutor.engine.options import parse_rules_code
from tutor.engine.rules import STANDARD
from tutor.engine.seats import Seat
from tutor.engine.table import Table
from tutor.engine.view import view_of

N, E, S, W = Seat
CLUB = "standard~first_lead.lowest-club"
DEUCES = "standard~jokers.joker-joker-deuce-deuce"
NEW = frozenset({"lead", "follow suit", "broken"})


def refusal(hand, book, card, code="standard", untaught=frozenset()):
    rules = parse_rules_code(code)
    view = reported_turn(rules, parse_cards(hand), parse_cards(book), first_book=True, tried=card)
    said = explain_illegal_card(view.table, refuse_reported_card(view, card), Voice(rules, untaught=untaught))
    return f"{said.headline} | {said.text} | {' '.join(said.proof)} | {said.topic.lesson}".removeprefix("Not allowed: ")


@pytest.mark.parametrize(
    ("case", "words"),
    [
        (
            ("AH KH QH JH 4C", "2H 3H", "4C"),
            "follow suit | Your partner led a heart and you still have hearts, so the 4♣ has to wait. "
            "Play the A♥, K♥, Q♥ or J♥. | AH KH QH JH | following-suit",
        ),
        (
            ("KH 4C", "2H", "4C", "standard", NEW),
            "play a heart | East started with a heart and you still have one, so the 4♣ has to wait. "
            "Play the K♥. | KH | following-suit",
        ),
        (
            ("KD 2D", "9D", "2D", DEUCES),
            "follow suit | The 2♦ counts as a spade here. East led a diamond and you still have one, "
            "so the 2♦ has to wait. Play the K♦. | KD | following-suit",
        ),
        (
            ("2D 4C", "LJ", "4C", DEUCES),
            "follow suit | Jokers and the 2♦ count as spades. East led a spade and you still have one, "
            "so the 4♣ has to wait. Play the 2♦. | 2D | following-suit",
        ),
        (
            ("KH BJ", "9H", "BJ", "jokers"),
            "follow suit | Jokers count as spades. East led a heart and you still have one, "
            "so the big joker has to wait. Play the K♥. | KH | following-suit",
        ),
        (
            ("AS 5H 4H 3H 4C 3C", "", "AS"),
            "spades aren't broken | Nobody has broken spades yet. You still have other suits, so the A♠ has to wait. "
            "Lead one of your hearts or clubs. | 5H 4H 3H 4C 3C | breaking-spades",
        ),
        (
            ("AS 5H", "", "AS", "standard", NEW),
            "no spades yet | It is too early to lead a spade. You still have another suit, so the A♠ has to wait. "
            "Lead the 5♥. | 5H | breaking-spades",
        ),
        (
            ("KH 2C", "", "KH", CLUB),
            "lowest club first | Under these rules, the lowest club starts the first book. "
            "You hold it, so the K♥ has to wait. Lead the 2♣. | 2C | kitchen-table",
        ),
        (
            ("KH 3C", "", "KH", CLUB),
            "lowest club first | Under these rules, the lowest club starts the first book. "
            "Whoever holds the 2♣ must lead it. |  | kitchen-table",
        ),
        (("KH", "", "QH"), "not in the hand | The Q♥ is not in your hand. Lead the K♥. | KH | the-table"),
        (
            ("KH", "", "BJ"),
            "not in this deck | These rules have no jokers, so the big joker is not in the deck. "
            "Lead the K♥. | KH | jokers",
        ),
        (("2H", "", "2H", "jokers"), "not in this deck | The 2♥ is taken out to make room for the jokers. |  | jokers"),
    ],
)
def test_cards(case, words):
    assert refusal(*case) == words


@pytest.mark.parametrize(
    ("scores", "you", "words"),
    [
        ((0, 40), S, "Your team is only 40 behind. Bid 1 or more, or nil."),
        ((40, 0), None, "North and South are not behind. South may bid 1 or more, or nil."),
    ],
)
def test_a_blind_nil_when_not_far_enough_behind(scores, you, words):
    table = replace(Table.fresh(parse_rules_code("classic~blind_nil_behind.100")), scores=scores)
    said = bid_refusal(table, S, BLIND_NIL, None, Voice(table.rules, you))
    assert said.text == f"To bid blind nil here, a side must be 100 points behind. {words}"
    assert (said.headline, said.topic.lesson) == ("Not allowed: not far enough behind", "blind-nil")


def test_reported_bids_blame_one_player_only_when_the_order_does_not_matter():
    rules = parse_rules_code("standard~min_team_bid.13")
    table = reported_hand(rules, [NIL, Bid(6), Bid(4), Bid(7)], (0, 6, 0, 7))
    ((seat, why),) = refused_bids(table, Voice(rules, you=None))
    assert (seat, why) == (
        S,
        "North and South bid only 4 between them. Under these rules, a team must bid at least 13.",
    )
    table = reported_hand(STANDARD, [Bid(3), BLIND_NIL, Bid(4), Bid(7)], (3, 0, 4, 6))
    assert list(refused_bids(table, Voice(STANDARD, you=None))) == [
        (E, "East may not bid blind nil. These rules have no blind nil. East may bid 1 or more, or nil.")
    ]


def test_a_shown_void_can_make_a_winner_sure():
    hands = ("3D 3C 4C", "4D 5C 6C", "AS KH 7C", "5D 8C 9C")
    gone = frozenset(card for card in STANDARD.deck.cards if card[1] == "S" and card != "AS")
    before = position(*hands, gone=gone, spades_broken=True)
    assert not is_unbeatable(view_of(before, S), "KH")
    hands = ("3D 3C", "4D 5C", "KH QH", "5D 8C")
    after = position(*hands, gone=gone | {"AS"}, spades_broken=True, played="QH 5D 3D 4D")
    assert is_unbeatable(view_of(after, S), "KH")


def test_who_is_still_to_play_and_the_recount():
    now = position("3S 3C", "4S 5C", "AH 7C", "5D 8C")
    assert explain_card(view_of(now, S), "AH", Voice(STANDARD)).text.endswith(
        "West, your partner and East still have to play."
    )
    assert recount(now.table, parse_cards("AH 5D 3S 4S 5C 7C"), Voice(STANDARD))[1] == (
        "You lead the A♥.",
        "West has no hearts and throws off the 5♦.",
        "Your partner has no hearts and cuts with the 3♠, which breaks spades.",
        "East has no hearts and over-cuts with the 4♠.",
        "East wins with the 4♠, the highest spade played.",
        "East leads the 5♣.",
        "You follow with the 7♣.",
    )
    third = position("3S 3C", "4S 5C", "AH 7C", "5D 8C", played="AH 5D")
    assert explain_card(view_of(third, N), "3C", Voice(STANDARD)).text.endswith("but East still has to play.")
