"""Every move open to a seat, ranked, with the advised one first."""

from functools import lru_cache

from tutor.coach.advice import try_bids, try_cards
from tutor.coach.advice.moves import Choice, Decision, Move, decision_due
from tutor.coach.advice.reasons import reason_for
from tutor.coach.advice.tactics import Tactic
from tutor.coach.advice.trials import Option, Trials
from tutor.coach.voice import Voice
from tutor.engine.bidding import points_behind
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.view import View

NEAR_POINTS = 0.4
NEAR_AT_MOST = 1.5
"""Cards are near-equal within NEAR_POINTS of the best, or within one standard error up to NEAR_AT_MOST."""
NIL_FLOOR = 0.72
FAR_BEHIND = 100
"""The coach bids a nil that is less likely than NIL_FLOOR only when this far behind."""
CAUTION = 20
"""Points that the coach gives up for a bid that is sure, over one that is hopeless."""


def _plainest_card(view: View, trials: Trials) -> Move:
    """Among near-equal cards, one with a named tactic, and the rule of thumb's before any other."""
    scores, runs = trials.scores, try_cards.equal_cards(view)
    best = max(scores, key=scores.__getitem__)
    habit = try_cards.thumb_card(view)
    voice, tactics = Voice(view.rules, view.seat), list(Tactic)
    merits: dict[Card, tuple[float, ...]] = {}
    for run in runs:
        if scores[best] - scores[run[0]] <= min(max(NEAR_POINTS, trials.error(run[0], best)), NEAR_AT_MOST):
            for place, card in enumerate(run):
                reason = reason_for(view, card, voice)
                plainness = -tactics.index(reason.tactic) if reason else 0
                merits[card] = (reason is not None, habit in run, scores[card], plainness, card == habit, place)
    return max(merits, key=merits.__getitem__)


def _soundest_bid(view: View, trials: Trials) -> Move:
    def merit(move: Move) -> float:
        option = trials.option(move, move)
        if isinstance(move, Bid) and move.is_nil:
            must_gamble = points_behind(view.table, view.seat) >= FAR_BEHIND
            is_sound = (option.nil_chance or 0) >= NIL_FLOOR and not move.blind
            if not (is_sound or must_gamble):
                return float("-inf")
        return option.score - CAUTION * (1 - (1 if option.make_chance is None else option.make_chance))

    return max(trials.scores, key=merit)


@lru_cache(maxsize=1024)
def _ranked(view: View, also: tuple[Card, ...]) -> tuple[Option, ...]:
    match decision := decision_due(view):
        case Decision.CARD:
            trials = try_cards.try_cards(view)
            advised = _plainest_card(view, trials)
        case Decision.BID | Decision.BLIND:
            trials = try_bids.try_bids(view) if decision is Decision.BID else try_bids.try_blind(view)
            advised = _soundest_bid(view, trials)
        case Decision.DRAW:
            trials = try_bids.try_draw(view)
            advised = try_bids.thumb_draw(view)
            other = Choice.KEEP if advised is Choice.DISCARD else Choice.DISCARD
            if trials.scores[other] - trials.scores[advised] > trials.error(other, advised):
                advised = other
        case Decision.PASS:
            trials = try_bids.try_passes(view, also)
            advised = max(try_bids.likely_passes(view), key=trials.scores.__getitem__)
    options = [trials.option(move, advised) for move in trials.scores]
    return tuple(sorted(options, key=lambda option: (option.move != advised, -option.score)))


def compare(view: View, also: Move | None = None) -> tuple[Option, ...]:
    """Every legal move with its gap to the advised one, which comes first.

    There are hundreds of ways to pass, so only the likely ones are listed, and `also` if it is a pass.
    """
    return _ranked(view, view.rules.deck.sort(also) if isinstance(also, tuple) else ())
