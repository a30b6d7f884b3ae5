"""Why a move is refused: the rule, and the facts that prove it."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.engine.bids import Bid
from tutor.engine.cards import Card


class CardRule(StrEnum):
    FOLLOW_SUIT = "follow-suit"
    SPADES_NOT_BROKEN = "spades-not-broken"
    LOWEST_CLUB = "lowest-club"
    NOT_IN_HAND = "not-in-hand"
    NOT_IN_DECK = "not-in-deck"


class BidRule(StrEnum):
    NIL_OFF = "nil-off"
    BLIND_NIL_OFF = "blind-nil-off"
    BLIND_NIL_NOT_BEHIND = "blind-nil-not-behind"
    BLIND_NIL_LOOKED = "blind-nil-looked"
    BOARD = "board"


class TurnRule(StrEnum):
    WRONG_PHASE = "wrong-phase"
    PASS_COUNT = "pass-count"
    PASS_NOT_HELD = "pass-not-held"


@dataclass(frozen=True)
class CardRefusal:
    rule: CardRule
    card: Card
    allowed: tuple[Card, ...]
    """The legal cards. Holding them is also what proves the refusal."""


@dataclass(frozen=True)
class BidRefusal:
    rule: BidRule
    bid: Bid
    allowed: tuple[Bid, ...]


@dataclass(frozen=True)
class TurnRefusal:
    rule: TurnRule


Refusal = CardRefusal | BidRefusal | TurnRefusal
