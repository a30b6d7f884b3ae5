"""Each pupil's marks for homework, and the result that they add up to."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tutor.course.model.states import RECAP
from tutor.features.classroom.database import Database
from tutor.features.hand_in.marks import StepMark


class SavedMark(NamedTuple):
    mark: StepMark
    is_handed_in: bool = False
    """Whether the class was told afterwards, and did not see the moves."""

    def beats(self, other: "SavedMark | None") -> bool:
        return other is None or self.mark.rank > other.mark.rank


class HomeworkResult(NamedTuple):
    """How far one pupil has got in one lesson."""

    solved: int
    unaided: int
    shown: int
    maybe_shown: int
    exercises: int | None
    """None if the lesson went before the class had counted them."""
    started: bool
    done: bool
    is_handed_in: bool

    @property
    def words(self) -> str:
        if self.done:
            return "Done"
        if not self.started:
            return "Not started"
        solved = f"{self.solved} solved" if self.exercises is None else f"{self.solved} of {self.exercises} solved"
        return f"{solved}, {self.shown} shown" if self.shown else solved

    @property
    def remarks(self) -> list[str]:
        """What the teacher's grid adds to its words."""
        remarks = [f"{self.unaided} of {self.exercises or self.solved} without help"] if self.solved else []
        if self.maybe_shown:
            remarks.append(f"{self.maybe_shown} may have been shown")
        if self.is_handed_in:
            remarks.append("handed in afterwards")
        return remarks

    @property
    def rank(self) -> tuple[bool, int, int, bool]:
        """What results in two editions of a lesson are compared by. The greater is the better."""
        return self.done, 0 if self.done else self.solved, self.shown, self.started


def result_of(steps: Sequence[str], saved: Mapping[str, SavedMark]) -> HomeworkResult:
    """The result in a lesson that is marked on these steps. With none, they are not known."""
    found = {step: saved[step] for step in steps or saved if step in saved}
    marks = Counter(each.mark for step, each in found.items() if step != RECAP)
    return HomeworkResult(
        solved=sum(count for mark, count in marks.items() if mark.is_solved),
        unaided=marks[StepMark.CLEAN],
        shown=marks[StepMark.SHOWN],
        maybe_shown=marks[StepMark.HELPED_OR_SHOWN],
        exercises=sum(step != RECAP for step in steps) if steps else None,
        started=bool(saved),
        done=bool(steps) and all(step in found and found[step].mark.is_solved for step in steps),
        is_handed_in=any(each.is_handed_in for each in found.values()),
    )


def saved_marks(db: Database, pupil_id: int) -> defaultdict[str, dict[str, SavedMark]]:
    """By lesson, and then by step."""
    marks: defaultdict[str, dict[str, SavedMark]] = defaultdict(dict)
    for row in db.rows("SELECT lesson, step, result, is_handed_in FROM progress WHERE pupil = ?", pupil_id):
        marks[row[0]][row[1]] = SavedMark(StepMark(row[2]), bool(row[3]))
    return marks


def save_marks(connection: sqlite3.Connection, pupil_id: int, lesson: str, marks: Mapping[str, SavedMark]) -> None:
    if marks:
        rows = [(pupil_id, lesson, step, each.mark.value, each.is_handed_in) for step, each in marks.items()]
        connection.executemany("REPLACE INTO progress VALUES (?, ?, ?, ?, ?)", rows)
        connection.execute("UPDATE pupils SET changes = changes + 1 WHERE id = ?", (pupil_id,))


def add_marks(db: Database, pupil_id: int, lesson: str, marks: Mapping[str, StepMark], is_handed_in: bool) -> bool:
    """Note how some exercises went, and say whether any of that was news."""
    with db.writing() as connection:
        if not db.count("pupils WHERE id = ?", pupil_id):
            return False
        before = {step: each.mark for step, each in saved_marks(db, pupil_id)[lesson].items()}
        after = {step: before[step].then(mark) if step in before else mark for step, mark in marks.items()}
        news = {step: SavedMark(mark, is_handed_in) for step, mark in after.items() if mark is not before.get(step)}
        save_marks(connection, pupil_id, lesson, news)
    return bool(news)


def keep_edition(connection: sqlite3.Connection, pupil_id: int, lesson: str, steps: Sequence[str]) -> None:
    """Note that a pupil worked on a lesson when, or where, it had these steps."""
    insert = "INSERT OR IGNORE INTO editions SELECT id, ?, ? FROM pupils WHERE id = ?"
    connection.execute(insert, (lesson, " ".join(steps), pupil_id))


def homework_results(db: Database, pupil_id: int, lessons: Iterable[tuple[str, Sequence[str]]]) -> list[HomeworkResult]:
    """For each lesson's name and steps, the best result in any edition of it that the pupil worked on."""
    marks, editions = saved_marks(db, pupil_id), defaultdict(list)
    for lesson, steps in db.rows("SELECT lesson, steps FROM editions WHERE pupil = ? ORDER BY rowid DESC", pupil_id):
        editions[lesson].append(steps.split())
    return [
        max((result_of(each, marks[name]) for each in (steps, *editions[name])), key=lambda result: result.rank)
        for name, steps in lessons
    ]
