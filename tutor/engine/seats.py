"""Seats, and an immutable mapping keyed by them."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from enum import StrEnum
from typing import TypeVar, overload

T = TypeVar("T")
U = TypeVar("U")


class Seat(StrEnum):
    """The four seats, in clockwise order."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


Side = tuple[Seat, ...]
"""The seats that share a score."""


class BySeat(Mapping[Seat, T]):
    """A hashable mapping, so that whole positions can be compared and cached."""

    __slots__ = ("_values",)

    def __init__(self, values: Mapping[Seat, T] | Iterable[tuple[Seat, T]] = ()) -> None:
        self._values = dict(values)

    def __getitem__(self, seat: Seat) -> T:
        return self._values[seat]

    def __contains__(self, seat: object) -> bool:
        return seat in self._values

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    # `Mapping` would supply the next four, but slowly, and every card that is played uses them.
    @overload
    def get(self, seat: Seat, /) -> T | None: ...

    @overload
    def get(self, seat: Seat, /, default: T | U) -> T | U: ...

    def get(self, seat: Seat, /, default: object = None) -> object:
        return self._values.get(seat, default)

    def values(self) -> ValuesView[T]:
        return self._values.values()

    def items(self) -> ItemsView[Seat, T]:
        return self._values.items()

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if isinstance(other, BySeat) else super().__eq__(other)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return f"BySeat({self._values!r})"

    def put(self, seat: Seat, value: T) -> "BySeat[T]":
        return BySeat({**self._values, seat: value})
