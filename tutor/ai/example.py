"""One likely layout in which two moves end differently, with every card of both endings."""

from typing import NamedTuple

import numpy as np

from tutor.ai import endgame
from tutor.ai.bits import Array, decode, encode
from tutor.ai.comparison import Comparison
from tutor.ai.parts import Because
from tutor.ai.playout import SEAT, Playout
from tutor.ai.reading import model_for, start
from tutor.ai.trials import Trial, Trials
from tutor.ai.try_cards import is_searched
from tutor.ai.worth import is_thrown_in, worth
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.decisions import Move, is_card
from tutor.engine.seats import BySeat

CANDIDATES = 40
"""The deals that are played again, card by card, to find one that shows the difference."""


class PlayedOut(NamedTuple):
    hands: BySeat[tuple[Card, ...]]
    """The cards held before `cards` are played."""
    bids: BySeat[int]
    cards: tuple[Card, ...]


class _Replay(NamedTuple):
    trial: Trial
    cards: list[Array]


def _best_card(playout: Playout, trial: Trial, comparison: Comparison) -> Array | None:
    """The card that an exact search plays in a playout of one deal."""
    view, whole = comparison.view, comparison.trials.whole
    deck = view.rules.deck

    def worth_of(books: Array) -> Array:
        return worth(view.table, trial.bids, books, trial.blind, whole)

    cards = np.hstack([encode([card], deck) for card in reversed(decode(playout.legal(), deck))])
    lines = playout.take(np.zeros(cards.shape[1], int))
    lines.lay(cards)
    if (solved := endgame.solve(lines, worth_of)) is None:
        return None
    side = playout.seats[playout.turn, SEAT, 0] % len(view.rules.sides)
    best: Array = cards[:, [worth_of(solved.books)[side].argmax()]]
    return best


def _replay(comparison: Comparison, move: Move, deals: Array) -> _Replay:
    view, tried = comparison.view, comparison.trials.trials[move]
    assert tried.hands is not None
    hands = tried.hands.take(deals, axis=-1)
    bids = tried.bids.take(deals, axis=-1, mode="clip").astype(int)
    trial = Trial(bids, tried.blind, tried.books, hands)
    playout = start(view, hands, bids, view.counts[view.seat])
    if view.sees_every_hand:
        playout.live &= np.bitwise_or.reduce(hands)
    cards = []
    if is_card(move):
        cards.append(encode([move], view.rules.deck).repeat(len(deals), axis=1))
        playout.lay(cards[0])
    while playout.books_left:
        best = _best_card(playout, trial, comparison) if is_card(move) and is_searched(view) else None
        cards.append(model_for(view)(playout) if best is None else best)
        playout.lay(cards[-1])
    return _Replay(Trial(bids, tried.blind, playout.books, hands), cards)


def _misleads(comparison: Comparison) -> Array | np.bool:
    """(deal,): whether a lower bid is set where a higher is made. That is luck, not a reason to bid more."""
    better, worse, seat = comparison.better, comparison.worse, comparison.view.seat
    if not (isinstance(better.move, Bid) and isinstance(worse.move, Bid) and better.move.books > worse.move.books > 0):
        return np.False_
    misleads: Array = better.makes_by_deal(seat) & ~worse.makes_by_deal(seat)
    return misleads


def _telling_deals(comparison: Comparison) -> Array:
    """The deals in which the better move gains, and by the part that is its reason. The most telling come first."""
    trials, gains = comparison.trials, comparison.gains
    gain, total = gains[comparison.because], sum(gains.values())
    tells = (gain > 0) & (total > 0) & ~_misleads(comparison)
    for outcome in (comparison.better, comparison.worse):
        tells &= ~is_thrown_in(trials.view.table, trials.trials[outcome.move].bids) | (not trials.whole)
    is_the_main_gain = gain >= np.max(list(gains.values()), axis=0)
    # A deal in which the gain is small, such as a set either way, would show nothing.
    is_typical = gain >= 0.7 * (gain**2 * tells).sum() / max((gain * tells).sum(), 1e-9)
    is_set_anyway = comparison.better.split.parts[Because.CONTRACT] < 0
    # The fewer books change hands, the easier the example is to follow.
    better, worse = (trials.trials[outcome.move].books for outcome in (comparison.better, comparison.worse))
    order = np.lexsort(
        (-trials.weights, abs(better - worse).sum(axis=0), is_set_anyway, ~is_typical, ~is_the_main_gain)
    )
    found: Array = order[tells[order]]
    return found


def example_of(comparison: Comparison) -> tuple[PlayedOut, PlayedOut] | None:
    """The better move and the worse, played out in one of the deals that were tried. None if none shows the gap."""
    view, rules, whole = comparison.view, comparison.view.rules, comparison.trials.whole
    moves = comparison.better.move, comparison.worse.move
    deals = _telling_deals(comparison)[: 1 if is_card(moves[0]) and is_searched(view) else CANDIDATES]
    if not len(deals):
        return None
    replays = [_replay(comparison, move, deals) for move in moves]
    # An ending can differ from the one tried: a far bid borrows a nearer one's play, and a card its equal's.
    again = Comparison(
        Trials(
            view, {move: replay.trial for move, replay in zip(moves, replays, strict=True)}, np.ones(len(deals)), whole
        ),
        *moves,
    )
    shows = (again.gains.get(comparison.because, 0) > 0) & (sum(again.gains.values()) > 0) & ~_misleads(again)
    if not np.any(shows):
        return None
    deal = int(np.argmax(shows))

    def played_out(replay: _Replay) -> PlayedOut:
        assert replay.trial.hands is not None
        hands = BySeat(zip(rules.seats, (decode(hand, rules.deck, deal) for hand in replay.trial.hands), strict=True))
        bids = BySeat(zip(rules.seats, replay.trial.bids[:, deal].tolist(), strict=True))
        return PlayedOut(hands, bids, tuple(decode(card, rules.deck, deal)[0] for card in replay.cards))

    return played_out(replays[0]), played_out(replays[1])
