"""A game as it was written down."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.coach.voice import Voice
from tutor.engine.bids import Bid
from tutor.engine.renege import Penalty, Renege
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat

MOST_HANDS = 100
LONGEST_NOTE = 40


class WrittenHand(NamedTuple):
    """One hand's bids and books won, each by seat or by team. A hand that bids itself has no bids."""

    bids: tuple[Bid, ...] = ()
    books: tuple[int, ...] = ()
    renege: Renege | None = None
    is_thrown_in: bool = False

    @property
    def forfeits_the_game(self) -> bool:
        """Such a hand need not be played out, so it may have no books."""
        return self.renege is not None and self.renege.penalty is Penalty.GAME


class Adjustment(NamedTuple):
    """Points given or taken for something that the rules have no option for."""

    side: int
    points: int
    note: str


Entry = WrittenHand | Adjustment
NOTHING_YET = WrittenHand()


@dataclass(frozen=True)
class Setup:
    """What holds for the whole game."""

    rules: Rules
    names: BySeat[str]
    first_dealer: Seat | None = None
    scores: tuple[int, ...] = ()
    """Each side's start, in a game that began before the pad. Empty for all zeros, as are the next three."""
    bags: tuple[int, ...] = ()
    sets: tuple[int, ...] = ()
    sets_in_a_row: tuple[int, ...] = ()


def unless_zeros(figures: tuple[int, ...]) -> tuple[int, ...]:
    return figures if any(figures) else ()


@dataclass(frozen=True)
class Pad:
    setup: Setup
    id: str = ""
    """Tells this game from the others that a browser keeps."""
    day: str = ""
    """The day that it began, as 2026-12-25, if the browser said."""
    entries: tuple[Entry, ...] = ()
    """The finished hands and the adjustments. An entry's place counts from 1."""
    in_play: WrittenHand = NOTHING_YET
    """The bids, and any renege, of the hand that is being played."""
    removed: int = 0
    """How many hands have been taken out."""

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def voice(self) -> Voice:
        return Voice(self.rules, you=None, names=self.setup.names)

    @property
    def hands(self) -> tuple[WrittenHand, ...]:
        return tuple(entry for entry in self.entries if isinstance(entry, WrittenHand))

    @property
    def next_place(self) -> int:
        return len(self.entries) + 1

    @property
    def hands_ever_written(self) -> int:
        """Names the hand in play for its draft, since taking out an earlier hand does not change it."""
        return len(self.hands) + self.removed

    def entry_at(self, place: int) -> Entry | None:
        return self.entries[place - 1] if place < self.next_place else None

    def before(self, place: int) -> "Pad":
        return replace(self, entries=self.entries[: place - 1], in_play=NOTHING_YET)

    def hand_number(self, place: int) -> int:
        return len(self.before(place).hands) + 1

    def dealer_of(self, hand_number: int) -> Seat | None:
        if self.setup.first_dealer is None:
            return None
        order = self.rules.clockwise_from(self.setup.first_dealer)
        return order[(hand_number - 1) % len(order)]

    def bids_itself(self, place: int) -> bool:
        """Whether the hand at this place has no bidding. One that was written with bids keeps them."""
        entry, setup = self.entry_at(place), self.setup
        had_bids = isinstance(entry, WrittenHand) and bool(entry.bids)
        has_begun = bool(setup.scores or setup.bags or setup.sets) or any(
            not hand.is_thrown_in for hand in self.before(place).hands
        )
        return self.rules.first_hand == "bids-itself" and not has_begun and not had_bids

    def with_entry(self, place: int, entry: Entry) -> "Pad":
        """The pad with one entry rewritten, or added at `next_place`."""
        ends_the_hand = place == self.next_place and isinstance(entry, WrittenHand)
        entries = (*self.entries[: place - 1], entry, *self.entries[place:])
        return replace(self, entries=entries, in_play=NOTHING_YET if ends_the_hand else self.in_play)

    def without(self, place: int) -> "Pad":
        removed = self.removed + isinstance(self.entry_at(place), WrittenHand)
        return replace(self, entries=self.entries[: place - 1] + self.entries[place:], removed=removed)

    def with_entry_back(self, place: int, entry: Entry) -> "Pad":
        removed = max(self.removed - isinstance(entry, WrittenHand), 0)
        return replace(self, entries=(*self.entries[: place - 1], entry, *self.entries[place - 1 :]), removed=removed)
