"""The learner's saved games. Looking at a link never changes one, and no move costs a hand that was played."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import parse_qsl

from flask import request

from tutor.engine.options import parse_rules_code
from tutor.engine.typed import InputError
from tutor.features.practice.practice import UNPLAYED, Practice
from tutor.features.practice.record import seed_in
from tutor.web.store import Stored

SAVED_HEADER = "Saved-Game"
"""static/practice.js sends the saved copy of the game on show, since a server's cookie holds only the newest game."""


def _id_of(text: str) -> str:
    query = dict(parse_qsl(text))
    return "-".join(filter(None, (seed_in(query.get("game", "")), query.get("side"))))


GAMES = Stored("practice-game-1", _id_of, for_one_folder=True)
SIDE_GAMES = Stored("practice-side-1", _id_of, for_one_folder=True)
"""Each holds the query of a game's link."""


def _kind(practice: Practice) -> Stored:
    return SIDE_GAMES if practice.side else GAMES


def saved_as(practice: Practice) -> dict[str, str]:
    """Where the visitor's store has this game, if it does."""
    return {"kind": _kind(practice).name, "id": _id_of(practice.query)}


def read_saved(text: str) -> Practice | None:
    query = dict(parse_qsl(text))
    with suppress(InputError):
        return Practice.read(query, parse_rules_code(query.get("rules", "")))
    return None


def last_game() -> Practice | None:
    return read_saved(GAMES.read())


def saved_copy(practice: Practice) -> Practice | None:
    """This game as it was last saved, which is further on if the link is an old one."""
    texts = (*_kind(practice).all(), request.headers.get(SAVED_HEADER, ""))
    text = next((text for text in texts if _id_of(text) == _id_of(practice.query)), "")
    return practice if text == practice.query else read_saved(text)


def may_carry_on(practice: Practice, saved: Practice) -> bool:
    """Whether a move here belongs to the saved game. As with Take back, one may go back only within its latest hand."""
    return practice.game.goes_on_from(saved.game.at(saved.hand.back_to(0)))


def _as_new_side_game(practice: Practice) -> Practice:
    return replace(practice, side=secrets.token_hex(3))


class FurtherOn(NamedTuple):
    """A saved game that has moves which the page on show lacks."""

    link: str
    warning: str
    """What a move on this page would do to it."""


@dataclass(frozen=True)
class Saving:
    """What one request does to the saved games."""

    game: Practice
    """The game to show, which may have become a side game."""
    saved: Practice | None
    """Its saved copy, once this is written."""
    is_changed: bool = False
    left_behind: Practice | None = None
    """Play that the move has gone back over, to be kept as a side game."""

    @property
    def is_at_saved_place(self) -> bool:
        return self.saved is not None and self.saved.game == self.game.game

    @property
    def further_on(self) -> FurtherOn | None:
        if self.saved is None or self.game.game.goes_on_from(self.saved.game):
            return None
        effect = "goes back to this point" if may_carry_on(self.game, self.saved) else "starts a side game"
        return FurtherOn(self.saved.link(), f"You have played on from here, and a move now {effect}.")

    def write(self) -> None:
        if self.left_behind:
            (SIDE_GAMES.file if self.game.side else SIDE_GAMES.write)(self.left_behind.query)
        if self.is_changed:
            _kind(self.game).write(self.game.query)


def after_a_move(before: Practice, after: Practice) -> Saving:
    """The learner has made a move, or taken one back."""
    saved = saved_copy(before)
    if before.side == UNPLAYED or (saved and not may_carry_on(before, saved)):
        after, saved = _as_new_side_game(after), None
    if saved is None or before.game.goes_on_from(saved.game):
        return Saving(after, after, is_changed=True)
    undone = [made for made in saved.hand.your_moves if not after.hand.goes_on_from(saved.hand.back_to(made.at + 1))]
    return Saving(after, after, is_changed=True, left_behind=_as_new_side_game(saved) if len(undone) > 1 else None)


def after_a_look(before: Practice, after: Practice) -> Saving:
    """The learner has made no move. The computers' moves, a deal and the settings are kept only at the saved place."""
    saved = saved_copy(before)
    if saved and saved.game == before.game:
        return Saving(after, after, is_changed=saved.query != after.query)
    return Saving(after, saved)
