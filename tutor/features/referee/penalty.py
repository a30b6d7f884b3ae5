"""What follows a renege, beyond this table's penalty: the score pad, and the cost of a false call."""

from tutor.coach.reneges import penalty_words
from tutor.coach.voice import Subject
from tutor.course.frames import Button
from tutor.engine.renege import Penalty
from tutor.engine.rules import Rules

PUT_ON_PAD = Button("Put it on the score pad", "score/?renege=ask")


def wrong_call(rules: Rules) -> str:
    if rules.renege == "ask":
        return "Calling a renege wrongly costs the caller the same as a renege."
    return penalty_words(Penalty(rules.renege), Subject("a side that calls a renege wrongly", "its"))
