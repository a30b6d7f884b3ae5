"""What the end of a hand is worth to each side, in points, for many deals at once."""

import numpy as np

from tutor.ai.bits import Array
from tutor.engine.rules import Rules
from tutor.engine.table import Table

WINNING_THE_GAME = 200
"""Points added for winning the game with this hand, and taken off for losing it."""
TOWARD_LOSING = 100
"""Where sets lose the game, the points that a full count of them costs along the way."""


def by_side(by_seat: Array, rules: Rules) -> Array:
    summed: Array = by_seat[:2] + by_seat[2:] if rules.has_partners else by_seat
    return summed


def counted_books(rules: Rules, bids: Array, books: Array) -> Array:
    """(side, deal): the books that count toward each contract."""
    return by_side(books if rules.nil_books == "count" else books * (bids != 0), rules)


def _shortfall(table: Table, bids: Array, books: Array) -> tuple[Array, Array]:
    """(side, deal): each contract, and the books that it missed by. A hand that bids itself is its own contract."""
    rules = table.rules
    if table.bids_itself:
        won = by_side(books, rules)
        contract = np.maximum(won, rules.board if rules.short_first_hand == "set" else 0)
        return contract, contract - won
    contract = by_side(bids, rules)
    return contract, np.maximum(contract - counted_books(rules, bids, books), 0)


def _made(table: Table, contract: Array, is_blind: Array) -> Array:
    rules = table.rules
    if table.bids_itself:
        return 10 * contract
    points = np.where(rules.ten_for_200 & (contract >= 10), rules.ten_made, 10 * contract)
    points = np.where(is_blind, 20 * contract, points)
    if isinstance(rules.bid_boston, int):
        points = np.where(contract == rules.hand_size, rules.bid_boston, points)
    return points


def _set_cost(rules: Rules, contract: Array, short: Array) -> Array:
    cost: Array = 10 * {"bid": contract, "missed": short, "nothing": 0 * contract}[rules.set_cost]
    if rules.ten_for_200 and isinstance(rules.ten_missed, int):
        return np.where(contract >= 10, rules.ten_missed, cost)
    return cost


def is_thrown_in(table: Table, bids: Array) -> Array:
    """(deal,): whether the bids are too low for the hand to be played."""
    too_low: Array = bids.sum(axis=0) < table.rules.min_table_bid
    return too_low


def score(table: Table, bids: Array, books: Array, blind: Array, whole: bool = True) -> tuple[Array, Array]:
    """Each side's points for a hand that was played, and the bags it carries on. Arrays are (seat, deal) or (seat, 1).

    Part of a hand cannot be set, so unless it is `whole` each book toward a contract is worth ten.
    """
    rules = table.rules
    bids, books = bids.astype(np.int32), books.astype(np.int32)
    contract, short = _shortfall(table, bids, books)
    if whole:
        made = _made(table, contract, by_side(blind * (bids != 0) * 1, rules) > 0)
        points = np.where(short > 0, -_set_cost(rules, contract, short), made)
    else:
        points = 10 * (contract - short)
    extra = np.maximum(counted_books(rules, bids, books) - contract, 0)
    nil_bags = by_side(books * (bids == 0), rules) * rules.nil_books_are_bags
    paid_bags = extra if rules.nil_books == "unpaid-bags" else extra + nil_bags
    stakes = np.where(blind, rules.blind_nil or 0, rules.nil or 0) * (bids == 0)
    points = points + by_side(np.where(books == 0, stakes, -stakes), rules) + paid_bags * rules.bag_points
    points += (by_side(books, rules) == rules.hand_size) * rules.boston_bonus
    bags = extra + nil_bags + np.array(table.bags)[:, None]
    if rules.bag_limit is not None:
        penalties, bags = np.divmod(bags, rules.bag_limit)
        points -= penalties * rules.bag_penalty
    return points, bags


def _set_limits(table: Table) -> list[tuple[int, tuple[int, ...]]]:
    """Each number of sets that loses the game, with each side's count toward it."""
    limits = ((table.rules.sets_lose, table.sets), (table.rules.sets_in_a_row_lose, table.sets_in_a_row))
    return [(limit, so_far) for limit, so_far in limits if limit]


def winners(table: Table, bids: Array, books: Array, points: Array) -> Array:
    """(side, deal): who wins the game with this hand, if anyone does."""
    rules = table.rules
    totals = points + np.array(table.scores)[:, None]
    contract, short = _shortfall(table, bids, books)
    loses = np.zeros(totals.shape, bool)
    for limit, so_far in _set_limits(table):
        loses |= (short > 0) & (np.array(so_far)[:, None] + 1 >= limit)
    if table.bids_itself and rules.short_first_hand == "loses":
        loses |= by_side(books, rules) < rules.board
    ends = loses.any(axis=0) | (totals.max(axis=0) >= rules.target)
    if rules.mercy is not None:
        ends |= totals.min(axis=0) <= rules.mercy
    ranked = np.where(loses & ~loses.all(axis=0), -np.inf, totals)
    is_best = ranked == ranked.max(axis=0)
    wins: Array = is_best & ends & (is_best.sum(axis=0) == 1)
    if rules.bid_boston == "wins" and not table.bids_itself:
        bostons = (contract == rules.hand_size) & (short == 0)
        wins = np.where(bostons.any(axis=0), bostons, wins)
    return wins


def _carried_bag_cost(table: Table) -> float:
    """A bag's share of the penalty. It shrinks near the end of a game, when the penalty may never come."""
    rules = table.rules
    if rules.bag_limit is None:
        return 0
    return rules.bag_penalty / rules.bag_limit * min(max((rules.target - max(table.scores)) / 250, 0.3), 1)


def worth(table: Table, bids: Array, books: Array, blind: Array, whole: bool) -> Array:
    """(side, deal): how much each side gains on the average of the others."""
    points, bags = score(table, bids, books, blind, whole)
    gain = points - (bags - np.array(table.bags)[:, None]) * _carried_bag_cost(table)
    sides = len(gain)
    if whole:
        for limit, _ in _set_limits(table):
            gain = gain - (_shortfall(table, bids, books)[1] > 0) * TOWARD_LOSING / limit
        wins = winners(table, bids, books, points)
        gain = np.where(wins.any(axis=0), points + wins * WINNING_THE_GAME, gain) * ~is_thrown_in(table, bids)
    lead: Array = (gain * sides - gain.sum(axis=0)) / (sides - 1)
    return lead
