"""The running score as lines in a small SVG."""

from dataclasses import dataclass
from math import ceil

from tutor.features.score_pad.totals import SideTotal

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 310, 10, 112
_LABEL_HEIGHT = 13
_MOST_HAND_LABELS = 10


@dataclass(frozen=True)
class Chart:
    lines: list[list[tuple[float, float]]]
    levels: list[tuple[int, float]]
    """Each labelled score, and its height."""
    hands: list[tuple[int, float]]
    left: int = _LEFT
    right: int = _RIGHT


def chart_of(standings: tuple[SideTotal, ...], target: int) -> Chart | None:
    """The chart of the sides' totals. None until a hand has been scored."""
    if not (played := len(standings[0].totals) - 1):
        return None
    scores = [0, target, *(total for standing in standings for total in standing.totals)]
    low, high = min(scores), max(scores)

    def x(hand: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * hand / max(played, 4), 1)

    def y(score: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (score - low) / (high - low), 1)

    levels: list[tuple[int, float]] = []
    for score in (target, 0, low):
        if all(abs(y(score) - height) >= _LABEL_HEIGHT for _, height in levels):
            levels.append((score, y(score)))
    lines = [[(x(hand), y(total)) for hand, total in enumerate(standing.totals)] for standing in standings]
    every = ceil(played / _MOST_HAND_LABELS)
    return Chart(lines, levels, [(hand, x(hand)) for hand in range(every, played + 1, every)])
