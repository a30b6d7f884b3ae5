"""What one practice screen shows, and where each thing on it leads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.engine.cards import Card


class Button(NamedTuple):
    id: str
    label: str
    href: str | None
    """None keeps the button's place while it cannot be used."""
    primary: bool = False
    leaves: bool = False
    """It opens another kind of page, which htmx must not swap in."""


@dataclass(frozen=True)
class Controls:
    cards: Mapping[str, str] = field(default_factory=dict)
    options: tuple[Button, ...] = ()
    bids: tuple[Button, ...] = ()


class Remark(NamedTuple):
    """The coach's words, and the cards they mark."""

    explanation: Explanation
    lit: tuple[Card, ...] = ()
    tried: Card | None = None


@dataclass(frozen=True)
class Screen:
    title: str
    prompt: str
    diagram: Diagram
    actions: tuple[Button, ...]
    coach: Explanation | None = None
    controls: Controls = field(default_factory=Controls)
    wait_ms: int | None = None
    """How long before the primary action takes itself, if it does."""
