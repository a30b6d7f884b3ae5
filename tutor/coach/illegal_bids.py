"""Words for a bid that the rules refuse."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.coach import topics
from tutor.coach.explanation import Explanation
from tutor.coach.illegal import not_allowed
from tutor.coach.phrases import bid_word, capital, count, join
from tutor.coach.voice import Voice
from tutor.engine.bidding import Seen, points_behind, refuse_bid
from tutor.engine.bids import NIL, Bid, contract_of
from tutor.engine.cards import Card
from tutor.engine.refusals import BidRefusal, BidRule
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Table
from tutor.engine.typed import InputError


def _broken_bid_rule(table: Table, seat: Seat, refusal: BidRefusal, voice: Voice) -> Explanation:
    rules = table.rules
    match refusal.rule:
        case BidRule.NIL_OFF:
            return not_allowed("no nil here", topics.HOUSE_RULES, "These rules have no nil bid.")
        case BidRule.BLIND_NIL_OFF:
            return not_allowed("no blind nil here", topics.BLIND_NIL, "These rules have no blind nil.")
        case BidRule.BLIND_NIL_LOOKED:
            seen = f"{voice.seat(seat).does('have')} seen the cards."
            return not_allowed("too late to go blind", topics.BLIND_NIL, "Blind nil must be bid before looking.", seen)
        case BidRule.BLIND_NIL_NOT_BEHIND:
            behind = points_behind(table, seat)
            fact = f"To bid blind nil here, a side must be {count(rules.blind_nil_behind, 'point')} behind."
            effect = f"{voice.team(seat).does('are')} {f'only {behind}' if behind else 'not'} behind."
            return not_allowed("not far enough behind", topics.BLIND_NIL, fact, effect)
        case BidRule.BOARD:
            partner = rules.clockwise_from(seat)[2]
            first = table.bids[partner].books
            fact = f"Under these rules, a team must bid at least {rules.board}."
            effect = f"{voice.seat(partner)} bid {first or 'nil'}, so that would make only {first + refusal.bid.books}."
            return not_allowed("too low a bid", topics.HOUSE_RULES, fact, effect)


def bid_refusal(table: Table, seat: Seat, bid: Bid, hand: Seen, voice: Voice) -> Explanation | None:
    """Why this seat may not make this bid. None if it may."""
    if (refusal := refuse_bid(table, seat, bid, hand)) is None:
        return None
    lowest = min(each.books for each in refusal.allowed if each.books)
    choice = f"{lowest} or more" if lowest < table.rules.hand_size else str(lowest)
    if NIL in refusal.allowed and voice.knows("nil"):
        choice += ", or nil"
    instead = f"Bid {choice}." if seat is voice.you else f"{voice.seat(seat)} may bid {choice}."
    return replace(_broken_bid_rule(table, seat, refusal, voice), advice=instead)


def with_written_bid(table: Table, seat: Seat, bid: Bid, hand: Sequence[Card]) -> Table:
    """The table with a bid that an author gives a seat. Raises InputError for an illegal one."""
    if why := bid_refusal(table, seat, bid, None if bid.blind else hand, Voice(table.rules, you=None)):
        raise InputError(f"{seat.title()} may not bid {bid_word(bid)}.", why.text)
    return replace(table, bids=table.bids.put(seat, bid))


def refused_bids(table: Table, voice: Voice) -> Iterator[tuple[Seat, str]]:
    """Each illegal bid and why, among bids that were reported all at once rather than made in turn."""
    so_far = replace(table, bids=BySeat())
    for seat, bid in table.bids.items():
        refusal = refuse_bid(so_far, seat, bid, hand=None)
        if refusal is None:
            so_far = replace(so_far, bids=so_far.bids.put(seat, bid))
        elif refusal.rule is BidRule.BOARD:  # either partner may have bid second
            side = table.rules.side_of(seat)
            names = join(voice.seat(each).name for each in side)
            rule = _broken_bid_rule(so_far, seat, refusal, voice).fact
            yield seat, capital(f"{names} bid only {contract_of(side, table.bids)} between them. {rule}")
        elif why := bid_refusal(so_far, seat, bid, None, voice):
            yield seat, capital(f"{voice.seat(seat)} may not bid {bid_word(bid)}. {why.text}")
