"""The plain reason for a card, when there is one."""

from tutor.ai.try_cards import equal_cards
from tutor.coach.advice import bid_reasons, book_reasons, nil_reasons
from tutor.coach.advice.situation import Situation
from tutor.coach.advice.tactics import Reason, Tactic
from tutor.coach.phrases import capital, the
from tutor.coach.voice import Voice
from tutor.engine.cards import Card
from tutor.engine.view import View


def _tactic(here: Situation) -> Reason | None:
    if here.is_nil:
        return nil_reasons.for_own_nil(here)
    for_a_nil = nil_reasons.for_partners_nil(here) or nil_reasons.against_a_nil(here)
    reason = for_a_nil or bid_reasons.for_the_set(here) or bid_reasons.for_bags(here)
    if reason or not here.has_use_for_books:
        return reason
    if here.best is None:
        return book_reasons.for_a_lead(here)
    return (book_reasons.for_taking(here) if here.takes_lead else None) or book_reasons.for_playing_low(here)


def reason_for(view: View, card: Card, voice: Voice) -> Reason | None:
    """A tactic whose conditions hold for this legal card. That alone does not make the card a good one."""
    here = Situation(view, card, voice)
    if len(here.legal) == 1:
        return Reason(Tactic.NO_CHOICE, "It is the only card you may play.")
    if reason := _tactic(here):
        return Reason(reason.tactic, capital(reason.fact), capital(reason.lesson))
    if len(equal_cards(view)) == 1:
        return Reason(Tactic.NO_CHOICE, f"{capital(the(here.legal))} do the same job here.")
    return None
