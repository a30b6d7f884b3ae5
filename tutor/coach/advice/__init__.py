"""Was it wise? Advice, computer players, judging and review, all from one seat's view.

This is the only package that imports numpy.
"""

from tutor.coach.advice.advisor import Advice, advise
from tutor.coach.advice.judging import Judgement, judge
from tutor.coach.advice.moments import Moment, review
from tutor.coach.advice.moves import Choice, Decision, Move, apply_move, decision_due, is_legal
from tutor.coach.advice.players import Level, computer_move
from tutor.coach.advice.ranking import compare
from tutor.coach.advice.tactics import Tactic
from tutor.coach.advice.trials import Option

__all__ = [
    "Advice",
    "Choice",
    "Decision",
    "Judgement",
    "Level",
    "Moment",
    "Move",
    "Option",
    "Tactic",
    "advise",
    "apply_move",
    "compare",
    "computer_move",
    "decision_due",
    "is_legal",
    "judge",
    "review",
]
