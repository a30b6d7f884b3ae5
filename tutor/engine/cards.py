"""Cards, suits, and the decks that say what each card counts as."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NewType

Card = NewType("Card", str)
"""A card in machine form: `KH`, `TS`, `BJ`."""

RANKS = "23456789TJQKA"

KING = 13
"""A king's rank, as `Deck.rank_of` gives it."""
BIG_JOKER = Card("BJ")
LITTLE_JOKER = Card("LJ")
JOKERS = (BIG_JOKER, LITTLE_JOKER)


class Suit(StrEnum):
    """The suits in the order a hand is shown, so that colours alternate."""

    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"


SYMBOLS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}


def label(card: Card) -> str:
    """The card as people see it: `10♠`, `big joker`."""
    if card in JOKERS:
        return "big joker" if card == BIG_JOKER else "little joker"
    return card[0].replace("T", "10") + SYMBOLS[card[1]]


class Deck:
    """The cards in play, with the suit that each counts as and its strength in that suit."""

    def __init__(self, top_spades: str = "", removed: str = "") -> None:
        self.top_spades = tuple(map(Card, top_spades.split()))
        self.removed = tuple(map(Card, removed.split()))
        moved = self.top_spades + self.removed
        plain = {suit: [Card(rank + suit) for rank in reversed(RANKS)] for suit in Suit}
        self.suits = {suit: tuple(card for card in plain[suit] if card not in moved) for suit in Suit}
        self.suits[Suit.SPADES] = self.top_spades + self.suits[Suit.SPADES]
        self.cards = tuple(card for suit in Suit for card in self.suits[suit])
        self.lowest_club = self.suits[Suit.CLUBS][-1]
        self._suit = {card: suit for suit in Suit for card in self.suits[suit]}
        self._place = {card: place for place, card in enumerate(self.cards)}

    def __contains__(self, card: object) -> bool:
        return card in self._suit

    def suit_of(self, card: Card) -> Suit:
        """The suit a card counts as for following, breaking, leading and winning."""
        return self._suit[card]

    def is_spade(self, card: Card) -> bool:
        return self._suit[card] is Suit.SPADES

    def is_disguised(self, card: Card) -> bool:
        """Whether the card is a spade that does not look like one."""
        return card in self.top_spades and card[1] != Suit.SPADES

    def rank_of(self, card: Card) -> int:
        """A card's rank: 2 to 14 for plain cards; cards promoted above the ace of spades go on from 15."""
        if card in self.top_spades:
            return 14 + len(self.top_spades) - self.top_spades.index(card)
        return RANKS.index(card[0]) + 2

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over from `best`, the card winning a book so far."""
        if self._suit[card] is self._suit[best]:
            return self._place[card] < self._place[best]
        return self.is_spade(card)

    def in_suit(self, cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
        return tuple(card for card in cards if self._suit[card] is suit)

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The cards by suit, highest first."""
        return tuple(sorted(cards, key=self._place.__getitem__))


DECKS = {
    "none": Deck(),
    "big-little": Deck("BJ LJ", removed="2H 2D"),
    "joker-joker-deuce": Deck("BJ LJ 2S", removed="2H 2D"),
    "joker-joker-deuce-deuce": Deck("BJ LJ 2D 2S", removed="2H 2C"),
}


@cache
def deck_without(jokers: str, removed: str) -> Deck:
    """One of `DECKS`, with these cards taken out in place of its own."""
    return Deck(" ".join(DECKS[jokers].top_spades), removed)
