"""The game that this browser last wrote on. Only looking at a link never replaces it."""

from urllib.parse import parse_qsl

from werkzeug.wrappers import Response

from tutor.coach.score_pad.game import Game, game_query, parse_game
from tutor.engine.typed import InputError
from tutor.web import cookies
from tutor.web.context import site


def address_of(game: Game) -> str:
    return f"./?{game_query(game)}"


def saved_game() -> Game | None:
    try:
        return parse_game(dict(parse_qsl(cookies.SCORE_PAD.read())), site().named_rules)
    except InputError:
        return None


def save_and_show(game: Game) -> Response:
    return cookies.SCORE_PAD.save_and_go(game_query(game), address_of(game))


def other_version_of(game: Game) -> Game | None:
    """The saved game, when Back or an old link shows the same players at another point."""
    saved = saved_game()
    return saved if saved and saved.names == game.names and game_query(saved) != game_query(game) else None
