"""A renege at a real table, and the penalties that it can bring."""

from enum import StrEnum
from typing import NamedTuple

from tutor.engine.rules import Rules
from tutor.engine.seats import Seat

BOOKS_FORFEITED = 3


class Penalty(StrEnum):
    GIVE_THREE = "give-three"
    LOSE_THREE = "lose-three"
    SET = "set"
    GAME = "game"


class Renege(NamedTuple):
    seat: Seat
    """A seat of the side that pays: the offender's, or that of a player who called a renege wrongly."""
    penalty: Penalty


def penalties(rules: Rules) -> tuple[Penalty, ...]:
    """The penalty that these rules fix, or else all that the table may choose from."""
    if rules.renege != "ask":
        return (Penalty(rules.renege),)
    return tuple(penalty for penalty in Penalty if penalty is not Penalty.GIVE_THREE or len(rules.sides) == 2)
