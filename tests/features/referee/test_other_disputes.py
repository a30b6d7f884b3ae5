import random

import pytest

from tests.features.referee.support import CASES, Visitor, code_of
from tutor.engine.cards import label
from tutor.engine.options import parse_rules_code
from tutor.engine.play import lay
from tutor.engine.rules import NAMED_RULES
from tutor.engine.table import Table
from tutor.features.referee import renege
from tutor.features.referee.disputes import DISPUTES
from tutor.features.referee.onlooker import FIRST
from tutor.features.referee.outcomes import Ruling
from tutor.web.form import Form


@pytest.mark.parametrize("case", CASES["winners"], ids=lambda case: case["why"])
def test_every_worked_book_typed_and_tapped(client, case):
    start = f"/why/winner/?rules={code_of(case)}"
    for visitor in (
        Visitor(client, start).submit({"book": case["book"]}),
        Visitor(client, start).tap(*case["book"].split()),
    ):
        assert visitor.verdict == f"The {label(case['winner'])} wins"
        assert visitor.reason.startswith(f"Player {case['book'].split().index(case['winner']) + 1} wins")


def test_the_deuce_is_said_to_win_at_other_tables(client):
    others = Visitor(client, "/why/winner/?book=AS+2S+5S+9S").find("other-tables")
    assert [link.text for link in others.all("a")] == ["The 2♠ wins if you play with joker-joker-deuce."]


@pytest.mark.parametrize(
    ("code", "taps", "verdict", "said"),
    [
        ("standard", ["Nil"], "Allowed", "Not allowed if you play with no nil."),
        ("standard", ["2"], "Allowed", "The ruling may change if you play with a board of 4."),
        ("standard", ["Blind nil"], "Not allowed: no blind nil here", "These rules have no blind nil."),
        ("kitchen-table", ["Nil"], "Not allowed: no nil here", "These rules have no nil bid."),
        ("kitchen-table", ["1", "2"], "Not allowed: too low a bid", "Allowed if you play with no board."),
        ("kitchen-table", ["2", "2"], "Allowed", "your team needs 4"),
        ("kitchen-table", ["1", "Not yet"], "Allowed", "Your partner must now bid at least 3"),
        ("classic", ["Blind nil", "Yes"], "Not allowed: too late to go blind", "before looking"),
        ("classic", ["Blind nil", "No"], "Allowed", "+200 or −200"),
        ("solo~min_team_bid.4", ["1"], "Allowed", "at least 1 book"),
    ],
)
def test_bids(client, code, taps, verdict, said):
    visitor = Visitor(client, f"/why/bid/?rules={code}").tap(*taps)
    assert visitor.verdict == verdict
    assert said in visitor.words


def test_a_blind_nil_may_depend_on_the_score(client):
    link = "/why/bid/?rules=classic~blind_nil_behind.100&bid=blind+nil&looked=no"
    assert Visitor(client, link).question == "How many points behind was that side?"
    assert Visitor(client, f"{link}&behind=100").verdict == "Allowed"
    assert "only 99 behind" in Visitor(client, f"{link}&behind=99").reason
    assert "not behind" in Visitor(client, f"{link}&behind=−40").reason


def test_a_renege_is_pinned_on_the_right_player_as_the_lead_moves(client):
    books = "AH 5H 3S 9H\nKC AC 4C 6C\n2D 3D 4D 7H"
    visitor = Visitor(client, "/why/renege/").submit({"books": books, "names": "Ann, Bo, Cy, Di"})
    assert visitor.verdict == "Cy reneged in book 1"
    assert "Cy played the 3♠ on a heart in book 1, then the 7♥ in book 3." in visitor.words
    assert "three books, or an automatic set" in visitor.words
    assert visitor.values()["books"] == books


def test_tapping_stops_at_the_card_that_proves_it_and_can_go_on(client):
    visitor = Visitor(client, "/why/renege/?rules=jokers").tap("5S", "9D", "AS", "6S", "KC", "4C", "5C", "BJ")
    assert visitor.verdict == "Player 2 reneged in book 1"
    assert visitor.tap("Change: Book 2").question == "Book 3: what did Player 2 lead?"
    assert visitor.tap("Undo", "6C", "That's all").verdict == "No renege in these books"
    assert "A spade from Player 2." in visitor.words


@pytest.mark.parametrize("rules", NAMED_RULES.values(), ids=NAMED_RULES)
def test_over_a_whole_hand_it_finds_the_first_renege_and_accuses_nobody_else(rules):
    chance, deck, seats = random.Random(5), rules.deck, rules.clockwise_from(FIRST)
    for _ in range(30):
        cards = chance.sample(deck.cards, 52)
        hands = {seat: cards[index::4] for index, seat in enumerate(seats)}
        table, expected = Table.fresh(rules, FIRST), []
        while table.books_played < 13:
            hand = hands[seat := table.still_to_play[0]]
            following = deck.in_suit(hand, table.suit_led)
            played = chance.choice(following if following and chance.random() > 0.04 else hand)
            if following and played not in following:
                expected.append(f"Player {seats.index(seat) + 1} reneged in book {table.books_played + 1}")
            hand.remove(played)
            table = lay(table, played)
        ruling = renege.settle(rules, Form({"books": " ".join(play.card for play in table.plays)}))
        assert ruling.finding == [*expected, "No renege"][0]


@pytest.mark.parametrize("code", [*NAMED_RULES, "jokers~jokers.joker-joker-deuce-deuce~first_lead.lowest-club"])
def test_every_example_is_one_tap_from_a_ruling(code):
    rules = parse_rules_code(code)
    for dispute in DISPUTES:
        for example in dispute.examples(rules):
            assert isinstance(dispute.settle(rules, Form(example.to)), Ruling), example.label


@pytest.mark.parametrize(
    ("link", "verdict"),
    [
        ("?play=4S&table=9H+10H&lacks=hearts&rules=standard", "Allowed"),
        (
            "?play=AS&hand=AS+3H&whole=yes&broken=no&first=no&rules=classic~target.250",
            "Not allowed: spades aren't broken",
        ),
        ("winner/?book=AS+2S+5S+9S&rules=joker-joker-deuce", "The 2♠ wins"),
        ("bid/?bid=blind-nil&partner=none&looked=no&behind=120&rules=classic~blind_nil_behind.100", "Allowed"),
        ("renege/?books=AH+5H+3S+9H+%2F+6H&names=Ann%2C+Bo%2C+Cy%2C+Di&rules=standard", "Cy reneged in book 1"),
    ],
)
def test_links_already_shared_still_open(client, link, verdict):
    assert Visitor(client, f"/why/{link}").verdict == verdict
