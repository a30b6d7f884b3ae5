"""Endless generated exercises. A drill is a one-step lesson, fixed by its kind, rules and number.

Links to drills are shared, so what a number gives must never change. A better generator needs a new `VERSION`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from tutor.course.model.lesson import Lesson
from tutor.engine.rules import Rules
from tutor.features.drills import books, cards, scores

VERSION = 1
MIXED = "mixed"


@dataclass(frozen=True)
class Kind:
    title: str
    about: str
    make: Callable[[Rules, str], Lesson]
    fits: Callable[[Rules], bool] = lambda _: True


KINDS = {
    "legal": Kind("Is this card legal?", "Following suit, and leading spades.", cards.is_it_legal),
    "winner": Kind("Who takes the book?", "High cards, cuts and cards thrown off.", books.who_takes_it),
    "broken": Kind(
        "Are spades broken?",
        "Look back at the books and decide.",
        cards.are_spades_broken,
        lambda rules: rules.lead_spades == "once-broken",
    ),
    "renege": Kind("Spot the renege", "Catch the player who did not follow suit.", books.spot_the_renege),
    "score": Kind("Score this hand", "Bids, bags, sets and nils.", scores.score_this_hand),
}


def kinds_for(rules: Rules) -> list[str]:
    return [name for name, kind in KINDS.items() if kind.fits(rules)]


def titles_for(rules: Rules) -> dict[str, str]:
    """Every run of drills that these rules allow, the mix first."""
    return {MIXED: "Mixed drills"} | {name: KINDS[name].title for name in kinds_for(rules)}


def kind_at(name: str, rules: Rules, number: int) -> str:
    """A mixed run goes round the kinds, so a browser can ask for one by its choice of number."""
    kinds = kinds_for(rules)
    return kinds[(number - 1) % len(kinds)] if name == MIXED else name


@lru_cache(maxsize=64)
def make_drill(name: str, rules: Rules, number: int) -> Lesson:
    kind = KINDS[kind_at(name, rules, number)]
    return replace(kind.make(rules, f"{VERSION}/{name}/{number}"), title=kind.title, summary=kind.about)
