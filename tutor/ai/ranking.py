"""Every move open to a seat, ranked, with the advised one first."""

from functools import lru_cache

from tutor.ai import try_bids, try_cards
from tutor.ai.trials import Option, Trials
from tutor.coach.advice.reasons import reason_for
from tutor.coach.advice.tactics import Tactic
from tutor.coach.voice import Voice
from tutor.engine.bidding import points_behind
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.decisions import Choice, Decision, Move, decision_due
from tutor.engine.view import View

TACTIC_POINTS = 2.5
HABIT_POINTS = 1.0
"""The head start of a card with a named tactic, and of the rule of thumb's card. Together they are less than a mistake.

They shrink with the number of unseen cards, as the simulation grows surer.
"""
COUNT_POINTS = 3.0
"""The head start of the bid that the count of the hand gives."""
NIL_FLOOR = 0.82
"""A nil that is less likely than this is a gamble. So is any blind nil."""
FAR_BEHIND = 100
LAST_HAND = 70

_HIGH_LEADS = (Tactic.PLAY_TOP, Tactic.FORCE_OUT, Tactic.GO_FOR_SET, Tactic.COVER)
"""Of equal cards, players lead the highest for these."""


def _plainest_card(view: View, trials: Trials) -> Move:
    """Among near-equal cards, the one with the plain reason."""
    habit, voice = try_cards.thumb_card(view), Voice(view.rules, view.seat)
    doubt = min(len(view.hand if try_cards.is_face_up(view) else view.unseen) / 21, 1)
    merits: dict[Card, tuple[float, ...]] = {}
    for run in try_cards.equal_cards(view):
        for place, card in enumerate(run):
            reason = reason_for(view, card, voice)
            head_start = TACTIC_POINTS * (reason is not None) + HABIT_POINTS * (habit in run)
            plainness = -list(Tactic).index(reason.tactic) if reason else 0
            leads_high = not view.table.book and reason is not None and reason.tactic in _HIGH_LEADS
            order = -place if leads_high else place
            merits[card] = (trials.scores[card] + head_start * doubt, plainness, card == habit, order)
    return max(merits, key=merits.__getitem__)


def may_gamble(view: View) -> bool:
    """Whether the side is far behind, or behind a side that could win the game with this hand."""
    behind = points_behind(view.table, view.seat)
    return behind >= FAR_BEHIND or (behind > 0 and max(view.table.scores) + LAST_HAND >= view.rules.target)


def _soundest_bid(view: View, trials: Trials) -> Move:
    """The best score, leaving out gambles unless the score calls for one."""

    def is_gamble(move: Move) -> bool:
        if not (isinstance(move, Bid) and move.is_nil):
            return False
        return move.blind or (trials.option(move, move).nil_chance or 0) < NIL_FLOOR

    counted = try_bids.thumb_bidding(view) if view.has_looked else None
    sound = (move for move in trials.scores if may_gamble(view) or not is_gamble(move))
    return max(sound, key=lambda move: trials.scores[move] + COUNT_POINTS * (move == counted))


def _rank(view: View, also: tuple[Card, ...]) -> tuple[Option, ...]:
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
            if trials.option(advised, other).clearly_worse:
                advised = other
        case Decision.PASS:
            trials = try_bids.try_passes(view, also)
            advised = max(try_bids.likely_passes(view), key=trials.scores.__getitem__)
    options = [trials.option(move, advised) for move in trials.scores]
    return tuple(sorted(options, key=lambda option: (option.move != advised, -option.score)))


_ranked = lru_cache(maxsize=256)(_rank)
forget = _ranked.cache_clear
"""Drop the remembered rankings, so that a decision can be timed afresh."""


def best_move(view: View) -> Move:
    """Not remembered, so that the computers' moves do not push out those that a review will ask for again."""
    return _rank(view, ())[0].move


def compare(view: View, also: Move | None = None) -> tuple[Option, ...]:
    """Every legal move with its gap to the advised one, which comes first.

    There are hundreds of ways to pass, so only the likely ones are listed, and `also` if it is a pass.
    """
    return _ranked(view, view.rules.deck.sort(also) if isinstance(also, tuple) else ())
