"""Bids and the contracts they add up to."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.engine.seats import Seat, Side


@dataclass(frozen=True, order=True)
class Bid:
    books: int
    blind: bool = False
    named: bool = True
    """False only for `NO_BID`."""

    @property
    def is_nil(self) -> bool:
        return self.named and self.books == 0

    @property
    def is_blind_contract(self) -> bool:
        return self.blind and self.books > 0

    @property
    def as_data(self) -> int | str:
        """The bid as JSON and YAML hold it: a number, or the name of a nil or a blind bid."""
        return self.books if self.books and not self.blind else str(self)

    def __repr__(self) -> str:
        # The computers' random deals are seeded with this text, so a change to it changes their play.
        return f"Bid(books={self.books}, blind={self.blind})" if self.named else "NO_BID"

    def __str__(self) -> str:
        if not self.named:
            return "-"
        return f"{'blind-' if self.blind else ''}{self.books or 'nil'}"


NIL = Bid(0)
BLIND_NIL = Bid(0, blind=True)
NO_BID = Bid(0, named=False)
"""Held by a player whose partner's bid is the whole team's: a blind contract, or a hand written down by team."""


def contract_of(side: Side, bids: Mapping[Seat, Bid]) -> int | None:
    """The books that a side has bid in all. None until the whole side has bid."""
    return sum(bids[seat].books for seat in side) if all(seat in bids for seat in side) else None


def nil_bidders(seats: tuple[Seat, ...], bids: Mapping[Seat, Bid]) -> tuple[Seat, ...]:
    return tuple(seat for seat in seats if seat in bids and bids[seat].is_nil)
