"""A proved lesson."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutor.course.frames import Note
from tutor.course.reading.positions import CarriedScore, Past
from tutor.course.tasks.base import Task
from tutor.engine.rules import Rules


@dataclass(frozen=True)
class Way:
    """A step as reached by one set of earlier answers."""

    task: Task
    previous: int
    """The first way of the step before that leads here."""
    carried: CarriedScore | None
    """The score that carries on past this step, unless its own hand is finished."""
    how: str
    """The earlier answer that leads here, in words."""

    @cached_property
    def first_hint(self) -> str:
        """The task's own hint. Every state of the step asks whether there is one."""
        return self.task.hint()

    @cached_property
    def if_skipped(self) -> Past:
        """What the step leaves for the next when it is not solved: as if the first answer had been given."""
        return Past.after(next(self.task.endings())[0], self.carried)


@dataclass(frozen=True)
class Step:
    id: str
    line: int
    say: str
    paper: str
    """What a worksheet prints in place of `say`, if anything."""
    hints: tuple[str, ...]
    after: str
    teacher: str
    ways: tuple[Way, ...]
    """The step in each position that it can meet. The first follows from every earlier step's first answer."""
    entries: Mapping[tuple[int, Past], int]
    """The way to take, by the way of the step before and what it left. Empty when there is only one."""
    texts: tuple[Note, ...]
    """All of the step's Markdown."""

    @property
    def task(self) -> Task:
        return self.ways[0].task


@dataclass(frozen=True)
class Lesson:
    name: str
    file: str
    source: tuple[str, ...]
    title: str
    summary: str
    rules: Rules
    recap: tuple[str, ...]
    steps: tuple[Step, ...]
    texts: tuple[Note, ...]
    """The lesson's Markdown outside the steps."""

    @property
    def exercises(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.task.is_exercise)

    @property
    def outline(self) -> "Outline":
        steps, exercises = (tuple(step.id for step in some) for some in (self.steps, self.exercises))
        return Outline(self.name, self.title, self.summary, steps, exercises)


class Outline(NamedTuple):
    """What a list of lessons shows of one. It can be read without proving the lesson."""

    name: str
    title: str
    summary: str
    steps: tuple[str, ...]
    """The steps' ids."""
    exercises: tuple[str, ...]
