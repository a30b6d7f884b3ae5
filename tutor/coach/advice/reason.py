"""Why one move beats another, in named parts."""

from dataclasses import dataclass, replace

from tutor.ai.parts import Because
from tutor.coach.advice.tactics import Tactic
from tutor.coach.explanation import Block, Topic


@dataclass(frozen=True)
class Reason:
    because: Because
    sentences: tuple[str, ...]
    """What is at stake, then how the move serves it. At most two."""
    topic: Topic | None = None
    tactic: Tactic | None = None
    notes: tuple[str, ...] = ()
    """What else must be said: each live nil, equal cards, and why this is an exception to a lesson."""
    odds: tuple[str, ...] = ()
    """More on the two moves, for whoever asks."""
    points: float = 0
    """The gap between the two moves."""
    is_specific: bool = True
    """False when no cause in cards was found, and the words only report what the deals showed."""

    @property
    def text(self) -> str:
        return " ".join((*self.sentences, *self.notes))

    def without(self, *said: str) -> "Reason":
        """The reason, less any of these whole sentences."""
        sentences, notes = (tuple(each for each in part if each not in said) for part in (self.sentences, self.notes))
        return replace(self, sentences=sentences, notes=notes)

    @property
    def notes_block(self) -> tuple[Block, ...]:
        """The notes as a block with no lines, which a page shows unfolded."""
        return (Block(" ".join(self.notes)),) if self.notes else ()
