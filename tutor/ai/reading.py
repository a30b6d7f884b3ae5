"""Reading the table: deals that fit what one seat has seen, weighted by how well they explain the bids."""

from dataclasses import dataclass

import numpy as np

from tutor.ai.bits import Array, encode
from tutor.ai.counting import NIL_ABOVE, count_hand, is_worth_keeping, nil_safety
from tutor.ai.dealing import NoSuchDealError, deal_out, generator_for
from tutor.ai.playout import VOIDS, Playout
from tutor.engine.bids import BLIND_NIL, Bid, contract_of
from tutor.engine.cards import Card, Suit
from tutor.engine.seats import Seat
from tutor.engine.table import Phase, Table
from tutor.engine.view import View

POOL = 8000
"""Deals drawn, from which the likely ones are kept."""
BID_SPREAD = 0.6
"""How far, in books, a bid tends to lie from the count of the hand."""


@dataclass(frozen=True)
class Deals:
    hands: Array
    """(seat, suit, deal): the cards held, with seats from north."""
    weights: Array
    """How likely each deal is. They add up to one."""

    def __len__(self) -> int:
        return len(self.weights)


def bids_of(table: Table) -> Array:
    """Each seat's bid. A seat without one plays as if it needed every book."""
    every_book = Bid(table.rules.hand_size)
    return np.array([[table.bids.get(seat, every_book).books] for seat in table.rules.seats])


def blind_of(table: Table) -> Array:
    return np.array([[table.bids.get(seat) == BLIND_NIL] for seat in table.rules.seats])


def books_of(table: Table) -> Array:
    return np.array([[table.books[seat]] for seat in table.rules.seats])


def start(view: View, hands: Array, bids: Array, books_left: int) -> Playout:
    """A playout of the view's table, with these hands."""
    table, rules = view.table, view.rules
    playout = Playout(rules, hands, bids, books_of(table), rules.seats.index(table.leader), books_left)
    playout.live &= ~encode(table.seen, rules.deck)
    playout.broken |= table.spades_broken
    for place, seat in enumerate(rules.clockwise_from(table.leader)):
        playout.seats[place, VOIDS] = sum(1 << list(Suit).index(suit) for suit in view.voids(seat))
    for play in table.book:
        playout.lay(encode([play.card], rules.deck))
    if table.required_lead and table.phase is not Phase.PLAY:
        playout.open_with_lowest_club()
    return playout


def _has_passed(view: View, seat: Seat) -> bool:
    table = view.table
    blind_side = any(table.bids.get(member) == BLIND_NIL for member in view.rules.side_of(seat))
    is_done = table.phase is Phase.PLAY or any(handover.giver is seat for handover in view.passes)
    return blind_side and view.rules.cards_to_pass > 0 and is_done


def leaning(view: View, seat: Seat, card: Card) -> float:
    """How much likelier this seat is to hold the card, from having chosen its cards or from bidding nil."""
    deck, bid = view.rules.deck, view.table.bids.get(seat)
    is_nil = bid is not None and bid.is_nil
    if view.rules.players == "two-player":
        return 3.0 if is_worth_keeping(card, deck, bid == BLIND_NIL) else 1.0
    if is_nil and (bid != BLIND_NIL or _has_passed(view, seat)):
        height = deck.rank_of(card) + 3 * deck.is_spade(card)
        return float(0.7 ** max(height - 9, 0))
    return 1.0


def _odds(view: View, hidden: list[Seat], cards: tuple[Card, ...], trust_voids: bool) -> Array:
    deck = view.rules.deck
    odds = np.ones((len(cards), len(hidden) + 1))
    handed = {card: handover.taker for handover in view.passes for card in handover.cards}
    for column, seat in enumerate(hidden):
        voids = view.voids(seat) if trust_voids else frozenset()
        odds[:, column] = [0 if deck.suit_of(card) in voids else leaning(view, seat, card) for card in cards]
    for row, card in enumerate(cards):
        if trust_voids and handed.get(card) in hidden:
            odds[row] = [*(seat is handed[card] for seat in hidden), False]
        if trust_voids and card == view.table.required_lead and view.table.phase is Phase.PLAY:
            odds[row, :-1] = 0
    return odds


def _bid_fit(view: View, seat: Seat, hand: Array) -> Array | float:
    """How well each of these hands, as first dealt, explains the seat's bid."""
    rules, bid = view.rules, view.table.bids.get(seat)
    played = [play.card for play in view.table.plays if play.seat is seat]
    if bid is None or bid.blind or _has_passed(view, seat) or view.counts[seat] + len(played) != rules.hand_size:
        return 1.0
    dealt = hand | encode(played, rules.deck)
    if bid.is_nil:
        return np.asarray(np.minimum(nil_safety(dealt, rules.deck) / NIL_ABOVE, 1) ** 3 + 1e-4)
    miss = count_hand(dealt, rules).books - 0.2 - bid.books
    if bid.books == 1 or contract_of(rules.side_of(seat), view.table.bids) == rules.board:
        miss = np.maximum(miss, 0)  # the least allowed, so the hand may be any weaker
    spread = BID_SPREAD * (2 if rules.players == "two-player" else 1)
    return np.asarray(np.exp(-0.5 * (miss / spread) ** 2) + 0.005)


def likely_deals(view: View, wanted: int) -> Deals:
    """Deals that fit the view: at most `wanted`, and just one when every hand is in sight."""
    rules, deck = view.rules, view.rules.deck
    hidden = [seat for seat in rules.seats if seat not in view.hands]
    rng = generator_for(view)
    pool = max(POOL, wanted) if hidden else 1
    hands = np.zeros((len(rules.seats), 4, pool), np.uint16)
    for seat, hand in view.hands.items():
        hands[rules.seats.index(seat)] = encode(hand, deck)
    weights = np.ones(pool)
    if hidden:
        cards, room = view.unseen, [view.counts[seat] for seat in hidden]
        try:
            dealt = deal_out(cards, deck, room, _odds(view, hidden, cards, True), pool, rng)
        except NoSuchDealError:  # somebody reneged, so what the play seemed to prove is false
            dealt = deal_out(cards, deck, room, _odds(view, hidden, cards, False), pool, rng)
        for seat, hand in zip(hidden, dealt, strict=True):
            hands[rules.seats.index(seat)] = hand
            weights *= _bid_fit(view, seat, hand)
    marks = (np.arange(wanted) + 0.5) / wanted * weights.sum()
    kept, copies = np.unique(np.searchsorted(weights.cumsum(), marks), return_counts=True)
    return Deals(hands.take(kept, axis=-1), copies / wanted)
