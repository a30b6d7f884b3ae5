"""Keeping results when a lesson that was homework is reworded, reshaped or renamed."""

import difflib
import re
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from tutor.coach.vocabulary import unmarked
from tutor.course.model.lesson import Lesson
from tutor.course.model.states import RECAP
from tutor.course.site.model import Site
from tutor.features.classroom.classes import Classroom, roster
from tutor.features.classroom.database import Database
from tutor.features.classroom.names import fingerprint
from tutor.features.classroom.work import keep_edition, save_marks, saved_marks
from tutor.features.hand_in.marks import steps_marked

_MADE_ID = re.compile(r"(?:(.*)-)?[0-9a-f]{5}(?:-\d+)?")
"""The id of a step that has none of its own: its first words, and a hash that changes with any word."""


class LessonSeen(NamedTuple):
    """A lesson as a class last saw it. One from a version 1 database has only its name, until it is next seen."""

    name: str
    title: str
    steps: tuple[str, ...]
    digest: str

    @classmethod
    def of(cls, lesson: Lesson) -> "LessonSeen":
        words = [(step.id, unmarked(step.say)) for step in lesson.steps]
        return cls(lesson.name, unmarked(lesson.title), steps_marked(lesson.outline), fingerprint(repr(words)))


def _first_words(step: str) -> str | None:
    return match[1] if (match := _MADE_ID.fullmatch(step)) else None


def reworded(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """The new id of each step whose made id has changed: the one with its first words, or else in its place."""
    gone = [step for step in old if step not in new and _MADE_ID.fullmatch(step)]
    come = [step for step in new if step not in old and step != RECAP]
    pairs: dict[str, str] = {}
    for step in gone:
        alike = (each for each in come if each not in pairs.values() and _first_words(each) == _first_words(step))
        if _first_words(step) and (found := next(alike, None)):
            pairs[step] = found
    matcher = difflib.SequenceMatcher(None, [pairs.get(step, step) for step in old], new, autojunk=False)
    for _, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        left = [step for step in old[old_from:old_to] if step in gone and step not in pairs]
        free = [step for step in new[new_from:new_to] if step in come and step not in pairs.values()]
        pairs |= zip(left, free, strict=False)
    return pairs


def _renamed(seen: LessonSeen, site: Site, taken: set[str]) -> Lesson | None:
    """The lesson under its new name: the only one with all its words, or with its title and half of its exercises."""

    def is_same(name: str) -> bool:
        outline = site.outlines[name]
        if unmarked(outline.title) == seen.title:
            return 2 * len(set(seen.steps) & set(steps_marked(outline))) >= len(seen.steps)
        return steps_marked(outline) == seen.steps and LessonSeen.of(site.lessons[name]).digest == seen.digest

    names = [name for name in site.listed if name not in taken and is_same(name)]
    return site.lessons[names[0]] if len(names) == 1 else None


def _changes(db: Database, classroom: Classroom, site: Site) -> list[tuple[LessonSeen, LessonSeen]]:
    rows = db.rows("SELECT lesson, title, steps, digest FROM homework WHERE class = ?", classroom.id)
    changes, taken = [], {row[0] for row in rows}
    for name, title, steps, digest in rows:
        seen = LessonSeen(name, title, tuple(steps.split()), digest)
        lesson = site.lessons[name] if name in site.lessons else _renamed(seen, site, taken)
        if lesson and (now := LessonSeen.of(lesson)) != seen:
            changes.append((seen, now))
            taken.add(now.name)
    return changes


def _move_to_new_name(connection: sqlite3.Connection, classroom: Classroom, old: str, new: str) -> None:
    in_class = "pupil IN (SELECT id FROM pupils WHERE class = ?)"
    for table in ("progress", "editions"):
        connection.execute(f"UPDATE {table} SET lesson = ? WHERE lesson = ? AND {in_class}", (new, old, classroom.id))
    sources = (f"present/{new}", f"present/{old}", classroom.id)
    connection.execute(f"UPDATE OR IGNORE slips SET source = ? WHERE source = ? AND {in_class}", sources)
    connection.execute("UPDATE rounds SET source = ? WHERE source = ? AND class = ?", sources)
    connection.execute(
        "UPDATE homework SET lesson = ?, former_names = former_names || ' ' || lesson WHERE lesson = ? AND class = ?",
        (new, old, classroom.id),
    )


def _steps_worked_on(db: Database, classroom: Classroom, lesson: str) -> list[str]:
    """In the order that the class met them."""
    query = """SELECT step FROM progress JOIN pupils ON pupils.id = pupil WHERE class = ? AND lesson = ?
        GROUP BY step ORDER BY min(progress.rowid)"""
    return [step for (step,) in db.rows(query, classroom.id, lesson)]


def _carry_marks(
    db: Database, connection: sqlite3.Connection, classroom: Classroom, seen: LessonSeen, now: LessonSeen
) -> None:
    new_ids = reworded(seen.steps or _steps_worked_on(db, classroom, now.name), now.steps)
    edition = [new_ids.get(step, step) for step in seen.steps]
    for pupil_id in roster(db, classroom):
        marks = saved_marks(db, pupil_id)[now.name]
        moved = {new: marks[old] for old, new in new_ids.items() if old in marks and marks[old].beats(marks.get(new))}
        save_marks(connection, pupil_id, now.name, moved)
        if marks and edition and set(edition) != set(now.steps):
            keep_edition(connection, pupil_id, now.name, edition)


def catch_up(db: Database, classroom: Classroom, site: Site) -> None:
    """Bring a class's homework into line with the site's lessons. It writes only if one of them has changed."""
    if not _changes(db, classroom, site):
        return
    with db.writing() as connection:
        for seen, now in _changes(db, classroom, site):
            if now.name != seen.name:
                _move_to_new_name(connection, classroom, seen.name, now.name)
            if now.steps != seen.steps:
                _carry_marks(db, connection, classroom, seen, now)
            connection.execute(
                "UPDATE homework SET title = ?, steps = ?, digest = ? WHERE class = ? AND lesson = ?",
                (now.title, " ".join(now.steps), now.digest, classroom.id, now.name),
            )
        connection.execute("UPDATE pupils SET changes = changes + 1 WHERE class = ?", (classroom.id,))
