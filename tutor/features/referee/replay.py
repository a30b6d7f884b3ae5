"""A renege looked for in the books themselves: a player fails to follow, and later plays that suit.

Who played a card follows from who led its book. A book may have been left out, so that is asked, and never assumed.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.coach import topics
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.hindsight import explain_caught
from tutor.coach.phrases import capital, count, suit_word, the
from tutor.coach.reneges import table_penalty
from tutor.coach.voice import Voice
from tutor.course.frames import Button
from tutor.engine.cards import Card, Suit
from tutor.engine.notation import require_distinct
from tutor.engine.play import lay
from tutor.engine.refusals import CardRefusal, CardRule
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.table import Book, Play, Table
from tutor.engine.typed import InputError, parse_number, parse_player
from tutor.features.referee.onlooker import FIRST, numbered_voice, view_of_books
from tutor.features.referee.outcomes import CardChoices, Facts, Outcome, Question, Ruling, Told, written
from tutor.features.referee.penalty import PUT_ON_PAD
from tutor.web.form import Form, parse_dealt

FACTS = ("books", "leaders", "names", "picking")

_ORDINALS = ("that was led", "that came second", "that came third", "that came last")
_ONE_BY_ONE = "who"
"""The value of `picking` that asks about each book in turn, since some were left out."""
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


def _parse_leaders(text: str, rules: Rules) -> list[Seat]:
    """Who led each book after the first, by player's number."""
    seats = rules.clockwise_from(FIRST)
    return [seats[parse_number(number, 1, len(seats), "a player") - 1] for number in text.split()]


def _written_leaders(leaders: Sequence[Seat], rules: Rules) -> str:
    return " ".join(str(rules.clockwise_from(FIRST).index(seat) + 1) for seat in leaders)


def _tables(rules: Rules, cards: Sequence[Card], leaders: Sequence[Seat]) -> list[Table]:
    """The table before each card, and then the last one. Once `leaders` run out, each book's winner leads the next."""
    tables = [Table.fresh(rules, FIRST)]
    for card in cards:
        table = lay(tables[-1], card)
        if not table.book and table.books_played <= len(leaders):
            table = replace(table, leader=leaders[table.books_played - 1])
        tables.append(table)
    return tables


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
    notes = {"The proof": _evidence(first, table, voice), "The penalty": table_penalty(table.rules)}
    if others:
        notes["And again"] = " ".join(_evidence(other, table, voice) for other in others)
    books = [(*table.finished, table.book)[_book_of(each, table) - 1] for each in (card, first.shown_later[0])]
    diagram = Diagram(view_of_books(table.rules, books), voice, first.shown_later, card, list_books=True)
    return Ruling(finding, replace(caught, headline=finding), diagram, notes=notes, offer=PUT_ON_PAD)


def _cleared(lapses: list[Lapse], table: Table, voice: Voice) -> Ruling:
    over = table.books_played == table.rules.hand_size
    fact = "Nobody played a suit after failing to follow it." if lapses else "Everyone followed suit."
    outcome, notes = "", {}
    if lapses and not over:
        outcome = "A book that is not here could still show one."
        voids = dict.fromkeys((voice.seat(lapse.play.seat), suit_word(lapse.led)) for lapse in lapses)
        notes["Watch for"] = " ".join(f"A {suit} from {who}." for who, suit in voids)
    finding = "No renege" if over else "No renege in these books"
    return Ruling(finding, Explanation(Tone.RIGHT, finding, fact, outcome=outcome, topic=topics.FOLLOWING), notes=notes)


def _as_books(cards: tuple[Card, ...], size: int) -> str:
    return " / ".join(written(cards[start : start + size]) for start in range(0, len(cards), size))


def _next_card(table: Table, cards: tuple[Card, ...], leaders: Sequence[Seat]) -> Question:
    rules, deck, size = table.rules, table.rules.deck, len(table.rules.seats)
    taps = {c: {"books": _as_books((*cards, c), size), "picking": "books"} for c in deck.cards if c not in cards}
    if not cards:
        help_ = "Start at the book you doubt. Give each book's cards in order of play. Player 1 is its leader."
        return Question("Tap the card that was led", help_, picker=CardChoices(deck.cards, taps))
    still_led = _written_leaders(leaders[: max(len(cards) - 2, 0) // size], rules)
    undo = {"books": _as_books(cards[:-1], size), "leaders": still_led, "picking": "books"}
    answers = (Button("Undo", undo), Button("That's all", {"picking": ""}, primary=True))
    if table.books_played == rules.hand_size:
        return Question(f"All {table.books_played} books are in", "", answers)
    text = f"Book {table.books_played + 1}: tap the card {_ORDINALS[len(table.book)]}"
    return Question(text, "", answers, CardChoices(deck.cards, taps | {cards[-1]: undo}, cards[-1:]))


def _telling_play(book: Book, lapses: list[Lapse], table: Table) -> Play:
    """The card that people will remember in a book: one of a suit that somebody had denied, or else the lead."""
    number = _book_of(book[0].card, table)
    earlier = [lapse for lapse in lapses if _book_of(lapse.play.card, table) < number]
    proving = [play for play in book if any(play.card in lapse.shown_later for lapse in earlier)]
    denied = [play for play in book if any(table.rules.deck.suit_of(play.card) is lapse.led for lapse in earlier)]
    return (proving or denied or book)[0]


def _who_led(table: Table, lapses: list[Lapse], leaders: list[Seat], one_by_one: bool, voice: Voice) -> Question:
    """The question that settles who led the books that `leaders` does not reach."""
    rules = table.rules
    books = [book for book in (*table.finished, table.book) if book][len(leaders) + 1 :]
    plays = [_telling_play(book, lapses, table) for book in books]
    unsure = Button("Not sure", dict.fromkeys(FACTS, ""))
    if not one_by_one:
        proofs = {card for lapse in lapses for card in lapse.shown_later}
        seat, card = next((play for play in plays if play.card in proofs), plays[0])
        so = f"{voice.seat(seat)} played {the(card)}"
        help_ = f"If so, with the cards in order of play, each winner led the next book, and {so}."
        straight = _written_leaders([*leaders, *(book[0].seat for book in books)], rules)
        yes = Button("Yes, none is left out", {"leaders": straight, "picking": ""})
        no = Button("No, I skipped some", {"picking": _ONE_BY_ONE})
        return Question("Did each book come right after the one before?", help_, (yes, no, unsure))
    answers, picking = [], _ONE_BY_ONE if len(books) > 1 else ""
    for seat, first_card in table.finished[0]:
        leader = rules.clockwise_from(seat)[-books[0].index(plays[0])]
        changes = {"leaders": _written_leaders([*leaders, leader], rules), "picking": picking}
        answers.append(Button(f"{voice.seat(seat)}, who had {the(first_card)}", changes))
    help_ = "Play goes clockwise, so that tells who played the rest of its book."
    return Question(f"Who played {the(plays[0].card)}?", help_, (*answers, unsure))


def is_wanted(facts: Facts) -> bool:
    return any(fact in facts for fact in FACTS)


def settle(rules: Rules, form: Form) -> Outcome:
    cards = form.read("books", lambda text: _parse_books(text, rules)) or ()
    later_books = max(len(cards) - 1, 0) // len(rules.seats)
    leaders = (form.read("leaders", lambda text: _parse_leaders(text, rules)) or [])[:later_books]
    voice = numbered_voice(rules, form.read("names", lambda text: _parse_names(text, rules)) or ())
    form.check()
    tables = _tables(rules, cards, leaders)
    table = tables[-1]
    lapses = list(_lapses(tables))
    reneges = [lapse for lapse in lapses if lapse.shown_later]
    told = [Told(f"Book {later_books + 1}", cards[later_books * len(rules.seats) :], {"picking": _REOPENED})]
    if leaders:
        told.append(Told("Who led", (), {"leaders": "", "picking": ""}))
    picking = form.typed.get("picking", "")
    seems_caught = any(lapse.shown_later[0] == cards[-1] for lapse in reneges)
    finished = seems_caught or table.books_played == rules.hand_size
    outcome: Outcome
    if not cards or picking == _REOPENED or (picking not in ("", _ONE_BY_ONE) and not finished):
        outcome = _next_card(table, cards, leaders)
    elif lapses and len(leaders) < later_books:
        outcome = _who_led(table, lapses, leaders, picking == _ONE_BY_ONE, voice)
    else:
        outcome = _guilty(reneges, table, voice) if reneges else _cleared(lapses, table, voice)
    return replace(outcome, told=tuple(told) if cards else ())
