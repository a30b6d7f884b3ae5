"""What the seat to move is playing for, by rule of thumb, in every deal of a playout."""

import numpy as np

from tutor.coach.advice.bits import SPADES, SUIT_FLAGS, Array
from tutor.coach.advice.playout import NEED, NIL, VOIDS, WON, Playout

SET_WITHIN = 2
"""With its own bid made, a side goes for the set if the others can spare no more books than this."""


class Aims:
    """Reads only the mover's own cards and what the whole table has seen."""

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

        need = seats[turn, NEED]
        needs_books = need != 0
        sets = self.nobody
        if rules.players != "solo":
            theirs = seats[self.rivals[0], NEED]
            sets = (theirs != 0) & (theirs <= left) & (theirs + SET_WITHIN >= left)
        if rules.nil_books != "count":
            needs_books &= seats[turn, NIL] == 0
        bags_are_free = not rules.bags_cost and rules.bag_points >= 0
        self.wants: Array = (needs_books | sets | bags_are_free) & ~self.nil
        self.pressed: Array = needs_books & (need <= left) & (need * 3 > left * 2)
        """Too short of books to spend any on busting a nil."""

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
