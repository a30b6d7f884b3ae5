"""Dealing the unseen cards at random, in the ways that are still possible."""

import hashlib
from collections.abc import Sequence

import numpy as np

from tutor.ai.bits import Array, places
from tutor.engine.cards import Card, Deck, Suit
from tutor.engine.view import View


def generator_for(view: View) -> np.random.Generator:
    """A generator seeded by what the seat can see, so the same view gives the same deals in any process."""
    table = view.table
    seen = (view.seat, sorted(view.hands.items()), sorted(table.bids.items()), table.plays, view.stock_top)
    return np.random.default_rng(int.from_bytes(hashlib.sha256(repr(seen).encode()).digest()[:8]))


def deal_out(
    cards: Sequence[Card],
    deck: Deck,
    room: Sequence[int],
    odds: Array,
    deals: int,
    rng: np.random.Generator,
    spades: Sequence[int | None] = (),
) -> Array:
    """(holder, suit, deal): random hands. Each holder gets `room` cards, and the rest stay out of play.

    `odds` is (card, holder + 1), the last column for staying out. A deal's chance is the product of its cards' odds,
    so zero forbids a card. Counting the ways to finish from each state makes every draw exact, with no retries.
    `spades` is each holder's exact number of spades, where that is known. The cards must then be sorted.
    """
    holders = len(room)
    shape = tuple(space + 2 for space in room)  # index 0 on each axis is "overfull", with no way to finish
    strides = [int(np.prod(shape[holder + 1 :])) for holder in range(holders)]
    states = int(np.prod(shape))
    ways = np.zeros(states)
    ways[sum(strides)] = 1
    room_left = np.indices(shape).reshape(holders, states) - 1
    possible = (room_left >= 0).all(axis=0)
    has_its_spades = np.ones(states, bool)
    for holder, held in enumerate(spades):
        if held is not None:
            has_its_spades &= room_left[holder] == room[holder] - held
    last_spade = len(deck.in_suit(cards, Suit.SPADES)) - 1
    thresholds = []
    for index, card_odds in reversed(list(enumerate(odds))):
        if index == last_spade:
            ways = ways * has_its_spades
        shares = np.zeros((holders + 1, states))
        for holder, stride in enumerate(strides):
            shares[holder, stride:] = ways[:-stride] * card_odds[holder]
        shares[holders] = ways * card_odds[holders]
        for holder in range(holders):
            shares[holder + 1] += shares[holder]
        ways = shares[holders] * possible
        thresholds.append((shares[:holders] / np.maximum(ways, 1e-200)).clip(max=1).astype(np.float32))
    if not ways[-1]:
        raise NoSuchDealError

    hands = np.zeros((holders, 4, deals), np.uint16)
    state = np.full(deals, states - 1)
    steps = np.array([*strides, 0])
    owners = np.arange(holders, dtype=np.uint8)[:, None]
    draws = rng.random((len(cards), deals), np.float32)
    for card, limits, draw in zip(cards, reversed(thresholds), draws, strict=True):
        owner = (draw >= limits.take(state, axis=1)).sum(axis=0, dtype=np.uint8)
        suit, bit = places(deck)[card]
        hands[:, suit] |= (owner == owners) * np.uint16(bit)
        state -= steps.take(owner)
    return hands


class NoSuchDealError(ValueError):
    """The odds forbid every deal."""
