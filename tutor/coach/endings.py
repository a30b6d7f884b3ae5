"""Words for the end of a game."""

from collections.abc import Sequence

from tutor.coach.phrases import capital, count, figure, join
from tutor.coach.voice import Voice
from tutor.engine.endings import Ending, EndReason, Loss, LossRule, contenders


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def _offence(loss: Loss, voice: Voice) -> str:
    """What a side did to lose outright, such as `North and South must pay for a renege`."""
    rules = voice.rules
    who = voice.side(rules.sides[loss.side])
    match loss.rule:
        case LossRule.RENEGE:
            return f"{who} must pay for a renege"
        case LossRule.SHORT_FIRST_HAND:
            return f"{who} ended the first hand with fewer than {count(rules.board, 'book')}"
        case LossRule.SETS:
            return f"{who.does('have')} been set {_times(loss.sets)}"
        case LossRule.SETS_IN_A_ROW:
            return f"{who.does('have')} been set {_times(loss.sets)}{' in a row' if loss.sets > 1 else ''}"


def _outright_loss(ending: Ending, totals: Sequence[int], voice: Voice) -> str:
    rules = voice.rules
    still_in = contenders(rules, ending.losses)
    best = figure(max(totals[side] for side in still_in))
    if len(ending.losses) == len(rules.sides):
        cause = "both sides would lose on this hand" if len(rules.sides) == 2 else "every side would lose on this hand"
    else:
        cause = join(_offence(loss, voice) for loss in ending.losses)
    if ending.winner is None:
        tied = "the top score is" if len(still_in) == len(rules.sides) else "the best of the rest are"
        return capital(f"{cause}, but {tied} tied at {best}, so play goes on.")
    wins = voice.side(rules.sides[ending.winner]).does("win")
    if len(still_in) == 1:
        return capital(f"{cause}, so {wins} the game.")
    top = "the top score" if len(still_in) == len(rules.sides) else "the best score of the rest"
    return capital(f"{cause}, so {wins} with {top}, {best}.")


def ending_words(ending: Ending | None, totals: Sequence[int], voice: Voice) -> str:
    """A sentence on how the game ended, or on a tie. Empty while the game goes on as usual."""
    if ending is None:
        return ""
    if ending.reason is EndReason.LOSS:
        return _outright_loss(ending, totals, voice)
    rules, best = voice.rules, max(totals)
    if ending.winner is None:
        return f"The top score is tied at {figure(best)}, so one more hand is played."
    winner = voice.side(rules.sides[ending.winner])
    if ending.reason is EndReason.BOSTON:
        return capital(f"{winner} bid all {rules.hand_size} books and made it, which wins the game.")
    if ending.reason is EndReason.MERCY:
        lowest = min(totals)
        loser = voice.side(rules.sides[totals.index(lowest)])
        return capital(f"{loser.does('fall')} to {figure(lowest)}, so {winner.does('win')} by the mercy rule.")
    if sum(total >= rules.target for total in totals) > 1:
        return f"More than one side reached {rules.target}, and {winner.does('win')} with the top score of {best}."
    return capital(f"{winner.does('reach')} {rules.target} and {winner.verb('win')} the game with {best}.")
