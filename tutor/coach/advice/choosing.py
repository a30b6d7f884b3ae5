"""The coach's choice of move: among near-equal cards, one that it can give a reason for."""

from functools import lru_cache

from tutor.ai import players, try_cards
from tutor.ai.players import Level
from tutor.ai.ranking import rank
from tutor.ai.trials import Option, Trials
from tutor.coach.advice.reasons import reason_for
from tutor.coach.advice.tactics import Tactic
from tutor.coach.voice import Voice
from tutor.engine.cards import Card
from tutor.engine.decisions import Move
from tutor.engine.view import View

TACTIC_POINTS = 2.5
HABIT_POINTS = 1.0
"""The head start of a card with a named tactic, and of the rule of thumb's card. Together they are less than a mistake.

They shrink with the number of unseen cards, as the simulation grows surer.
"""

_HIGH_LEADS = (Tactic.PLAY_TOP, Tactic.FORCE_OUT, Tactic.GO_FOR_SET, Tactic.COVER)
"""The tactics for which players lead the highest of equal cards."""


def _plainest_card(view: View, trials: Trials) -> Move:
    """Among near-equal cards, the one with the plain reason."""
    voice = Voice(view.rules, view.seat)
    habit = try_cards.thumb_card(view)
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


_ranked = lru_cache(maxsize=256)(rank)

forget = _ranked.cache_clear
"""Drop the remembered rankings, so that a decision can be timed afresh."""


def compare(view: View, also: Move | None = None) -> tuple[Option, ...]:
    """Every legal move with its gap to the advised one, which comes first.

    There are hundreds of ways to pass, so only the likely ones are listed, and `also` if it is a pass.
    """
    return _ranked(view, _plainest_card, view.rules.deck.sort(also) if isinstance(also, tuple) else ())


def computer_move(view: View, level: Level) -> Move:
    """A computer's move. It is not remembered, or it would push out rankings that a review asks for again."""
    return players.move(view, level, _plainest_card)
