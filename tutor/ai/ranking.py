"""Every move open to a seat, ranked, with the advised one first."""

from collections.abc import Callable

from tutor.ai import try_bids, try_cards
from tutor.ai.trials import Option, Trials
from tutor.engine.bidding import points_behind
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.decisions import Choice, Decision, Move, decision_due, is_legal
from tutor.engine.view import View

COUNT_POINTS = 3.0
"""The head start of the bid that the count of the hand gives."""
NIL_FLOOR = 0.82
"""The chance below which a nil is a gamble. Any blind bid is one too."""
FAR_BEHIND = 100
LAST_HAND = 70

CardChooser = Callable[[View, Trials], Move]
"""Picks a card from how each fared. The coach leans toward one that it can explain."""


def may_gamble(view: View) -> bool:
    """Whether the side is far behind, or behind a side that could win the game with this hand."""
    behind = points_behind(view.table, view.seat)
    return behind >= FAR_BEHIND or (behind > 0 and max(view.table.scores) + LAST_HAND >= view.rules.target)


def _soundest_bid(view: View, trials: Trials) -> Move:
    """The bid with the best score, leaving out gambles unless the score calls for one."""

    def is_gamble(move: Move) -> bool:
        if not isinstance(move, Bid):
            return False
        is_free_nil = move.is_nil and view.rules.bidding == "free"  # elsewhere the other bids may be worse
        return move.blind or (is_free_nil and (trials.option(move, move).nil_chance or 0) < NIL_FLOOR)

    counted = try_bids.thumb_bidding(view) if view.has_looked else None
    sound = (move for move in trials.scores if may_gamble(view) or not is_gamble(move))
    return max(sound, key=lambda move: trials.scores[move] + COUNT_POINTS * (move == counted))


def rank(view: View, choose_card: CardChooser, also: tuple[Card, ...] = ()) -> tuple[Option, ...]:
    """Every move tried, the advised one first. `also` is a pass to try beside the likely ones."""
    match decision := decision_due(view):
        case Decision.CARD:
            trials = try_cards.try_cards(view)
            advised = choose_card(view, trials)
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
    if is_legal(view, Choice.NEW_DEAL):
        trials.add_new_deal()
        advised = max(advised, Choice.NEW_DEAL, key=trials.scores.__getitem__)
    options = [trials.option(move, advised) for move in trials.scores]
    return tuple(sorted(options, key=lambda option: (option.move != advised, -option.score)))
