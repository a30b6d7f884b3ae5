"""Who won this book?"""

from tutor.coach import topics
from tutor.coach.books import who_won, why_it_loses
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.phrases import capital, join, the
from tutor.coach.voice import Voice
from tutor.engine.cards import Card, label
from tutor.engine.rules import Rules
from tutor.engine.table import Book, Play, winning_play
from tutor.engine.typed import InputError
from tutor.features.referee.onlooker import FIRST, numbered_voice, view_of_books
from tutor.features.referee.outcomes import CardChoices, Outcome, Question, Ruling, Told, toggled, written
from tutor.web.form import Form, parse_dealt

_PROMPTS = ("Tap the card that was led", "Tap the second card", "Tap the third card", "Tap the last card")


def _parse_book(text: str, rules: Rules) -> tuple[Card, ...]:
    cards = parse_dealt(text, rules.deck)
    if len(cards) > len(rules.seats):
        raise InputError(f"A book has only {len(rules.seats)} cards, and this one has {len(cards)}.")
    return cards


def _why_the_rest_lose(book: Book, best: Play, voice: Voice) -> str:
    suit_of, rest = voice.rules.deck.suit_of, [play for play in book if play != best]
    lower = [play.card for play in rest if suit_of(play.card) is suit_of(best.card)]
    said = [sentence for play in rest if play.card not in lower for sentence in why_it_loses(book, play, voice)]
    if lower:
        said.insert(0, capital(f"{the(lower)} {'ranks' if len(lower) == 1 else 'rank'} below {the(best.card)}."))
    return " ".join(dict.fromkeys(said))


def _rule(rules: Rules, book: Book, told: tuple[Told, ...]) -> Ruling:
    deck, voice = rules.deck, numbered_voice(rules)
    best = winning_play(book, deck)
    finding = capital(f"{the(best.card)} wins")
    topic = topics.TRUMP if deck.is_spade(best.card) else topics.WINNING
    order = ""
    if any(play.card in deck.top_spades for play in book):
        topic = topics.JOKERS
        order = f"The top spades here are the {join(map(label, (*deck.top_spades, Card('AS'))))}, in that order."
    said = Explanation(Tone.RIGHT, finding, who_won(book, voice), order, topic=topic)
    notes = {"Why the rest lose": _why_the_rest_lose(book, best, voice)}
    diagram = Diagram(view_of_books(rules, [book]), voice, lit=(best.card,), arriving=len(book))
    return Ruling(finding, said, diagram, (), notes, told)


def settle(rules: Rules, form: Form) -> Outcome:
    cards = form.read("book", lambda text: _parse_book(text, rules)) or ()
    form.check()
    told = (Told("The book", cards, {"book": written(cards[:-1])}),) if cards else ()
    if len(cards) == len(rules.seats):
        return _rule(rules, tuple(map(Play, rules.clockwise_from(FIRST), cards)), told)
    taps = {card: {"book": written(toggled(cards, card))} for card in rules.deck.cards}
    return Question(_PROMPTS[len(cards)], picker=CardChoices(rules.deck.cards, taps, cards), told=told)
