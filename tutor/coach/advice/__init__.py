"""Was it wise? Advice, computer players, judging and review, all from one seat's view.

This is the only package that imports numpy.
"""

from tutor.coach.advice.advisor import Advice, advise
from tutor.coach.advice.judging import Judgement, judge
from tutor.coach.advice.moments import Moment, review
from tutor.coach.advice.players import Level, computer_move
from tutor.coach.advice.ranking import compare
from tutor.coach.advice.tactics import Tactic
from tutor.coach.advice.trials import Option

__all__ = [
    "Advice",
    "Judgement",
    "Level",
    "Moment",
    "Option",
    "Tactic",
    "advise",
    "compare",
    "computer_move",
    "judge",
    "review",
]
