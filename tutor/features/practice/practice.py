"""A game together with how the learner likes to play it: all that a link holds."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from tutor.coach.advice import Level
from tutor.coach.voice import Voice
from tutor.engine.options import rules_code
from tutor.engine.rules import Rules
from tutor.engine.typed import parse_name
from tutor.features.practice.game import YOU, Game, Hand
from tutor.features.practice.record import read_game, write_game


class Comments(StrEnum):
    EVERY = "every"
    MISTAKES = "mistakes"
    QUIET = "quiet"


class Pace(StrEnum):
    AUTO = "auto"
    TAP = "tap"


class Settings(NamedTuple):
    """How the learner likes to play. Each field's name is its name in a link."""

    level: Level = Level.GENTLE
    coach: Comments = Comments.EVERY
    pace: Pace = Pace.AUTO

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "Settings":
        def chosen(name: str, usual: StrEnum) -> StrEnum:
            return type(usual)(parse_name(query.get(name, usual), type(usual), f"a choice for {name}"))

        return cls._make(chosen(name, usual) for name, usual in cls._field_defaults.items())

    @property
    def fields(self) -> list[tuple[str, str, StrEnum, Mapping[StrEnum, str]]]:
        """Each setting's name, question and value, and the words for its choices, for a form."""
        return [(name, _QUESTIONS[name][0], value, _QUESTIONS[name][1]) for name, value in self._asdict().items()]


_QUESTIONS: dict[str, tuple[str, dict[StrEnum, str]]] = {
    "level": ("The computer players are", {Level.GENTLE: "Gentle", Level.STRONG: "Strong"}),
    "coach": (
        "The coach comments on",
        {Comments.EVERY: "Every move", Comments.MISTAKES: "Mistakes", Comments.QUIET: "Nothing"},
    ),
    "pace": ("The next book starts", {Pace.AUTO: "By itself", Pace.TAP: "When I tap"}),
}


@dataclass(frozen=True)
class Practice:
    game: Game
    settings: Settings

    @classmethod
    def new(cls, rules: Rules, settings: Settings) -> "Practice":
        return cls(Game.dealt(rules, secrets.token_hex(5)), settings)

    @classmethod
    def read(cls, query: Mapping[str, str], rules: Rules) -> "Practice":
        return cls(read_game(query.get("game", ""), rules), Settings.read(query))

    @property
    def hand(self) -> Hand:
        return self.game.hand

    @property
    def voice(self) -> Voice:
        return Voice(self.game.rules, YOU, at_strong_table=self.settings.level is Level.STRONG)

    @cached_property
    def record(self) -> dict[str, str]:
        return {"rules": rules_code(self.game.rules), "game": write_game(self.game)}

    @cached_property
    def query(self) -> str:
        return urlencode(self.settings._asdict() | self.record)

    def link(self, page: str = "table", **more: str | int) -> str:
        """A link to a page of this game. All lie in one folder, so links stay right after htmx swaps one in."""
        extra = urlencode({name: value for name, value in more.items() if value != ""})
        return f"{page}?{self.query}&{extra}" if extra else f"{page}?{self.query}"

    def at(self, hand: Hand) -> "Practice":
        return replace(self, game=self.game.at(hand))

    def replay_link(self, hand: Hand) -> str:
        return self.at(hand.back_to(0)).link()

    def share_link(self, hand: Hand) -> str:
        return replace(self, game=self.game.deal_alone(hand)).link()

    @property
    def next_hand_link(self) -> str | None:
        game = self.game.with_next_hand()
        return replace(self, game=game).link() if game else None
