"""A scene is where a step starts; a frame is what the learner sees after some moves in it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.coach.voice import Voice
from tutor.engine.cards import Card
from tutor.engine.position import Position
from tutor.engine.seats import Seat
from tutor.engine.view import View, view_of

Moves = tuple[str, ...]
"""Names a state within a step. Each move is lower-case letters, digits and hyphens."""


@dataclass(frozen=True)
class Scene:
    voice: Voice
    you: Seat
    face_up: frozenset[Seat]
    before: Position | None
    """Before `played`."""
    played: tuple[Card, ...]
    position: Position | None

    def view(self, position: Position) -> View:
        return view_of(position, self.you, self.face_up)

    def opening_diagram(self) -> Diagram | None:
        return None if self.position is None else self.diagram(self.position, arriving=len(self.played))

    def diagram(self, position: Position, **marks: Any) -> Diagram:
        return Diagram(self.view(position), self.voice, **marks)


class Status(StrEnum):
    OPEN = "open"
    MISSED = "missed"
    """The last move was wrong or illegal."""
    SOLVED = "solved"


class Control(StrEnum):
    CARD = "card"
    """A card drawn on the table."""
    OPTION = "option"
    BID = "bid"
    GO_ON = "go-on"
    """The only thing to do, such as seeing the next card."""


@dataclass(frozen=True)
class Choice:
    control: Control
    label: str
    """For a card, its machine form."""
    moves: Moves
    """The state it leads to."""


class Note(NamedTuple):
    """An author's Markdown."""

    line: int
    text: str


@dataclass(frozen=True)
class Frame:
    status: Status
    diagram: Diagram | None = None
    coach: Explanation | None = None
    choices: tuple[Choice, ...] = ()
    note: Note | None = None
    """Added to the coach's words."""
    guide: Note | None = None
    """Takes the place of the step's prompt."""
    retry: Moves | None = None
    """Where "try again" goes, when a wrong move has been played out."""
    answer: Moves | None = None
    """Where "show me" goes."""
    end: Position | None = None
    """The position that a solved step hands on."""

    def offers(self, moves: Moves) -> bool:
        return any(choice.moves == moves for choice in self.choices)

    @property
    def onward(self) -> Moves | None:
        """The next state, when there is nothing to decide."""
        return next((choice.moves for choice in self.choices if choice.control is Control.GO_ON), None)
