"""The mistakes people really make when scoring a hand: the points each gives, and why it is wrong."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.coach.phrases import count
from tutor.coach.voice import Voice
from tutor.engine.renege import Penalty
from tutor.engine.rules import Rules
from tutor.engine.scoring import Item, Line, SideScore, misses_a_ten, penalty_on, score_side
from tutor.engine.seats import Side
from tutor.engine.table import Table

Slip = tuple[int, *tuple[str, ...]]
"""The points that a slip gives, then the sentences that say why it is wrong."""

_MADE = (Item.MADE, Item.TEN_FOR_200, Item.BLIND_MADE, Item.BID_BOSTON)


def _scored(table: Table, side: Side, rules: Rules) -> SideScore:
    return score_side(replace(table, rules=rules), side)


def _line_slips(line: Line, score: SideScore, table: Table, voice: Voice) -> Iterator[Slip]:
    rules, standing, team = table.rules, score.tally, voice.side(score.side)
    without = score.points - line.points
    bag = "bag" if voice.knows("bag") else "extra book"
    worth = f"Each {bag} is worth {count(rules.bag_points, 'point')}."
    match line.item:
        case Item.BAG_PENALTY:
            reached = f"{team.does('reach')} {score.bags_before + standing.new_bags} bags."
            rule = f"Every {rules.bag_limit} cost {rules.bag_penalty}."
            yield without, "That forgets the bag penalty.", reached, rule
            if line.count > 1:
                yield without - rules.bag_penalty, "That counts just one penalty.", reached
            yield line.points, "That is only the bag penalty.", "The rest of the hand still counts."
        case Item.NIL_MADE:
            yield without, "That leaves out the nil.", f"It was made, and earns {line.points}."
            yield line.points, "That is only one part of the score.", "The nil and the other bid are both scored."
        case Item.NIL_FAILED if not line.count:
            yield without, "That leaves out the nil.", f"The renege loses it, which costs {-line.points}."
        case Item.NIL_FAILED:
            yield without, "That leaves out the failed nil.", f"It costs {-line.points}."
            yield without - line.points, "That scores the nil as made.", "Even one book is too many."
        case Item.NIL_BAGS if rules.nil_books == "unpaid-bags":
            paid = without + line.count * rules.bag_points
            yield paid, "That gives points for the nil bidder's books.", f"Here they are {bag}s that earn nothing."
        case Item.NIL_BAGS:
            yield without, "That leaves out the nil bidder's books.", f"They count as {bag}s."
        case Item.TEN_FOR_200:
            rule = f"Here, a bid of 10 or more earns {line.points} when made."
            yield without + 10 * line.count, "That pays 10 a book.", rule
        case Item.BLIND_MADE:
            yield without + 10 * line.count, "That pays 10 a book.", "A blind bid earns 20 a book when made."
        case Item.BID_BOSTON:
            rule = f"Here, a bid of all {line.count} books earns {line.points} when made."
            yield without + 10 * line.count, "That pays 10 a book.", rule
        case Item.BOOKS:
            rule = "The first hand bids itself, so each book earns 10."
            yield without + line.count, "That pays just 1 for each book.", rule
            yield without - line.points, "That charges for a missed bid.", rule
        case Item.BOSTON:
            pays = f"a bonus of {rules.boston_bonus}" if rules.boston_bonus else "no bonus"
            points = without if line.points else without + 100
            yield points, f"These rules pay {pays} for all {rules.hand_size} books."
        case Item.BAGS:
            if any(each.item is Item.BLIND_MADE for each in score.lines):
                yield without + 20 * line.count, "That pays 20 for every book won.", worth
            else:
                rule = "Only books that were bid earn 10."
                yield without + 10 * line.count, "That pays 10 for every book won.", rule, worth
            yield without, f"That leaves out {count(line.count, bag)}.", worth
            yield without - line.points, f"That takes points off for each {bag}.", worth
        case Item.SET if penalty_on(table, score.side) is Penalty.SET:
            rule = "Here, a renege is a set, however many books were won."
            yield without, "That lets the set go free.", rule
            yield without + 10 * line.count, "That pays for the books.", rule
        case Item.SET:
            cost = {
                "bid": f"A missed bid costs 10 for each of the {count(line.count, 'book')} bid.",
                "missed": "Here, a missed bid costs 10 for each book short.",
                "nothing": "Here, a missed bid scores nothing at all.",
            }[rules.set_cost]
            if misses_a_ten(rules, line.count):
                cost = f"Here, a missed bid of 10 or more costs {rules.ten_missed}."
            elif table.bids_itself:
                cost = f"Here, a first hand under {rules.board} books counts as a missed bid of {rules.board}."
            yield without - 10 * standing.needs, "That charges only for the books short.", cost
            if standing.counted:
                yield without + 10 * standing.counted, "That pays for the books won, but the bid was missed.", cost
            yield without - 10 * line.count, "That charges for the whole bid.", cost
            yield without, "That lets a missed bid go free.", cost
            yield without + 10 * line.count, f"That pays for the bid, but it was {standing.needs} short.", cost


def _slips(table: Table, side: Side, voice: Voice, score: SideScore) -> Iterator[Slip]:
    rules, standing = table.rules, score.tally
    if rules.nil_books != "count" and standing.needs:
        helped = _scored(table, side, replace(rules, nil_books="count"))
        if not helped.tally.needs:
            yield helped.points, "That lets the nil bidder's books help.", "They never count toward the partner's bid."
    if penalty_on(table, side):
        yield score_side(replace(table, renege=None), side).points, "That leaves out the penalty for the renege."
    weighty_first = sorted(score.lines, key=lambda line: line.item in (Item.BAGS, Item.NIL_BAGS, Item.SET))
    for line in weighty_first:
        yield from _line_slips(line, score, table, voice)
    if made := sum(line.points for line in score.lines if line.item in _MADE):
        without = score.points - made
        bid = f"The bid was {standing.contract}, and it was made."
        if len(side) > 1 and all(table.bids[seat].books for seat in side):
            if short := [seat for seat in side if table.books[seat] < table.bids[seat].books]:
                apart = sum(10 * table.bids[seat].books * (-1 if seat in short else 1) for seat in side)
                yield without + apart, "That scores each partner alone.", "Partners add their bids and their books."
            mine = table.bids[voice.you if voice.you in side else side[0]].books
            yield without + 10 * mine, "That counts only one partner's bid.", bid
        yield without + standing.contract, "That pays just 1 for each book bid.", f"This bid earns {made}."
        yield without - 10 * standing.contract, "That charges for a missed bid.", bid
    yield 0, "This hand does not come to 0.", "Work through it one part at a time."


def scoring_slips(table: Table, side: Side, voice: Voice) -> dict[int, tuple[str, ...]]:
    """Why each likely slip is wrong, by the points that it gives, the most telling first."""
    score = _scored(table, side, table.rules)
    slips: dict[int, tuple[str, ...]] = {}
    for points, *why in _slips(table, side, voice, score):
        if points != score.points:
            slips.setdefault(points, tuple(why))
    return slips
