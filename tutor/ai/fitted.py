"""Card play fitted to self-play: every seat's play inside a simulation.

It is a small network. The rows of weights for a turn's clues are added up, the negative sums are dropped, and what is
left gives each card on offer a merit. All of it is in whole numbers, so that every machine chooses the same card.
`python -m tools.fit_player` remakes the weights.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from tutor.ai.bits import Array
from tutor.ai.clues import CLUES, COUNTS, Offer, TurnKind, Turns, offers
from tutor.ai.playout import Playout

WEIGHTS = Path(__file__).parent / "weights"
UNITS = 32
MERIT_UNIT = 512
"""A card with this much more merit than another was played e times as often, in the fitting."""

_DEALS_AT_ONCE = 1000
"""More would not fit the processor's cache."""
_LEAST_MERIT = 2**19
_TIE_BREAKS = np.arange(16, dtype=np.float32) / 16 + _LEAST_MERIT


@cache
def stored_rows() -> Array:
    """For each value of each clue, its row in the stored weights. High counts share a row."""
    rows, first = [], 0
    for most, most_second in CLUES.values():
        counts, seconds = np.indices((COUNTS, COUNTS)).reshape(2, -1)
        rows.append(first + counts.clip(max=most) * (most_second + 1) + seconds.clip(max=most_second))
        first += (most + 1) * (most_second + 1)
    return np.concatenate(rows)


class FittedPlayer:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        """For each kind of turn, `<kind>_clues` is (row, unit) and `<kind>_merits` is (suit, choice, unit)."""
        self._clues = {kind: weights[f"{kind}_clues"][stored_rows()] for kind in TurnKind}
        self._merits = {kind: weights[f"{kind}_merits"].astype(np.float32) for kind in TurnKind}

    def merits(self, offer: Offer) -> Array:
        """(suit, choice, deal): above zero for each card on offer, and never equal."""
        suits, choices, deals = offer.cards.shape
        rows, merits = self._clues[offer.kind], np.empty((suits, choices, deals), np.float32)
        for first in range(0, deals, _DEALS_AT_ONCE):
            some = slice(first, first + _DEALS_AT_ONCE)
            # Bytes are for speed. Fitting keeps the sums within one, and an overflow could only pick another card.
            sums = np.add.reduce(rows.take(offer.suit_clues[..., some], axis=0), dtype=np.int8)
            sums += np.add.reduce(rows.take(offer.table_clues[..., some], axis=0), dtype=np.int8)
            sums &= -(sums > 0).view(np.int8)
            merits[..., some] = self._merits[offer.kind] @ sums.astype(np.float32).swapaxes(1, 2)
        merits += _TIE_BREAKS[: suits * choices].reshape(suits, choices, 1)
        merits *= offer.cards != 0
        return merits

    def choose(self, playout: Playout) -> Array:
        """A legal card in every deal."""
        if playout.books_left == 1:
            return playout.hand.copy()
        turns = Turns.of(playout)
        cards = turns.legal
        for offer in offers(turns, playout.rules):
            merits = self.merits(offer)
            chosen = offer.cards * (merits == merits.max(axis=(0, 1)))
            cards.reshape(-1)[offer.cells] = np.bitwise_or.reduce(chosen, axis=1)
        return cards


@cache
def player_for(players: str) -> FittedPlayer:
    with np.load(WEIGHTS / f"{players}.npz") as weights:
        return FittedPlayer(weights)
