"""A frame is what is on show at one moment, in a lesson, at the practice table or on a slide."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.coach.voice import Voice
from tutor.engine.cards import Card, label
from tutor.engine.position import Position
from tutor.engine.seats import Seat
from tutor.engine.view import View, view_of

T_co = TypeVar("T_co", covariant=True)

Moves = tuple[str, ...]
"""The moves that name a state within a step. Each is lower-case letters, digits and hyphens."""


@dataclass(frozen=True)
class Scene:
    """Where a step starts: its position, and who sees what."""

    voice: Voice
    you: Seat
    face_up: frozenset[Seat]
    before: Position | None
    """The position before `played`."""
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
    ACTION = "action"
    """A button in the row under the table, such as Hint."""
    MORE = "more"
    """A link under the coach's words, to more about them."""


class Button(NamedTuple, Generic[T_co]):
    """Something to tap: a card on the table, an answer, or a way on."""

    label: str
    """The button's words, or for a card its code, such as KH."""
    to: T_co
    """Where it leads: the moves of a lesson's state, changes to a dispute, or a link."""
    control: Control = Control.OPTION
    name: str = ""
    """What a page or a class calls it. A seat's button and that seat's card share one name."""
    primary: bool = False
    leaves: bool = False
    """Whether it opens another kind of page, which htmx must not swap in."""
    wait_ms: int | None = None
    """How long before it presses itself, if it does."""

    @property
    def words(self) -> str:
        return label(Card(self.label)) if self.control is Control.CARD else self.label


class Note(NamedTuple):
    """A piece of an author's Markdown, with its line in the file."""

    line: int
    text: str


@dataclass(frozen=True)
class Frame:
    """What is on show: the table, the words around it, and the things to tap."""

    status: Status = Status.OPEN
    diagram: Diagram | None = None
    coach: Explanation | None = None
    buttons: tuple[Button[Any], ...] = ()
    note: Note | None = None
    """The author's words on the last move, added to the coach's."""
    guide: Note | None = None
    """A task's words for this moment, which take the place of the step's in the prompt."""
    retry: Moves | None = None
    """Where "try again" goes, when a wrong move has been played out."""
    answer: Moves | None = None
    """Where "show me" goes. None when nothing is asked."""
    end: Position | None = None
    """The position that a solved step hands on."""
    prompt: str = ""
    """The line above the table."""
    after: str = ""
    """The author's words for a finished step."""

    @property
    def notes(self) -> tuple[str, ...]:
        """The Markdown that follows the coach's words."""
        note = self.note.text if self.note else ""
        return tuple(text for text in (note, self.after) if text)

    def missed(self, coach: Explanation, **changes: Any) -> "Frame":
        """The same frame as the reply to a wrong or illegal move."""
        return replace(self, status=Status.MISSED, coach=coach, **changes)

    def at_rest(self, **marks: Any) -> "Frame":
        """The same frame for a second look, in which no card is still arriving."""
        return replace(self, diagram=replace(self.diagram, arriving=0, **marks)) if self.diagram else self

    def buttons_of(self, control: Control) -> list[Button[Any]]:
        return [button for button in self.buttons if button.control == control]

    def button(self, name: str) -> Button[Any] | None:
        return next((button for button in self.buttons if button.name == name), None)

    def offers(self, moves: Moves) -> bool:
        return any(button.to == moves for button in self.buttons)

    @property
    def onward(self) -> Moves | None:
        """The next state, when there is nothing to decide."""
        return next((button.to for button in self.buttons_of(Control.GO_ON)), None)
