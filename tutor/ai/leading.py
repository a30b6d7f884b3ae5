"""Choosing a lead by rule of thumb. Each suit offers one card, and the suit of most merit is led."""

from tutor.ai.aims import Aims
from tutor.ai.bits import SPADES, Array, Merit, above, best_suit, highest, lowest, pick, size
from tutor.ai.playout import Playout


class _Suits:
    """What the leader holds in each suit. Everything is (suit, deal)."""

    def __init__(self, playout: Playout, aims: Aims) -> None:
        legal, out = playout.legal(), aims.out
        self.low, self.high = lowest(legal), highest(legal)
        self.length, self.others = size(legal), size(out)
        self.over_low, self.over_high = size(out & above(self.low)), size(out & above(self.high))
        self.is_top = self.over_high == 0
        self.is_backed = (self.length > 1) & (size(out & above(highest(legal ^ self.high))) == self.over_high)
        """Whether the second card is as good as the first."""
        self.they_cut = aims.cutters(aims.rivals)


def _to_win(suits: _Suits, aims: Aims, spades: Array) -> tuple[Array, Array]:
    is_top, they_cut, spades_out = suits.is_top, suits.they_cut, suits.others[SPADES]
    pushes_ace = (suits.over_high == 1) & suits.is_backed
    partner_cuts = aims.cutters([] if aims.partner is None else [aims.partner])
    merit = (
        is_top * (Merit(18) + suits.is_backed * Merit(5) + (spades_out == 0) * Merit(24))
        + pushes_ace * Merit(22)
        + partner_cuts * (~is_top * Merit(55) + they_cut * Merit(49))
        + (~is_top & (spades > 0)) * ((suits.length == 1) * Merit(42) + (suits.length == 2) * Merit(14))
        - they_cut * (Merit(25) + is_top * Merit(50))
    )
    merit[SPADES] = (
        is_top[SPADES] * (Merit(11) + suits.is_backed[SPADES] * Merit(7))
        + (spades * 2 > spades_out) * Merit(36)
        + spades * Merit(4)
        + pushes_ace[SPADES] * Merit(14)
        - Merit(25)
    )
    goes_high = (is_top | suits.is_backed & (suits.over_high <= 4)) & ~they_cut
    goes_high[SPADES] &= suits.is_backed[SPADES] | (spades_out <= 8)
    return pick(goes_high, suits.high, suits.low), merit


def _merit_to_lose(suits: _Suits, aims: Aims) -> Array:
    over = suits.over_low
    merit: Array = over * 3 - (suits.others - over) * 6 - (over == 0) * Merit(54) - suits.length * 5
    merit += suits.they_cut * Merit(8)
    merit[SPADES] -= 50
    for rival in aims.rivals if aims.any_nil else ():
        merit -= (aims.clean_nils[rival] & aims.voids(rival)) * Merit(74)
    return merit


def lead(playout: Playout, aims: Aims) -> Array:
    suits = _Suits(playout, aims)
    card, merit = _to_win(suits, aims, size(playout.hand[SPADES]))
    ducks = ~aims.wants
    if aims.any_nil:
        ducks |= aims.clean_nils[aims.rivals].any(axis=0) & ~aims.pressed
    card, merit = pick(ducks, suits.low, card), pick(ducks, _merit_to_lose(suits, aims), merit)
    if aims.any_nil and aims.partner is not None:
        is_out = aims.voids(aims.partner)
        to_cover = is_out * Merit(56) + suits.is_top * Merit(30) - suits.over_high * 8 + suits.is_backed * Merit(21)
        merit = pick(aims.cover, to_cover, merit)
        card = pick(aims.cover, pick(is_out & ~suits.is_top, suits.low, suits.high), card)
    return best_suit(card, merit)
