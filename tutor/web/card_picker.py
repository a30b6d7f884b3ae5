"""Lays a deck out for templates/card_picker.html, the one control for picking cards."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tutor.engine.cards import Card, Deck, Suit
from tutor.engine.seats import Seat
from tutor.web.drawing import Face, face


class Slot(NamedTuple):
    """One card's place in the picker. A face with no link leaves a gap, so that the other cards do not move."""

    face: Face
    badge: str
    """The initial of the seat that holds the card."""


def card_picker(
    deck: Deck,
    shown: Sequence[Card],
    hrefs: Mapping[Card, str],
    lit: Collection[Card] = (),
    holders: Mapping[Card, Seat] | None = None,
) -> list[list[Slot]]:
    """The picker's slots, in a row for each suit that is shown."""

    def slot(card: Card) -> Slot:
        drawn = face(card)._replace(mark="lit" if card in lit else "", href=hrefs.get(card, ""))
        if holders and card in holders:
            return Slot(drawn._replace(name=f"{drawn.name}, held by {holders[card].title()}"), holders[card][0].upper())
        return Slot(drawn, "")

    return [list(map(slot, cards)) for suit in Suit if (cards := deck.in_suit(shown, suit))]
