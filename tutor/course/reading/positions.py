"""A position's keys, in a lesson step or in a file of its own, read into the engine's terms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.coach.illegal_bids import with_written_bid
from tutor.coach.phrases import bid_word, count, join
from tutor.course.reading.deals import DealReader, is_word, seat_at
from tutor.course.reading.made_up_hands import with_hands_made_up
from tutor.course.reading.nodes import BLANK, Node
from tutor.course.reading.problems import Mistake, Report
from tutor.course.reading.rule_sets import read_rules
from tutor.course.reading.twos import cards_in
from tutor.engine.bids import NO_BID
from tutor.engine.cards import Card
from tutor.engine.entry import parse_bags, parse_books, parse_score, parse_sets, reported_renege
from tutor.engine.moves import enter
from tutor.engine.notation import parse_bid, parse_seat
from tutor.engine.position import Position
from tutor.engine.renege import penalties
from tutor.engine.rules import Rules
from tutor.engine.scoring import score_hand
from tutor.engine.seats import BySeat, Seat, Side
from tutor.engine.table import Phase, Table
from tutor.engine.typed import InputError, parse_yes_no, quoted, suggest, tidy

Fields = Mapping[str, Node]

_CARD_KEYS = ("deal", "stock", "gone", "leader", "spades_broken")
CARRIED_KEYS = ("scores", "bags", "sets", "sets_in_a_row")
GAME_KEYS = (*CARRIED_KEYS, "first_hand")
POSITION_KEYS = ("rules", *_CARD_KEYS, "bids", "books", "renege", *GAME_KEYS)


class CarriedScore(NamedTuple):
    """The score after the last finished hand."""

    sides: tuple[Side, ...]
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    sets_in_a_row: tuple[int, ...]


@dataclass(frozen=True)
class Past:
    """What the steps before left behind."""

    position: Position | None = None
    carried: CarriedScore | None = None

    @classmethod
    def after(cls, end: Position | None, carried: CarriedScore | None) -> "Past":
        """What a step that ends at `end` leaves. A finished hand's score takes over from `carried`."""
        if end is None or not end.table.can_be_scored:
            return cls(end, carried)
        score = score_hand(end.table)
        counted = score if end.rules.counts_sets else Table.fresh(end.rules)
        return cls(end, CarriedScore(end.rules.sides, score.totals, score.bags, counted.sets, counted.sets_in_a_row))


def starts_a_hand(fields: Fields) -> bool:
    return "stock" in fields or "books" in fields or ("deal" in fields and not is_word(fields["deal"], "none"))


def sets_the_table(fields: Fields) -> bool:
    """Whether the step starts a hand or clears the table, and so does not go on with the cards before it."""
    return starts_a_hand(fields) or "deal" in fields


@dataclass(frozen=True)
class PositionReader:
    fields: Fields
    rules: Rules
    """The rules for a new hand that names none."""
    named_rules: Mapping[str, Rules]
    report: Report
    fills_short_deals: bool = False
    """Whether a seat may be left out of any deal, and not only of a full one."""

    def read(self, past: Past, phase: Phase | None) -> Position | None:
        """The position before `played`. `phase` is the one that the step's task needs, if any."""
        left_out: Mapping[Seat, int] = {}
        going_on = None if "deal" in self.fields else past.position
        if going_on is not None and not starts_a_hand(self.fields):
            position = self._go_on(going_on)
        elif starts_a_hand(self.fields) or self.fields.keys() & {"bids", *GAME_KEYS}:
            position, left_out = self._new_hand(past.carried)
        else:
            self._refuse("gone", "leader", "spades_broken", "renege")
            return None
        with self.report.all_or_nothing():
            table = self._with_bids(self._with_score(position.table), position.hands)
            position = replace(position, table=self._with_renege(table))
        if left_out:
            script = tuple(card for key in ("played", "line") for card in cards_in(self.fields.get(key, BLANK)))
            position = with_hands_made_up(position, max(left_out.values()), script)
        return self._in_phase(position, Phase.PLAY if "played" in self.fields else phase)

    def _refuse(self, *keys: str) -> None:
        for key in keys:
            if key in self.fields:
                mend = "Remove it, or give this step a `deal`."
                raise Mistake(self.fields[key].line, f"`{key}` only works in a step that deals a new hand.", mend)

    def _go_on(self, position: Position) -> Position:
        """The last step's position, carried on. Keys that merely repeat what is already so are let through."""
        table, fields = position.table, self.fields
        self._refuse("gone")
        if "rules" in fields and read_rules(fields["rules"], self.named_rules, self.report) != table.rules:
            self._refuse("rules")
        if "leader" in fields and fields["leader"].read(parse_seat) is not table.leader:
            self._refuse("leader")
        if "spades_broken" in fields and self._says_yes("spades_broken") != table.spades_broken:
            self._refuse("spades_broken")
        if "first_hand" in fields and self._says_yes("first_hand") != table.is_first_hand:
            self._refuse("first_hand")
        return position

    def _says_yes(self, key: str) -> bool:
        node = self.fields.get(key)
        return node is not None and node.read(lambda text: parse_yes_no(text, key))

    def _new_hand(self, carried: CarriedScore | None) -> tuple[Position, Mapping[Seat, int]]:
        """The position with the cards that are listed, and the seats that are left out."""
        fields, report = self.fields, self.report
        rules = read_rules(fields["rules"], self.named_rules, report) if "rules" in fields else self.rules
        table, dealer = Table.fresh(rules), DealReader(rules, report)
        with report.all_or_nothing():
            with report.at(1):
                table = replace(table, is_first_hand=self._says_yes("first_hand"))
            if carried and carried.sides == rules.sides and not table.is_first_hand:
                table = replace(table, scores=carried.scores, bags=carried.bags)
                table = replace(table, sets=carried.sets, sets_in_a_row=carried.sets_in_a_row)
            deal = None if is_word(fields.get("deal"), "none") else fields.get("deal")
            books = self._books(table)
            full_size = max(rules.hand_size - sum(books.values()), 1)
            hands = dealer.hands(deal, "stock" in fields, full_size, self.fills_short_deals)
            stock = dealer.take(fields.get("stock", BLANK), "the stock") or ()
            table = replace(table, gone=dealer.gone(fields.get("gone", BLANK)), books=books)
            with report.at(1):
                table = replace(table, spades_broken=self._says_yes("spades_broken"))
            if "leader" in fields:
                with report.at(fields["leader"].line):
                    leader = seat_at(fields["leader"].text(), rules)
                    table = replace(table, opener=leader, leader=leader)
            if "books" in fields:
                self._check_books(table, max(*map(len, hands.values()), *dealer.left_out.values()))
            if "stock" in fields:
                self._check_stock(rules, len(stock), sum(map(len, hands.values())))
        position = Position(table, hands, stock=stock)
        bidding = replace(position, table=replace(table, phase=Phase.BID))
        return enter(position, Phase.DRAW) if stock else bidding, dealer.left_out

    def _check_stock(self, rules: Rules, size: int, held: int) -> None:
        line = self.fields["stock"].line
        if rules.players != "two-player":
            self.report.error(line, "Only the two-player game has a stock.", "Add rules: two-player.")
        elif size % 2 or not size:
            self.report.error(line, f"The stock has {count(size, 'card')}, but each turn takes two.", "Add one more.")
        elif held + size // 2 > 2 * rules.hand_size:
            self.report.error(line, f"This stock would give a player more than {rules.hand_size} cards.", "Shorten it.")

    def _books(self, table: Table) -> BySeat[int]:
        books = table.books
        if node := self.fields.get("books"):
            with self.report.at(node.line):
                for seat, value in node.keyed(lambda key: seat_at(key, table.rules), "south: 3", self.report).items():
                    with self.report.at(value.line):
                        books = books.put(seat, parse_books(value.text(), table.rules))
        return books

    def _check_books(self, table: Table, cards_each: int) -> None:
        if (total := table.books_played) + cards_each > (size := table.rules.hand_size):
            still = f" and {cards_each} still to play" if cards_each else ""
            message = f"There are {total} books won{still}, but a hand has only {size}."
            self.report.error(self.fields["books"].line, message, "Lower `books`.")

    def _by_side(self, key: str, rules: Rules, now: tuple[int, ...], parse: Callable[[str], int]) -> tuple[int, ...]:
        if (node := self.fields.get(key)) is None:
            return now
        if is_word(node, "0"):
            return (0,) * len(now)
        values = list(now)
        example = f"{'-'.join(rules.sides[0])}: 8"
        for side, value in node.keyed(lambda name: _side_index(name, rules), example, self.report).items():
            with self.report.at(value.line):
                values[side] = parse(value.text())
        return tuple(values)

    def _with_score(self, table: Table) -> Table:
        rules = table.rules
        scores = self._by_side("scores", rules, table.scores, parse_score)
        bags = self._by_side("bags", rules, table.bags, lambda text: parse_bags(text, rules))
        sets = self._by_side("sets", rules, table.sets, parse_sets)
        in_a_row = self._by_side("sets_in_a_row", rules, table.sets_in_a_row, parse_sets)
        return replace(table, scores=scores, bags=bags, sets=sets, sets_in_a_row=in_a_row)

    def _with_renege(self, table: Table) -> Table:
        if (node := self.fields.get("renege")) is None:
            return table
        seat, rules = node.read(lambda text: seat_at(text, table.rules)), table.rules
        if len(penalties(rules)) > 1:
            mend = f"Give the rules a `renege` of {join(penalties(rules), 'or')}."
            raise Mistake(node.line, "These rules name no penalty for a renege.", mend)
        if table.is_thrown_in:
            raise Mistake(node.line, "This hand is thrown in before anyone can renege.", "Raise the `bids`.")
        return replace(table, renege=reported_renege(rules, seat))

    def _with_bids(self, table: Table, hands: BySeat[tuple[Card, ...]]) -> Table:
        if "bids" not in self.fields:
            return table
        if table.bids_itself:
            message = "Under these rules the first hand bids itself, so it has no bids."
            raise Mistake(self.fields["bids"].line, message, "Remove `bids` or `first_hand`.")
        given = self.fields["bids"].keyed(lambda key: seat_at(key, table.rules), "south: 3", self.report)
        for seat in table.rules.clockwise_from(table.opener):
            if seat not in given or given[seat].is_blank:
                continue
            with self.report.at(given[seat].line):
                bid = parse_bid(given[seat].text(), table.rules)
                if table.bids.get(seat, bid) not in (bid, NO_BID):
                    mend = "Remove this bid, or start a new hand with `deal` or `books`."
                    raise InputError(f"{seat.title()} has already bid {bid_word(table.bids[seat])}.", mend)
                if table.bids.get(seat) != bid:
                    table = with_written_bid(table, seat, bid, hands[seat])
        return table

    def _in_phase(self, position: Position, wanted: Phase | None) -> Position:
        table = position.table
        if table.phase is Phase.DRAW or table.finished or table.book:
            return position
        if table.is_thrown_in and wanted is not None:
            message = f"The bids add up to {table.total_bid}, so under these rules the hand is thrown in."
            line = self.fields.get("bids", self.fields.get("task", BLANK)).line
            raise Mistake(line, message, f"Raise them to {table.rules.min_table_bid}.")
        if table.is_thrown_in or not any(position.hands.values()):
            return enter(position, Phase.OVER)
        if len(set(map(len, position.hands.values()))) > 1 and table.phase is not Phase.PASS:
            if wanted is None:
                return replace(position, table=replace(table, phase=Phase.OVER))
            line = self.fields.get("played", self.fields.get("task", BLANK)).line
            raise Mistake(line, "The draw ended with uneven hands, so play cannot go on.", "Add two cards to `stock`.")
        if wanted is None and table.phase is Phase.PASS:
            return position
        bidding = bool(table.bids and table.still_to_bid and not table.books_played)
        return enter(position, wanted or (Phase.BID if bidding else Phase.PLAY))


def _side_index(name: str, rules: Rules) -> int:
    text = tidy(name)
    for mark in (" and ", "-", "/", "_", "&", "+"):
        text = text.replace(mark, " ")
    try:
        seats = {parse_seat(word) for word in (text if text in ("ns", "sn", "ew", "we") else text.split())}
        return [set(side) for side in rules.sides].index(seats)
    except ValueError:
        names = ["-".join(side) for side in rules.sides]
        raise InputError(f"{quoted(name)} is not a side in this game.", suggest(name, names)) from None
