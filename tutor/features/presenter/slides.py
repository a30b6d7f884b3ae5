"""One picture on the projector, and the question it may put."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.course.frames import Control, Frame, Moves, Note
from tutor.course.model.lesson import Step
from tutor.course.tasks.base import Task
from tutor.engine.cards import Card, label
from tutor.engine.position import Position
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase

Hands = Mapping[Seat, tuple[Card, ...]]


@dataclass(frozen=True)
class Option:
    control: Control
    label: str
    """For a card, its machine form."""
    move: str
    """Names the answer. A seat's button and that seat's card share one."""
    state: Moves
    """Where it leads in the lesson."""

    @property
    def words(self) -> str:
        return label(Card(self.label)) if self.control is Control.CARD else self.label

    @property
    def named(self) -> str:
        """Beside a count of pupils, a bare number would not read as a bid."""
        return f"Bid {self.label}" if self.control is Control.BID and self.label.isdigit() else self.words


@dataclass(frozen=True)
class Question:
    options: tuple[Option, ...]
    state: Moves
    """The state of the step in which it is asked."""
    answer: Moves

    def option(self, move: str) -> Option | None:
        return next((option for option in self.options if option.move == move), None)


@dataclass(frozen=True)
class Slide:
    step: Step
    prompt: str
    """Markdown."""
    diagram: Diagram | None
    """As the lesson's learner would see it."""
    hands: Hands = field(default_factory=dict)
    """Every hand, for the teacher to show or hide."""
    coach: Explanation | None = None
    notes: tuple[str, ...] = ()
    position: Position | None = None
    """What a "what if?" goes on from."""
    question: Question | None = None
    reveals: bool = False
    """Whether it answers the question on the slide before."""
    is_right: bool | None = None
    """For a detour that tries an answer."""
    is_pause: bool = False
    """Whether its question is the teacher's rather than the lesson's."""
    key: str = ""

    @property
    def player(self) -> Seat | None:
        """Who may play a card here."""
        return self.position.turn if self.position and self.position.table.phase is Phase.PLAY else None

    def options(self, control: Control) -> list[Option]:
        return [option for option in self.question.options if option.control == control] if self.question else []

    def showing(self, seats: frozenset[Seat]) -> Diagram | None:
        """The diagram with these hands face up, and no others."""
        if self.diagram is None:
            return None
        hands = BySeat((seat, hand) for seat, hand in self.hands.items() if seat in seats)
        return replace(self.diagram, view=replace(self.diagram.view, hands=hands))

    def face_up(self, show: frozenset[Seat] = frozenset(), hide: frozenset[Seat] = frozenset()) -> frozenset[Seat]:
        """The lesson's choice of hands, as the teacher has changed it."""
        return (show.union(self.diagram.view.hands) - hide) & set(self.hands) if self.diagram else frozenset()


def texts(*notes: Note | str | None) -> tuple[str, ...]:
    return tuple(note if isinstance(note, str) else note.text for note in notes if note)


def slide_of(step: Step, task: Task, moves: Moves, frame: Frame) -> Slide:
    """A state of the lesson, as it stands."""
    open_handed = copy(task)
    open_handed.scene = replace(task.scene, face_up=frozenset(Seat))
    opened = open_handed.frame(moves)
    hands = opened.diagram.view.hands if opened and opened.diagram else {}
    diagram = frame.diagram and replace(frame.diagram, arriving=min(frame.diagram.arriving, 1))
    return Slide(step, step.say, diagram, hands, frame.coach, texts(frame.note), frame.end)
