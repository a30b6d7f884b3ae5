"""The learner's last game, which the start page offers."""

from contextlib import suppress
from urllib.parse import parse_qsl

from tutor.engine.options import parse_rules_code
from tutor.engine.typed import InputError
from tutor.features.practice.practice import Practice
from tutor.web.store import Stored

PRACTICE_GAME = Stored("practice-game-1", for_one_folder=True)
"""The query of the game's link."""


def last_game() -> Practice | None:
    query = dict(parse_qsl(PRACTICE_GAME.read()))
    with suppress(InputError):
        return Practice.read(query, parse_rules_code(query.get("rules", "")))
    return None


def remember(practice: Practice, is_own: bool) -> None:
    """Merely opening someone's link does not replace the learner's own game."""
    if is_own or (last := last_game()) is None or last.game.seed == practice.game.seed:
        PRACTICE_GAME.write(practice.query)
