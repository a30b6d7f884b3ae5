"""Who a request comes from: the keys that a browser holds, and the classes that they open."""

from collections.abc import Iterator

from flask import abort, request
from werkzeug import Response

from tutor.features.classroom.classes import Pupil, Room, pupil_with_key, room_with_key
from tutor.features.classroom.names import is_key
from tutor.features.classroom.school import db, school
from tutor.hosts.server import cookies
from tutor.hosts.server.cookies import Cookie

_KEYS_HELD = 30


def visitor() -> str:
    return request.remote_addr or ""


def keys_in(cookie: Cookie) -> list[str]:
    return [key for key in cookie.read().split(".")[:_KEYS_HELD] if is_key(key)]


def holding(response: Response, cookie: Cookie, key: str) -> Response:
    """Make `key` the one in use."""
    return cookie.set_on(response, ".".join(list(dict.fromkeys([key, *keys_in(cookie)]))[:_KEYS_HELD]))


def own_classes() -> Iterator[tuple[str, Room]]:
    """Each with its key, the one last opened first."""
    return ((key, room) for key in keys_in(cookies.TEACHER) if (room := room_with_key(db(), key)))


def class_in_use() -> Room | None:
    """Only the one last opened, so that deleting it never puts another class's phones in its place."""
    keys = keys_in(cookies.TEACHER)
    return room_with_key(db(), keys[0]) if keys else None


def own_class(code: str) -> tuple[str, Room]:
    found = next(((key, room) for key, room in own_classes() if room.code == code), None)
    if found is None:
        abort(403, "Only this class's teacher can open it, with their private link. Or it may have been deleted.")
    school().wrong_codes.trust(visitor(), code)
    return found


def own_pupil() -> Pupil | None:
    keys = keys_in(cookies.PUPIL)
    return pupil_with_key(db(), keys[0]) if keys else None
