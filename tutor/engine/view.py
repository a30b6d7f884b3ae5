"""What one seat could know, and nothing more."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from tutor.engine.cards import Card, Suit
from tutor.engine.position import Drawn, Handover, Position
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table


@dataclass(frozen=True)
class View:
    table: Table
    seat: Seat
    turn: Seat | None
    hands: BySeat[tuple[Card, ...]]
    """The hands in sight: this seat's once it has looked, and any that lie face up."""
    counts: BySeat[int]
    """How many cards each seat holds."""
    passes: tuple[Handover, ...] = ()
    """The passes that this seat gave or took."""
    draws: tuple[Drawn, ...] = ()
    """This seat's own draws."""
    stock_size: int = 0
    stock_top: Card | None = None

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.hands.get(self.seat, ())

    @property
    def has_looked(self) -> bool:
        return self.seat in self.hands

    @property
    def sees_every_hand(self) -> bool:
        return len(self.hands) == len(self.counts)

    @property
    def cards_to_pass(self) -> int:
        """The size of the next pass on this seat's side, or 0 if none is due."""
        sizes = [due.size for due in self.table.passes if due.giver in self.rules.side_of(self.seat)]
        return next(iter(sizes[len(self.passes) :]), 0)

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """Cards that a hidden hand might hold."""
        placed = self.table.seen.union(*self.hands.values(), (drawn.discarded for drawn in self.draws))
        return tuple(card for card in self.rules.deck.cards if card not in placed and card != self.stock_top)

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits that the play so far proves a seat to be out of."""
        return frozenset(suit for out, suit in self._shown_out if out is seat)

    @cached_property
    def _shown_out(self) -> frozenset[tuple[Seat, Suit]]:
        table, suit_of = self.table, self.rules.deck.suit_of
        if table.had_illegal_card:
            return frozenset()
        shown = {(seat, suit) for seat in table.forced_leaders for suit in set(Suit) - {Suit.SPADES}}
        for book in filter(None, (*table.finished, table.book)):
            led = suit_of(book[0].card)
            shown |= {(seat, led) for seat, card in book if suit_of(card) is not led}
        return frozenset(shown)


def view_of(position: Position, seat: Seat, face_up: Iterable[Seat] = ()) -> View:
    has_looked = seat not in position.face_down
    in_sight = {*face_up, seat} if has_looked else set(face_up) - {seat}
    at_the_stock = position.table.phase is Phase.DRAW and position.turn is seat and has_looked
    return View(
        table=position.table,
        seat=seat,
        turn=position.turn,
        hands=BySeat((other, hand) for other, hand in position.hands.items() if other in in_sight),
        counts=BySeat((other, len(hand)) for other, hand in position.hands.items()),
        passes=tuple(handover for handover in position.passes if seat in (handover.giver, handover.taker)),
        draws=tuple(drawn for drawn in position.draws if drawn.seat is seat),
        stock_size=len(position.stock),
        stock_top=position.stock[0] if at_the_stock else None,
    )
