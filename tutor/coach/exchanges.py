"""Words for the pass for a nil and the two-player draw."""

from tutor.coach.explanation import Explanation, Tone
from tutor.coach.phrases import the
from tutor.coach.voice import Voice
from tutor.engine.cards import Card
from tutor.engine.position import Drawn
from tutor.engine.view import View


def explain_pass(view: View, voice: Voice) -> Explanation:
    said = [f"{voice.seat(handover.giver)} passed {the(handover.cards)}." for handover in view.passes[-2:]]
    return Explanation(Tone.INFO, "The pass", *said)


def why_keep(view: View, card: Card, voice: Voice) -> Explanation:
    if view.seat in view.table.nil_bidders:
        aim = "You want to win no books, so pass the cards most likely to win one."
    else:
        aim = "Your partner wants to win no books, so pass the cards least likely to win one."
    fact = f"Any card may be passed, but keep {the(card)}."
    return Explanation(Tone.WRONG, "Allowed, but not the best", fact, advice=aim)


def explain_draw(drawn: Drawn, kept_first: bool) -> Explanation:
    kept, discarded = the(drawn.kept), the(drawn.discarded)
    if kept_first:
        verdict = (f"You keep {kept}.", f"So the next card, {discarded}, is out of play.")
    else:
        verdict = (f"You discard {discarded}, and it is out of play.", f"So you must keep the next card, {kept}.")
    return Explanation(Tone.INFO, "The draw", *verdict)
