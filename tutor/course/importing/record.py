"""One hand as some file wrote it down, before any rules are applied to it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.coach.vocabulary import as_written
from tutor.course.reading.nodes import Node
from tutor.engine.cards import Card, Suit
from tutor.engine.seats import Seat


class ListedHand(NamedTuple):
    line: int
    cards: tuple[Card, ...]


class WrittenCard(NamedTuple):
    line: int
    card: Card
    seat: Seat | None = None
    """Who played it, if the record says."""


class WrittenBook(NamedTuple):
    line: int
    cards: tuple[WrittenCard, ...]
    winner: Seat | None = None


@dataclass
class Record:
    line: int
    seats: tuple[Seat, ...] = tuple(Seat)
    hands: dict[Seat, ListedHand] = field(default_factory=dict)
    """The hands that are given, as dealt."""
    names: dict[Seat, str] = field(default_factory=dict)
    opener: Seat | None = None
    """Who bid first, which is the seat on the dealer's left."""
    bids: dict[Seat, Node] = field(default_factory=dict)
    books: list[WrittenBook] = field(default_factory=list)
    in_columns: bool = False
    """Whether each book's cards are listed by seat, and not in order of play."""
    leader: Seat | None = None
    """Who led first, if the record says so apart from its cards."""
    scores: dict[Seat, int] = field(default_factory=dict)
    options: dict[str, str] = field(default_factory=dict)
    """The rule options that the record gives, by our names."""
    about: str = ""
    """Words that may name the deck. They are never shown, since they may name people too."""
    is_bridge: bool = False
    trumps: Suit | None = Suit.SPADES
    assumed: list[str] = field(default_factory=list)
    """A sentence for each thing that was guessed or left out."""

    def name_of(self, seat: Seat) -> str:
        return as_written(self.names.get(seat, "")) or seat.title()

    @property
    def played(self) -> list[WrittenCard]:
        return [each for book in self.books for each in book.cards]

    @property
    def dealt(self) -> set[Card]:
        return {card for hand in self.hands.values() for card in hand.cards}

    @property
    def cards(self) -> set[Card]:
        """Every card that the record names."""
        return self.dealt | {each.card for each in self.played}


class Board(NamedTuple):
    """One of the hands in a text. It is read only when asked for, so a slip in one spoils no other."""

    number: str
    """Its own board number, if it has one."""
    read: Callable[[], Record]
