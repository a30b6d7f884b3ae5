"""Words written for a screen, made fit for paper."""

import re

from tutor.coach.phrases import capital
from tutor.engine.cards import SYMBOLS, Card, Deck, Suit, label

_TOUCH = re.compile(r"\b(?:tap|click)(?:(p?ing)|(s)|(p?ed))?\b(?: on\b(?! purpose))?", re.IGNORECASE)
_THEN_WATCH = re.compile(r",? (?:and|then) (?:watch|see) [^.?!]*")


def _circle(match: re.Match[str]) -> str:
    word = "circl" + ("ing" if match[1] else "es" if match[2] else "ed" if match[3] else "e")
    return capital(word) if match[0][0].isupper() else word


def on_paper(text: str) -> str:
    """Cards are circled, not tapped, and nothing moves afterwards."""
    circled, changes = _TOUCH.subn(_circle, text)
    return _THEN_WATCH.sub("", circled) if changes else text


def by_suit(cards: frozenset[Card] | tuple[Card, ...], deck: Deck) -> tuple[str, ...]:
    """Such as `♠ A K 4`, one for each suit held. Cards that rank above the A♠ come first, named in full."""
    plain = deck.sort(card for card in cards if card not in deck.top_spades)
    ranks = {suit: [label(card)[:-1] for card in deck.in_suit(plain, suit)] for suit in Suit}
    promoted = (label(card) for card in deck.top_spades if card in cards)
    return (*promoted, *(" ".join([SYMBOLS[suit], *held]) for suit, held in ranks.items() if held))
