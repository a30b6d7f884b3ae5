"""The scoring drill."""

from collections.abc import Callable
from dataclasses import replace

from tutor.course.model.lesson import Lesson
from tutor.engine.bidding import legal_bids
from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.scoring import Item, SideScore, score_hand
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table
from tutor.features.drills.chance import find, one_step, pick


def _hand(rules: Rules, seed: str) -> Table:
    """A finished hand. Its bids lie near the books won, as they do at a real table."""
    table = Table.fresh(rules, Seat.SOUTH, Phase.OVER)
    ours = rules.side_of(Seat.SOUTH)
    weak = pick([None, None, *ours], f"{seed}/weak")
    strength = pick([2, 2, 2, 3, 6], f"{seed}/strength")
    shares = {seat: 4 * strength if seat in ours else 8 for seat in rules.seats}
    tickets = [seat for seat, share in shares.items() for _ in range(1 if seat is weak else share)]
    winners = [pick(tickets, f"{seed}/{book}") for book in range(rules.hand_size)]
    table = replace(table, books=BySeat((seat, winners.count(seat)) for seat in rules.seats))
    for seat in rules.clockwise_from(table.opener):
        legal = legal_bids(table, seat, hand=None)
        wish = Bid(max(table.books[seat] + pick([-2, -1, -1, 0, 0, 1], f"{seed}/{seat}"), 1))
        if seat is weak and table.books[seat] <= 2:
            wish = pick([NIL, NIL, NIL, BLIND_NIL], seed)
        nearest = min((bid for bid in legal if bid.books), key=lambda bid: abs(bid.books - wish.books))
        table = replace(table, bids=table.bids.put(seat, wish if wish in legal else nearest))
    if rules.bag_limit:
        carried = pick([0, rules.bag_limit // 2, max(rules.bag_limit - 2, 0), rules.bag_limit - 1], f"{seed}/bags")
        table = replace(table, bags=tuple(carried if Seat.SOUTH in side else 0 for side in rules.sides))
    return table


def _ours(table: Table) -> SideScore:
    return score_hand(table).sides[table.rules.side_index(Seat.SOUTH)]


def score_this_hand(rules: Rules, seed: str) -> Lesson:
    def scores(*items: Item) -> Callable[[Table], bool]:
        return lambda table: set(items) <= {line.item for line in _ours(table).lines}

    cases = [scores(Item.BAGS), scores(Item.SET)]
    if rules.bags_cost:
        cases += [scores(Item.BAG_PENALTY)]
    if rules.nil is not None:
        cases += [scores(Item.NIL_MADE), scores(Item.NIL_FAILED)]
    if rules.nil is not None and rules.has_partners:
        cases += [scores(Item.NIL_FAILED, Item.SET)]
    if rules.ten_for_200:
        cases += [scores(Item.TEN_FOR_200)]
    table = find(lambda seed: _hand(rules, seed), cases, seed)
    say = f"The hand is over. How many points {'does your team' if rules.has_partners else 'do you'} score for it?"
    end = Position(table, BySeat((seat, ()) for seat in rules.seats))
    return one_step(end, end, task="score", say=say)
