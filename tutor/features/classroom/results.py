"""What a teacher sees of a class: the grid, its CSV, and the commonest wrong moves."""

import csv
import io
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.model.lesson import Lesson
from tutor.course.site.model import Site
from tutor.features.classroom.classes import Classroom, roster
from tutor.features.classroom.database import Database
from tutor.features.classroom.homework import HomeworkResult, homework_of, standings
from tutor.features.presenter.presentation import Place, Presentation

_WRONG_MOVES_LISTED = 10


class PupilRow(NamedTuple):
    id: int
    nickname: str
    answered: int
    """In class, counting only questions that were revealed."""
    right: int
    homework: list[HomeworkResult]


@dataclass(frozen=True)
class Grid:
    lessons: list[Lesson]
    rows: list[PupilRow]

    @property
    def has_results(self) -> bool:
        return any(row.answered or row.homework for row in self.rows)


def grid_of(db: Database, classroom: Classroom, site: Site) -> Grid:
    lessons = homework_of(db, classroom, site)
    query = """SELECT pupil, count(*), sum(is_right) FROM answers JOIN rounds ON rounds.id = round
        WHERE class = ? AND revealed GROUP BY pupil"""
    with db.reading() as connection:
        in_class = {pupil: (answered, right) for pupil, answered, right in connection.execute(query, (classroom.id,))}
    rows = [
        PupilRow(pupil, nickname, *in_class.get(pupil, (0, 0)), standings(db, pupil, lessons))
        for pupil, nickname in roster(db, classroom).items()
    ]
    return Grid(lessons, rows)


def _as_text(cell: str) -> str:
    """A spreadsheet would take these for a formula."""
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).lstrip().startswith(tuple("=+-@")) else cell


def as_csv(grid: Grid) -> bytes:
    """With the byte order mark that Excel needs to read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    parts = ("status", "solved", "solved without help", "exercises")
    columns = (_as_text(f"{lesson.title}: {part}") for lesson in grid.lessons for part in parts)
    writer.writerow(["Nickname", "Answered in class", "Right in class", *columns])
    for row in grid.rows:
        cells = (cell for each in row.homework for cell in (each.words, each.solved, each.unaided, each.exercises))
        writer.writerow([_as_text(row.nickname), row.answered, row.right, *cells])
    return text.getvalue().encode("utf-8-sig")


class WrongMove(NamedTuple):
    source: str
    lesson: Lesson
    place: Place
    pupils: int


def wrong_moves(db: Database, classroom: Classroom, find: Callable[[str], Presentation | None]) -> list[WrongMove]:
    """From homework and from class. One whose lesson has since changed is left out."""
    query = """SELECT source, slide, count(*) FROM (
            SELECT pupil, source, slide FROM slips JOIN pupils ON pupils.id = pupil WHERE class = :classroom
            UNION SELECT pupil, source, answers.slide FROM answers JOIN rounds ON rounds.id = round
            WHERE class = :classroom AND revealed AND NOT is_right
        ) GROUP BY source, slide ORDER BY 3 DESC, source, slide LIMIT :most"""
    with db.reading() as connection:
        rows = connection.execute(query, {"classroom": classroom.id, "most": _WRONG_MOVES_LISTED}).fetchall()
    return [
        WrongMove(source, presentation.lesson, place, pupils)
        for source, slide, pupils in rows
        if (presentation := find(source)) and (place := presentation.place(slide))
    ]
