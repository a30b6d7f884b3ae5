"""Small pieces of English that every explanation shares."""

from collections.abc import Iterable

from tutor.engine.bids import Bid
from tutor.engine.cards import JOKERS, RANKS, Card, Suit, label
from tutor.engine.notation import RANK_NAMES


def join(words: Iterable[str], last: str = "and") -> str:
    *first, final = list(words) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def the(cards: Card | Iterable[Card], last: str = "and") -> str:
    """Cards with their article: `the K♥`, or `the K♥, 6♥ or 2♥`."""
    return "the " + (label(Card(cards)) if isinstance(cards, str) else join(map(label, cards), last))


def spoken(card: Card) -> str:
    """A card's name for screen readers: `king of hearts`."""
    return label(card) if card in JOKERS else f"{RANK_NAMES[RANKS.index(card[0])]} of {suits(Suit(card[1]))}"


def suits(suit: Suit) -> str:
    return suit.name.lower()


def suit_word(suit: Suit) -> str:
    return suits(suit)[:-1]


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def ordinal(number: int) -> str:
    """A place from 1 to 20: `third`, `12th`."""
    words = ("first", "second", "third", "fourth", "fifth")
    return words[number - 1] if number <= len(words) else f"{number}th"


def figure(number: int) -> str:
    """A number, with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else figure(number)


def bid_word(bid: Bid) -> str:
    return str(bid).replace("-", " ") if bid.named else "with the team"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_stop(text: str) -> str:
    """Words as a whole sentence."""
    return text if text.endswith((".", "!", "?")) else f"{text}."
