"""A nudge for choosing a card, made from the position alone."""

from tutor.coach.phrases import capital, suit_word, suits
from tutor.coach.voice import Voice
from tutor.engine.view import View


def card_hint(view: View, voice: Voice) -> str:
    table, who = view.table, voice.seat(view.seat)
    if table.suit_led is None or table.winning is None:
        return f"It is {who.owner} lead." + ("" if table.may_lead_spades else " Is a spade allowed yet?")
    top = capital(f"{voice.card(table.winning)} is on top.")
    if view.rules.deck.in_suit(view.hand, table.suit_led):
        return f"A {suit_word(table.suit_led)} was led, so look at {who.owner} {suits(table.suit_led)}. {top}"
    return capital(f"{who.does('have')} no {suits(table.suit_led)}, so any card is allowed. {top}")
