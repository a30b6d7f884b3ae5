"""The games that this browser has written on. Only looking at a link keeps nothing."""

from collections.abc import Iterable
from contextlib import suppress

from tutor.engine.typed import InputError
from tutor.features.score_pad.link import fields_in, id_in, parse_pad
from tutor.features.score_pad.pad import Pad
from tutor.web.host import site
from tutor.web.store import Stored

SCORE_PAD = Stored("score-pad-1", lambda query: id_in(fields_in(query)), for_one_folder=True)
"""Each is the query of its link, which has a version of its own."""


def game_in(query: str) -> Pad:
    return parse_pad(fields_in(query), site().named_rules)


def readable(queries: Iterable[str]) -> list[Pad]:
    games = []
    for query in queries:
        with suppress(InputError):
            games.append(game_in(query))
    return games


def last_game() -> Pad | None:
    return next(iter(readable([SCORE_PAD.read()])), None)


def kept_copy(game: Pad) -> Pad | None:
    """This game as it is kept. A server sees only the last game, and those that the form posted."""
    return next(iter(readable(query for query in SCORE_PAD.all() if id_in(fields_in(query)) == game.id)), None)
