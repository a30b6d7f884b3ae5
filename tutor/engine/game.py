"""Whole games: shuffling, dealing, and going on from one hand to the next."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from tutor.engine.bidding import legal_bids
from tutor.engine.bids import BLIND_NIL
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.scoring import score_hand
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: str) -> tuple[T, ...]:
    """The items ordered by a hash, because links rely on it and `random.shuffle` may change between Pythons."""
    return tuple(sorted(items, key=lambda item: hashlib.sha256(f"{seed}/{item}".encode()).digest()))


def deal(
    rules: Rules, seed: str, opener: Seat = Seat.SOUTH, scores: tuple[int, ...] = (), bags: tuple[int, ...] = ()
) -> Position:
    drawing = rules.players == "two-player"
    table = Table.fresh(rules, opener, Phase.DRAW if drawing else Phase.BID)
    table = replace(table, scores=scores or table.scores, bags=bags or table.bags)
    cards = shuffled(rules.deck.cards, seed)
    hands = BySeat((seat, () if drawing else rules.deck.sort(cards[i::4])) for i, seat in enumerate(rules.seats))
    may_go_blind = frozenset(seat for seat in rules.seats if BLIND_NIL in legal_bids(table, seat, hand=None))
    return Position(table, hands, may_go_blind, stock=cards if drawing else ())


def next_hand(finished: Table, seed: str) -> Position | None:
    """The next deal of the game, or None when the game is won."""
    score = score_hand(finished)
    if score.winner is not None:
        return None
    return deal(finished.rules, seed, finished.rules.left_of(finished.opener), score.totals, score.bags)
