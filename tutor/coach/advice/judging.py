"""Was that move wise? It is judged on what the seat could see, never on how it turned out."""

from dataclasses import dataclass

from tutor.ai.ranking import compare
from tutor.ai.trials import Option
from tutor.coach.advice.advisor import Advice, advise, voice_for
from tutor.coach.advice.bid_words import bid_chance
from tutor.coach.advice.odds import contrast, doing, named
from tutor.coach.advice.reasons import reason_for
from tutor.coach.advice.tactics import Tactic
from tutor.coach.explanation import Block, Explanation, Tone
from tutor.coach.phrases import bid_word, count
from tutor.coach.voice import Voice
from tutor.engine.bids import Bid
from tutor.engine.decisions import Decision, Move, cards_of, is_card, is_legal
from tutor.engine.view import View

CLOSE_POINTS = 2.0


@dataclass(frozen=True)
class Judgement:
    option: Option
    """The move judged."""
    advice: Advice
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

    @property
    def better(self) -> Move | None:
        """The advised move, if this one was a mistake."""
        return self.advice.move if self.mistake else None


def _own_merits(view: View, option: Option, advice: Advice, voice: Voice) -> tuple[str, ...]:
    if is_card(option.move) and (reason := reason_for(view, option.move, voice)):
        return reason.sentences
    if isinstance(option.move, Bid):
        return (bid_chance(view, option, voice),)
    return ("It makes little difference here.",) if option.gap >= -CLOSE_POINTS else ()


def _tactic_tells_them_apart(view: View, option: Option, advice: Advice, voice: Voice) -> bool:
    reason = reason_for(view, option.move, voice) if is_card(option.move) else None
    return advice.tactic is not None and (reason is None or reason.tactic is not advice.tactic)


def _explain(view: View, option: Option, advice: Advice, voice: Voice) -> Explanation:
    best, counted = advice.options[0], advice.explanation.blocks
    if option.move == best.move:
        if advice.tactic is Tactic.NO_CHOICE:
            return Explanation(Tone.INFO, "No real choice", advice.why)
        verdict = (f"I would {doing(best.move)} too.", *advice.why)
        return Explanation(Tone.RIGHT, "Good choice", verdict, counted, advice.topic, cards_of(best.move))
    if option.gap <= CLOSE_POINTS:
        degree = "at least" if option.gap < -CLOSE_POINTS else "just" if option.just_as_good else "about"
        opening = f"That is {degree} as good as my pick, {named(best.move)}."
        return Explanation(Tone.RIGHT, "Good choice", (opening, *_own_merits(view, option, advice, voice)), counted)

    odds = contrast(view, best, option, voice)
    lines = odds.sentences if odds else ()
    why, topic = advice.why, advice.topic
    if isinstance(option.move, Bid):
        lines = (f"Say you bid {bid_word(option.move)}.", bid_chance(view, option, voice))
    elif odds and advice.decision is Decision.CARD and not _tactic_tells_them_apart(view, option, advice, voice):
        why, topic, lines = odds.sentences, odds.topic, ()
    cost = f"On average, {named(option.move)} costs about {count(round(option.gap), 'point')}."
    blocks = (Block("The odds", (*lines, cost)), *counted)
    if option.clearly_worse:
        verdict = (f"I would {doing(best.move)} instead.", *why)
        return Explanation(Tone.WRONG, "There is a better move", verdict, blocks, topic, cards_of(best.move))
    verdict = (f"That is fair, but I would {doing(best.move)}.", *why)
    return Explanation(Tone.INFO, "A close call", verdict, blocks, topic, cards_of(best.move))


def judge(view: View, move: Move, voice: Voice | None = None) -> Judgement:
    """For any legal move, made or only asked about. `view` is from before the move."""
    if not is_legal(view, move):
        raise ValueError(f"{move} is not a legal move here")
    if isinstance(move, tuple):
        move = view.rules.deck.sort(move)
    voice, advice = voice_for(view, voice), advise(view, voice)
    option = next(option for option in compare(view, move) if option.move == move)
    return Judgement(option, advice, _explain(view, option, advice, voice))
