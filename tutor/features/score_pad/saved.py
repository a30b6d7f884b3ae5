"""The game that this browser last wrote on. Only looking at a link never replaces it."""

from urllib.parse import parse_qsl

from werkzeug.wrappers import Response

from tutor.engine.typed import InputError
from tutor.features.score_pad.game import Game, game_query, parse_game
from tutor.hosts.server import cookies
from tutor.web.host import site


def address_of(game: Game) -> str:
    return f"./?{game_query(game)}"


def saved_game() -> Game | None:
    try:
        return parse_game(dict(parse_qsl(cookies.SCORE_PAD.read())), site().named_rules)
    except InputError:
        return None


def save_and_show(game: Game) -> Response:
    return cookies.SCORE_PAD.save_and_go(game_query(game), address_of(game))
