"""What the seat to move is playing for, by rule of thumb, in every deal of a playout."""

import numpy as np

from tutor.ai.bits import SPADES, SUIT_FLAGS, Array, beating, size
from tutor.ai.playout import NEED, NIL, VOIDS, WON, Playout

SET_WITHIN = 2
"""A side goes for the set when the books left exceed what both sides need by no more than this."""


class Aims:
    """The mover's aims, read only from its own cards and what the whole table has seen."""

    def __init__(self, playout: Playout) -> None:
        seats, turn, rules, left = playout.seats, playout.turn, playout.rules, playout.books_left
        self.partner = (turn + 2) % 4 if rules.has_partners else None
        self.rivals = [place for place in range(len(seats)) if place not in (turn, self.partner)]
        self.last = turn == len(seats) - 1
        self.out: Array = playout.live & ~playout.hand
        """Cards that others may hold."""
        self._seats = seats

        self.nobody: Array = np.zeros_like(playout.cut)
        self.clean_nils: Array = (seats[:, NIL] != 0) & (seats[:, WON] == 0)
        self.any_nil = bool(self.clean_nils.any())
        self.nil: Array = self.clean_nils[turn]
        self.cover: Array = self.nobody if self.partner is None else self.clean_nils[self.partner] & ~self.nil

        needs = seats[:, NEED].view(np.int16)
        need = needs[turn]
        needs_books = (need != 0) & ((seats[turn, NIL] == 0) | (rules.nil_books == "count"))
        self.pressed: Array = needs_books & (need <= left) & (need * 10 > left * 7)
        """Whether the mover is too short of books to spend any on busting a nil."""
        self.wants: Array = ~self.nil
        if rules.bags_cost or rules.bag_points < 0:
            theirs = needs[self.rivals[0]] if rules.has_partners else needs[self.rivals].sum(axis=0, dtype=np.int16)
            spare = left - need - theirs
            sets = (theirs != 0) & (theirs <= left) & (spare <= SET_WITHIN) & (len(rules.sides) == 2)
            self.wants &= needs_books & (self._books_in_hand(playout.hand, spare) < need * 8) | sets

    def _books_in_hand(self, hand: Array, spare: Array) -> Array:
        """The books that should come without trying, in eighths, and more of them when there are books to spare."""
        tops = size(beating(hand, self.out))
        eighths: Array = (tops.sum(axis=0, dtype=np.int16) + spare) * 3 + (tops[SPADES] + size(hand[SPADES])) * 2
        return eighths

    def voids(self, place: int) -> Array:
        """(suit, deal): the suits that this seat has shown out of."""
        shown: Array = (self._seats[place, VOIDS] & SUIT_FLAGS) != 0
        return shown

    def cutters(self, places: list[int]) -> Array:
        """(suit, deal): the suits that one of these seats is known to be out of, and may well cut."""
        flags = np.zeros_like(self._seats[0, VOIDS])
        for place in places:
            voids = self._seats[place, VOIDS]
            flags |= voids * ((voids & 1) == 0) * ~self.clean_nils[place]
        cuts: Array = (flags * (self.out[SPADES] != 0) & SUIT_FLAGS) != 0
        return cuts
