"""A game together with how the learner likes to play it: all that a link holds."""

import re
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
from tutor.engine.typed import InputError, parse_name, parse_number
from tutor.features.practice.game import YOU, Game, Hand, is_your_choice
from tutor.features.practice.record import read_game, write_game
from tutor.web.practice_deals import IDEAS_WITH_DEALS

UNPLAYED = "new"
"""The name of a side game in which no move has been made. Its first move gives it a name of its own."""


class Comments(StrEnum):
    EVERY = "every"
    MISTAKES = "mistakes"
    QUIET = "quiet"


class Pace(StrEnum):
    AUTO = "auto"
    QUICK = "quick"
    TAP = "tap"


class Ask(StrEnum):
    """What a link asks of the table, beside a move."""

    HINT = "hint"
    WHY = "why"
    LAST = "last"
    NEXT = "next"
    BACK = "back"
    DEAL = "deal"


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
    "pace": ("The next book starts", {Pace.AUTO: "By itself", Pace.QUICK: "Quickly", Pace.TAP: "When I tap"}),
}


def parse_idea(text: str) -> str:
    return parse_name(text, sorted(IDEAS_WITH_DEALS), "a lesson that has practice deals")


@dataclass(frozen=True)
class Practice:
    game: Game
    settings: Settings
    side: str = ""
    """The name of a side game, such as a replay. It is saved apart from the game that it came from."""
    idea: str = ""
    """The lesson whose idea this deal was picked for."""

    @classmethod
    def new(cls, rules: Rules, settings: Settings) -> "Practice":
        return cls(Game.dealt(rules, secrets.token_hex(5)), settings)

    @classmethod
    def read(cls, query: Mapping[str, str], rules: Rules) -> "Practice":
        game, side, idea = read_game(query.get("game", ""), rules), query.get("side", ""), query.get("idea", "")
        if not re.fullmatch("[a-z0-9]{0,16}", side):
            raise InputError("The side game's name in this link is not right.", "Check that the whole link was copied.")
        if idea:
            idea = parse_idea(idea)
            given = parse_number(query.get("given", "0"), 0, len(game.hand.moves), "the moves made for you")
            game, side = game.at(replace(game.hand, given=given)), side or UNPLAYED
        return cls(game, Settings.read(query), side, idea)

    @property
    def hand(self) -> Hand:
        return self.game.hand

    @property
    def title(self) -> str:
        if self.idea:
            return "Practice deal"
        return f"Side game, hand {self.hand.number}" if self.side else f"Hand {self.hand.number}"

    @property
    def voice(self) -> Voice:
        return Voice(self.game.rules, YOU, at_strong_table=self.settings.level is Level.STRONG)

    @cached_property
    def record(self) -> dict[str, str]:
        side = {"side": self.side} if self.side else {}
        idea = {"idea": self.idea, "given": str(self.hand.given)} if self.idea else {}
        return {"rules": rules_code(self.game.rules), "game": write_game(self.game), **side, **idea}

    @cached_property
    def query(self) -> str:
        return urlencode(self.settings._asdict() | self.record)

    def link(self, page: str = "table", **more: str | int) -> str:
        """A link to a page of this game. All lie in one folder, so links stay right after htmx swaps one in."""
        extra = urlencode({name: value for name, value in more.items() if value != ""})
        return f"{page}?{self.query}&{extra}" if extra else f"{page}?{self.query}"

    @property
    def turn_link(self) -> str:
        """The way back to the table. At the learner's lead, the book that they won has been cleared away."""
        is_to_lead = self.hand.book_just_ended and is_your_choice(self.hand.position)
        return self.link(ask=Ask.NEXT if is_to_lead else "")

    @property
    def another_deal_link(self) -> str:
        return f"new?{urlencode({'idea': self.idea} | self.settings._asdict())}"

    def at(self, hand: Hand) -> "Practice":
        return replace(self, game=self.game.at(hand))

    def aside(self, hand: Hand) -> "Practice":
        """A side game that starts from this hand as it stands."""
        return replace(self.at(hand), side=UNPLAYED)

    def replay_link(self, hand: Hand) -> str:
        return self.aside(hand.back_to(hand.given)).link()

    def share_link(self, hand: Hand) -> str:
        return replace(self, game=self.game.deal_alone(hand), side="").link()

    def with_next_hand(self) -> "Practice | None":
        """None while a hand is in play, once the game is won, and after a deal on an idea, which is one hand."""
        game = None if self.idea else self.game.with_next_hand()
        return replace(self, game=game) if game else None
