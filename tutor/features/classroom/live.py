"""A class in session: what is on show, the question that is open, and the answers to it."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.tasks.base import answer_name
from tutor.engine.typed import InputError
from tutor.features.classroom.classes import Classroom, Pupil, Stage, count_pupils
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
    query = "SELECT id, revealed FROM rounds WHERE class = ? AND source = ? AND slide = ? ORDER BY id DESC LIMIT 1"
    rows = db.rows(query, classroom.id, classroom.stage.source, place.asked.key)
    return Round(rows[0][0], place.asked.key, bool(rows[0][1])) if rows else None


def put_on_stage(
    db: Database, classroom: Classroom, stage: Stage, place: Place | None = None, ask: bool = False
) -> None:
    """Show a slide to the class. Going on past a question reveals it, and `ask` opens one that is not open."""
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
        elif ask and not db.count(f"rounds WHERE {still_open}", *question):
            if db.count("rounds WHERE class = ?", classroom.id) >= MAX_ROUNDS:
                raise InputError(f"This class has been asked {MAX_ROUNDS:,} questions.", "Start a new class.")
            connection.execute("INSERT INTO rounds (class, source, slide) VALUES (?, ?, ?)", question)


def give_answer(db: Database, pupil: Pupil, presentation: Presentation | None, round_id: str, move: str) -> None:
    """Save a pupil's answer. They may change their mind until the reveal."""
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
    rows = db.rows("SELECT move FROM answers WHERE round = ? AND pupil = ?", asking.id, pupil.id)
    return str(rows[0][0]) if rows else ""


class Votes(NamedTuple):
    label: str
    pupils: int
    is_right: bool | None
    """Whether the answer is right. None until the reveal."""


def _votes(db: Database, place: Place, asking: Round) -> list[Votes]:
    """The answers given, the commonest first."""
    query = "SELECT move, count(*), is_right FROM answers WHERE round = ? GROUP BY move ORDER BY 2 DESC, move"
    is_marked = asking.revealed and place.home is not place.asked
    return [
        Votes(answer_name(option), pupils, bool(is_right) if is_marked else None)
        for move, pupils, is_right in db.rows(query, asking.id)
        if place.asked and (option := place.asked.button(move))
    ]


@dataclass(frozen=True)
class LiveTally:
    """How a class is answering the slide on show, for templates/teach/tally.html."""

    stage: Stage
    pupils: int
    on_question: bool = False
    asking: Round | None = None
    votes: list[Votes] | None = None
    """The answers given. None unless the slide puts or reveals a question that has been asked."""

    @property
    def answered(self) -> int:
        return sum(vote.pupils for vote in self.votes or ())

    @property
    def can_ask(self) -> bool:
        return self.on_question and self.pupils > 0 and self.asking is None

    @property
    def can_ask_again(self) -> bool:
        return self.on_question and self.asking is not None and self.asking.revealed


def tally_of(db: Database, classroom: Classroom, place: Place | None) -> LiveTally:
    pupils = count_pupils(db, classroom)
    if place is None:
        return LiveTally(classroom.stage, pupils)
    asking = round_at(db, classroom, place)
    votes = _votes(db, place, asking) if asking and (place.slide.asks or place.slide.reveals) else None
    return LiveTally(classroom.stage, pupils, place.slide.asks, asking, votes)
