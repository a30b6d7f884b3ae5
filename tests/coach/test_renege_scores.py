"""The words for a score must fit the books really won, when a renege has changed what they count for."""

from dataclasses import replace

from tutor.coach.scores import explain_score
from tutor.coach.scoring_slips import scoring_slips
from tutor.coach.voice import Voice
from tutor.engine.bids import NIL, Bid
from tutor.engine.entry import reported_hand
from tutor.engine.renege import Penalty, Renege
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.seats import Seat

FIRST_HAND = replace(NAMED_RULES["kitchen-table"], first_hand="bids-itself")
SET = Renege(Seat.SOUTH, Penalty.SET)


def slips(table):
    return scoring_slips(table, table.rules.side_of(Seat.SOUTH), Voice(table.rules))


def test_a_side_set_for_a_renege_did_not_miss_the_board():
    table = reported_hand(FIRST_HAND, (), (8, 5), is_first_hand=True, renege=SET)
    assert ("Set on the board of 4: 4 × −10", "−40") in explain_score(table, Voice(FIRST_HAND)).blocks[0].rows


def test_a_side_that_lost_books_is_not_said_to_have_won_too_few():
    rules = replace(FIRST_HAND, short_first_hand="loses")
    table = reported_hand(rules, (), (5, 8), is_first_hand=True, renege=Renege(Seat.SOUTH, Penalty.LOSE_THREE))
    assert "Your team ended the first hand with fewer than 4 books" in explain_score(table, Voice(rules)).text


def test_a_side_set_for_a_renege_was_not_short_of_its_bid():
    said = slips(reported_hand(STANDARD, (Bid(6), Bid(5)), (8, 5), renege=SET))
    assert said[60] == ("That pays for the books.", "Here, a renege is a set, however many books were won.")
    assert said[0][0] == "That lets the set go free."


def test_a_clean_nil_that_a_renege_loses_did_not_fail():
    said = slips(reported_hand(NAMED_RULES["two-player"], (Bid(9), NIL), (13, 0), renege=SET))
    assert said[0] == ("That leaves out the nil.", "The renege loses it, which costs 100.")


def test_a_side_left_with_no_books_is_not_paid_for_them():
    table = reported_hand(STANDARD, (Bid(4), Bid(9)), (2, 11), renege=Renege(Seat.SOUTH, Penalty.LOSE_THREE))
    assert slips(table)[0][0] == "That lets a missed bid go free."
