"""A class in session: what is on show, the question that is open, and the answers to it."""

from typing import NamedTuple

from tutor.course.tasks.base import answer_name
from tutor.engine.typed import InputError
from tutor.features.classroom.classes import Classroom, Pupil, Stage
from tutor.features.classroom.database import Database
from tutor.features.presenter.presentation import Place, Presentation, answer_key

MAX_ROUNDS = 10_000
POLL_SECONDS = 1.5
"""How long a phone waits before it asks again what is on show."""


class Round(NamedTuple):
    """One asking of a question."""

    id: int
    slide: str
    revealed: bool


def round_at(db: Database, classroom: Classroom, place: Place | None) -> Round | None:
    """The latest asking of the question that this slide puts or follows."""
    if place is None or place.asked is None:
        return None
    query = (
        "SELECT id, slide, revealed FROM rounds WHERE class = ? AND source = ? AND slide = ? ORDER BY id DESC LIMIT 1"
    )
    with db.reading() as connection:
        row = connection.execute(query, (classroom.id, classroom.stage.source, place.asked.key)).fetchone()
    return row and Round(row[0], row[1], bool(row[2]))


def put_on_stage(
    db: Database, classroom: Classroom, stage: Stage, place: Place | None = None, ask: bool = False
) -> None:
    """Going on past a question reveals it. `ask` opens the slide's question, unless it is open already."""
    with db.writing() as connection:
        found = connection.execute(
            "UPDATE classes SET source = ?, slide = ?, shown = ?, hidden = ?, version = version + 1 WHERE id = ?",
            (*stage, classroom.id),
        ).rowcount
        if not found or place is None or place.asked is None:
            return
        question = (classroom.id, stage.source, place.asked.key)
        still_open = "class = ? AND source = ? AND slide = ? AND NOT revealed"
        if place.home is not place.asked:
            connection.execute(f"UPDATE rounds SET revealed = 1 WHERE {still_open}", question)
        elif ask and not connection.execute(f"SELECT 1 FROM rounds WHERE {still_open}", question).fetchone():
            if (
                connection.execute("SELECT count(*) FROM rounds WHERE class = ?", (classroom.id,)).fetchone()[0]
                >= MAX_ROUNDS
            ):
                raise InputError(f"This class has been asked {MAX_ROUNDS:,} questions.", "Start a new class.")
            connection.execute("INSERT INTO rounds (class, source, slide) VALUES (?, ?, ?)", question)


def give_answer(db: Database, pupil: Pupil, presentation: Presentation | None, round_id: str, move: str) -> None:
    """A pupil may change their mind until the reveal."""
    too_late = InputError("That question is closed, so this answer was not counted.")
    place = presentation.place(pupil.classroom.stage.slide) if presentation else None
    asking = round_at(db, pupil.classroom, place)
    if not (presentation and place and place.asked and asking) or str(asking.id) != round_id:
        raise too_late
    option = place.asked.button(move)
    if option is None or (verdict := presentation.place(answer_key(place.asked, option))) is None:
        raise InputError("That is not one of the answers.", "Tap one on the screen.")
    with db.writing() as connection:
        saved = connection.execute(
            """REPLACE INTO answers (round, pupil, move, slide, is_right)
            SELECT rounds.id, pupils.id, ?, ?, ? FROM rounds, pupils
            WHERE rounds.id = ? AND NOT revealed AND pupils.id = ?""",
            (move, verdict.slide.key, bool(verdict.slide.is_right), asking.id, pupil.id),
        ).rowcount
    if not saved:
        raise too_late


def answer_of(db: Database, pupil: Pupil, asking: Round) -> str:
    """The pupil's move, or nothing."""
    with db.reading() as connection:
        query = "SELECT move FROM answers WHERE round = ? AND pupil = ?"
        row = connection.execute(query, (asking.id, pupil.id)).fetchone()
    return str(row[0]) if row else ""


class Votes(NamedTuple):
    label: str
    pupils: int
    is_right: bool | None
    """None until the reveal."""


def tally(db: Database, place: Place, asking: Round) -> list[Votes]:
    """The answers given, the commonest first."""
    query = "SELECT move, count(*), is_right FROM answers WHERE round = ? GROUP BY move ORDER BY 2 DESC, move"
    with db.reading() as connection:
        rows = connection.execute(query, (asking.id,)).fetchall()
    is_marked = asking.revealed and place.home is not place.asked
    return [
        Votes(answer_name(option), pupils, bool(is_right) if is_marked else None)
        for move, pupils, is_right in rows
        if place.asked and (option := place.asked.button(move))
    ]
