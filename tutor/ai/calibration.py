"""The chances that the coach may state: simulated ones, corrected by how hands really end, where that was measured."""

from dataclasses import replace
from math import exp, log
from typing import Literal, NamedTuple

from tutor.ai.levels import Level
from tutor.ai.reading import plays_to_bids
from tutor.engine.rules import STANDARD
from tutor.engine.table import Phase
from tutor.engine.view import View

Event = Literal["make", "set", "nil", "bust"]
"""The side makes its contract; the other side is set; the side's nil holds; an opponent's nil fails."""


class Correction(NamedTuple):
    """A straight line from the simulated log-odds to the real ones, and the range of chances that may be stated."""

    slope: float
    shift: float
    least: float = 0
    most: float = 1

    def __call__(self, chance: float) -> float:
        return 1 / (1 + exp(-self.slope * log_odds(chance) - self.shift))


CORRECTIONS: dict[tuple[Level, Phase, Event], Correction] = {
    (Level.GENTLE, Phase.BID, "make"): Correction(1.14, 0.34, least=0.8),
    (Level.GENTLE, Phase.PLAY, "make"): Correction(1.08, 0.22, least=0.8),
    (Level.GENTLE, Phase.PLAY, "set"): Correction(0.88, -0.16, most=0.4),
    (Level.GENTLE, Phase.PLAY, "nil"): Correction(0.96, 0.58, least=0.8),
}
"""The lines are from `python -m benchmarks.strength --only fit`, and the ranges are where they held on other deals."""

_SUREST = 0.998


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - _SUREST), _SUREST)
    return log(chance / (1 - chance))


def _is_as_measured(view: View) -> bool:
    """Whether this is a whole hand of the standard game, seen from one seat."""
    table, rules = view.table, view.rules
    same = replace(rules, target=STANDARD.target, mercy=STANDARD.mercy, renege=STANDARD.renege)
    # Once nobody has bid blind, it is no matter that they could have.
    if table.phase is Phase.PLAY and not any(bid.blind for bid in table.bids.values()):
        same = replace(same, blind_nil=None)
    return same == STANDARD and plays_to_bids(view) and set(view.hands) == {view.seat}


def stated(view: View, event: Event, chance: float, level: Level) -> float | None:
    """The chance to state for a simulated one, among computers of this level. None if no number should be said."""
    correction = CORRECTIONS.get((level, view.table.phase, event))
    if correction is None or not _is_as_measured(view):
        return None
    corrected = correction(chance)
    return corrected if correction.least <= corrected < correction.most else None
