"""Reading the table: deals that fit what one seat has seen, weighted by how well they explain bids and play."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.ai import thumb
from tutor.ai.bits import SPADES, Array, encode
from tutor.ai.counting import NIL_ABOVE, expected_books, is_worth_keeping, nil_above, nil_safety
from tutor.ai.dealing import NoSuchDealError, deal_out, generator_for
from tutor.ai.fitted import player_for
from tutor.ai.playout import VOIDS, Chooser, Playout
from tutor.ai.reading_play import hints_from_play, telling_plays
from tutor.engine.bids import BLIND_NIL, NO_BID, Bid, contract_of
from tutor.engine.cards import Card, Suit
from tutor.engine.seats import Seat
from tutor.engine.table import Phase, Table
from tutor.engine.view import View

POOL = 2500
"""Deals drawn, from which the likely ones are kept."""
READING_EFFORT = 4000
"""Cards played that are weighed for one decision: the deals read, times the plays read in each."""
MOST_READ = 400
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
    """Each seat's bid. A seat without one plays as if it needed every book.

    Zero always means nil, so a bid for a whole team is held as one book more, and -1 for the partner.
    """
    rules = table.rules
    bids = {seat: table.bids.get(seat, Bid(rules.hand_size)).books for seat in rules.seats}
    for seat, bid in table.bids.items():
        if bid == NO_BID:
            bids[seat] -= 1
            bids[rules.clockwise_from(seat)[2]] += 1
    return np.array([[books] for books in bids.values()])


def blind_of(table: Table) -> Array:
    return np.array([[seat in table.bids and table.bids[seat].blind] for seat in table.rules.seats])


def books_of(table: Table) -> Array:
    return np.array([[table.books[seat]] for seat in table.rules.seats])


def will_be_scored(view: View) -> bool:
    """Whether the play will end a whole hand that can be scored, rather than a lesson's few books."""
    table = view.table
    has_its_bids = table.bids_itself or not table.still_to_bid
    return has_its_bids and table.books_played + view.counts[view.seat] == view.rules.hand_size


def plays_to_bids(view: View) -> bool:
    """Whether this is play of the kind that the fitted player knows: a whole hand, with bids to make."""
    if view.table.phase is Phase.PLAY:
        return will_be_scored(view) and not view.table.bids_itself
    return not view.table.bids_itself and (view.stock_size > 0 or view.counts[view.seat] == view.rules.hand_size)


def model_for(view: View) -> Chooser:
    """How every seat is taken to play on from here."""
    return player_for(view.rules.players).choose if plays_to_bids(view) else thumb.choose


def start(view: View, hands: Array, bids: Array, books_left: int) -> Playout:
    """A playout of the view's table, with these hands."""
    table, rules = view.table, view.rules
    playout = Playout(rules, hands, bids, books_of(table), rules.seats.index(table.leader), books_left)
    playout.live &= ~encode(table.seen, rules.deck)
    playout.broken |= table.spades_broken
    if table.is_first_book:
        playout.first_book = rules.first_book
    for place, seat in enumerate(rules.clockwise_from(table.leader)):
        playout.seats[place, VOIDS] = sum(1 << list(Suit).index(suit) for suit in view.voids(seat))
    for play in table.book:
        playout.lay(encode([play.card], rules.deck))
    if table.required_lead and table.phase is not Phase.PLAY:
        playout.open_with_lowest_club()
    return playout


def _has_passed(view: View, seat: Seat) -> bool:
    table = view.table
    is_done = table.phase is Phase.PLAY or any(handover.giver is seat for handover in view.passes)
    return is_done and any(due.giver is seat for due in table.passes)


def leanings(view: View, seat: Seat, cards: Sequence[Card]) -> list[float]:
    """How much likelier this seat is to hold each card, from having chosen its cards or from bidding nil."""
    deck, bid = view.rules.deck, view.table.bids.get(seat)
    is_nil = bid is not None and bid.is_nil
    if view.rules.players == "two-player":
        return [3.0 if is_worth_keeping(card, deck, bid == BLIND_NIL) else 1.0 for card in cards]
    if is_nil and ((bid != BLIND_NIL and view.rules.bidding in ("free", "whiz")) or _has_passed(view, seat)):
        return [0.7 ** max(deck.rank_of(card) + 3 * deck.is_spade(card) - 9, 0) for card in cards]
    return [1.0] * len(cards)


def _clubs_denied(table: Table, seat: Seat) -> tuple[Card, ...]:
    """The clubs that a seat cannot hold, since it would have had to play one of them to the first book."""
    deck, first = table.rules.deck, (*table.finished, table.book)[0]
    saw_the_first_book = table.books_played == len(table.finished) and not table.gone
    if table.rules.first_book != "lowest-clubs" or not saw_the_first_book or (card := dict(first).get(seat)) is None:
        return ()
    clubs = deck.suits[Suit.CLUBS]
    if card in clubs:
        return clubs[clubs.index(card) :]
    followed_suit = first[0].seat is not seat and deck.suit_of(card) is deck.suit_of(first[0].card)
    return () if followed_suit else clubs


def _odds(view: View, hidden: list[Seat], cards: tuple[Card, ...], trust_voids: bool) -> Array:
    deck = view.rules.deck
    odds = np.ones((len(cards), len(hidden) + 1))
    handed = {card: handover.taker for handover in view.passes for card in handover.cards}
    for column, seat in enumerate(hidden):
        voids = view.voids(seat) if trust_voids else frozenset()
        lacks = {card for suit in voids for card in deck.suits[suit]}
        lacks.update(_clubs_denied(view.table, seat) if trust_voids else ())
        odds[:, column] = np.multiply([card not in lacks for card in cards], leanings(view, seat, cards))
    to_be_led = view.table.required_lead if view.table.phase is Phase.PLAY else None
    for row, card in enumerate(cards):
        if trust_voids and handed.get(card) in hidden:
            odds[row] = [*(seat is handed[card] for seat in hidden), False]
        if trust_voids and card == to_be_led:
            odds[row, :-1] = 0
    return odds


def _played_since_bidding(view: View, seat: Seat) -> list[Card] | None:
    """The cards that have left the hand that the seat bid on. None if they are not known, or it bid on no hand."""
    bid = view.table.bids.get(seat, NO_BID)
    played = [play.card for play in view.table.plays if play.seat is seat]
    is_whole = view.counts[seat] + len(played) == view.rules.hand_size
    return None if bid == NO_BID or bid.blind or _has_passed(view, seat) or not is_whole else played


def _spades_left(view: View, seat: Seat) -> int | None:
    """How many spades the seat holds, when its bid in Whiz or Mirror gave that away."""
    rules = view.rules
    if rules.bidding not in ("whiz", "mirror") or (played := _played_since_bidding(view, seat)) is None:
        return None
    bid = view.table.bids[seat]
    return None if bid.is_nil and rules.bidding == "whiz" else bid.books - len(rules.deck.in_suit(played, Suit.SPADES))


def _nil_fit(view: View, seat: Seat, dealt: Array) -> Array | float:
    rules = view.rules
    bid_second = seat not in rules.clockwise_from(view.table.opener)[:2]
    if rules.bidding == "suicide" and bid_second:
        return 1.0
    safe_enough = min(nil_above(rules), NIL_ABOVE)
    fit = np.minimum(nil_safety(dealt, rules.deck) / safe_enough, 1) ** 3 + 1e-4
    return np.where((rules.bidding == "whiz") & (dealt[SPADES] == 0), 1, fit)


def _bid_fit(view: View, seat: Seat, hand: Array) -> Array | float:
    """How well each of these hands, as first dealt, explains the seat's bid."""
    played = _played_since_bidding(view, seat)
    if played is None or _spades_left(view, seat) is not None:
        return 1.0
    rules, bid = view.rules, view.table.bids[seat]
    dealt = hand | encode(played, rules.deck)
    if bid.is_nil:
        return _nil_fit(view, seat, dealt)
    miss = expected_books(dealt, rules) - 0.2 - bid.books
    contract = bid.books if rules.bidding == "suicide" else contract_of(rules.side_of(seat), view.table.bids)
    if bid.books == 1 or contract == rules.board:
        miss = np.maximum(miss, 0)  # the least allowed, so the hand may be any weaker
    spread = BID_SPREAD * (2 if rules.players == "two-player" else 1)
    return np.asarray(np.exp(-0.5 * (miss / spread) ** 2) + 0.005)


class _Dealer:
    """Random deals that a view allows."""

    def __init__(self, view: View) -> None:
        self._view, self._rng = view, generator_for(view)
        self._hidden = [seat for seat in view.rules.seats if seat not in view.hands]
        self._places = [view.rules.seats.index(seat) for seat in self._hidden]
        self._odds = _odds(view, self._hidden, view.unseen, trust_voids=True)

    def tilt(self, hints: Array) -> None:
        """`hints` is (unseen card, seat): what to multiply the odds of each card by."""
        self._odds[:, :-1] *= hints[:, self._places]

    def deal(self, deals: int) -> Array:
        """(seat, suit, deal)"""
        view, deck = self._view, self._view.rules.deck
        hands = np.array([encode(view.hands.get(seat, ()), deck) for seat in view.rules.seats]).repeat(deals, axis=2)
        if self._hidden:
            hands[self._places] = self._hidden_hands(deals)
        return hands

    def _hidden_hands(self, deals: int) -> Array:
        view, hidden, deck = self._view, self._hidden, self._view.rules.deck
        room, spades = [view.counts[seat] for seat in hidden], [_spades_left(view, seat) for seat in hidden]
        try:
            return deal_out(view.unseen, deck, room, self._odds, deals, self._rng, spades)
        except NoSuchDealError:  # somebody reneged, so what the play seemed to prove is false
            odds = _odds(view, hidden, view.unseen, trust_voids=False)
            return deal_out(view.unseen, deck, room, odds, deals, self._rng)


def likely_deals(view: View, wanted: int, care: int = 1) -> Deals:
    """Deals that fit the view: at most `wanted`, and just one when every hand is in sight.

    `care` multiplies the work.
    """
    dealer = _Dealer(view)
    if view.sees_every_hand:
        return Deals(dealer.deal(1), np.ones(1))
    if (plays := len(telling_plays(view))) and view.unseen and plays_to_bids(view):
        read = dealer.deal(min(READING_EFFORT // plays, MOST_READ) * care)
        dealer.tilt(hints_from_play(view, read, bids_of(view.table)))
    hands, weights = dealer.deal(POOL * care), np.ones(POOL * care)
    for seat, hand in zip(view.rules.seats, hands, strict=True):
        if seat not in view.hands:
            weights *= _bid_fit(view, seat, hand)
    marks = (np.arange(wanted) + 0.5) / wanted * weights.sum()
    kept, copies = np.unique(np.searchsorted(weights.cumsum(), marks), return_counts=True)
    return Deals(hands.take(kept, axis=-1), copies / wanted)
