"""What a running server keeps for its classes, and who a request comes from."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import platformdirs
from flask import abort, current_app, redirect, request
from flask.blueprints import BlueprintSetupState
from werkzeug import Response

from tutor.classroom.classes import Pupil, Room, pupil_with_key, room_with_key
from tutor.classroom.database import Database
from tutor.classroom.names import is_key
from tutor.classroom.throttle import Throttle
from tutor.web.links import links

TEACHER_COOKIE, PUPIL_COOKIE = "teacher-1", "pupil-1"
"""Each holds keys joined by dots, the one in use first. The number is the format's version."""
HOMEWORK_COOKIE = "in-class-1"
"""The pupil's number. It opens nothing: it tells static/teach-homework.js that there is a class to report to."""

_KEYS_HELD = 30
_COOKIE_SECONDS = 400 * 24 * 3600


@dataclass(frozen=True)
class School:
    db: Database
    wrong_codes: Throttle = field(default_factory=lambda: Throttle(limit=30, seconds=60))
    new_classes: Throttle = field(default_factory=lambda: Throttle(limit=100, seconds=3600))


def open_school(setup: BlueprintSetupState) -> None:
    app = setup.app
    folder = app.extensions["tutor"].data or platformdirs.user_data_path("spades-tutor", appauthor=False)
    app.extensions["tutor.school"] = School(Database(folder))


def school() -> School:
    kept: School = current_app.extensions["tutor.school"]
    return kept


def db() -> Database:
    return school().db


def visitor() -> str:
    return request.remote_addr or ""


def _sender() -> str | None:
    return request.headers.get("Origin") or request.headers.get("Referer")


def refuse_cross_site_writes() -> None:
    """Browsers say where a write comes from: Sec-Fetch-Site over HTTPS and on loopback, and Origin everywhere."""
    if request.method != "POST":
        return
    if fetched_from := request.headers.get("Sec-Fetch-Site"):
        is_ours = fetched_from in ("same-origin", "none")
    else:
        sender = _sender()
        is_ours = sender is None or host_of(sender) == request.host.lower()
    if not is_ours:
        abort(403, "That request came from another site, so nothing was changed.")


def host_of(address: str) -> str:
    try:
        return urlsplit(address).netloc.lower()
    except ValueError:
        return ""


def keys_in(cookie: str) -> list[str]:
    return [key for key in request.cookies.get(cookie, "").split(".")[:_KEYS_HELD] if is_key(key)]


def set_cookie(response: Response, name: str, value: str, for_scripts: bool = False) -> Response:
    # Behind a proxy, only the page that the request came from shows that the site is on HTTPS.
    sender = _sender() or ""
    is_ours = request.method == "POST" or host_of(sender) == request.host.lower()
    secure = request.is_secure or (is_ours and sender.startswith("https:"))
    response.set_cookie(name, value, _COOKIE_SECONDS, secure=secure, httponly=not for_scripts, samesite="Lax")
    return response


def holding(response: Response, cookie: str, key: str) -> Response:
    """Make `key` the one in use."""
    return set_cookie(response, cookie, ".".join(list(dict.fromkeys([key, *keys_in(cookie)]))[:_KEYS_HELD]))


def go_to(path: str) -> Response:
    return redirect(links().to(path), 303)


def own_classes() -> Iterator[tuple[str, Room]]:
    """Each with its key, the one last opened first."""
    return ((key, room) for key in keys_in(TEACHER_COOKIE) if (room := room_with_key(db(), key)))


def class_in_use() -> Room | None:
    """Only the one last opened, so that deleting it never puts another class's phones in its place."""
    keys = keys_in(TEACHER_COOKIE)
    return room_with_key(db(), keys[0]) if keys else None


def own_class(code: str) -> tuple[str, Room]:
    found = next(((key, room) for key, room in own_classes() if room.code == code), None)
    if found is None:
        abort(403, "Only this class's teacher can open it, with their private link. Or it may have been deleted.")
    school().wrong_codes.trust(visitor(), code)
    return found


def own_pupil() -> Pupil | None:
    keys = keys_in(PUPIL_COOKIE)
    return pupil_with_key(db(), keys[0]) if keys else None
