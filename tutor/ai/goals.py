"""What a learner can be asked to achieve, judged on the books each seat ends with."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from tutor.engine.bids import nil_bidders
from tutor.engine.scoring import tally
from tutor.engine.seats import Seat
from tutor.engine.table import Table


class Aim(StrEnum):
    MAKE_CONTRACT = "make-contract"
    MAKE_NIL = "make-nil"
    SET_THEM = "set-them"
    BUST_NIL = "bust-nil"
    NO_BAGS = "no-bags"


@dataclass(frozen=True)
class Goal:
    """What a seat's side must achieve: every aim, and this many books. Books and bags are counted from `start`."""

    start: Table
    seat: Seat
    aims: tuple[Aim, ...] = ()
    books: int = 0

    def is_met(self, books: Mapping[Seat, int]) -> bool:
        won = sum(books[seat] - self.start.books[seat] for seat in self.start.rules.side_of(self.seat))
        return won >= self.books and all(self._holds(aim, books) for aim in self.aims)

    def _holds(self, aim: Aim, books: Mapping[Seat, int]) -> bool:
        rules, bids = self.start.rules, self.start.bids
        ours = rules.side_of(self.seat)
        theirs = [side for side in rules.sides if side != ours]
        match aim:
            case Aim.MAKE_CONTRACT:
                return not tally(rules, ours, bids, books).needs
            case Aim.MAKE_NIL:
                return not any(books[seat] for seat in nil_bidders(ours, bids))
            case Aim.SET_THEM:
                return any(tally(rules, side, bids, books).needs for side in theirs if set(side) <= set(bids))
            case Aim.BUST_NIL:
                return any(books[seat] for side in theirs for seat in nil_bidders(side, bids))
            case Aim.NO_BAGS:
                return tally(rules, ours, bids, books).new_bags == tally(rules, ours, bids, self.start.books).new_bags
