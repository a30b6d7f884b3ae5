"""Which bids may be made."""

from collections.abc import Sequence

from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.refusals import BidRefusal, BidRule
from tutor.engine.seats import Seat
from tutor.engine.table import Table

Seen = Sequence[Card] | None
"""The bidder's cards, as far as they are known. None for a bidder who has not looked."""


def points_behind(table: Table, seat: Seat) -> int:
    """How far this seat's side trails the best score; 0 when it has the best score."""
    return max(table.scores) - table.scores[table.rules.side_index(seat)]


def _broken_rule(table: Table, seat: Seat, bid: Bid, hand: Seen) -> BidRule | None:
    rules = table.rules
    if bid.books > rules.hand_size:
        raise ValueError(f"there is no bid of {bid.books} under these rules")
    if bid.blind:
        if rules.blind_nil is None:
            return BidRule.BLIND_NIL_OFF
        if points_behind(table, seat) < rules.blind_nil_behind:
            return BidRule.BLIND_NIL_NOT_BEHIND
        if hand is not None:
            return BidRule.BLIND_NIL_LOOKED
    elif bid.is_nil and rules.nil is None:
        return BidRule.NIL_OFF
    partner = rules.partner_of(seat)
    if partner is not None and partner in table.bids and table.bids[partner].books + bid.books < rules.board:
        return BidRule.BOARD
    return None


def legal_bids(table: Table, seat: Seat, hand: Seen) -> tuple[Bid, ...]:
    return tuple(bid for bid in table.rules.bids if _broken_rule(table, seat, bid, hand) is None)


def refuse_bid(table: Table, seat: Seat, bid: Bid, hand: Seen) -> BidRefusal | None:
    rule = _broken_rule(table, seat, bid, hand)
    return None if rule is None else BidRefusal(rule, bid, legal_bids(table, seat, hand))
