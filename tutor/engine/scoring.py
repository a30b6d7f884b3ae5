"""Scoring a hand, line by line, and ending the game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from tutor.engine.bids import Bid, nil_bidders
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat, Side
from tutor.engine.table import Table


class Item(StrEnum):
    MADE = "made"
    TEN_FOR_200 = "ten-for-200"
    SET = "set"
    BAGS = "bags"
    NIL_MADE = "nil-made"
    NIL_FAILED = "nil-failed"
    NIL_BAGS = "nil-bags"
    BAG_PENALTY = "bag-penalty"
    BOSTON = "boston"


@dataclass(frozen=True)
class Line:
    item: Item
    points: int
    count: int = 0
    """Books bid, bags, a nil bidder's books, or penalties, as the item needs."""
    seat: Seat | None = None


@dataclass(frozen=True)
class Tally:
    """How a side stands against its contract, during a hand or after it."""

    contract: int
    counted: int
    """Books that count toward the contract."""
    nil_bags: int

    @property
    def needs(self) -> int:
        return max(self.contract - self.counted, 0)

    @property
    def extra(self) -> int:
        return max(self.counted - self.contract, 0)

    @property
    def new_bags(self) -> int:
        return self.extra + self.nil_bags


@dataclass(frozen=True)
class SideScore:
    side: Side
    tally: Tally
    lines: tuple[Line, ...]
    score_before: int
    bags_before: int
    bags: int

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def total(self) -> int:
        return self.score_before + self.points


class EndReason(StrEnum):
    TARGET = "target"
    MERCY = "mercy"


@dataclass(frozen=True)
class Ending:
    reason: EndReason
    winner: int | None
    """The winning side's index. None is a tie for highest, which plays another hand."""


@dataclass(frozen=True)
class HandScore:
    sides: tuple[SideScore, ...]
    ending: Ending | None

    @property
    def winner(self) -> int | None:
        return self.ending.winner if self.ending else None

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(side.total for side in self.sides)

    @property
    def bags(self) -> tuple[int, ...]:
        return tuple(side.bags for side in self.sides)


def tally(rules: Rules, side: Side, bids: Mapping[Seat, Bid], books: Mapping[Seat, int]) -> Tally:
    """A side's standing with these books. Everyone on the side must have bid."""
    by_nils = sum(books[seat] for seat in nil_bidders(side, bids))
    counted = sum(books[seat] for seat in side) - (0 if rules.nil_books == "count" else by_nils)
    return Tally(sum(bids[seat].books for seat in side), counted, by_nils if rules.nil_books == "bags" else 0)


def _contract_lines(rules: Rules, standing: Tally) -> Iterator[Line]:
    contract = standing.contract
    if standing.needs:
        books_charged = {"bid": contract, "missed": standing.needs, "nothing": 0}[rules.set_cost]
        yield Line(Item.SET, -10 * books_charged, contract)
    elif rules.ten_for_200 and contract >= 10:
        yield Line(Item.TEN_FOR_200, 200, contract)
    elif contract:
        yield Line(Item.MADE, 10 * contract, contract)
    if standing.extra:
        yield Line(Item.BAGS, standing.extra * rules.bag_points, standing.extra)


def score_side(
    rules: Rules, side: Side, bids: Mapping[Seat, Bid], books: Mapping[Seat, int], score: int = 0, bags: int = 0
) -> SideScore:
    standing = tally(rules, side, bids, books)
    lines = list(_contract_lines(rules, standing))
    for seat in nil_bidders(side, bids):
        stake = (rules.blind_nil if bids[seat].blind else rules.nil) or 0
        taken = books[seat]
        lines.append(Line(Item.NIL_FAILED, -stake, taken, seat) if taken else Line(Item.NIL_MADE, stake, 0, seat))
    if standing.nil_bags:
        lines.append(Line(Item.NIL_BAGS, standing.nil_bags * rules.bag_points, standing.nil_bags))
    carried = bags + standing.new_bags
    if rules.bag_limit is not None and carried >= rules.bag_limit:
        penalties, carried = divmod(carried, rules.bag_limit)
        lines.append(Line(Item.BAG_PENALTY, -penalties * rules.bag_penalty, penalties))
    if sum(books[seat] for seat in side) == rules.hand_size:
        lines.append(Line(Item.BOSTON, rules.boston_bonus))
    return SideScore(side, standing, tuple(lines), score, bags, carried)


def ending(rules: Rules, totals: tuple[int, ...]) -> Ending | None:
    best = max(totals)
    winner = totals.index(best) if totals.count(best) == 1 else None
    if best >= rules.target:
        return Ending(EndReason.TARGET, winner)
    if rules.mercy is not None and min(totals) <= rules.mercy:
        return Ending(EndReason.MERCY, winner)
    return None


def score_hand(table: Table) -> HandScore:
    """Every side's score for the hand. The table must be one that `can_be_scored`."""
    sides = tuple(
        score_side(table.rules, side, table.bids, table.books, score, bags)
        for side, score, bags in zip(table.rules.sides, table.scores, table.bags, strict=True)
    )
    return HandScore(sides, ending(table.rules, tuple(side.total for side in sides)))
