"""What the end of a hand is worth to each side, in points, for many deals at once."""

import numpy as np

from tutor.ai.bits import Array
from tutor.engine.rules import Rules
from tutor.engine.table import Table

WINNING_THE_GAME = 200
"""Points added for winning the game with this hand, and taken off for losing it."""


def by_side(by_seat: Array, rules: Rules) -> Array:
    summed: Array = by_seat[:2] + by_seat[2:] if rules.has_partners else by_seat
    return summed


def counted_books(rules: Rules, bids: Array, books: Array) -> Array:
    """(side, deal): the books that count toward each contract."""
    return by_side(books if rules.nil_books == "count" else books * (bids != 0), rules)


def score(table: Table, bids: Array, books: Array, blind: Array, whole: bool = True) -> tuple[Array, Array]:
    """Each side's points for the hand, and the bags it carries on. Arguments are (seat, deal) or (seat, 1).

    Part of a hand cannot be set, so unless it is `whole` each book toward a contract is worth ten.
    """
    rules = table.rules
    bids, books = bids.astype(np.int32), books.astype(np.int32)
    contract, counted = by_side(bids, rules), counted_books(rules, bids, books)
    if whole:
        made = np.where(rules.ten_for_200 & (contract >= 10), 200, 10 * contract)
        charged = {"bid": contract, "missed": contract - counted, "nothing": 0 * contract}[rules.set_cost]
        points = np.where(counted >= contract, made, -10 * charged)
    else:
        points = 10 * np.minimum(counted, contract)
    new_bags = np.maximum(counted - contract, 0)
    if rules.nil_books == "bags":
        new_bags += by_side(books * (bids == 0), rules)
    stakes = np.where(blind, rules.blind_nil or 0, rules.nil or 0) * (bids == 0)
    points = points + by_side(np.where(books == 0, stakes, -stakes), rules) + new_bags * rules.bag_points
    points += (by_side(books, rules) == rules.hand_size) * rules.boston_bonus
    bags = new_bags + np.array(table.bags)[:, None]
    if rules.bag_limit is not None:
        penalties, bags = np.divmod(bags, rules.bag_limit)
        points -= penalties * rules.bag_penalty
    return points, bags


def _carried_bag_cost(table: Table) -> float:
    """A bag's share of the penalty. It shrinks near the end of a game, when the penalty may never come."""
    rules = table.rules
    if rules.bag_limit is None:
        return 0
    return rules.bag_penalty / rules.bag_limit * min(max((rules.target - max(table.scores)) / 250, 0.3), 1)


def worth(table: Table, bids: Array, books: Array, blind: Array, whole: bool) -> Array:
    """(side, deal): how much each side gains on the average of the others."""
    rules = table.rules
    points, bags = score(table, bids, books, blind, whole)
    gain = points - (bags - np.array(table.bags)[:, None]) * _carried_bag_cost(table)
    sides = len(gain)
    if whole:
        totals = points + np.array(table.scores)[:, None]
        best = totals.max(axis=0)
        ends = best >= rules.target
        if rules.mercy is not None:
            ends |= totals.min(axis=0) <= rules.mercy
        if ends.any():
            wins = totals == best
            gain = np.where(ends & (wins.sum(axis=0) == 1), points + wins * WINNING_THE_GAME, gain)
    lead: Array = (gain * sides - gain.sum(axis=0)) / (sides - 1)
    return lead
