"""One picture on the projector, and the question it may put."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tutor.coach.diagram import Diagram
from tutor.course.frames import Frame, Moves
from tutor.course.model.lesson import Step
from tutor.course.tasks.base import Task
from tutor.course.tasks.traits import About
from tutor.engine.cards import Card
from tutor.engine.position import Position
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Play

Hands = Mapping[Seat, tuple[Card, ...]]


@dataclass(frozen=True, kw_only=True)
class Slide(Frame):
    """A frame on the projector. Its diagram is as the lesson's learner would see it."""

    step: Step
    hands: Hands = field(default_factory=dict)
    """Every hand, for the teacher to show or hide."""
    position: Position | None = None
    """What a "what if?" goes on from."""
    moves: Moves = ()
    """The state of the step in which its question is asked."""
    reveals: bool = False
    """Whether it answers the question on the slide before."""
    is_right: bool | None = None
    """Whether the answer that a detour tries is right. None where no answer is tried."""
    is_pause: bool = False
    """Whether its question is the teacher's rather than the lesson's."""
    withheld: frozenset[About] = frozenset()
    """What it keeps quiet about, since a question on that may follow."""
    kept_up: frozenset[Seat] = frozenset()
    """The hands that its question needs, which the teacher's choice does not hide."""
    key: str = ""

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far."""
        return self.diagram.view.table.plays if self.diagram else ()

    @property
    def about(self) -> About:
        """What its step's question is about."""
        printing = self.step.task.printing
        return printing.about if printing else About.ANYTHING

    @property
    def player(self) -> Seat | None:
        """Who may play a card here."""
        return self.position.turn if self.position and self.position.table.phase is Phase.PLAY else None

    @property
    def asks(self) -> bool:
        return self.answer is not None

    def asking(self, moves: Moves, frame: Frame) -> "Slide":
        """This slide, putting the question that the lesson puts in `frame`."""
        plays = self.step.task.phase is Phase.PLAY
        named = (each._replace(name=each.label.lower() if plays else each.to[-1]) for each in frame.buttons)
        return replace(self, buttons=tuple(named), moves=moves, answer=frame.answer or ())

    def showing(self, seats: frozenset[Seat]) -> Diagram | None:
        """The diagram with these hands face up, and no others."""
        if self.diagram is None:
            return None
        hands = BySeat((seat, hand) for seat, hand in self.hands.items() if seat in seats)
        return replace(self.diagram, view=replace(self.diagram.view, hands=hands))

    def face_up(self, show: frozenset[Seat] = frozenset(), hide: frozenset[Seat] = frozenset()) -> frozenset[Seat]:
        """The lesson's choice of hands, as the teacher has changed it."""
        if self.diagram is None:
            return frozenset()
        return (show.union(self.diagram.view.hands) - (hide - self.kept_up)) & set(self.hands)


def slide_of(step: Step, task: Task, moves: Moves, frame: Frame) -> Slide:
    """A state of the lesson, as it stands."""
    opened = task.with_hands_face_up().frame(moves)
    hands = opened.diagram.view.hands if opened and opened.diagram else {}
    diagram = replace(frame.diagram, arriving=min(frame.diagram.arriving, 1)) if frame.diagram else None
    return Slide(
        step=step, prompt=step.say, diagram=diagram, hands=hands, coach=frame.coach, note=frame.note, position=frame.end
    )
