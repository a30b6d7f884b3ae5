"""One step of a lesson as a question on paper."""

from dataclasses import dataclass, replace

from tutor.coach.diagram import Diagram
from tutor.coach.phrases import count
from tutor.course.frames import Frame
from tutor.course.model.lesson import Step
from tutor.course.tasks.base import Task
from tutor.course.tasks.goal import GoalTask
from tutor.engine.rules import Rules
from tutor.engine.scoring import score_hand
from tutor.engine.seats import BySeat
from tutor.engine.table import Table
from tutor.engine.view import View
from tutor.features.handouts.manners import MANNERS, Manner
from tutor.features.handouts.wording import by_suit, on_paper


@dataclass(frozen=True)
class Question:
    step: Step
    frame: Frame
    """What the pupil is asked."""
    manner: Manner

    @property
    def task(self) -> Task:
        return self.step.task

    @property
    def rules(self) -> Rules:
        return self.task.scene.voice.rules

    @property
    def prompt(self) -> str:
        return on_paper(self.step.say)

    @property
    def how(self) -> str:
        """How to mark the answer, unless that is the usual way and the prompt has just said so."""
        goal = self.task.goal if isinstance(self.task, GoalTask) else ""
        how = self.manner.circle.format(goal=goal, cards=count(self.rules.cards_to_pass, "card"))
        return "" if how == self.manner.circle and "circl" in self.prompt.lower() else how

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(choice.label for choice in self.frame.choices) if self.manner.lists_options else ()

    @property
    def diagram(self) -> Diagram | None:
        if (diagram := self.frame.diagram) is None:
            return None
        return replace(diagram, view=self._discreet(diagram.view), arriving=0)

    def _discreet(self, view: View) -> View:
        """Without the hands and tallies that this question does not need, since they answer other questions."""
        table, fresh = view.table, Table.fresh(view.rules)
        if self.task.is_exercise and self.task.name != "choice" and "scores" not in self.task.spec.fields:
            table = replace(table, scores=fresh.scores)
        if self.task.name == "score" and "bags" not in self.task.spec.fields and not _bags_matter(table):
            table = replace(table, bags=fresh.bags)
        if self.task.name != "winner":
            return replace(view, table=table)
        no_cards = BySeat(dict.fromkeys(view.counts, 0))
        table = replace(table, books=fresh.books, bids=fresh.bids)
        return replace(view, table=table, hands=BySeat({view.seat: ()}), counts=no_cards)

    @property
    def gone(self) -> tuple[str, ...]:
        """Cards played earlier, which a screen keeps folded away."""
        diagram = self.frame.diagram
        if diagram is None or self.task.name == "winner" or not any(diagram.view.counts.values()):
            return ()
        table = diagram.view.table
        earlier = table.gone if diagram.list_books else table.seen - {play.card for play in diagram.book}
        return by_suit(earlier, self.rules.deck)


def _bags_matter(table: Table) -> bool:
    """Whether the bags carried into this finished hand change what it scores."""
    without = replace(table, bags=Table.fresh(table.rules).bags)
    return [side.points for side in score_hand(table).sides] != [side.points for side in score_hand(without).sides]


def is_asked_on_paper(step: Step) -> bool:
    return MANNERS[step.task.name] is not None and bool(step.task.played_on().choices)


def question_of(step: Step) -> Question:
    return Question(step, step.task.played_on(), MANNERS[step.task.name] or Manner())
