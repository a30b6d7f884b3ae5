"""What a legal card cost, beside the card that the lesson wanted."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.coach.explanation import Explanation
from tutor.coach.facts import card_facts, is_unbeatable
from tutor.coach.legal import explain_card
from tutor.coach.phrases import the
from tutor.coach.voice import Voice
from tutor.engine.cards import Card
from tutor.engine.view import View


def _cost(view: View, card: Card, better: Card, voice: Voice) -> str:
    table, deck = view.table, view.rules.deck
    this, other = card_facts(table, card), card_facts(table, better)
    on_top, better_on_top = this.winning == this.play, other.winning == other.play
    who = voice.seat(view.seat)
    if view.seat in table.nil_bidders:
        return f"{who} had a card that would stay under." if on_top and not better_on_top else ""
    if this.was_winning is None:
        return ""
    if on_top and not better_on_top and this.was_winning.seat is view.rules.partner_of(view.seat):
        return f"But {voice.card(this.was_winning)} was already winning."
    if better_on_top and not on_top:
        return f"{who} had a card that beats {the(this.was_winning.card)}."
    if on_top and better_on_top and deck.beats(card, better) and is_unbeatable(view, better):
        return f"A lower card would have won too, and saved {the(card)}."
    return ""


def explain_weaker_card(view: View, card: Card, better: Card, voice: Voice, replies: Sequence[Card]) -> Explanation:
    """A legal card, and what it cost. The better card is never named, since the learner is about to try again."""
    explanation = explain_card(view, card, voice, replies)
    cost = _cost(view, card, better, voice)
    return replace(explanation, effect="", advice=cost) if cost else explanation
