"""How a game ends, and who wins it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tutor.engine.rules import Rules


class EndReason(StrEnum):
    TARGET = "target"
    MERCY = "mercy"
    LOSS = "loss"
    """A side has lost outright, whatever its score."""
    BOSTON = "boston"
    """A side bid every book and made it, under rules where that wins."""


class LossRule(StrEnum):
    RENEGE = "renege"
    SETS = "sets"
    SETS_IN_A_ROW = "sets-in-a-row"
    SHORT_FIRST_HAND = "short-first-hand"


class Loss(NamedTuple):
    side: int
    rule: LossRule
    sets: int = 0
    """The count of sets that lost the game, for the two rules that count them."""


@dataclass(frozen=True)
class Ending:
    reason: EndReason
    winner: int | None
    """The winning side's index. None is a tie for highest, which plays another hand."""
    losses: tuple[Loss, ...] = ()
    """One for each side that lost outright."""


def contenders(rules: Rules, losses: Iterable[Loss]) -> list[int]:
    """The sides that may still win: those that have not lost outright, or all if every side has."""
    every_side, lost = range(len(rules.sides)), {loss.side for loss in losses}
    return [side for side in every_side if side not in lost] or list(every_side)


def _highest(totals: Sequence[int], sides: Sequence[int]) -> int | None:
    best = max(totals[side] for side in sides)
    leaders = [side for side in sides if totals[side] == best]
    return leaders[0] if len(leaders) == 1 else None


def ending(
    rules: Rules, totals: Sequence[int], losses: tuple[Loss, ...] = (), boston: int | None = None
) -> Ending | None:
    """How the game ends at these totals, if it does. `boston` is a side whose Boston wins the game."""
    if boston is not None and all(loss.side != boston for loss in losses):
        return Ending(EndReason.BOSTON, boston)
    winner = _highest(totals, contenders(rules, losses))
    if losses:
        return Ending(EndReason.LOSS, winner, losses)
    if max(totals) >= rules.target:
        return Ending(EndReason.TARGET, winner)
    if rules.mercy is not None and min(totals) <= rules.mercy:
        return Ending(EndReason.MERCY, winner)
    return None


def ending_after_adjustment(rules: Rules, totals: Sequence[int], before: Ending | None) -> Ending | None:
    """The ending once points are added by hand. They cannot undo an outright loss or a winning Boston."""
    if before is None:
        return ending(rules, totals)
    return before if before.reason is EndReason.BOSTON else ending(rules, totals, before.losses)
