"""Was that move wise? It is judged on what the seat could see, never on how it turned out."""

from dataclasses import dataclass, replace
from enum import StrEnum

from tutor.ai.trials import Option
from tutor.coach.advice.advisor import Advice, advise
from tutor.coach.advice.bid_words import bid_chance
from tutor.coach.advice.choosing import compare
from tutor.coach.advice.odds import contrast, doing, named
from tutor.coach.advice.reasons import reason_for
from tutor.coach.advice.tactics import Tactic
from tutor.coach.explanation import Block, Explanation, Tone
from tutor.coach.phrases import bid_word, capital, count
from tutor.coach.voice import Voice
from tutor.engine.bids import Bid
from tutor.engine.decisions import Decision, Move, is_card, is_legal
from tutor.engine.view import View

CLOSE_POINTS = 2.0


class Grade(StrEnum):
    FORCED = "no real choice"
    GOOD = "good choice"
    CLOSE = "a close call"
    MISTAKE = "not the best"


@dataclass(frozen=True)
class Judgement:
    option: Option
    """The move judged."""
    advice: Advice
    grade: Grade
    explanation: Explanation
    """Why this move, or why not. It reads as well before the move as after it."""

    @property
    def move(self) -> Move:
        return self.option.move

    @property
    def mistake(self) -> bool:
        return self.option.clearly_worse

    @property
    def gap(self) -> float:
        return self.option.gap


def _own_merits(view: View, option: Option, voice: Voice) -> tuple[str, ...]:
    if is_card(option.move) and (reason := reason_for(view, option.move, voice)):
        return reason.sentences
    if isinstance(option.move, Bid):
        return (bid_chance(view, option, voice),)
    return ("It makes little difference here.",) if option.gap >= -CLOSE_POINTS else ()


def _tactic_tells_them_apart(view: View, option: Option, advice: Advice) -> bool:
    reason = reason_for(view, option.move, advice.voice) if is_card(option.move) else None
    return advice.tactic is not None and (reason is None or reason.tactic is not advice.tactic)


def _grade(option: Option, advice: Advice) -> Grade:
    if option.move == advice.move and advice.tactic is Tactic.NO_CHOICE:
        return Grade.FORCED
    if option.gap <= CLOSE_POINTS:
        return Grade.GOOD
    return Grade.MISTAKE if option.clearly_worse else Grade.CLOSE


def _explain(view: View, option: Option, advice: Advice, grade: Grade) -> Explanation:
    best, advised, voice = advice.options[0], advice.explanation, advice.voice
    mine = doing(best.move, voice)
    headline = capital(grade)
    if grade is Grade.FORCED:
        return Explanation(Tone.INFO, headline, *advice.why)
    if option.move == best.move:
        return replace(advised, tone=Tone.RIGHT, headline=headline, pick=f"I would {mine} too.")
    if grade is Grade.GOOD:
        closeness = "just" if option.just_as_good else "about"
        degree = "at least" if option.gap < -CLOSE_POINTS else closeness
        pick = f"That is {degree} as good as my pick, {named(best.move, voice)}."
        return Explanation(Tone.RIGHT, headline, *_own_merits(view, option, voice), pick=pick, blocks=advised.blocks)
    odds = contrast(view, best, option, voice)
    lines = odds.sentences if odds else ()
    if isinstance(option.move, Bid):
        lines = (f"Say you bid {bid_word(option.move)}.", bid_chance(view, option, voice))
    elif odds and advice.decision is Decision.CARD and not _tactic_tells_them_apart(view, option, advice):
        advised = replace(advice, why=odds.sentences, topic=odds.topic).explanation
        lines = ()
    cost = f"On average, {named(option.move, voice)} costs about {count(round(option.gap), 'point')}."
    advised = replace(advised, blocks=(Block("The odds", (*lines, cost)), *advised.blocks))
    if grade is Grade.MISTAKE:
        return replace(advised, tone=Tone.WRONG, headline="There is a better move", pick=f"I would {mine} instead.")
    return replace(advised, tone=Tone.INFO, headline=headline, pick=f"That is fair, but I would {mine}.")


def judge(view: View, move: Move, voice: Voice | None = None) -> Judgement:
    """The judgement of any legal move, made or only asked about. `view` is from before the move."""
    if not is_legal(view, move):
        raise ValueError(f"{move} is not a legal move here")
    if isinstance(move, tuple):
        move = view.rules.deck.sort(move)
    advice = advise(view, voice)
    option = next(option for option in compare(view, move) if option.move == move)
    grade = _grade(option, advice)
    return Judgement(option, advice, grade, _explain(view, option, advice, grade))
