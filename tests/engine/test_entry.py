"""Tables set up from what people report."""

import pytest

from tutor.engine.bids import Bid
from tutor.engine.entry import parse_bags, parse_books, parse_score, reported_hand, reported_turn
from tutor.engine.notation import parse_cards, parse_seat, parse_suit
from tutor.engine.options import parse_rules_code, rules_code
from tutor.engine.rules import CODE_BASES, NAMED_RULES, STANDARD
from tutor.engine.table import Phase
from tutor.engine.typed import InputError

LOWEST_CLUB = parse_rules_code("standard~first_lead.lowest-club")


def test_the_asker_sits_south_and_plays_next():
    view = reported_turn(STANDARD, parse_cards("AK4.QT.932.J7652"), parse_cards("7H"))
    assert (view.turn, view.table.book, view.table.spades_broken) == ("south", (("east", "7H"),), False)
    assert list(view.counts.values()) == [13, 12, 13, 13]


def test_a_reported_spade_lead_proves_no_void():
    assert reported_turn(STANDARD, parse_cards("KS"), parse_cards("4S")).voids("east") == set()


def test_only_the_lowest_club_can_have_started_the_first_book():
    assert reported_turn(LOWEST_CLUB, parse_cards("KC"), parse_cards("2C 9C"), first_book=True).table.book
    assert reported_turn(STANDARD, parse_cards("KC"), parse_cards("9C"), first_book=True).table.book
    with pytest.raises(InputError, match="starts with the 2♣"):
        reported_turn(LOWEST_CLUB, parse_cards("KC"), parse_cards("9C 2C"), first_book=True)


def test_bags_carried_are_fewer_than_the_limit():
    assert (parse_bags("9", STANDARD), parse_bags("25", parse_rules_code("standard~bag_limit.off"))) == (9, 25)
    with pytest.raises(InputError, match="from 0 to 9"):
        parse_bags("10", STANDARD)


def test_a_rules_code_starts_from_the_nearest_name():
    assert [rules_code(rules) for rules in CODE_BASES.values()] == list(CODE_BASES)
    assert rules_code(parse_rules_code("ours~nil.off", {"ours": NAMED_RULES["solo"]})) == "solo~nil.off"


def test_a_reported_hand_is_over_and_can_be_scored():
    table = reported_hand(STANDARD, [Bid(3)] * 4, [4, 3, 3, 3])
    assert (table.phase, table.can_be_scored) == (Phase.OVER, True)


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (lambda: parse_score("x"), '"x" is not a number for a score. Use a whole number from -100000 to 100000.'),
        (lambda: parse_books("14", STANDARD), "14 is not possible for books won. Use a whole number from 0 to 13."),
        (
            lambda: reported_hand(STANDARD, [Bid(3)] * 4, [3] * 4),
            "The books add up to 12, but every hand has 13. Count them again.",
        ),
        (
            lambda: parse_rules_code("standard~nil.0"),
            "0 is not possible for nil. Use a whole number from 1 to 1000, or off.",
        ),
        (
            lambda: parse_rules_code("standard~target.off"),
            '"off" is not a number for target. Use a whole number from 1 to 10000.',
        ),
        (
            lambda: parse_rules_code("standard~set_cost.no"),
            '"no" is not a choice for set_cost. Use one of: bid, missed, nothing.',
        ),
        (
            lambda: parse_rules_code("standard~ten_for_200.maybe"),
            '"maybe" is not a yes or a no for ten_for_200. Use yes or no.',
        ),
        (lambda: parse_rules_code("standard~targt.5"), '"targt" is not a rule option. Did you mean "target"?'),
        (
            lambda: reported_turn(STANDARD, ["KH"], parse_cards("2H 3H 4H 5H")),
            "A book has only 4 cards, so at most 3 come before this one.",
        ),
        (
            lambda: reported_turn(STANDARD, ["KH"], ["KH"]),
            "The K♥ appears twice. A deck has only one of each card.",
        ),
        (lambda: parse_suit("harts"), '"harts" is not a suit. Did you mean "hearts"?'),
        (lambda: parse_seat("x" * 41), f'"{"x" * 40}…" is not a seat. Use one of: north, east, south, west.'),
    ],
)
def test_a_slip_is_named_with_its_mend(read, message):
    with pytest.raises(InputError) as caught:
        read()
    assert str(caught.value) == f"{caught.value.cause} {caught.value.mend}".strip() == message


def test_no_jokers_may_be_written_as_off():
    assert parse_rules_code("jokers~jokers.off").jokers == "none"


def test_the_names_in_rules_codes_never_change():
    assert " ".join(CODE_BASES) == "standard classic jokers joker-joker-deuce two-player solo kitchen-table"
