"""Starting, finding, joining, locking and deleting classes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.engine.typed import InputError, quoted
from tutor.features.classroom.database import Database
from tutor.features.classroom.names import (
    MAX_CLASS_NAME,
    hashed,
    is_key,
    new_code,
    new_key,
    new_personal_code,
    nickname_from,
    plain_nickname,
    printable,
)
from tutor.features.classroom.upkeep import make_room
from tutor.features.hand_in.personal_code import in_fours

MAX_PUPILS = 300
MAX_CLASSES = 1000

_COLUMNS = "classes.id, code, name, started, locked, version, source, slide, shown, hidden"


class Stage(NamedTuple):
    """What the teacher is showing. With no source, nothing."""

    source: str = ""
    slide: str = ""
    show: str = ""
    hide: str = ""

    @property
    def path(self) -> str:
        """The presenter at this slide, from the site's root."""
        return f"teach/{self.source}/?at={self.slide}"


@dataclass(frozen=True)
class Classroom:
    """A class, as it was when it was read."""

    id: int
    code: str
    name: str
    started: str
    locked: bool
    version: int
    """A count that goes up whenever the phones have something new to show."""
    stage: Stage

    @property
    def folder(self) -> str:
        """Where its teacher's pages are, from the site's root."""
        return f"teach/class/{self.code}/"


@dataclass(frozen=True)
class Pupil:
    """A member of one class. Someone who is in two classes is two pupils."""

    id: int
    nickname: str
    personal_code: str
    changes: int
    """A count that goes up whenever their own page has something new to show."""
    classroom: Classroom

    @property
    def code_to_read(self) -> str:
        return in_fours(self.personal_code)


class NicknameTakenError(InputError):
    """Someone tried to join under a pupil's nickname. It may be that pupil, on another device."""


def _classroom(row: Sequence[Any]) -> Classroom:
    return Classroom(row[0], row[1], row[2], row[3], bool(row[4]), row[5], Stage(*row[6:]))


def _class_where(db: Database, column: str, value: str) -> Classroom | None:
    rows = db.rows(f"SELECT {_COLUMNS} FROM classes WHERE {column} = ?", value)
    return _classroom(rows[0]) if rows else None


def class_with_code(db: Database, code: str) -> Classroom | None:
    return _class_where(db, "code", code)


def class_with_key(db: Database, key: str) -> Classroom | None:
    return _class_where(db, "key_hash", hashed(key))


def pupils_where(db: Database, condition: str, *values: object) -> list[Pupil]:
    rows = db.rows(
        f"""SELECT pupils.id, nickname, personal_code, changes, {_COLUMNS}
        FROM pupils JOIN classes ON classes.id = class WHERE {condition} ORDER BY plain_nickname""",
        *values,
    )
    return [Pupil(row[0], row[1], row[2], row[3], _classroom(row[4:])) for row in rows]


def pupil_with_key(db: Database, key: str) -> Pupil | None:
    return next(iter(pupils_where(db, "pupils.id = (SELECT pupil FROM devices WHERE key_hash = ?)", hashed(key))), None)


def pupil_called(db: Database, classroom: Classroom, nickname: str) -> Pupil | None:
    found = pupils_where(db, "class = ? AND plain_nickname = ?", classroom.id, plain_nickname(nickname))
    return found[0] if found else None


def pupils_of(db: Database, classroom: Classroom) -> dict[int, Pupil]:
    """By id, in alphabetical order."""
    return {pupil.id: pupil for pupil in pupils_where(db, "class = ?", classroom.id)}


def count_pupils(db: Database, classroom: Classroom) -> int:
    return db.count("pupils WHERE class = ?", classroom.id)


def roster(db: Database, classroom: Classroom) -> dict[int, str]:
    """Nicknames by id, in alphabetical order."""
    return dict(db.rows("SELECT id, nickname FROM pupils WHERE class = ? ORDER BY plain_nickname", classroom.id))


def start_class(db: Database, typed_name: str = "") -> str:
    """Start a class, and give its teacher's key."""
    name = printable(typed_name, MAX_CLASS_NAME, "name")
    key, code = new_key(), new_code()
    with db.writing() as connection:
        make_room(db, MAX_CLASSES)
        while class_with_code(db, code):
            code = new_code()
        connection.execute("INSERT INTO classes (code, key_hash, name) VALUES (?, ?, ?)", (code, hashed(key), name))
    return key


def join(db: Database, classroom: Classroom, typed_nickname: str, held: Sequence[str] = (), offered: str = "") -> str:
    """Add a pupil, and give their key. A key that the browser `held` gets its old place back.

    `offered` comes with the form and becomes the key, so sending the form twice makes one pupil.
    """
    nickname = nickname_from(typed_nickname)
    with db.writing() as connection:
        if namesake := pupil_called(db, classroom, nickname):
            for key in (*held, offered):
                if pupil_with_key(db, key) == namesake:
                    return key
            mend = "If that is not you, pick another."
            raise NicknameTakenError(f"Someone in this class is already called {quoted(nickname)}.", mend)
        if not db.count("classes WHERE id = ? AND NOT locked", classroom.id):
            raise InputError("This class is locked.", "Ask your teacher to unlock it.")
        if count_pupils(db, classroom) >= MAX_PUPILS:
            raise InputError(f"This class is full: it has {MAX_PUPILS} pupils.", "Tell your teacher.")
        key = offered if is_key(offered) and not pupil_with_key(db, offered) else new_key()
        pupil_id = connection.execute(
            "INSERT INTO pupils (class, personal_code, nickname, plain_nickname) VALUES (?, ?, ?, ?)",
            (classroom.id, new_personal_code(), nickname, plain_nickname(nickname)),
        ).lastrowid
        connection.execute("INSERT INTO devices (pupil, key_hash) VALUES (?, ?)", (pupil_id, hashed(key)))
    return key


def set_locked(db: Database, classroom: Classroom, locked: bool) -> None:
    with db.writing() as connection:
        connection.execute("UPDATE classes SET locked = ? WHERE id = ?", (locked, classroom.id))


def remove_pupil(db: Database, classroom: Classroom, pupil_id: int) -> None:
    with db.erasing() as connection:
        connection.execute("DELETE FROM pupils WHERE id = ? AND class = ?", (pupil_id, classroom.id))
