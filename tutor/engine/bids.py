"""Bids and the contracts they add up to."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.engine.seats import Seat, Side


@dataclass(frozen=True, order=True)
class Bid:
    books: int
    blind: bool = False

    @property
    def is_nil(self) -> bool:
        return self.books == 0

    @property
    def as_data(self) -> int | str:
        """The bid as JSON and YAML hold it: a number, or the name of a nil."""
        return self.books or str(self)

    def __str__(self) -> str:
        return "blind-nil" if self.blind else str(self.books or "nil")


NIL = Bid(0)
BLIND_NIL = Bid(0, blind=True)


def contract_of(side: Side, bids: Mapping[Seat, Bid]) -> int | None:
    """The books that a side has bid in all. None until the whole side has bid."""
    return sum(bids[seat].books for seat in side) if all(seat in bids for seat in side) else None


def nil_bidders(seats: tuple[Seat, ...], bids: Mapping[Seat, Bid]) -> tuple[Seat, ...]:
    return tuple(seat for seat in seats if seat in bids and bids[seat].is_nil)
