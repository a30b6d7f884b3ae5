"""Tables set up from what people report."""

import pytest

from tutor.engine.entry import parse_bags, reported_turn
from tutor.engine.notation import parse_cards
from tutor.engine.options import parse_rules_code, rules_code
from tutor.engine.rules import NAMED_RULES, STANDARD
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
    assert [rules_code(rules) for rules in NAMED_RULES.values()] == list(NAMED_RULES)
    assert rules_code(parse_rules_code("ours~nil.off", {"ours": NAMED_RULES["solo"]})) == "solo~nil.off"
