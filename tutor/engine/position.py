"""The whole truth about a hand in progress: the table, and every hidden card."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.engine.cards import Card
from tutor.engine.play import legal_cards
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table


class Handover(NamedTuple):
    """Cards passed between partners for a nil."""

    giver: Seat
    taker: Seat
    cards: tuple[Card, ...]


class Drawn(NamedTuple):
    """One turn at the stock."""

    seat: Seat
    kept: Card
    discarded: Card


@dataclass(frozen=True)
class Position:
    table: Table
    hands: BySeat[tuple[Card, ...]]
    """Each seat's cards, always sorted."""
    face_down: frozenset[Seat] = frozenset()
    """Seats that have seen no card yet, and so may still bid blind."""
    passes: tuple[Handover, ...] = ()
    stock: tuple[Card, ...] = ()
    draws: tuple[Drawn, ...] = ()
    made_up: frozenset[Card] = frozenset()
    """Cards that a file left out, which were dealt by guess. Who holds them is not a fact."""

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def passes_due(self) -> tuple[Seat, ...]:
        """Who must still pass: each nil bidder, then their partner."""
        return tuple(due.giver for due in self.table.passes[len(self.passes) :])

    @property
    def cards_to_pass(self) -> int:
        """The size of the next pass, or 0 if none is due."""
        return next((due.size for due in self.table.passes[len(self.passes) :]), 0)

    @property
    def turn(self) -> Seat | None:
        table = self.table
        match table.phase:
            case Phase.PLAY:
                return table.still_to_play[0]
            case Phase.DRAW:
                return min(self.rules.clockwise_from(table.opener), key=lambda seat: len(self.hands[seat]))
            case Phase.BID:
                return table.still_to_bid[0]
            case Phase.PASS:
                return self.passes_due[0]
            case Phase.OVER:
                return None

    @property
    def actor(self) -> Seat:
        """The seat whose turn it is, for callers that know the hand is not over."""
        if (seat := self.turn) is None:
            raise ValueError("the hand is over")
        return seat

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        return legal_cards(self.table, self.hands[self.actor]) if self.table.phase is Phase.PLAY else ()

    def seen_by(self, seat: Seat) -> tuple[Card, ...] | None:
        """The seat's hand, or None while it lies face down."""
        return None if seat in self.face_down else self.hands[seat]
