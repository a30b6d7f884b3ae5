"""Hands so poor that their holder may ask for a new deal."""

from collections.abc import Sequence
from typing import Literal

from tutor.engine.cards import JOKERS, Card, Suit
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.table import Phase, Table


def is_face(card: Card) -> bool:
    """Whether the card is an ace, a picture card or a joker. A promoted two is none of these."""
    return card in JOKERS or card[0] in "AKQJ"


def misdeal_ground(rules: Rules, hand: Sequence[Card]) -> Literal["no-spades", "no-faces"] | None:
    """What lets the holder of this whole hand ask for a new deal, if anything does."""
    if rules.misdeal in ("no-spades", "either") and not rules.deck.in_suit(hand, Suit.SPADES):
        return "no-spades"
    if rules.misdeal in ("no-faces", "either") and not any(map(is_face, hand)):
        return "no-faces"
    return None


def may_ask_for_new_deal(table: Table, seat: Seat, hand: Sequence[Card]) -> bool:
    """A player asks in place of their bid or, in a hand that bids itself, in place of their first card."""
    in_time = table.phase is (Phase.PLAY if table.bids_itself else Phase.BID) and seat not in table.bids
    return in_time and len(hand) == table.rules.hand_size and misdeal_ground(table.rules, hand) is not None
