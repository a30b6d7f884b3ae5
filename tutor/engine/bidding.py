"""Which bids may be made."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.bids import NIL, NO_BID, Bid
from tutor.engine.cards import Card, Suit
from tutor.engine.refusals import BidRefusal, BidRule
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.table import Table

Seen = Sequence[Card] | None
"""The bidder's cards, as far as they are known. None for a bidder who has not looked."""


def points_behind(table: Table, seat: Seat) -> int:
    """How far this seat's side trails the best score; 0 when it has the best score."""
    return max(table.scores) - table.scores[table.rules.side_index(seat)]


def are_too_low(rules: Rules, bids: Iterable[Bid]) -> bool:
    """Whether these bids, which are all of the table's, throw the hand in."""
    return sum(bid.books for bid in bids) < rules.min_table_bid


def _blind_rule(table: Table, seat: Seat, bid: Bid, hand: Seen) -> BidRule | None:
    rules = table.rules
    if bid.is_nil:
        if rules.blind_nil is None:
            return BidRule.BLIND_NIL_OFF
    elif rules.blind_bid is None:
        return BidRule.BLIND_BID_OFF
    elif _partners_bid(table, seat) not in (None, NO_BID):
        return BidRule.BLIND_BID_LATE
    if points_behind(table, seat) < rules.blind_nil_behind:
        return BidRule.BLIND_NIL_NOT_BEHIND
    if hand is not None:
        return BidRule.BLIND_NIL_LOOKED
    return BidRule.BLIND_BID_TOO_LOW if 0 < bid.books < (rules.blind_bid or 0) else None


def _partners_bid(table: Table, seat: Seat) -> Bid | None:
    partner = table.rules.partner_of(seat)
    return None if partner is None else table.bids.get(partner)


def _could_be_the_spades(rules: Rules, books: int, hand: Seen) -> bool:
    """Whether the whole hand could hold this many spades, given the cards that are known."""
    known = hand or ()
    spades = len(rules.deck.in_suit(known, Suit.SPADES))
    return spades <= books <= spades + rules.hand_size - len(known)


def _variation_rule(table: Table, seat: Seat, bid: Bid, hand: Seen) -> BidRule | None:
    """What Whiz, Mirror or Suicide has against the bid."""
    rules, partners = table.rules, _partners_bid(table, seat)
    if rules.bidding == "suicide" and partners is not None and partners.is_nil == bid.is_nil:
        return BidRule.SUICIDE_NUMBER if bid.is_nil else BidRule.SUICIDE_NIL
    if rules.bidding not in ("whiz", "mirror") or _could_be_the_spades(rules, bid.books, hand):
        return None
    if rules.bidding == "mirror":
        return BidRule.MIRROR
    return None if bid.is_nil else BidRule.WHIZ


def _misses_the_board(table: Table, seat: Seat, bid: Bid) -> bool:
    if (partners := _partners_bid(table, seat)) is not None:
        return partners.books + bid.books < table.rules.board
    is_whole_contract = bid.is_blind_contract or (table.rules.bidding == "suicide" and not bid.is_nil)
    return is_whole_contract and bid.books < table.rules.board


def _broken_rule(table: Table, seat: Seat, bid: Bid, hand: Seen) -> BidRule | None:
    rules = table.rules
    if bid.books > rules.hand_size or bid == NO_BID:
        raise ValueError(f"there is no bid of {bid} under these rules")
    if bid.blind and (rule := _blind_rule(table, seat, bid, hand)):
        return rule
    if bid == NIL and rules.nil is None:
        return BidRule.NIL_OFF
    if rule := _variation_rule(table, seat, bid, hand):
        return rule
    return BidRule.BOARD if _misses_the_board(table, seat, bid) else None


def legal_bids(table: Table, seat: Seat, hand: Seen) -> tuple[Bid, ...]:
    return tuple(bid for bid in table.rules.bids if _broken_rule(table, seat, bid, hand) is None)


def may_bid_blind(table: Table, seat: Seat) -> bool:
    """Whether a seat that has not looked has any blind bid open to it."""
    blind = (bid for bid in table.rules.bids if bid.blind)
    return not table.bids_itself and any(_broken_rule(table, seat, bid, None) is None for bid in blind)


def refuse_bid(table: Table, seat: Seat, bid: Bid, hand: Seen) -> BidRefusal | None:
    rule = _broken_rule(table, seat, bid, hand)
    return None if rule is None else BidRefusal(rule, bid, legal_bids(table, seat, hand))


def with_bid(table: Table, seat: Seat, bid: Bid) -> Table:
    """The table once this bid is made. A blind contract speaks for the partner too. Legality is not checked."""
    bids, partner = table.bids.put(seat, bid), table.rules.partner_of(seat)
    return replace(table, bids=bids.put(partner, NO_BID) if partner and bid.is_blind_contract else bids)
