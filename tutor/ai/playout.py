"""Many deals of one hand, played in step. The engine's rules of play, restated on bits."""

from collections.abc import Callable
from copy import copy

import numpy as np

from tutor.ai.bits import ALL, CLUBS, IS_SPADES, SPADES, SUIT_FLAGS, Array, encode, lowest, merge, pick
from tutor.engine.rules import Rules

VOIDS, NIL, WON, NEED, OWED, SEAT = range(4, 10)
"""What `Playout.seats` holds for a seat after its four suits.

NEED is the books that its side still needs, and OWED those left of its own bid.
"""


_BY_DEAL = ("seats", "live", "broken", "led", "best", "cut", "winner", "winners")
_IS_CLUBS = SUIT_FLAGS == 1 << CLUBS


def _narrowed(cards: Array, mask: Array) -> Array:
    """The cards in the mask, or all of them in a deal where it leaves none."""
    kept = cards & mask
    narrowed: Array = kept | cards * (merge(kept) == 0)
    return narrowed


def _rotated(seats: Array, steps: Array) -> Array:
    for step in (1, 2)[: len(seats) - 1]:
        moved = np.concatenate((seats[step:], seats[:step]))
        moved ^= seats  # as `pick`, but in place, since these are the largest arrays
        moved &= ((steps & step) != 0) * ALL
        moved ^= seats
        seats = moved
    return seats


class Playout:
    """The state of play in many deals. `seats` is kept in order of play, so the same index is to move in each."""

    def __init__(self, rules: Rules, hands: Array, bids: Array, won: Array, leader: int, books_left: int) -> None:
        """`hands` is (seat, suit, deal) from north; `bids` and `won` are (seat, deal) or (seat, 1)."""
        players, _, deals = hands.shape
        self.rules = rules
        self.books_left = books_left
        self.turn = 0
        self.opens_with_club = False
        self.first_book = "free"
        """The rule for the first book, for as long as that book lasts."""
        seats = np.zeros((players, SEAT + 1, deals), np.uint16)
        seats[:, :4] = hands
        seats[:, NIL] = bids == 0
        seats[:, WON] = won
        short = bids - won * ((bids != 0) | (rules.nil_books == "count"))
        seats[:, NEED] = np.maximum(short + np.roll(short, 2, axis=0) if rules.has_partners else short, 0)
        seats[:, OWED] = np.maximum(bids - won, 0)
        seats[:, SEAT] = np.arange(players)[:, None]
        self.seats: Array = np.roll(seats, -leader, axis=0)
        self.live: Array = np.repeat(encode(rules.deck.cards, rules.deck), deals, axis=1)
        """Cards that nobody has seen played."""
        self.broken: Array = np.full(deals, rules.lead_spades == "anytime")
        self.led: Array = np.zeros((4, deals), np.uint16)
        """A mask of the suit led."""
        self.best: Array = np.zeros(deals, np.uint16)
        self.cut: Array = np.zeros(deals, bool)
        self.winner: Array = np.zeros(deals, np.uint16)
        self.winners: Array = np.zeros((4, deals), np.uint16)
        """The cards that have won a book in this playout."""

    @property
    def hand(self) -> Array:
        return self.seats[self.turn, :4]

    @property
    def books(self) -> Array:
        """(seat, deal): the books won, with seats from north."""
        players = len(self.seats)
        return _rotated(self.seats[:, WON], (players - self.seats[0, SEAT]) % players).astype(np.int16)

    def take(self, deals: Array) -> "Playout":
        """A copy with these deals, which may repeat."""
        taken = copy(self)
        for name in _BY_DEAL:
            setattr(taken, name, getattr(self, name).take(deals, axis=-1))
        return taken

    def open_with_lowest_club(self) -> None:
        holder = (self.seats[:, CLUBS] & 1).argmax(axis=0)
        self.seats = _rotated(self.seats, holder)
        self.opens_with_club = True

    def legal(self) -> Array:
        hand = self.hand
        if self.turn:
            allowed = _narrowed(hand, self.led)
        else:
            allowed = _narrowed(hand, (self.broken | ~IS_SPADES) * ALL)
            if self.opens_with_club:
                allowed = _narrowed(allowed, _IS_CLUBS * np.uint16(1))
        if self.first_book != "free":
            allowed = _narrowed(allowed, ~IS_SPADES * ALL)
        if self.first_book == "lowest-clubs":
            allowed = _narrowed(allowed, lowest(allowed) * _IS_CLUBS)
        return allowed

    def lay(self, card: Array) -> None:
        """Play one card in each deal."""
        self.seats[self.turn, :4] &= ~card
        self.live &= ~card
        if self.turn:
            self._follow(card)
        else:
            self._lead(np.broadcast_to(card, self.live.shape))
        self.turn += 1
        if self.turn == len(self.seats):
            self._gather()

    def finish(self, choose: "Chooser") -> Array:
        """Play to the end. Gives each seat's books."""
        while self.books_left:
            self.lay(choose(self))
        return self.books

    def _lead(self, card: Array) -> None:
        self.led = (card != 0) * ALL
        self.best = merge(card)
        self.cut = np.zeros_like(self.cut)
        self.winner = np.zeros_like(self.winner)
        self.opens_with_club = False
        if self.rules.forced_lead_breaks:
            self.broken |= card[SPADES] != 0

    def _follow(self, card: Array) -> None:
        followed = merge(card & self.led)
        spade = card[SPADES] & ~self.led[SPADES]
        cuts = spade != 0
        beats = (followed > self.best) & ~self.cut | cuts & (~self.cut | (spade > self.best))
        self.seats[self.turn, VOIDS] |= merge(self.led & SUIT_FLAGS) * (followed == 0)
        self.best = pick(beats, followed | spade, self.best)
        self.winner = np.maximum(self.winner, beats * np.uint16(self.turn))
        self.cut |= cuts
        self.broken |= cuts

    def _gather(self) -> None:
        self.winners[SPADES] |= self.best * self.cut
        self.winners |= self.led & self.best * ~self.cut
        seats = self.seats = _rotated(self.seats, self.winner)
        seats[0, WON] += 1
        seats[0, OWED] -= seats[0, OWED] != 0
        counts = (seats[0, NEED] != 0) & ((seats[0, NIL] == 0) | (self.rules.nil_books == "count"))
        seats[:: 2 if self.rules.has_partners else len(seats), NEED] -= counts
        self.turn = 0
        self.first_book = "free"
        self.books_left -= 1


Chooser = Callable[[Playout], Array]
"""A way of playing: it gives a legal card in every deal."""
