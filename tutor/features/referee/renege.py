"""Did someone renege? It shows in the books alone: a player fails to follow, and later plays that suit."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tutor.coach import topics
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.hindsight import explain_caught
from tutor.coach.phrases import capital, count, suit_word, the
from tutor.coach.voice import Voice
from tutor.course.frames import Button
from tutor.engine.cards import Card, Suit
from tutor.engine.notation import require_distinct
from tutor.engine.play import lay
from tutor.engine.refusals import CardRefusal, CardRule
from tutor.engine.rules import Rules
from tutor.engine.table import Play, Table
from tutor.engine.typed import InputError
from tutor.features.referee.onlooker import FIRST, numbered_voice, view_of_books
from tutor.features.referee.outcomes import PENALTY, CardChoices, Outcome, Question, Ruling, Told, written
from tutor.web.form import Form, parse_dealt, parse_player

_REOPENED = "more"
"""The value of `picking` that goes back to the cards even though there is a ruling to give."""


class Lapse(NamedTuple):
    """A card that did not follow suit."""

    before: Table
    play: Play
    led: Suit
    shown_later: tuple[Card, ...]


def _parse_books(text: str, rules: Rules) -> tuple[Card, ...]:
    """The cards played, in order. Each line holds whole books, but the last book may be unfinished."""
    size = len(rules.seats)
    cards: list[Card] = []
    lines = [line for line in re.split(r"[\n/]", text) if line.strip()]
    for index, line in enumerate(lines, start=1):
        more = parse_dealt(line, rules.deck)
        if len(more) % size and (index < len(lines) or len(more) > size):
            cause = f"Book {len(cards) // size + 1} has {count(len(more), 'card')}, but a book has {size}."
            raise InputError(cause, "Put each book on its own line.")
        cards += more
        require_distinct(cards)
    if len(cards) > size * rules.hand_size:
        raise InputError(f"That is more than {rules.hand_size} books, and a hand has only {rules.hand_size}.")
    return tuple(cards)


def _parse_names(text: str, rules: Rules) -> list[str]:
    names: list[str] = []
    for name in re.split(r"[,;]" if re.search(r"[,;]", text) else r"\s+", text.strip(",; \t\r\n")):
        names.append(parse_player(name, names))
        if len(names) > len(rules.seats):
            raise InputError(f"This game has only {len(rules.seats)} players.", "Put commas between their names.")
    return names


def _lapses(tables: list[Table]) -> Iterator[Lapse]:
    """Each card that did not follow suit. `tables` holds the table before each card, and then the last one."""
    plays, deck = tables[-1].plays, tables[-1].rules.deck
    for index, (before, play) in enumerate(zip(tables, plays, strict=False)):
        if (led := before.suit_led) is not None and led != deck.suit_of(play.card):
            later = (card for seat, card in plays[index:] if seat is play.seat)
            yield Lapse(before, play, led, deck.in_suit(later, led))


def _book_of(card: Card, table: Table) -> int:
    return [play.card for play in table.plays].index(card) // len(table.rules.seats) + 1


def _evidence(lapse: Lapse, table: Table, voice: Voice) -> str:
    seat, card = lapse.play
    shown = lapse.shown_later[0]
    failed = f"{voice.seat(seat)} played {the(card)} on a {suit_word(lapse.led)} in book {_book_of(card, table)}"
    return capital(f"{failed}, then {the(shown)} in book {_book_of(shown, table)}.")


def _guilty(reneges: list[Lapse], table: Table, voice: Voice) -> Ruling:
    first, *others = reneges
    seat, card = first.play
    finding = capital(f"{voice.seat(seat)} reneged in book {_book_of(card, table)}")
    caught = explain_caught(first.before, CardRefusal(CardRule.FOLLOW_SUIT, card, first.shown_later), voice)
    notes = {"The proof": _evidence(first, table, voice), "The penalty": PENALTY}
    if others:
        notes["And again"] = " ".join(_evidence(other, table, voice) for other in others)
    books = [(*table.finished, table.book)[_book_of(each, table) - 1] for each in (card, first.shown_later[0])]
    diagram = Diagram(view_of_books(table.rules, books), voice, first.shown_later, card, list_books=True)
    return Ruling(finding, replace(caught, headline=finding), diagram, notes=notes)


def _cleared(lapses: list[Lapse], table: Table, voice: Voice) -> Ruling:
    over = table.books_played == table.rules.hand_size
    fact = "Nobody played a suit after failing to follow it." if lapses else "Everyone followed suit."
    outcome, notes = "", {}
    if lapses and not over:
        outcome = "A later book could still show one."
        voids = dict.fromkeys((voice.seat(lapse.play.seat), suit_word(lapse.led)) for lapse in lapses)
        notes["Watch for"] = " ".join(f"A {suit} from {who}." for who, suit in voids)
    finding = "No renege" if over else "No renege in these books"
    return Ruling(finding, Explanation(Tone.RIGHT, finding, fact, outcome=outcome, topic=topics.FOLLOWING), notes=notes)


def _as_books(cards: tuple[Card, ...], size: int) -> str:
    return " / ".join(written(cards[start : start + size]) for start in range(0, len(cards), size))


def _next_card(table: Table, cards: tuple[Card, ...], voice: Voice) -> Question:
    deck, size = table.rules.deck, len(table.rules.seats)
    taps = {c: {"books": _as_books((*cards, c), size), "picking": "books"} for c in deck.cards if c not in cards}
    if not cards:
        help_ = "Start at the book you doubt, and go on in order."
        return Question("Tap the card that was led", help_, picker=CardChoices(deck.cards, taps))
    undo = {"books": _as_books(cards[:-1], size), "picking": "books"}
    answers = (Button("Undo", undo), Button("That's all", {"picking": ""}, primary=True))
    who = voice.seat(table.still_to_play[0])
    text = f"Book {table.books_played + 1}: what did {who} {'play' if table.book else 'lead'}?"
    if table.books_played == table.rules.hand_size:
        return Question(f"All {table.books_played} books are in", "", answers)
    return Question(text, "", answers, CardChoices(deck.cards, taps | {cards[-1]: undo}, cards[-1:]))


def settle(rules: Rules, form: Form) -> Outcome:
    cards = form.read("books", lambda text: _parse_books(text, rules)) or ()
    voice = numbered_voice(rules, form.read("names", lambda text: _parse_names(text, rules)) or ())
    form.check()
    tables = [Table.fresh(rules, FIRST)]
    for card in cards:
        tables.append(lay(tables[-1], card))
    table = tables[-1]
    lapses = list(_lapses(tables))
    reneges = [lapse for lapse in lapses if lapse.shown_later]
    latest = cards[(len(cards) - 1) // len(rules.seats) * len(rules.seats) :]
    told = (Told(f"Book {_book_of(cards[-1], table)}", latest, {"picking": _REOPENED}),) if cards else ()
    picking = form.typed.get("picking")
    just_caught = any(lapse.shown_later[0] == cards[-1] for lapse in reneges)
    finished = just_caught or table.books_played == rules.hand_size
    if not cards or picking == _REOPENED or (picking and not finished):
        return replace(_next_card(table, cards, voice), told=told)
    return replace(_guilty(reneges, table, voice) if reneges else _cleared(lapses, table, voice), told=told)
