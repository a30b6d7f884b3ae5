"""What the referee says next. A dispute is a few named facts, and every answer changes some of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.course.frames import Button
from tutor.engine.cards import Card

Facts = Mapping[str, str]
"""A dispute's facts by name, as typed or as they stand in a link. A blank one is not known."""


class Told(NamedTuple):
    """Something already said, and the changes that reopen it."""

    label: str
    cards: tuple[Card, ...]
    changes: Facts


@dataclass(frozen=True)
class CardChoices:
    """The cards that a question offers to tap."""

    shown: tuple[Card, ...]
    taps: Mapping[Card, Facts]
    """What tapping each card changes. One shown with no tap keeps its place, so that the others do not move."""
    picked: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Question:
    text: str
    help: str = ""
    answers: tuple[Button[Facts], ...] = ()
    picker: CardChoices | None = None
    numbers: Mapping[str, str] = field(default_factory=dict)
    """The facts to type, each with its label, when the answer is in numbers."""
    may_be_negative: bool = False
    told: tuple[Told, ...] = ()


@dataclass(frozen=True)
class Ruling:
    finding: str
    """The ruling in short, such as `Allowed`. Two sets of rules disagree when their findings differ."""
    explanation: Explanation
    diagram: Diagram | None = None
    allowed: tuple[Card, ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict)
    """What else there is to say, by heading."""
    told: tuple[Told, ...] = ()
    outside_deck: bool = False
    """Whether the card in question is not in the deck, and so could never have been played at such a table."""
    offer: Button[str] | None = None
    """What to do next, as a path from the site's root."""


Outcome = Question | Ruling

ALLOWED, NOT_ALLOWED = "Allowed", "Not allowed"


def written(cards: Iterable[Card]) -> str:
    return " ".join(cards).replace("T", "10")


def toggled(picked: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    return tuple(each for each in picked if each != card) if card in picked else (*picked, card)


def yes_or_no(fact: str, yes: str, no: str) -> tuple[Button[Facts], ...]:
    return Button(yes, {fact: "yes"}), Button(no, {fact: "no"})
