"""Lessons set as homework, and how far each pupil has got."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tutor.course.frames import Status
from tutor.course.model.lesson import Lesson
from tutor.course.model.states import RECAP, Address, state_at
from tutor.course.site.model import Site
from tutor.engine.typed import InputError
from tutor.features.classroom.classes import Classroom, Pupil
from tutor.features.classroom.database import Database
from tutor.features.presenter.presentation import Presentation

TRIED, HELPED, CLEAN = "tried", "helped", "clean"


class HomeworkResult(NamedTuple):
    """How far one pupil has got in one lesson."""

    solved: int
    unaided: int
    exercises: int
    started: bool
    done: bool

    @property
    def words(self) -> str:
        if self.done:
            return "Done"
        return f"{self.solved} of {self.exercises} solved" if self.started else "Not started"


def set_homework(db: Database, classroom: Classroom, lessons: Iterable[str]) -> None:
    """Make these lessons the class's homework. Work already done on another is kept, in case it is set again."""
    with db.writing() as connection:
        connection.execute("DELETE FROM homework WHERE class = ?", (classroom.id,))
        insert = "INSERT OR IGNORE INTO homework SELECT id, ? FROM classes WHERE id = ?"
        connection.executemany(insert, [(name, classroom.id) for name in lessons])
        connection.execute("UPDATE classes SET version = version + 1 WHERE id = ?", (classroom.id,))


def homework_of(db: Database, classroom: Classroom, site: Site) -> list[Lesson]:
    names = {name for (name,) in db.rows("SELECT lesson FROM homework WHERE class = ?", classroom.id)}
    return [site.lessons[name] for name in site.listed if name in names]


def _outcome(presentation: Presentation, page: str, helped: bool) -> tuple[str, str, str]:
    """The step, its result if this is the first we hear of it, and the slide of a wrong move."""
    if page == RECAP:
        return RECAP, CLEAN, ""
    address = Address.parse(page)
    if address is None or (state := state_at(presentation.lesson, address)) is None:
        raise InputError("This lesson has no such step.")
    helped = helped or address.shown or bool(address.hint)
    status = state.frame.status
    if not state.step.task.is_exercise or (status is Status.OPEN and not helped):
        return address.step, "", ""
    if status is Status.SOLVED:
        return address.step, HELPED if helped else CLEAN, ""
    return address.step, TRIED, presentation.key_of(address) if status is Status.MISSED else ""


def record(db: Database, pupil: Pupil, presentation: Presentation, state: str, helped: bool = False) -> None:
    """Note a state that a pupil has reached. Hearing of one twice changes nothing."""
    lesson = presentation.lesson.name
    step, result, slip = _outcome(presentation, state, helped)
    with db.writing() as connection:
        is_set = db.count("homework JOIN pupils USING (class) WHERE pupils.id = ? AND lesson = ?", pupil.id, lesson)
        if not (result and is_set):
            return
        connection.execute(
            f"""INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT (pupil, lesson, step)
            DO UPDATE SET result = '{HELPED}' WHERE result = '{TRIED}' AND excluded.result != '{TRIED}'""",
            (pupil.id, lesson, step, result),
        )
        if slip:
            connection.execute("INSERT OR IGNORE INTO slips VALUES (?, ?, ?)", (pupil.id, f"present/{lesson}", slip))


def _result(lesson: Lesson, results: Mapping[str, str]) -> HomeworkResult:
    found = [results.get(step.id) for step in lesson.exercises]
    solved = found.count(CLEAN) + found.count(HELPED)
    done = solved == len(found) and (bool(found) or RECAP in results)
    return HomeworkResult(solved, found.count(CLEAN), len(found), bool(results), done)


def homework_results(db: Database, pupil_id: int, lessons: list[Lesson]) -> list[HomeworkResult]:
    rows = db.rows("SELECT lesson, step, result FROM progress WHERE pupil = ?", pupil_id) if lessons else []
    results: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for lesson, step, result in rows:
        results[lesson][step] = result
    return [_result(lesson, results[lesson.name]) for lesson in lessons]
