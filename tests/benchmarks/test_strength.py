"""The benchmark's own arithmetic."""

from benchmarks.strength.hands import lead_of
from tutor.engine.bids import NIL, Bid
from tutor.engine.entry import reported_hand
from tutor.engine.rules import STANDARD


def test_a_bag_counts_as_minus_ten_beside_its_point_and_the_penalty_is_left_out():
    table = reported_hand(STANDARD, [Bid(4), Bid(3), Bid(2), NIL], [5, 4, 4, 0], bags=[9, 0])
    assert lead_of(table, 0) == (60 - 3 * 9) - (130 - 9) == -lead_of(table, 1)
