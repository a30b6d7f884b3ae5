"""Whole games: shuffling, dealing, and going on from one hand to the next."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from tutor.engine.bidding import may_bid_blind
from tutor.engine.moves import enter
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
    rules: Rules,
    seed: str,
    opener: Seat = Seat.SOUTH,
    scores: tuple[int, ...] = (),
    bags: tuple[int, ...] = (),
    sets: tuple[int, ...] = (),
    sets_in_a_row: tuple[int, ...] = (),
    is_first_hand: bool = False,
) -> Position:
    drawing = rules.players == "two-player"
    table = Table.fresh(rules, opener, Phase.DRAW if drawing else Phase.BID)
    table = replace(
        table,
        scores=scores or table.scores,
        bags=bags or table.bags,
        sets=sets or table.sets,
        sets_in_a_row=sets_in_a_row or table.sets_in_a_row,
        is_first_hand=is_first_hand,
    )
    cards, players = shuffled(rules.deck.cards, seed), len(rules.seats)
    hands = BySeat((seat, () if drawing else rules.deck.sort(cards[i::players])) for i, seat in enumerate(rules.seats))
    face_down = frozenset(seat for seat in rules.seats if may_bid_blind(table, seat))
    return enter(Position(table, hands, face_down, stock=cards if drawing else ()), table.phase)


def next_hand(finished: Table, seed: str) -> Position | None:
    """The next deal of the game, or None when the game is won. After a misdeal, the same player deals again."""
    rules, score = finished.rules, score_hand(finished)
    if score.winner is not None:
        return None
    again = finished.misdeal is not None
    opener = finished.opener if again else rules.left_of(finished.opener)
    is_first_hand = again and finished.is_first_hand
    return deal(rules, seed, opener, score.totals, score.bags, score.sets, score.sets_in_a_row, is_first_hand)
