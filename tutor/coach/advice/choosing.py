"""The coach's ranking of moves, remembered, since a hint, a remark and a review all ask for the same one."""

from functools import lru_cache

from tutor.ai.ranking import rank
from tutor.ai.trials import Option
from tutor.engine.decisions import Move
from tutor.engine.view import View

_ranked = lru_cache(maxsize=48)(rank)  # each holds its deals, some 90 kB

forget = _ranked.cache_clear
"""Drop the remembered rankings, so that a decision can be timed afresh."""


def compare(view: View, also: Move | None = None, care: int = 1) -> tuple[Option, ...]:
    """Every legal move with its gap to the advised one, which comes first. `care` multiplies the deals tried.

    There are hundreds of ways to pass, so only the likely ones are listed, and `also` if it is a pass.
    """
    return _ranked(view, view.rules.deck.sort(also) if isinstance(also, tuple) else (), care)
