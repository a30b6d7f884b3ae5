"""The cookie that lets the start page offer the last game."""

from contextlib import suppress
from urllib.parse import parse_qsl

from flask import Response, request

from tutor.course.practice.sitting import Sitting
from tutor.engine.options import parse_rules_code
from tutor.engine.typed import InputError

COOKIE = "practice-game-1"
"""Holds the query of the game's link. The number is its format's version."""
_A_YEAR = 365 * 24 * 3600


def last_game() -> Sitting | None:
    query = dict(parse_qsl(request.cookies.get(COOKIE, "")))
    with suppress(InputError):
        return Sitting.read(query, parse_rules_code(query.get("rules", "")))
    return None


def remember(response: Response, sitting: Sitting, is_own: bool) -> Response:
    """Merely opening someone's link does not replace the learner's own game."""
    if is_own or (last := last_game()) is None or last.game.seed == sitting.game.seed:
        # With no path, the browser keeps it to the practice folder, wherever a proxy has put that.
        response.set_cookie(COOKIE, sitting.query, _A_YEAR, path=None, httponly=True, samesite="Lax")
    return response
