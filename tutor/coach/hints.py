"""Nudges made from the position alone: where to look for a card, and what a goal asks."""

from tutor.ai.goals import Aim, Goal
from tutor.coach.facts import keeps_spades_off
from tutor.coach.phrases import capital, count, join, suit_word, suits
from tutor.coach.voice import Voice
from tutor.engine.view import View


def card_hint(view: View, voice: Voice) -> str:
    table, who = view.table, voice.seat(view.seat)
    if keeps_spades_off(table):
        rule = "lowest clubs go on it" if view.rules.first_book == "lowest-clubs" else "spades are kept off it"
        led = "" if table.suit_led is None else f" A {suit_word(table.suit_led)} was led."
        return f"This is the first book, and here {rule}.{led}"
    if table.suit_led is None or table.winning is None:
        return f"It is {who.owner} lead." + ("" if table.may_lead_spades else " Is a spade allowed yet?")
    top = capital(f"{voice.card(table.winning)} is on top.")
    if view.rules.deck.in_suit(view.hand, table.suit_led):
        return f"A {suit_word(table.suit_led)} was led, so look at {who.owner} {suits(table.suit_led)}. {top}"
    return capital(f"{who.does('have')} no {suits(table.suit_led)}, so any card is allowed. {top}")


_AIMS = {
    Aim.MAKE_CONTRACT: "make the contract",
    Aim.MAKE_NIL: "make the nil",
    Aim.SET_THEM: "set them",
    Aim.BUST_NIL: "bust their nil",
    Aim.NO_BAGS: "take no more bags",
}


def goal_words(goal: Goal) -> str:
    """A goal, to follow "The goal is to"."""
    books = [f"win {count(goal.books, 'book')}"] if goal.books else []
    return join([*books, *(_AIMS[aim] for aim in goal.aims)])
