"""The cookie that lets the start page offer the last game."""

from contextlib import suppress
from urllib.parse import parse_qsl

from flask import Response

from tutor.engine.options import parse_rules_code
from tutor.engine.typed import InputError
from tutor.features.practice.sitting import Sitting
from tutor.hosts.server import cookies


def last_game() -> Sitting | None:
    query = dict(parse_qsl(cookies.PRACTICE_GAME.read()))
    with suppress(InputError):
        return Sitting.read(query, parse_rules_code(query.get("rules", "")))
    return None


def remember(response: Response, sitting: Sitting, is_own: bool) -> Response:
    """Merely opening someone's link does not replace the learner's own game."""
    if is_own or (last := last_game()) is None or last.game.seed == sitting.game.seed:
        cookies.PRACTICE_GAME.set_on(response, sitting.query)
    return response
