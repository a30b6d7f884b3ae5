"""Why a move is refused: the rule, and the facts that prove it."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.engine.bids import Bid
from tutor.engine.cards import Card


class CardRule(StrEnum):
    FOLLOW_SUIT = "follow-suit"
    SPADES_NOT_BROKEN = "spades-not-broken"
    LOWEST_CLUB = "lowest-club"
    NO_SPADES_FIRST_BOOK = "no-spades-first-book"
    NOT_IN_HAND = "not-in-hand"
    NOT_IN_DECK = "not-in-deck"


class BidRule(StrEnum):
    NIL_OFF = "nil-off"
    BLIND_NIL_OFF = "blind-nil-off"
    BLIND_NIL_NOT_BEHIND = "blind-nil-not-behind"
    BLIND_NIL_LOOKED = "blind-nil-looked"
    BOARD = "board"
    BLIND_BID_OFF = "blind-bid-off"
    BLIND_BID_TOO_LOW = "blind-bid-too-low"
    BLIND_BID_LATE = "blind-bid-late"
    WHIZ = "whiz"
    MIRROR = "mirror"
    SUICIDE_NIL = "suicide-nil"
    SUICIDE_NUMBER = "suicide-number"


class TurnRule(StrEnum):
    WRONG_PHASE = "wrong-phase"
    PASS_COUNT = "pass-count"
    PASS_NOT_HELD = "pass-not-held"
    NO_MISDEAL = "no-misdeal"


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
