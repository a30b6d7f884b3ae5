"""The game that this browser last wrote on. Only looking at a link never replaces it."""

from urllib.parse import parse_qsl

from werkzeug.wrappers import Response

from tutor.engine.typed import InputError
from tutor.features.score_pad.pad import Pad, pad_query, parse_pad
from tutor.web.host import site
from tutor.web.store import Stored

SCORE_PAD = Stored("score-pad-1", for_one_folder=True)
"""The query of the game's link."""


def address_of(game: Pad) -> str:
    return f"./?{pad_query(game)}"


def saved_game() -> Pad | None:
    try:
        return parse_pad(dict(parse_qsl(SCORE_PAD.read())), site().named_rules)
    except InputError:
        return None


def save_and_show(game: Pad) -> Response:
    return SCORE_PAD.save_and_go(pad_query(game), address_of(game))
