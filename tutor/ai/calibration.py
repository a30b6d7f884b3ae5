"""Simulated chances, corrected by how hands really end. Each figure is measured, and is added to the log-odds."""

from math import exp
from typing import NamedTuple

BID_SHIFT = 1.0
"""For a contract, before the play. The coach lands one more often than the rule of thumb that it simulates."""
NIL_SHIFT = -0.45


class Company(NamedTuple):
    """How the other three seats play, and what that does to the chances of making a contract and of a set."""

    words: str
    make_shift: float
    set_shift: float


PLAIN = Company("plain play", 0.15, 0.25)
STRONG = Company("strong play", 0.5, -1.0)


def shifted(chance: float, shift: float) -> float:
    odds = exp(shift)
    return chance * odds / (chance * odds + 1 - chance)
