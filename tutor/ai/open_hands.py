"""One deal with every hand in sight. The engine's rules of play, restated on whole numbers for speed.

Cards are bits in deck order. Spades come first, so of two cards that can win a book, the lower bit wins it.
Seats are their places in `Rules.seats`.
"""

from functools import reduce
from typing import NamedTuple

from tutor.engine.cards import Card, Suit
from tutor.engine.moves import force
from tutor.engine.position import Position
from tutor.engine.seats import Seat

Books = int
"""Each seat's count of books, packed into one number."""
Cards = tuple[int, ...]

_COUNT_BITS = 5
BOOKS_BITS = 4 * _COUNT_BITS
ONE_BOOK = tuple(1 << _COUNT_BITS * seat for seat in range(4))


class BitPosition(NamedTuple):
    """All of a position that bears on the rest of its play. Cards never change hands, so `live` gives every hand."""

    live: int
    """The cards held when this book began."""
    books: Books
    left: int
    """The books still to be won, this one included."""
    leader: int
    broken: bool
    laid: Cards = ()
    """This book's cards so far."""


class OpenHands:
    """One position, and how play can go on from it."""

    def __init__(self, position: Position) -> None:
        table, deck = position.table, position.rules.deck
        self._position, self.seats = position, position.rules.seats
        self.lead_breaks = position.rules.forced_lead_breaks
        self.bit = {card: 1 << place for place, card in enumerate(deck.cards)}
        self.card = {bit: card for card, bit in self.bit.items()}
        masks = {suit: sum(self.bit[card] for card in deck.suits[suit]) for suit in Suit}
        self.suits = tuple(masks.values())
        self.suit_of = {bit: masks[deck.suit_of(card)] for card, bit in self.bit.items()}
        held = [(seat, card) for seat, hand in position.hands.items() for card in hand]
        self.holder = {self.bit[card]: self.seats.index(seat) for seat, card in (*held, *table.book)}
        self.dealt = [sum(card for card in self.holder if self.holder[card] == seat) for seat in range(4)]
        self.start = BitPosition(
            live=sum(self.dealt),
            books=sum(table.books[seat] * one for seat, one in zip(self.seats, ONE_BOOK, strict=False)),
            left=max(map(len, position.hands.values())),
            leader=self.seats.index(table.leader),
            broken=table.may_lead_spades,
            laid=tuple(self.bit[play.card] for play in table.book),
        )
        self._binds_first_book = position.rules.first_book != "free" and not table.books_played
        self._binds_first_lead = table.is_first_lead and len(position.legal_cards) == 1

    def books_by_seat(self, books: Books) -> dict[Seat, int]:
        return {seat: books // one % (1 << _COUNT_BITS) for seat, one in zip(self.seats, ONE_BOOK, strict=False)}

    def cards_in(self, cards: int) -> list[Card]:
        """The cards in deck order."""
        found = []
        while cards:
            found.append(self.card[cards & -cards])
            cards &= cards - 1
        return found

    def turn(self, now: BitPosition) -> int:
        return (now.leader + len(now.laid)) % len(self.seats)

    def hand(self, now: BitPosition) -> int:
        """The cards of the seat whose turn it is."""
        return now.live & self.dealt[self.turn(now)]

    def has_own_rules(self, now: BitPosition) -> bool:
        """Whether a rule for the first book or the first lead may bind. Only the engine knows those."""
        is_first = now.left == self.start.left
        return is_first and (self._binds_first_book or (self._binds_first_lead and not now.laid))

    def legal(self, now: BitPosition) -> int:
        if self.has_own_rules(now):
            since = (self.card[card] for card in now.laid[len(self.start.laid) :])
            return sum(self.bit[card] for card in reduce(force, since, self._position).legal_cards)
        hand = self.hand(now)
        if now.laid:
            return hand & self.suit_of[now.laid[0]] or hand
        return hand if now.broken else hand & ~self.suits[0] or hand

    def winning(self, laid: Cards) -> int:
        best = laid[0]
        can_win = self.suit_of[best] | self.suits[0]
        for card in laid:
            if card < best and card & can_win:
                best = card
        return best

    def after(self, now: BitPosition, card: int) -> BitPosition:
        live, books, left, leader, broken, laid = now
        spades = self.suits[0]
        if card & spades and not broken:
            broken = not laid[0] & spades if laid else self.lead_breaks
        laid += (card,)
        if len(laid) < len(self.seats):
            return BitPosition(live, books, left, leader, broken, laid)
        winner = self.holder[self.winning(laid)]
        return BitPosition(live - sum(laid), books + ONE_BOOK[winner], left - 1, winner, broken)
