"""One step of a lesson as a question on paper, and its table."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tutor.coach.diagram import Diagram
from tutor.course.frames import Frame
from tutor.course.model.lesson import Step
from tutor.course.tasks.base import Task
from tutor.course.tasks.traits import About, Printing
from tutor.engine.rules import Rules
from tutor.features.handouts.card_lists import by_suit
from tutor.web.drawing import Drawing, draw

_SHORT_HAND = 7
_FEW_CAPTIONS = 2


@dataclass(frozen=True)
class PrintedStep:
    step: Step

    @cached_property
    def frame(self) -> Frame:
        """What the pupil is asked."""
        return self.task.played_on()

    @property
    def is_asked(self) -> bool:
        return self.task.printing is not None and bool(self.frame.buttons)

    @property
    def task(self) -> Task:
        return self.step.task

    @property
    def printing(self) -> Printing:
        """How it is asked. A step that is only read has nothing to fill in."""
        return self.task.printing or Printing(About.ANYTHING)

    @property
    def rules(self) -> Rules:
        return self.task.scene.voice.rules

    @property
    def prompt(self) -> str:
        return self.step.paper or self.step.say

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(button.label for button in self.frame.buttons) if self.printing.lists_options else ()

    @property
    def diagram(self) -> Diagram | None:
        diagram = self.frame.diagram
        return replace(diagram, view=self.task.printed_view(diagram.view), arriving=0) if diagram else None

    @property
    def gone(self) -> tuple[str, ...]:
        """Cards played earlier, which a screen keeps folded away."""
        if (diagram := self.diagram) is None or not any(diagram.view.counts.values()):
            return ()
        table = diagram.view.table
        earlier = table.gone if diagram.list_books else table.seen - {play.card for play in diagram.book}
        return by_suit(earlier, self.rules.deck)


class Figure(NamedTuple):
    drawing: Drawing
    size: str
    """A class of static/paper.css. Paper cannot scroll, so a full table gets more room."""


def figure_of(question: PrintedStep) -> Figure | None:
    """A question's table, sized for paper."""
    if (diagram := question.diagram) is None:
        return None
    drawing = draw(diagram)
    one_row = [face for row in drawing.hand for face in row]
    you, *rest = drawing.players
    seat = diagram.voice.name_of(diagram.view.seat)
    players = [you._replace(name=seat if you.name == seat else f"{you.name} ({seat})"), *rest]
    drawing = drawing._replace(players=players, gone=[], hand=[one_row] if one_row else [])
    if drawing.rows:
        return Figure(drawing, "listing")
    if longest_shown := max(sum(map(len, player.suits)) for player in players):
        return Figure(drawing, "large" if longest_shown > _SHORT_HAND else "medium")
    return Figure(drawing, "medium" if len(drawing.standing) > _FEW_CAPTIONS else "small")
