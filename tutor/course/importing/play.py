"""Following a record's books under one set of rules, to put their cards in order of play."""

from dataclasses import dataclass, field

from tutor.coach.phrases import count, the
from tutor.course.importing.record import Record, WrittenBook, WrittenCard
from tutor.course.reading.problems import Mistake
from tutor.engine.cards import Card, Suit, label
from tutor.engine.play import lay, refuse_card
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.table import Book, Table, winning_play


@dataclass
class Followed:
    """The play, as far as it fits the rules' order of turns."""

    leader: Seat | None
    cards: list[WrittenCard] = field(default_factory=list)
    slip: Mistake | None = None
    """Why the rest does not fit."""
    doubts: list[str] = field(default_factory=list)
    """A sentence for each book that the record gives to the wrong player."""
    illegal: int = 0


def _holder(record: Record, card: Card) -> Seat | None:
    """Who was dealt a card, if the hands that are given settle it."""
    holders = [seat for seat, hand in record.hands.items() if card in hand.cards]
    holders = holders or [seat for seat in record.seats if seat not in record.hands]
    return holders[0] if len(holders) == 1 else None


def _first_leader(record: Record, rules: Rules) -> Seat | None:
    if not record.books:
        return None
    if record.in_columns:
        return record.leader or record.opener or record.books[0].cards[0].seat
    for place, written in enumerate(record.books[0].cards[: len(rules.seats)]):
        if seat := written.seat or _holder(record, written.card):
            return rules.clockwise_from(seat)[-place]
    return record.opener or rules.left_of(next(iter(record.hands), rules.right_of(Seat.SOUTH)))


def _bridge_winner(book: Book, trumps: Suit | None, rules: Rules) -> Seat:
    deck = rules.deck
    led = deck.suit_of(book[0].card)

    def strength(card: Card) -> tuple[bool, bool, int]:
        return deck.suit_of(card) is trumps, deck.suit_of(card) is led, deck.rank_of(card)

    return max(book, key=lambda play: strength(play.card)).seat


def _out_of_turn(record: Record, table: Table, written: WrittenCard, seat: Seat) -> Mistake:
    name, number, due = record.name_of, table.books_played + 1, table.still_to_play[0]
    if table.book or not table.finished:
        message = (
            f"In book {number} it is {name(due)}'s turn, but the next card is {name(seat)}'s: {the(written.card)}."
        )
        return Mistake(written.line, message, "Play goes clockwise. Check that no card is missing or out of order.")
    best = winning_play(table.finished[-1], table.rules.deck).card
    message = f"{name(due)} wins book {number - 1} with {the(best)} and so leads next, but here {name(seat)} does."
    return Mistake(written.line, message, "Check the cards of both books, and which cards were high in your deck.")


def _lay(record: Record, table: Table, written: WrittenCard) -> Table:
    due, holder, name = table.still_to_play[0], _holder(record, written.card), record.name_of
    seat = written.seat or holder or due
    if written.card in table.seen:
        raise Mistake(written.line, f"The {label(written.card)} is played twice.", "Change one of them.")
    if (holder and holder is not seat) or (not holder and seat in record.hands):
        where = f"it is in {name(holder)}'s hand" if holder in record.hands and holder else "it is not in that hand"
        mend = "Mend the card or the hand. If cards were passed, give the hands as they were after the pass."
        raise Mistake(written.line, f"{name(seat)} plays {the(written.card)}, but {where}.", mend)
    if seat is not due:
        raise _out_of_turn(record, table, written, seat)
    return lay(table, written.card)


def _in_order(record: Record, book: WrittenBook, table: Table) -> list[WrittenCard]:
    seats, number = table.rules.clockwise_from(table.leader), table.books_played + 1
    if number > table.rules.hand_size:
        raise Mistake(book.line, f"This is book {number}, but a hand has only {table.rules.hand_size}.", "Remove it.")
    if len(book.cards) > len(seats) or (len(book.cards) < len(seats) and book is not record.books[-1]):
        message = f"Book {number} has {count(len(book.cards), 'card')}, but there are {len(seats)} players."
        raise Mistake(book.line, message, "Only the last book may be unfinished.")
    if not record.in_columns:
        return list(book.cards)
    return sorted(book.cards, key=lambda written: seats.index(written.seat or seats[-1]))


def follow(record: Record, rules: Rules) -> Followed:
    """The record's play under these rules. Bridge is followed only until Spades would give a book to another."""
    followed = Followed(_first_leader(record, rules))
    table = Table.fresh(rules, followed.leader or Seat.SOUTH)
    try:
        for number, book in enumerate(record.books, start=1):
            cards = _in_order(record, book, table)
            for written in cards:
                dealt = record.hands.get(table.still_to_play[0])
                hand = tuple(set(dealt.cards) - table.seen) if dealt else (written.card,)
                followed.illegal += refuse_card(table, hand, written.card) is not None
                table = _lay(record, table, written)
            is_whole = not table.book
            bridge_winner = is_whole and record.is_bridge and _bridge_winner(table.finished[-1], record.trumps, rules)
            if bridge_winner and bridge_winner is not table.leader:
                break
            followed.cards += cards
            if is_whole and book.winner and book.winner is not table.leader:
                best = winning_play(table.finished[-1], rules.deck)
                given, winner = record.name_of(book.winner), record.name_of(best.seat)
                followed.doubts.append(
                    f"Line {book.line} gives book {number} to {given}, but {winner} wins it with {the(best.card)}."
                )
    except Mistake as slip:
        followed.slip = slip
    return followed
