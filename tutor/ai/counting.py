"""Counting a hand as a person does, and the rule-of-thumb bids, passes and draws that follow from it."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from tutor.ai.bits import IS_SPADES, SPADES, Array, Merit, best_suit, encode, highest, lowest, size
from tutor.engine.bidding import legal_bids
from tutor.engine.bids import Bid
from tutor.engine.cards import KING, RANKS, Card, Deck, Suit
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table

NIL_ABOVE = 0.55
NIL_ALONE_ABOVE = 0.87
"""The `nil_safety` above which the rule of thumb bids nil, with a partner and without."""
WHIZ_NIL_ABOVE = 0.3
SUICIDE_NIL_ABOVE = 0.03
"""The same, when the only other choice is the number of spades, or a nil for the partner."""
SUICIDE_BOOKS = 0.75
"""The books to add to the count when two of the four players are ducking."""


@dataclass(frozen=True)
class Count:
    """Books expected, in quarters of a book."""

    honours: Array
    """(place from the top of the suit, suit, deal): what each high card is worth."""
    long_spades: Array
    cuts: Array
    """(suit, deal): what being short in each suit is worth."""

    @property
    def books(self) -> Array:
        books: Array = (self.honours.sum(axis=(0, 1), dtype=np.int16) + self.long_spades + self.cuts.sum(axis=0)) / 4
        return books


def count_hand(hand: Array, rules: Rules) -> Count:
    top = highest(encode(rules.deck.cards, rules.deck))
    held = np.stack([(hand & top >> place) != 0 for place in range(4)])
    ace, king, queen, jack = held
    length = size(hand)
    spades = length[SPADES]
    honours = np.zeros(held.shape, Merit)
    if rules.players == "two-player":
        honours[:] = held * np.array([4, 3, 2, 1], Merit)[:, None, None]
        honours[:, SPADES] = held[:, SPADES] * 4
        return Count(honours, (spades - held[:, SPADES].sum(axis=0)) * 3, np.zeros_like(length))

    if rules.players == "three-player":  # suits are longer, so they go round more often before a cut
        honours[0] = ace * Merit(4)
        honours[1] = king * (length > 1) * Merit(3)
        honours[2] = queen * (length > 2) * (Merit(2) + (ace | king) * (length < 7))
        honours[3] = jack * (length > 3) * (length < 7)
    else:
        honours[0] = ace * (Merit(4) - (length > 6) * Merit(2))
        honours[1] = king * (length > 1) * (length < 6) * (Merit(3) - (length == 5))
        honours[2] = queen * (length > 2) * (length < 5) * (Merit(1) + (ace | king))
    higher = np.zeros_like(spades)
    for place, has in enumerate((ace, king, queen, jack)):
        honours[place, SPADES] = has[SPADES] * (spades > place) * np.maximum(4 - (place - higher), 2)
        higher += has[SPADES]
    counted = (honours[:, SPADES] > 0).sum(axis=0, dtype=Merit)
    usual = 12 + (len(rules.deck.suits[Suit.SPADES]) - len(RANKS)) * 3 // 2  # jokers make every hand longer in spades
    long = np.clip(spades * 4 - usual, 0, (spades - counted) * 4)
    spare = spades - counted - (long + 2) // 4
    cuts = np.zeros_like(length)
    for shortness, worth in ((0, 4), (1, 3), (2, 1)):
        for suit in range(1, 4):
            uses = (length[suit] == shortness) & (spare > 0)
            cuts[suit] += uses * Merit(worth)
            spare -= uses
    return Count(honours, long, cuts)


@cache
def _suit_safety(cards: int, trump: bool) -> Array:
    """For each holding in a suit of this many cards, roughly the chance that it never wins a book."""
    holdings = np.arange(1 << cards, dtype=np.uint16)
    others = np.maximum(cards - size(holdings), 1)
    safety = np.ones(len(holdings), np.float32)
    rest = holdings.copy()
    risks = ((0.95, 4), (1, 3.5), (1, 2.5), (1, 0.3)) if trump else ((0.55, 3), (0.45, 3), (0.25, 3), (0.1, 3))
    for weight, power in risks:
        card = lowest(rest)
        beaten = size(~holdings & (card - 1)) * (card != 0)
        safety *= 1 - weight * (beaten / others) ** power
        rest ^= card
    return safety * (rest == 0) if trump else safety


def nil_safety(hand: Array, deck: Deck) -> Array:
    """A rough chance of making nil, from the hand alone."""
    safety: Array = np.ones(hand.shape[-1], np.float32)
    for index, suit in enumerate(Suit):
        safety *= _suit_safety(len(deck.suits[suit]), suit is Suit.SPADES).take(hand[index])
    return safety


@lru_cache(maxsize=32)
def _nearest_legal_bids(rules: Rules) -> Array:
    """(partner's bid, wished-for bid): the legal bid nearest to each wish. The last row is for bidding first."""
    fresh = Table.fresh(rules, phase=Phase.BID)
    partner = rules.partner_of(Seat.SOUTH)
    wishes = range(rules.hand_size + 1)
    heard = [replace(fresh, bids=BySeat({partner: Bid(books)})) if partner else fresh for books in wishes]

    def nearest(legal: tuple[Bid, ...], wish: int) -> int:
        books = (bid.books for bid in legal if bid.books or not wish)
        return min(books, key=lambda each: abs(each - wish), default=0)  # with no number allowed, it is nil

    choices = (legal_bids(table, Seat.SOUTH, hand=()) for table in (*heard, fresh))
    return np.array([[nearest(legal, wish) for wish in wishes] for legal in choices], np.int16)


def expected_books(hand: Array, rules: Rules) -> Array:
    books: Array = count_hand(hand, rules).books + (SUICIDE_BOOKS if rules.bidding == "suicide" else 0)
    return books


def nil_above(rules: Rules) -> float:
    usual = NIL_ABOVE if rules.has_partners else NIL_ALONE_ABOVE
    return {"whiz": usual - NIL_ABOVE + WHIZ_NIL_ABOVE, "suicide": SUICIDE_NIL_ABOVE}.get(rules.bidding, usual)


def thumb_bid(hand: Array, rules: Rules, partner_bid: Array | None) -> Array:
    """The legal bid nearest to the count of each hand. `partner_bid` is None until the partner has bid."""
    heard = -1 if partner_bid is None else partner_bid
    wants_nil = (nil_safety(hand, rules.deck) > nil_above(rules)) & (heard != 0) & (rules.players != "two-player")
    if rules.bidding in ("whiz", "mirror"):
        spades: Array = size(hand[SPADES]) * ~(wants_nil & (rules.bidding == "whiz"))
        return spades
    nearest = _nearest_legal_bids(rules)
    room = rules.hand_size if partner_bid is None else np.maximum(rules.hand_size - partner_bid, 1)
    wish = np.clip(expected_books(hand, rules) + 0.25, 1, room).astype(np.int16)
    bids: Array = nearest[heard, wish * ~(wants_nil & (nearest[heard, 0] == 0))]
    return bids


def thumb_pass(hand: Array, deck: Deck, cards: int, from_nil: bool) -> Array:
    """The cards to pass: a nil's most dangerous ones, or its partner's low ones. The partner keeps spades."""
    whole = encode(deck.cards, deck)
    kept = hand.copy()
    for _ in range(cards):
        card = highest(kept) if from_nil else lowest(kept)
        height = size(whole & (card - 1))
        if from_nil:
            merit = height * 2 + IS_SPADES * (size(kept) * 4) + size(lowest(kept) - 1) - size(kept) * ~IS_SPADES * 2
        else:
            merit = -height - IS_SPADES * np.int16(8)
        kept ^= best_suit(card, merit)
    passed: Array = hand ^ kept
    return passed


def is_worth_keeping(card: Card, deck: Deck, for_nil: bool) -> bool:
    """In the two-player draw, whether this card beats an unknown one."""
    if for_nil:
        return not deck.is_spade(card) and deck.rank_of(card) <= 9
    return deck.is_spade(card) or deck.rank_of(card) >= KING
