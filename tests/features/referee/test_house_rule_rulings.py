"""Rulings whose usual words would be untrue under a house rule."""

import pytest

from tests.features.referee.support import Visitor

LOWEST_CLUBS = "rules=standard~first_book.lowest-clubs"


def test_no_club_is_offered_to_a_hand_without_one_on_a_first_book_of_lowest_clubs(client):
    visitor = Visitor(client, f"/why/?{LOWEST_CLUBS}&play=3H&table=5D&first=yes&lacks=diamonds+clubs")
    assert "What was allowed Any heart in the hand." in visitor.words


@pytest.mark.parametrize(("facts", "is_renege"), [("play=3H&has=clubs", True), ("play=9C&lower=yes", False)])
def test_failing_to_follow_clubs_is_a_renege_but_a_higher_club_is_not(client, facts, is_renege):
    visitor = Visitor(client, f"/why/?{LOWEST_CLUBS}&table=5C&first=yes&{facts}")
    assert visitor.verdict == "Not allowed: lowest club first"
    assert ("That is a renege." in visitor.words) is is_renege


@pytest.mark.parametrize(("rules", "is_warned"), [("standard~first_book.no-spades", True), ("standard", False)])
def test_a_cut_that_is_no_renege_may_still_break_the_rule_for_the_first_book(client, rules, is_warned):
    visitor = Visitor(client, f"/why/renege/?rules={rules}&led=hearts&played=spades&since=no")
    note = "If that was the first book Only a hand of nothing but spades may cut on it."
    assert visitor.verdict == "No renege so far"
    assert (note in visitor.words) is is_warned


def test_a_forced_nil_in_suicide_is_not_blamed_for_the_partners_low_bid(client):
    visitor = Visitor(client, "/why/bid/?rules=suicide&bid=nil")
    assert "4 5 6" in visitor.words
    assert "3 4 5" not in visitor.words
    visitor.go("?rules=suicide&bid=nil&partner=2")
    assert "it is the partner's bid that was not allowed" in visitor.errors["partner"]


def test_a_late_blind_bid_does_not_guess_which_partner_looked(client):
    visitor = Visitor(client, "/why/bid/?rules=standard~blind_bid.6&bid=blind+6").tap("Yes, seen")
    assert "You or your partner had seen the cards." in visitor.reason


def test_a_legal_bid_in_mirror_cannot_be_changed(client):
    assert Visitor(client, "/why/other/?rules=mirror&about=rebid&what=legal").verdict == "The bid stands"
