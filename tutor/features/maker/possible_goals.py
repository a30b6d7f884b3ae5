"""The goals that a position allows. Each is proved as the task of a step, so `check` will agree."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from tutor.ai.effort import TooMuchWork, effort_limit
from tutor.ai.goals import Aim, Goal
from tutor.ai.solver import Solver, TooHard
from tutor.coach.hints import goal_words
from tutor.course.editing.checking import MAX_EFFORT
from tutor.course.editing.yaml_text import Value
from tutor.course.frames import Scene
from tutor.course.reading.nodes import node_from
from tutor.course.reading.problems import Report
from tutor.course.tasks.goal import GoalTask
from tutor.course.tasks.spec import Spec
from tutor.engine.position import Position
from tutor.engine.table import Phase
from tutor.engine.typed import InputError


class PossibleGoal(NamedTuple):
    value: Value
    """What the step's `goal` should be."""
    words: str
    can_be_missed: bool


def _most_books(scene: Scene, start: Position) -> int:
    """The most books that the learner's side can be sure of, with those that the step's `played` finishes."""
    table = replace(start.table, books=(scene.before or start).table.books)
    counts = range(1, start.rules.hand_size + 1)
    return max(
        takewhile(lambda books: Solver(Goal(table, scene.you, books=books), start).can_reach(), counts), default=0
    )


def _proved(value: Value, scene: Scene) -> PossibleGoal | None:
    report = Report("")
    with report.at(1):
        task = GoalTask(scene, Spec(1, {"goal": node_from(value)}, report))
        if not report.problems:
            return PossibleGoal(value, goal_words(task.goal), task.flaw() is None)
    return None


def _goals(scene: Scene, start: Position) -> Iterator[PossibleGoal]:
    if books := _most_books(scene, start):
        if (goal := _proved({"books": str(books)}, scene)) is None:
            raise TooHard  # it is in reach, so only its size can be wrong
        yield goal
    aims = {aim: goal for aim in Aim if (goal := _proved(str(aim), scene))}
    yield from aims.values()
    if (contract := aims.pop(Aim.MAKE_CONTRACT, None)) and contract.can_be_missed:
        pairs = ([contract.value, goal.value] for goal in aims.values() if goal.can_be_missed)
        yield from filter(None, (_proved(pair, scene) for pair in pairs))


def possible_goals(scene: Scene) -> tuple[PossibleGoal, ...]:
    """The most books that can be won, each aim that can be met, and each that can be met along with the contract.

    Those that can be missed come first, since only they make an exercise.
    """
    if (start := scene.position) is None or start.table.phase is not Phase.PLAY:
        raise InputError("A goal needs cards that are still to be played.", "Deal some first.")
    try:
        with effort_limit(MAX_EFFORT):
            return tuple(sorted(_goals(scene, start), key=lambda goal: not goal.can_be_missed))
    except (TooHard, TooMuchWork):
        mend = "Play some books first, or deal fewer cards. Five each is plenty."
        raise InputError("This position is too big to find its goals.", mend) from None
