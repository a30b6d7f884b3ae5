"""The picker as its templates need it: a few things on show, and the rest folded."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from tutor.coach.option_words import OPTION_WORDS, SECTIONS, OptionWords
from tutor.coach.phrases import capital, join
from tutor.coach.rule_words import how_it_differs, option_phrases, set_title
from tutor.engine.option_values import Amount
from tutor.engine.options import OPTIONS, differences
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules
from tutor.features.house_rules.questions import OTHER, Answers
from tutor.web.form import Form

_COMMON = ("jokers", "nil", "min_team_bid", "target")
"""The questions on which most tables differ."""

_OTHER_GAMES = {
    "two-player": "You draw your hand, card by card",
    "three-player": "No partners, 17 cards each",
    "solo": "Four players, no partners",
    "whiz": "Bid your spades, or nil",
    "mirror": "Bid exactly your spades",
    "suicide": "One partner must bid nil",
}
_SUMMARIES = {
    "standard": "Two teams, no jokers, games to 500",
    "joker-joker-deuce": "Both jokers, then the 2♠, beat the ace",
    "kitchen-table": "Jokers and deuce, board of 4, no nil",
    **_OTHER_GAMES,
}
"""For the built-in sets whose list of differences would say too little, or too much."""


class NamedSet(NamedTuple):
    name: str
    title: str
    summary: str


class Fold(NamedTuple):
    heading: str
    questions: dict[str, OptionWords]
    unusual: str
    """The answers inside that are not those of the standard rules, so that nothing is hidden by the fold."""
    has_mistake: bool


@dataclass(frozen=True)
class PickerPage:
    form: Form
    answers: Answers
    sets: Mapping[str, Rules]
    next: str
    is_for_a_link: bool
    """Whether the rules being changed came with a link, and so may be someone else's."""
    replaces: Rules | None
    """The visitor's own rules, if the page was opened with others."""

    @staticmethod
    def amount_of(name: str) -> Amount | None:
        """The numbers that may be typed for this option, if any."""
        values = OPTIONS[name]
        return values if isinstance(values, Amount) else None

    def _is_built_in(self, name: str) -> bool:
        return self.sets[name] == NAMED_RULES.get(name)

    def _named_set(self, name: str) -> NamedSet:
        summary = _SUMMARIES.get(name) if self._is_built_in(name) else None
        return NamedSet(name, set_title(name), summary or capital(how_it_differs(self.sets[name], STANDARD)))

    @property
    def other_games(self) -> list[NamedSet]:
        return [self._named_set(name) for name in _OTHER_GAMES if name in self.sets and self._is_built_in(name)]

    @property
    def is_other_game(self) -> bool:
        return any(each.name == self.answers.start for each in self.other_games)

    @property
    def usual_sets(self) -> list[NamedSet]:
        return [each for each in map(self._named_set, self.sets) if each not in self.other_games]

    @property
    def common(self) -> dict[str, OptionWords]:
        return {name: OPTION_WORDS[name] for name in _COMMON}

    def _phrases(self, base: Rules, among: Mapping[str, OptionWords]) -> list[str]:
        rules = self.answers.rules
        changed = differences(rules, base).keys() - self.answers.put_away
        return option_phrases(rules, (name for name in among if name in changed))

    @property
    def folds(self) -> list[Fold]:
        rest = {
            heading: {name: words for name, words in section.items() if name not in _COMMON}
            for heading, section in SECTIONS.items()
        }
        return [
            Fold(
                heading,
                questions,
                unusual=capital("; ".join(self._phrases(STANDARD, questions))),
                has_mistake=any(name in self.form.errors for name in questions),
            )
            for heading, questions in rest.items()
            if questions
        ]

    @property
    def address(self) -> str:
        """The link that opens the form as it now stands, so that a reload or Back loses no answer."""
        typed, given = self.form.typed, self.answers.given
        names = ("rules", "next", "mine", *given, *(f"{name}-{OTHER}" for name in given))
        fields = {name: typed[name] for name in names if typed.get(name)}
        return "?" + urlencode(fields | {"drawn": self.answers.start, "given": " ".join(given)})

    @property
    def kept(self) -> str:
        """The visitor's answers that differ from the set. They are listed on arriving, and on picking a set."""
        if "drawn" in self.form.typed and not self.answers.is_new_start:
            return ""
        return join(self._phrases(self.sets[self.answers.start], OPTION_WORDS))
