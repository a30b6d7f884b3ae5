"""What the coach hands to a page or a terminal."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.engine.cards import Card


class Tone(StrEnum):
    INFO = "info"
    RIGHT = "right"
    WRONG = "wrong"
    """Allowed, but not the answer."""
    ILLEGAL = "illegal"
    HINT = "hint"


@dataclass(frozen=True)
class Topic:
    """A lesson worth taking, and the question it answers."""

    lesson: str
    question: str


@dataclass(frozen=True)
class Block:
    """Detail under the verdict. A row is a label and a figure."""

    title: str
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, str], ...] = ()

    @property
    def text(self) -> str:
        return " ".join((self.title if self.title.endswith(".") else f"{self.title}.", *self.lines))


@dataclass(frozen=True)
class Explanation:
    """Plain text throughout; pages draw any `K♥` in it as a card."""

    tone: Tone
    headline: str
    verdict: tuple[str, ...] = ()
    """At most three short sentences."""
    blocks: tuple[Block, ...] = ()
    topic: Topic | None = None
    proof: tuple[Card, ...] = ()
    """Cards to light up."""

    @property
    def text(self) -> str:
        return " ".join(self.verdict)
