"""Simulated chances, corrected by how hands really end. Each figure is measured, and is added to the log-odds."""

from math import exp
from typing import NamedTuple

BID_SHIFT = 1.0
"""The shift for a contract before the play. The coach lands one more often than the rule of thumb it simulates."""
NIL_SHIFT = -0.45


class Shifts(NamedTuple):
    """What the other three seats' way of playing does to the chances of making a contract, and of a set."""

    make: float
    set: float


PLAIN = Shifts(0.15, 0.25)
STRONG = Shifts(0.5, -1.0)


def shifted(chance: float, shift: float) -> float:
    odds = exp(shift)
    return chance * odds / (chance * odds + 1 - chance)
