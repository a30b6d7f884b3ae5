"""Words written for a screen, made fit for paper."""

import re

from tutor.coach.phrases import capital
from tutor.engine.cards import SYMBOLS, Card, Deck, Suit, label

_TOUCH = re.compile(r"\b(?:tap|click)(?:(p?ing)|(s)|(p?ed))?\b(?: on\b(?! purpose))?", re.IGNORECASE)
_THEN_WATCH = re.compile(r",? (?:and|then) (?:watch|see) [^.?!]*")

_OPEN_GONE = re.compile(r"\b([Oo])pen(?= \W*Cards gone)")
_TRY_FIRST = re.compile(r"^Try again[.!] |Try to [^.?!]*\. Then (\w)")


def _circle(match: re.Match[str]) -> str:
    word = "circl" + ("ing" if match[1] else "es" if match[2] else "ed" if match[3] else "e")
    return capital(word) if match[0][0].isupper() else word


def on_paper(text: str) -> str:
    """Cards are circled, not tapped. Nothing moves afterwards, nothing is folded away, and there is one try."""
    text = _OPEN_GONE.sub(lambda match: "Look at" if match[1] == "O" else "look at", text)
    text = _TRY_FIRST.sub(lambda match: (match[1] or "").upper(), text)
    circled, changes = _TOUCH.subn(_circle, text)
    return _THEN_WATCH.sub("", circled) if changes else text


def by_suit(cards: frozenset[Card] | tuple[Card, ...], deck: Deck) -> tuple[str, ...]:
    """Such as `♠ A K 4`, one for each suit held. Cards that rank above the A♠ come first, named in full."""
    plain = deck.sort(card for card in cards if card not in deck.top_spades)
    ranks = {suit: [label(card)[:-1] for card in deck.in_suit(plain, suit)] for suit in Suit}
    promoted = (label(card) for card in deck.top_spades if card in cards)
    return (*promoted, *(" ".join([SYMBOLS[suit], *held]) for suit, held in ranks.items() if held))
