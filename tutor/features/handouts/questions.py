"""One step of a lesson as a question on paper."""

from dataclasses import dataclass, replace

from tutor.coach.diagram import Diagram
from tutor.course.frames import Frame
from tutor.course.model.lesson import Step
from tutor.course.tasks.base import Task
from tutor.course.tasks.traits import About, Printing
from tutor.engine.rules import Rules
from tutor.features.handouts.card_lists import by_suit


@dataclass(frozen=True)
class PrintedStep:
    step: Step
    frame: Frame
    """What the pupil is asked."""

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
        return diagram and replace(diagram, view=self.task.printed_view(diagram.view), arriving=0)

    @property
    def gone(self) -> tuple[str, ...]:
        """Cards played earlier, which a screen keeps folded away."""
        if (diagram := self.diagram) is None or not any(diagram.view.counts.values()):
            return ()
        table = diagram.view.table
        earlier = table.gone if diagram.list_books else table.seen - {play.card for play in diagram.book}
        return by_suit(earlier, self.rules.deck)


def is_asked_on_paper(step: Step) -> bool:
    return step.task.printing is not None and bool(step.task.played_on().buttons)


def question_of(step: Step) -> PrintedStep:
    return PrintedStep(step, step.task.played_on())
