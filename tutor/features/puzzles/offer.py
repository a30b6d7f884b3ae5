"""Which puzzles a visitor is offered. static/puzzles.js picks among them, since only it can read the record."""

from datetime import date
from functools import lru_cache

from tutor.engine.rules import Rules
from tutor.features.puzzles.collection import puzzles
from tutor.features.puzzles.puzzle import Puzzle
from tutor.features.puzzles.themes import NEAR_IDEAS, THEMES

DAILY_LEVELS = (2, 3, 4)
_FIRST_DAY = date(1970, 1, 1)


def _suits(puzzle: Puzzle, rules: Rules) -> bool:
    """Whether the puzzle is about something that these rules have."""
    if puzzle.has_nil and rules.nil is None:
        return False
    return rules.bags_cost or puzzle.theme != "ducking-bags"


@lru_cache(maxsize=8)
def on_offer(rules: Rules) -> tuple[Puzzle, ...]:
    """The puzzles for these rules, in the order of their ids."""
    return tuple(puzzle for _, puzzle in sorted(puzzles().items()) if not puzzle.is_retired and _suits(puzzle, rules))


def theme_of(idea: str) -> str:
    return NEAR_IDEAS.get(idea, idea)


@lru_cache(maxsize=8)
def ideas_on_offer(rules: Rules) -> frozenset[str]:
    """The lessons for which `puzzles/next/?idea=` has puzzles."""
    themes = {puzzle.theme for puzzle in on_offer(rules)}
    return frozenset(idea for idea in (*THEMES, *NEAR_IDEAS) if theme_of(idea) in themes)


def puzzle_of_the_day(rules: Rules, day: date) -> Puzzle:
    """The same choice as the script's, for a browser that runs none."""
    daily = [puzzle for puzzle in on_offer(rules) if puzzle.level in DAILY_LEVELS]
    return daily[(day - _FIRST_DAY).days % len(daily)]


@lru_cache(maxsize=8)
def listing(rules: Rules) -> dict[str, object]:
    """What the script needs to pick a puzzle. A group is a kind, a theme, a level, any nil and its puzzles' ids."""
    groups: dict[str, list[str]] = {}
    for puzzle in on_offer(rules):
        nil = "nil" if puzzle.has_nil else "no-nil"
        groups.setdefault(f"{puzzle.kind} {puzzle.theme} {puzzle.level} {nil}", []).append(puzzle.id)
    rows = [" ".join((group, *ids)) for group, ids in groups.items()]
    return {"groups": rows, "near": NEAR_IDEAS, "daily": DAILY_LEVELS}
