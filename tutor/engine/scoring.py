"""Scoring a hand, line by line."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from tutor.engine.bids import Bid, nil_bidders
from tutor.engine.endings import Ending, Loss, LossRule, ending
from tutor.engine.renege import BOOKS_FORFEITED, Penalty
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
    BLIND_MADE = "blind-made"
    BID_BOSTON = "bid-boston"
    BOOKS = "books"
    """The books of a hand that bids itself."""
    RENEGE = "renege"
    """What a renege cost in books. The points follow in other lines."""
    HANDED_OVER = "handed-over"
    THROWN_IN = "thrown-in"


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
    handed: int = 0
    """Books handed over for the other side's renege. They help the contract, and are never bags."""

    @property
    def needs(self) -> int:
        return max(self.contract - self.counted - self.handed, 0)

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
    sets: int
    sets_in_a_row: int
    was_set: bool = False

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def total(self) -> int:
        return self.score_before + self.points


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

    @property
    def sets(self) -> tuple[int, ...]:
        return tuple(side.sets for side in self.sides)

    @property
    def sets_in_a_row(self) -> tuple[int, ...]:
        return tuple(side.sets_in_a_row for side in self.sides)


def tally(rules: Rules, side: Side, bids: Mapping[Seat, Bid], books: Mapping[Seat, int]) -> Tally:
    """A side's standing with these books. Everyone on the side must have bid."""
    by_nils = sum(books[seat] for seat in nil_bidders(side, bids))
    counted = sum(books[seat] for seat in side) - (0 if rules.nil_books == "count" else by_nils)
    return Tally(sum(bids[seat].books for seat in side), counted, by_nils if rules.nil_books_are_bags else 0)


def _books_won(table: Table, side: Side) -> int:
    return sum(table.books[seat] for seat in side)


def penalty_on(table: Table, side: Side) -> Penalty | None:
    return table.renege.penalty if table.renege and table.renege.seat in side else None


def _books_lost(table: Table, side: Side) -> int:
    """The books that a renege takes from this side."""
    pays_in_books = penalty_on(table, side) in (Penalty.GIVE_THREE, Penalty.LOSE_THREE)
    return min(BOOKS_FORFEITED, _books_won(table, side)) if pays_in_books else 0


def _books_handed_to(table: Table, side: Side) -> int:
    renege = table.renege
    if renege is None or renege.penalty is not Penalty.GIVE_THREE or renege.seat in side:
        return 0
    return _books_lost(table, table.rules.side_of(renege.seat))


def _books_kept(table: Table, side: Side) -> int:
    """The side's books once any renege is paid for."""
    return _books_won(table, side) - _books_lost(table, side) + _books_handed_to(table, side)


def _final_tally(table: Table, side: Side) -> Tally:
    """The side's standing at the end of the hand, with any renege paid for."""
    rules, is_set = table.rules, penalty_on(table, side) is Penalty.SET
    if table.bids_itself:
        books = 0 if is_set else _books_kept(table, side)
        is_short = books < rules.board and (is_set or rules.short_first_hand == "set")
        return Tally(rules.board if is_short else books, books, 0)
    standing = tally(rules, side, table.bids, table.books)
    if is_set:
        return replace(standing, counted=0)
    lost = _books_lost(table, side)
    from_counted = min(lost, standing.counted)
    nil_bags = max(standing.nil_bags - (lost - from_counted), 0)
    return Tally(standing.contract, standing.counted - from_counted, nil_bags, _books_handed_to(table, side))


def misses_a_ten(rules: Rules, contract: int) -> bool:
    """Whether missing this contract costs `ten_missed` in place of the usual."""
    return rules.ten_for_200 and contract >= 10 and rules.ten_missed != "usual"


def _set_cost(rules: Rules, standing: Tally) -> int:
    if misses_a_ten(rules, standing.contract):
        return int(rules.ten_missed)
    return 10 * {"bid": standing.contract, "missed": standing.needs, "nothing": 0}[rules.set_cost]


def _made_line(table: Table, side: Side, contract: int) -> Line:
    rules = table.rules
    if table.bids_itself:
        return Line(Item.BOOKS, 10 * contract, contract)
    if contract == rules.hand_size and isinstance(rules.bid_boston, int):
        return Line(Item.BID_BOSTON, rules.bid_boston, contract)
    if any(table.bids[seat].is_blind_contract for seat in side):
        return Line(Item.BLIND_MADE, 20 * contract, contract)
    if rules.ten_for_200 and contract >= 10:
        return Line(Item.TEN_FOR_200, rules.ten_made, contract)
    return Line(Item.MADE, 10 * contract, contract)


def _contract_lines(table: Table, side: Side, standing: Tally) -> Iterator[Line]:
    if penalty_on(table, side):
        yield Line(Item.RENEGE, 0, _books_lost(table, side))
    if handed := _books_handed_to(table, side):
        yield Line(Item.HANDED_OVER, 0, handed)
    if standing.needs:
        yield Line(Item.SET, -_set_cost(table.rules, standing), standing.contract)
    elif standing.contract or table.bids_itself:
        yield _made_line(table, side, standing.contract)
    if standing.extra:
        yield Line(Item.BAGS, standing.extra * table.rules.bag_points, standing.extra)


def _nil_lines(table: Table, side: Side, standing: Tally) -> Iterator[Line]:
    rules = table.rules
    # A side that bid only nil has no contract to be set on, so the penalty falls on the nil.
    is_forfeit = penalty_on(table, side) is Penalty.SET and not standing.contract
    for seat in nil_bidders(side, table.bids):
        stake, taken = (rules.blind_nil if table.bids[seat].blind else rules.nil) or 0, table.books[seat]
        yield Line(Item.NIL_FAILED, -stake, taken, seat) if taken or is_forfeit else Line(Item.NIL_MADE, stake, 0, seat)
    if standing.nil_bags:
        each = 0 if rules.nil_books == "unpaid-bags" else rules.bag_points
        yield Line(Item.NIL_BAGS, standing.nil_bags * each, standing.nil_bags)


def score_side(table: Table, side: Side) -> SideScore:
    rules, index = table.rules, table.rules.sides.index(side)
    score, bags, sets, in_a_row = (each[index] for each in (table.scores, table.bags, table.sets, table.sets_in_a_row))
    if table.is_thrown_in:
        return SideScore(side, Tally(0, 0, 0), (Line(Item.THROWN_IN, 0),), score, bags, bags, sets, in_a_row)
    standing = _final_tally(table, side)
    lines = [*_contract_lines(table, side, standing), *_nil_lines(table, side, standing)]
    carried = bags + standing.new_bags
    if rules.bag_limit is not None and carried >= rules.bag_limit:
        penalties, carried = divmod(carried, rules.bag_limit)
        lines.append(Line(Item.BAG_PENALTY, -penalties * rules.bag_penalty, penalties))
    if _books_won(table, side) == rules.hand_size and not penalty_on(table, side):
        lines.append(Line(Item.BOSTON, rules.boston_bonus))
    was_set = standing.needs > 0 or penalty_on(table, side) is Penalty.SET
    sets, in_a_row = (sets + 1, in_a_row + 1) if was_set else (sets, 0)
    return SideScore(side, standing, tuple(lines), score, bags, carried, sets, in_a_row, was_set)


def _loss(table: Table, score: SideScore) -> Loss | None:
    """How this hand loses the game outright for a side, if it does."""
    rules, side = table.rules, table.rules.sides.index(score.side)
    if penalty_on(table, score.side) is Penalty.GAME:
        return Loss(side, LossRule.RENEGE)
    if table.bids_itself and rules.short_first_hand == "loses" and _books_kept(table, score.side) < rules.board:
        return Loss(side, LossRule.SHORT_FIRST_HAND)
    if rules.sets_lose and score.sets >= rules.sets_lose:  # this still holds after a tie has played on
        return Loss(side, LossRule.SETS, score.sets)
    if rules.sets_in_a_row_lose and score.sets_in_a_row >= rules.sets_in_a_row_lose:
        return Loss(side, LossRule.SETS_IN_A_ROW, score.sets_in_a_row)
    return None


def _wins_by_boston(table: Table, score: SideScore) -> bool:
    bid_every_book = not table.bids_itself and score.tally.contract == table.rules.hand_size
    return table.rules.bid_boston == "wins" and bid_every_book and not score.was_set


def score_hand(table: Table) -> HandScore:
    """Every side's score for the hand. The table must be one that `can_be_scored`."""
    sides = tuple(score_side(table, side) for side in table.rules.sides)
    if table.is_thrown_in:
        return HandScore(sides, None)
    losses = tuple(loss for side in sides if (loss := _loss(table, side)))
    boston = next((index for index, side in enumerate(sides) if _wins_by_boston(table, side)), None)
    return HandScore(sides, ending(table.rules, [side.total for side in sides], losses, boston))
