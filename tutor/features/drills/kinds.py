"""Endless generated exercises. A drill is a one-step lesson, fixed by its kind, rules and number.

Links to drills are shared, so what a number gives must never change. A better generator goes in a new version,
and the old ones stay in `VERSIONS`.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import lru_cache

from tutor.course.model.lesson import Lesson
from tutor.engine.options import rules_code, short_rules_code
from tutor.engine.rules import Rules
from tutor.features.drills import books, cards, scores

MIXED = "mixed"
_LONGEST_ORDINARY_CODE = 60
"""The code names a folder in a built site, and Windows allows a whole path only 260 characters."""


@dataclass(frozen=True)
class Kind:
    """A kind of drill: its words, how one is made, and the rules and lessons that it goes with."""

    title: str
    about: str
    make: Callable[[Rules, str], Lesson]
    fits: Callable[[Rules], bool] = lambda _: True
    _: KW_ONLY
    ideas: tuple[str, ...] = ()
    """The lessons whose mistakes may come back for review as one of these drills."""
    after: str = ""
    """The lesson by whose end a learner has met all that these drills ask."""


_FIRST_KINDS = {
    "legal": Kind(
        "Is this card legal?",
        "Following suit, and leading spades.",
        cards.is_it_legal,
        ideas=("following-suit",),
        after="breaking-spades",
    ),
    "winner": Kind(
        "Who takes the book?",
        "High cards, cuts and cards thrown off.",
        books.who_takes_it,
        ideas=("winning-a-book", "spades-are-trump"),
        after="spades-are-trump",
    ),
    "broken": Kind(
        "Are spades broken?",
        "Look back at the books and decide.",
        cards.are_spades_broken,
        lambda rules: rules.lead_spades == "once-broken",
        ideas=("breaking-spades",),
        after="breaking-spades",
    ),
    "renege": Kind(
        "Spot the renege",
        "Catch the player who did not follow suit.",
        books.spot_the_renege,
        after="breaking-spades",
    ),
    "score": Kind(
        "Score this hand",
        "Bids, bags, sets and nils.",
        scores.score_this_hand,
        ideas=("making-your-bid", "bags"),
        after="nil",
    ),
}
VERSIONS = {1: _FIRST_KINDS}
"""Each version's kinds of drill, by name."""


@dataclass(frozen=True)
class Drills:
    """The drills of one version, under one set of rules."""

    rules: Rules
    version: int = field(default_factory=lambda: max(VERSIONS))

    @property
    def kinds(self) -> dict[str, Kind]:
        return {name: kind for name, kind in VERSIONS[self.version].items() if kind.fits(self.rules)}

    @property
    def titles(self) -> dict[str, str]:
        """The title of every run of drills, by name, the mix first."""
        return {MIXED: "Mixed drills"} | {name: kind.title for name, kind in self.kinds.items()}

    def kind_at(self, name: str, number: int) -> str:
        """The kind of one drill. A mixed run goes round the kinds, so a browser can ask for one by its number."""
        return list(self.kinds)[(number - 1) % len(self.kinds)] if name == MIXED else name

    def folder(self, name: str) -> str:
        """The part of an address that names a run."""
        code = rules_code(self.rules)
        if len(code) > _LONGEST_ORDINARY_CODE:
            code = short_rules_code(self.rules)
        return f"drills/v{self.version}/{name}/{code}/"


@lru_cache(maxsize=150)  # enough for a build, which lists its 140 drills and then makes their pages
def make_drill(drills: Drills, name: str, number: int) -> Lesson:
    kind = drills.kinds[drills.kind_at(name, number)]
    return replace(kind.make(drills.rules, f"{drills.version}/{name}/{number}"), title=kind.title, summary=kind.about)
