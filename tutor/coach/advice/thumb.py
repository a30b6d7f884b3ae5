"""Card play by rule of thumb: the gentle computer, and every seat's play inside a simulation."""

import numpy as np

from tutor.coach.advice.aims import Aims
from tutor.coach.advice.bits import (
    IS_SPADES,
    SPADES,
    Array,
    above,
    best_suit,
    either,
    highest,
    lowest,
    merge,
    pick,
    size,
    up_to_highest,
)
from tutor.coach.advice.playout import Playout

N = np.int16


def choose(playout: Playout) -> Array:
    """A legal card in every deal."""
    if playout.books_left == 1:
        return playout.hand.copy()
    aims = Aims(playout)
    return _follow(playout, aims) if playout.turn else _lead(playout, aims)


def finish(playout: Playout) -> Array:
    """Play to the end. Gives each seat's books."""
    while playout.books_left:
        playout.lay(choose(playout))
    return playout.books


def _lead(playout: Playout, aims: Aims) -> Array:
    legal, out = playout.legal(), aims.out
    low, high = lowest(legal), highest(legal)
    length, others = size(legal), size(out)
    over_high, over_low = size(out & above(high)), size(out & above(low))
    is_top = over_high == 0
    in_sequence = (over_high == 1) & (size(out & above(highest(legal ^ high))) == 1)
    spades = size(playout.hand[SPADES])
    they_cut = aims.cutters(aims.rivals)
    partner_cuts = aims.cutters([] if aims.partner is None else [aims.partner])

    side_merit = (
        is_top * (N(60) + others)
        + in_sequence * N(30)
        + (partner_cuts & ~is_top) * N(55)
        + ((length <= 2) & (spades > 0) & ~is_top) * (N(3) - length) * N(14)
        - ((over_high == 1) & ~in_sequence) * N(15)
        - they_cut * (N(25) + is_top * N(50))
    )
    long_spades = spades * 2 > others[SPADES]
    spade_merit = is_top[SPADES] * N(25) + long_spades * N(30) - N(25)
    merit = side_merit
    merit[SPADES] = spade_merit
    card = pick((is_top | in_sequence) & ~they_cut, high, low)

    ducks = ~aims.wants
    if aims.any_nil:
        ducks = (ducks | aims.clean_nils[aims.rivals].any(axis=0) & ~aims.pressed) & ~aims.cover
    duck_merit = (over_low - (others - over_low) * N(3)) * N(3) - (over_low == 0) * N(40) - length
    duck_merit += they_cut * N(15) - IS_SPADES * N(4)
    if aims.any_nil:
        for rival in aims.rivals:
            duck_merit -= (aims.voids(rival) & aims.clean_nils[rival]) * N(60)
    merit, card = pick(ducks, duck_merit, merit), pick(ducks, low, card)

    if aims.any_nil and aims.partner is not None:
        is_out = aims.voids(aims.partner)
        cover_merit = is_out * N(70) + is_top * N(30) - over_high * N(8) + length * N(2)
        merit = pick(aims.cover, cover_merit, merit)
        card = pick(aims.cover, pick(is_out & ~is_top, low, high), card)
    return best_suit(card, merit)


def _follow(playout: Playout, aims: Aims) -> Array:
    hand, led, best, cut, turn = playout.hand, playout.led, playout.best, playout.cut, playout.turn
    mine, out = merge(hand & led), merge(aims.out & led)
    over_best = above(best)
    over = mine & over_best * ~cut
    low, cheapest = lowest(mine), lowest(over)
    later = [place for place in aims.rivals if place > turn]
    partner_wins = aims.nobody if aims.partner is None else playout.winner == aims.partner

    if aims.last:
        leave, to_win = partner_wins, cheapest
    else:
        exposed = merge(aims.cutters(later) & (led != 0))
        threats = out & over_best
        leave = partner_wins & (cut | (threats == 0) | exposed)
        tops = over & ~up_to_highest(out)
        hopeful = lowest(over & ~up_to_highest(out & (highest(over) - 1)))
        if len(later) == 1 and turn == 2:
            hopeful *= ~partner_wins | ((threats & (hopeful - 1)) != 0) & (size(threats) > 1)
        else:
            hopeful = cheapest * (size(out & above(cheapest)) <= 2)
        to_win = pick(exposed, cheapest, either(lowest(tops), hopeful))
    takes, ducks = aims.wants & ~leave, ~aims.wants

    if aims.any_nil:
        takes, ducks, to_win = _around_nils(playout, aims, takes, ducks, to_win, over)

    under = highest(mine ^ over)
    to_lose = either(under, highest(mine) if aims.last else low)
    followed = pick(ducks, to_lose, either(to_win * takes, low))
    card: Array = led & followed | _off_suit(playout, aims, takes, ducks) * (mine == 0)
    return card


def _around_nils(
    playout: Playout, aims: Aims, takes: Array, ducks: Array, to_win: Array, over: Array
) -> tuple[Array, Array, Array]:
    """Let a rival's nil win the book, and keep a partner's from winning it."""
    led_is_held = playout.led != 0
    for rival in aims.rivals:
        if rival < playout.turn:
            busts = aims.clean_nils[rival] & (playout.winner == rival)
        else:
            within_reach = size(merge(aims.out & playout.led) & above(playout.best)) >= 4
            busts = aims.clean_nils[rival] & within_reach & ~playout.cut & ~aims.pressed
            busts &= ~merge(aims.voids(rival) & led_is_held)
        takes, ducks = takes & ~busts, ducks | busts
    if aims.partner is not None:
        if aims.partner < playout.turn:
            rescues = aims.cover & (playout.winner == aims.partner)
            to_win = pick(rescues, lowest(over), to_win)
        else:
            in_danger = size(merge(aims.out & playout.led) & above(playout.best)) >= 2
            rescues = aims.cover & in_danger & ~playout.cut & ~merge(aims.voids(aims.partner) & led_is_held)
            to_win = pick(rescues, highest(over), to_win)
        takes, ducks = takes | rescues, ducks & ~aims.cover
    return takes, ducks, to_win


def _off_suit(playout: Playout, aims: Aims, takes: Array, ducks: Array) -> Array:
    hand, out = playout.hand, aims.out
    spades = hand[SPADES]
    winners = pick(playout.cut, spades & above(playout.best), spades)
    low, high = lowest(hand), highest(hand)
    length = size(hand)
    card = pick(ducks, high, low)
    over = size(out & above(card))
    danger = size(out & (low - 1)) * N(2) - over * N(3) - length * N(2)
    guards_king = (length == 2) & (size(out & above(high)) == 1)
    spare = np.minimum(over, 4) * N(8) - length * (spades != 0) * N(2) - guards_king * N(12)
    merit = pick(ducks, danger, spare)

    losing_spade = highest(spades ^ winners) * ducks
    ruff = lowest(winners) * takes
    card[SPADES] = either(losing_spade | ruff, pick(ducks & aims.last, high[SPADES], low[SPADES]))
    merit[SPADES] = ((losing_spade | ruff) != 0) * N(1000) - N(500)
    return best_suit(card, merit)
