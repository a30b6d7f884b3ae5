"""Was that move wise? It is judged on what the seat could see, never on how it turned out."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from tutor.ai.comparison import Comparison
from tutor.ai.parts import Because
from tutor.ai.trials import MISTAKE_POINTS, Option
from tutor.coach.advice.advisor import Advice, advise, can_show, count_behind
from tutor.coach.advice.card_reasons import equals_note
from tutor.coach.advice.choosing import compare
from tutor.coach.advice.close_calls import too_close
from tutor.coach.advice.move_words import doing, named
from tutor.coach.advice.reason import Reason
from tutor.coach.advice.reasons import as_tried, reason_for, reason_from, situation_of, trials_of
from tutor.coach.advice.situation import Situation
from tutor.coach.advice.tactics import Tactic
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.phrases import capital, count
from tutor.coach.voice import Voice
from tutor.engine.decisions import Move, is_card
from tutor.engine.view import View

CLOSE_POINTS = 2.0


class Grade(StrEnum):
    FORCED = "no real choice"
    GOOD = "good choice"
    CLOSE = "a close call"
    MISTAKE = "not the best"


class Stake(NamedTuple):
    """What hung on a move: the gap between the two moves compared, and its largest part."""

    because: Because
    points: float
    words: str


@dataclass(frozen=True)
class Judgement:
    option: Option
    """The move judged."""
    advice: Advice
    grade: Grade
    explanation: Explanation
    """Why this move, or why not. It reads as well before the move as after it."""
    because: Because
    against: Move | None
    """The worse of the two moves compared: the one judged, or if that is good, the most natural one that is not."""
    stake: Stake | None
    """None when less hung on the move than a mistake costs."""
    can_show: bool

    @property
    def move(self) -> Move:
        return self.option.move

    @property
    def mistake(self) -> bool:
        return self.option.clearly_worse

    @property
    def gap(self) -> float:
        return self.option.gap


def _grade(option: Option, advice: Advice) -> Grade:
    if advice.tactic is Tactic.NO_CHOICE:
        return Grade.FORCED
    if option.gap <= CLOSE_POINTS:
        return Grade.GOOD
    return Grade.MISTAKE if option.clearly_worse else Grade.CLOSE


def _stake(here: Situation, reason: Reason) -> Stake | None:
    if reason.points < MISTAKE_POINTS or reason.because in (Because.EQUAL, Because.FORCED):
        return None
    what = {
        Because.GAME: "The game was",
        Because.CONTRACT: f"{capital(here.team.owner)} bid was",
        Because.SET: "A set was",
        Because.NIL: "A nil was" if not here.is_nil else "Your nil was",
        Because.COVER: "Your partner's nil was",
        Because.BUST: "Their nil was",
        Because.BAGS: "Bags were",
        Because.BOOKS: "Books were",
    }[reason.because]
    return Stake(reason.because, reason.points, f"{what} at stake.")


def _praise(here: Situation, option: Option, advice: Advice, reason: Reason, against: Move | None) -> Explanation:
    """The first sentence sets the move beside the coach's pick, so the reason does not do that again."""
    view, voice = here.view, advice.voice
    if option.move == advice.move:
        pick = f"I would {doing(advice.move, voice)} too."
    elif is_card(option.move) and option.move in advice.equals:
        pick = f"That is equal to my pick, {named(advice.move, voice)}."
        reason = reason.without(*equals_note(here.candidate(option.move)))
    else:
        degree = "at least" if option.gap < -CLOSE_POINTS else "just" if option.just_as_good else "about"
        pick = f"That is {degree} as good as my pick, {named(advice.move, voice)}."
        beside_the_pick = Comparison(trials_of((option,)), option.move, advice.move)
        reason = reason.without(capital(too_close(here, beside_the_pick)))
    own = replace(advice, options=(option,), grounds=reason, against=against, count=count_behind(view, option.move))
    return replace(own.explanation, tone=Tone.RIGHT, headline=capital(Grade.GOOD), pick=pick)


def _correction(option: Option, advice: Advice, reason: Reason, grade: Grade) -> Explanation:
    voice, mine = advice.voice, doing(advice.move, advice.voice)
    if reason.because is not Because.EQUAL:
        cost = f"On average, {named(option.move, voice)} costs about {count(round(option.gap), 'point')}."
        reason = replace(reason, odds=(*reason.odds, cost))
    said = replace(advice, grounds=reason, against=option.move).explanation
    if grade is Grade.MISTAKE:
        return replace(said, tone=Tone.WRONG, headline="There is a better move", pick=f"I would {mine} instead.")
    return replace(said, tone=Tone.INFO, headline=capital(grade), pick=f"That is fair, but I would {mine}.")


def judge(view: View, move: Move, voice: Voice | None = None) -> Judgement:
    """The judgement of any legal move, made or only asked about. `view` is from before the move."""
    move = as_tried(view, move)
    here, advice, options = situation_of(view, voice), advise(view, voice), compare(view, move)
    option, trials = next(option for option in options if option.move == move), trials_of(options)
    grade = _grade(option, advice)
    better, reason, against = move, advice.grounds, advice.against
    if grade is Grade.FORCED:
        said = Explanation(Tone.INFO, capital(grade), *reason.sentences, blocks=reason.notes_block)
    elif grade is Grade.GOOD:
        if move != advice.move:
            reason, against = reason_for(here, trials, move)
        said = _praise(here, option, advice, reason, against)
    else:
        comparison = Comparison(trials, advice.move, move)
        better, reason, against = advice.move, reason_from(here, comparison), move if comparison.is_real else None
        said = _correction(option, advice, reason, grade)
    return Judgement(
        option, advice, grade, said, reason.because, against, _stake(here, reason), can_show(view, better, against)
    )
