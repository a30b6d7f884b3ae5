"""What the coach hands to a page or a terminal."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum

from tutor.coach.phrases import capital, with_stop
from tutor.engine.cards import Card
from tutor.engine.refusals import CardRefusal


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
        return " ".join((with_stop(self.title), *self.lines))


@dataclass(frozen=True)
class Explanation:
    """What the coach says, in named parts. Each is a sentence of plain text or empty, and at most three are used.

    To say less, or something else, replace a part by its name. Pages draw any `K♥` in the words as a card.
    """

    tone: Tone
    headline: str
    fact: str = ""
    """What is so: the rule, or the state of the table."""
    effect: str = ""
    """What follows from that for this move."""
    outcome: str = ""
    """Where that leaves things."""
    advice: str = ""
    """What to do, or what would have been better."""
    _: KW_ONLY
    pick: str = ""
    """The coach's own move, which is said before the other parts."""
    quote: str = ""
    """An author's words, which are said as written."""
    blocks: tuple[Block, ...] = ()
    topic: Topic | None = None
    proof: tuple[Card, ...] = ()
    """Cards to light up."""
    refusal: CardRefusal | None = None
    """The refusal that is explained, for an illegal card."""

    @property
    def verdict(self) -> tuple[str, ...]:
        """The sentences, in the order they are said."""
        parts = (self.pick, self.fact, self.effect, self.outcome, self.advice)
        return tuple(sentence for sentence in (self.quote, *map(capital, parts)) if sentence)

    @property
    def text(self) -> str:
        return " ".join(self.verdict)
