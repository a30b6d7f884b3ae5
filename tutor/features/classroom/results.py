"""What a teacher sees of a class: the grid, its CSV, and the commonest wrong moves."""

import csv
import io
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from tutor.coach.vocabulary import Vocabulary
from tutor.course.model.lesson import Lesson
from tutor.course.site.model import Site
from tutor.features.classroom.classes import Classroom, Stage, roster
from tutor.features.classroom.database import Database
from tutor.features.classroom.homework import Assignment, assignments_of, results_in
from tutor.features.classroom.live import marks_in_class
from tutor.features.classroom.work import HomeworkResult
from tutor.features.presenter.presentation import Place
from tutor.features.presenter.shows import still_presentable

_WRONG_MOVES_LISTED = 10


class PupilRow(NamedTuple):
    id: int
    nickname: str
    answered: int
    """How many questions they answered in class, counting only those that were revealed."""
    right: int
    homework: list[HomeworkResult]


@dataclass(frozen=True)
class Grid:
    lessons: list[Assignment]
    """The homework, and any earlier homework that has results."""
    rows: list[PupilRow]

    @property
    def has_results(self) -> bool:
        return any(row.answered or row.homework for row in self.rows)

    def only(self, *pupil_ids: int) -> "Grid":
        return Grid(self.lessons, [row for row in self.rows if row.id in pupil_ids])


def grid_of(db: Database, classroom: Classroom, site: Site) -> Grid:
    lessons = assignments_of(db, classroom, site)
    query = "SELECT DISTINCT lesson FROM progress JOIN pupils ON pupils.id = pupil WHERE class = ?"
    begun = {name for (name,) in db.rows(query, classroom.id)}
    lessons = [lesson for lesson in lessons if lesson.counts or lesson.name in begun]
    in_class = marks_in_class(db, classroom)
    rows = [
        PupilRow(pupil, nickname, *in_class.get(pupil, (0, 0)), results_in(db, pupil, lessons))
        for pupil, nickname in roster(db, classroom).items()
    ]
    return Grid(lessons, rows)


def _as_text(cell: str) -> str:
    """A cell's text, with a quote before any that a spreadsheet would take for a formula."""
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).lstrip().startswith(tuple("=+-@")) else cell


def as_csv(grid: Grid, words: Vocabulary) -> bytes:
    """The grid as CSV, with the byte order mark that Excel needs to read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    parts = ("status", "solved", "solved without help", "exercises")
    titles = [words.say(lesson.title) for lesson in grid.lessons]
    columns = (_as_text(f"{title}: {part}") for title in titles for part in parts)
    has_handed_in = any(each.is_handed_in for row in grid.rows for each in row.homework)
    last = ["Handed in afterwards"] if has_handed_in else []
    writer.writerow(["Nickname", "Answered in class", "Right in class", *columns, *last])
    for row in grid.rows:
        cells = (cell for each in row.homework for cell in (each.words, each.solved, each.unaided, each.exercises))
        handed_in = (title for title, each in zip(titles, row.homework, strict=True) if each.is_handed_in)
        last = [_as_text("; ".join(handed_in))] if has_handed_in else []
        writer.writerow([_as_text(row.nickname), row.answered, row.right, *cells, *last])
    return text.getvalue().encode("utf-8-sig")


class WrongMove(NamedTuple):
    stage: Stage
    """Where to present it."""
    lesson: Lesson
    place: Place
    pupils: int


def wrong_moves(db: Database, classroom: Classroom) -> list[WrongMove]:
    """The commonest wrong moves, in homework and in class. One whose lesson has since changed is left out."""
    query = """SELECT source, slide, count(*) FROM (
            SELECT pupil, source, slide FROM slips JOIN pupils ON pupils.id = pupil WHERE class = ?
            UNION SELECT pupil, source, answers.slide FROM answers JOIN rounds ON rounds.id = round
            WHERE class = ? AND revealed AND NOT is_right
        ) GROUP BY source, slide ORDER BY 3 DESC, source, slide LIMIT ?"""
    return [
        WrongMove(Stage(source, slide), presentation.lesson, place, pupils)
        for source, slide, pupils in db.rows(query, classroom.id, classroom.id, _WRONG_MOVES_LISTED)
        if (presentation := still_presentable(source)) and (place := presentation.place(slide))
    ]
