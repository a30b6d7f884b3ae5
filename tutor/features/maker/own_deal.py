"""A teacher's own deal, finished or not."""

from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach.phrases import join
from tutor.coach.voice import Voice
from tutor.engine.bids import NO_BID, Bid
from tutor.engine.cards import Card
from tutor.engine.moves import enter, force
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table
from tutor.engine.typed import InputError

MAX_TITLE = 80
MAX_REMARK = 300
MAX_WORDS_BYTES = 4000
"""The limit on all the text together, so that the code always fits in a link."""


@dataclass(frozen=True)
class OwnDeal:
    rules: Rules
    hands: BySeat[tuple[Card, ...]]
    leader: Seat = Seat.SOUTH
    spades_broken: bool = False
    bids: BySeat[Bid] = BySeat()  # noqa: RUF009 - immutable
    played: tuple[Card, ...] = ()
    """The cards played. They are kept while the hands are changed, so that undoing a change brings the line back."""
    pauses: bool = False
    """Whether to stop at each book and ask who takes it."""
    title: str = ""
    opening: str = ""
    remarks: tuple[tuple[Card, str], ...] = ()

    @classmethod
    def empty(cls, rules: Rules) -> "OwnDeal":
        return cls(rules, BySeat((seat, ()) for seat in rules.seats))

    @property
    def size(self) -> int:
        return max(map(len, self.hands.values()))

    @property
    def voice(self) -> Voice:
        return Voice(self.rules, you=None)

    @property
    def named_bids(self) -> dict[Seat, Bid]:
        """The bids that the teacher chose. A blind bidder's partner has none."""
        return {seat: bid for seat, bid in self.bids.items() if bid != NO_BID}

    @property
    def is_dealt(self) -> bool:
        return self.size > 0 and all(len(hand) == self.size for hand in self.hands.values())

    def require_dealt(self) -> None:
        if not self.size:
            raise InputError("No cards are dealt yet.", "Place some, or deal them at random.")
        if not self.is_dealt:
            held = join(f"{seat.title()} has {len(hand)}" for seat, hand in self.hands.items())
            raise InputError(f"The hands are uneven: {held}.", "Even them up, or deal the rest at random.")

    def holder(self, card: Card) -> Seat | None:
        return next((seat for seat, hand in self.hands.items() if card in hand), None)

    def remark_on(self, card: Card) -> str:
        return dict(self.remarks).get(card, "")

    @property
    def table(self) -> Table:
        return replace(Table.fresh(self.rules, self.leader), spades_broken=self.spades_broken, bids=self.bids)

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The start, and the position after each card for as long as `played` is legal."""
        positions = [enter(Position(self.table, self.hands), Phase.PLAY)]
        for card in self.played if self.is_dealt else ():
            if card not in positions[-1].legal_cards:
                break
            positions.append(force(positions[-1], card))
        return tuple(positions)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def line(self) -> tuple[Card, ...]:
        return self.played[: len(self.positions) - 1]

    def finished(self) -> "OwnDeal":
        """The deal without what was taken back, which should not travel in a shared link."""
        return replace(self, played=self.line, remarks=tuple(pair for pair in self.remarks if pair[0] in self.line))
