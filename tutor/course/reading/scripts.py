"""Cards that an author scripts for the table, and the rule of thumb for seats with none."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.ai.effort import CARD_PLAYED, spend
from tutor.coach.illegal import card_refusal
from tutor.coach.phrases import the
from tutor.coach.voice import Voice
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.engine.cards import Card
from tutor.engine.moves import force
from tutor.engine.notation import require_in_deck
from tutor.engine.position import Position
from tutor.engine.seats import Seat
from tutor.engine.table import Phase, Play, Table
from tutor.engine.typed import InputError


def require_held(position: Position, card: Card, line: int) -> None:
    """Refuse a card that is not in the hand of the seat whose turn it is."""
    if position.table.phase is Phase.DRAW:
        raise Mistake(line, f"Nobody can play {the(card)} while the draw is going on.", "Start a new `deal`.")
    if position.turn is None:
        raise Mistake(line, f"Nobody can play {the(card)}: the hands are empty.", "Remove it, or deal more cards.")
    if card in position.hands[position.actor]:
        return
    try:
        require_in_deck([card], position.rules.deck)
    except InputError as error:
        raise Mistake(line, error.cause, error.mend) from None
    turn, hand = position.actor.title(), position.hands[position.actor]
    holder = next((seat for seat, cards in position.hands.items() if card in cards), None)
    holds = f"{turn} holds {the(hand)}."
    if not position.made_up.isdisjoint(hand):
        holds = f"List {turn}'s cards in `deal`, so that none has to be made up."
    if holder is None:
        why = "was already played" if card in position.table.seen else "was not dealt"
        raise Mistake(line, f"{turn} does not hold {the(card)}: it {why}.", holds)
    if card in position.made_up:
        raise Mistake(line, f"It is {turn}'s turn, but {turn} was not dealt {the(card)}.", holds)
    mend = "Play goes clockwise from `leader`, and the winner of a book leads the next."
    raise Mistake(line, f"It is {turn}'s turn, but {the(card)} is in {holder.title()}'s hand.", mend)


def require_legal(position: Position, card: Card, line: int) -> None:
    require_held(position, card, line)
    if why := card_refusal(position.table, position.hands[position.actor], card, Voice(position.rules, you=None)):
        raise Mistake(line, f"It is illegal for {position.actor.title()} to play {the(card)} here.", why.text)


def play_script(position: Position, cards: Iterable[Card], line: int, only_legal: bool = True) -> Position:
    for card in cards:
        spend(CARD_PLAYED)
        if only_legal:
            require_legal(position, card, line)
        elif card not in position.legal_cards:
            require_held(position, card, line)
            position = replace(position, table=replace(position.table, had_illegal_card=True))
        position = force(position, card)
    return position


def play_written(position: Position, script: Node, only_legal: bool = True) -> Position:
    """Play the cards of a key. In a long script, a wrong one is blamed on its own line and book."""
    cards = script.cards()
    for place, card in enumerate(cards):
        try:
            position = play_script(position, [card], script.line, only_legal)
        except Mistake as mistake:
            table = position.table
            is_long = len(cards) > len(position.rules.seats) and table.phase is Phase.PLAY
            where = f"Book {table.books_played + 1}, card {len(table.book) + 1}: " if is_long else ""
            raise Mistake(script.lines_of_cards()[place], where + mistake.message, mistake.mend) from None
    return position


def by_rule_of_thumb(position: Position) -> list[Card]:
    """The legal cards, first choice first."""
    return in_order_of_choice(position.legal_cards, position.actor, position.table.winning, position.table)


def in_order_of_choice(legal: Iterable[Card], seat: Seat, best: Play | None, table: Table) -> list[Card]:
    """The rule of thumb, which reads only the table's rules and bids.

    Lesson format 1 fixes this order: changing it changes published lessons.
    """
    deck = table.rules.deck
    cheapest_first = sorted(legal, key=lambda card: (deck.is_spade(card), deck.rank_of(card)))
    if best is None:
        return cheapest_first
    partner_on_top, nil_on_top = best.seat is table.rules.partner_of(seat), best.seat in table.nil_bidders
    wants_book = seat not in table.nil_bidders and partner_on_top == nil_on_top
    return sorted(cheapest_first, key=lambda card: deck.beats(card, best.card) != wants_book)


def finish_book(position: Position) -> tuple[Position, tuple[Card, ...]]:
    cards = []
    while position.table.book:
        cards.append(by_rule_of_thumb(position)[0])
        position = force(position, cards[-1])
    return position, tuple(cards)
