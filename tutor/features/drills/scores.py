"""The scoring drill."""

from collections.abc import Callable
from dataclasses import replace

from tutor.coach.phrases import capital
from tutor.coach.reneges import penalty_words
from tutor.coach.voice import Voice
from tutor.course.model.lesson import Lesson
from tutor.engine.bidding import legal_bids, with_bid
from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.cards import Suit
from tutor.engine.entry import reported_renege
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.scoring import Item, SideScore, score_hand
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table
from tutor.features.drills.chance import find, one_step, pick


def _weak_seats(rules: Rules, seed: str) -> list[Seat | None]:
    """The seats that win few books, and may bid nil."""
    if rules.bidding == "suicide":
        return [pick(side, f"{seed}/weak/{side[0]}") for side in rules.sides]
    return [pick([None, None, *rules.side_of(Seat.SOUTH)], f"{seed}/weak")]


def _with_spade_bids(table: Table, weak: list[Seat | None], winners: list[Seat], seed: str) -> Table:
    """The bids of Whiz or Mirror, which share out the deck's spades."""
    rules = table.rules
    holders = [pick(winners, f"{seed}/{spade}") for spade in rules.deck.suits[Suit.SPADES]]
    for seat in rules.seats:
        spades = min(holders.count(seat), rules.hand_size)
        table = with_bid(table, seat, NIL if seat in weak and rules.bidding == "whiz" else Bid(spades))
    return table


def _with_bids(table: Table, weak: list[Seat | None], seed: str) -> Table:
    rules = table.rules
    if rules.blind_bid is not None and pick([True, False, False], f"{seed}/blind"):
        blind = Bid(max(rules.blind_bid, rules.board), blind=True)
        behind = tuple(0 if Seat.SOUTH in side else rules.blind_nil_behind for side in rules.sides)
        table = with_bid(replace(table, scores=behind), Seat.SOUTH, blind)
    for seat in table.still_to_bid:
        legal = legal_bids(table, seat, hand=None)
        wish = Bid(max(table.books[seat] + pick([-2, -1, -1, 0, 0, 1], f"{seed}/{seat}"), 1))
        if seat in weak and rules.bidding == "suicide":
            wish = NIL
        elif seat in weak and table.books[seat] <= 2:
            wish = pick([NIL, NIL, NIL, BLIND_NIL], seed)
        numbers = (bid for bid in legal if bid.books and not bid.blind)
        nearest = min(numbers, key=lambda bid: abs(bid.books - wish.books), default=NIL)
        table = with_bid(table, seat, wish if wish in legal else nearest)
    return table


def _hand(rules: Rules, seed: str, is_first_hand: bool) -> Table:
    """A finished hand. Its bids lie near the books won, as they do at a real table."""
    table = replace(Table.fresh(rules, Seat.SOUTH, Phase.OVER), is_first_hand=is_first_hand)
    ours, weak = rules.side_of(Seat.SOUTH), _weak_seats(rules, seed)
    strength = pick([2, 2, 2, 3, 6], f"{seed}/strength")
    shares = {seat: 4 * strength if seat in ours else 8 for seat in rules.seats}
    tickets = [seat for seat, share in shares.items() for _ in range(1 if seat in weak else share)]
    winners = [pick(tickets, f"{seed}/{book}") for book in range(rules.hand_size)]
    table = replace(table, books=BySeat((seat, winners.count(seat)) for seat in rules.seats))
    if is_first_hand:
        return table
    if rules.bidding in ("whiz", "mirror"):
        table = _with_spade_bids(table, weak, winners, seed)
    else:
        table = _with_bids(table, weak, seed)
    if rules.bag_limit:
        carried = pick([0, rules.bag_limit // 2, max(rules.bag_limit - 2, 0), rules.bag_limit - 1], f"{seed}/bags")
        table = replace(table, bags=tuple(carried if Seat.SOUTH in side else 0 for side in rules.sides))
    return table


def _ours(table: Table) -> SideScore:
    return score_hand(table).sides[table.rules.side_index(Seat.SOUTH)]


def _scores(*items: Item) -> Callable[[Table], bool]:
    return lambda table: set(items) <= {line.item for line in _ours(table).lines}


def _scores_some_books(table: Table) -> bool:
    return any(line.item is Item.BOOKS and line.count for line in _ours(table).lines)


def _cases(rules: Rules) -> list[Callable[[Table], bool]]:
    cases = [_scores(Item.BAGS), _scores(Item.SET)]
    if rules.bags_cost:
        cases += [_scores(Item.BAG_PENALTY)]
    if rules.nil is not None:
        cases += [_scores(Item.NIL_MADE), _scores(Item.NIL_FAILED)]
    if rules.nil is not None and rules.has_partners:
        cases += [_scores(Item.NIL_FAILED, Item.SET)]
    if rules.ten_for_200:
        cases += [_scores(Item.TEN_FOR_200)]
    if rules.ten_for_200 and rules.ten_missed != "usual":
        cases += [lambda table: _ours(table).was_set and _ours(table).tally.contract >= 10]
    if rules.blind_bid is not None:
        cases += [_scores(Item.BLIND_MADE)]
    if isinstance(rules.bid_boston, int):
        cases += [_scores(Item.BID_BOSTON)]
    return cases


def score_this_hand(rules: Rules, seed: str) -> Lesson:
    twist = pick(["first hand", "renege", *[""] * 4], f"{seed}/twist")
    is_first_hand = twist == "first hand" and rules.first_hand == "bids-itself"
    cases = [_scores_some_books, _scores(Item.SET)] if is_first_hand else _cases(rules)
    table = find(lambda seed: _hand(rules, seed, is_first_hand), cases, seed)
    news = "The game's first hand is over." if is_first_hand else "The hand is over."
    if twist == "renege" and rules.renege not in ("ask", "game"):
        renege, voice = reported_renege(rules, Seat.SOUTH), Voice(rules)
        table = replace(table, renege=renege)
        news = f"You reneged. {capital(penalty_words(renege.penalty, voice.team(Seat.SOUTH)))}"
    who = "does your team" if rules.has_partners else "do you"
    say = f"{news} How many points {who} score for {'the hand' if table.renege else 'it'}?"
    end = Position(table, BySeat((seat, ()) for seat in rules.seats))
    return one_step(end, end, task="score", say=say)
