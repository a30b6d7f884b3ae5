"""Cards listed by suit, to be read on paper."""

from tutor.engine.cards import SYMBOLS, Card, Deck, Suit, label
from tutor.web.drawing import face


def by_suit(cards: frozenset[Card] | tuple[Card, ...], deck: Deck) -> tuple[str, ...]:
    """A line such as `♠ A K 4` for each suit held. Cards that rank above the A♠ come first, named in full."""
    plain = deck.sort(card for card in cards if card not in deck.top_spades)
    ranks = {suit: [face(card).rank for card in deck.in_suit(plain, suit)] for suit in Suit}
    promoted = (label(card) for card in deck.top_spades if card in cards)
    return (*promoted, *(" ".join([SYMBOLS[suit], *held]) for suit, held in ranks.items() if held))
