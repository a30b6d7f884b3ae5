"""`adapts`: fitting a step's cards and bids to the rules."""

from collections.abc import Mapping
from contextlib import suppress

from tutor.course.reading.deal_strings import by_seat
from tutor.course.reading.forced_bids import SeatCounts, allowed_bids
from tutor.course.reading.nodes import BLANK, Node, Pairs
from tutor.course.reading.positions import Fields, sets_the_table
from tutor.course.reading.problems import AlreadyReported, Mistake
from tutor.course.reading.twos import Swaps, cards_in, swaps_for, with_swaps
from tutor.engine.cards import Card
from tutor.engine.entry import parse_books
from tutor.engine.notation import parse_bid, parse_bids, parse_seat
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.typed import InputError

Hands = Mapping[Seat, tuple[Card, ...]]


def _by_seat(fields: Fields, key: str) -> dict[Seat, Node]:
    """A key's values by seat, or none if they cannot be read. Reading the position reports that."""
    with suppress(Mistake, AlreadyReported, KeyError):
        pairs = fields[key].pairs("")
        values = {name.read(parse_seat): value for name, value in pairs}
        return values if len(values) == len(pairs) else {}
    return {}


def _hands(fields: Fields) -> Hands:
    return {seat: cards_in(hand) for seat, hand in _by_seat(fields, "deal").items()}


def _learner(fields: Fields) -> Seat:
    with suppress(Mistake, AlreadyReported, KeyError):
        return fields["you"].read(parse_seat)
    return Seat.SOUTH


def _as_node(figures: SeatCounts, like: Node, zero: str) -> Node:
    pairs = ((Node(like.line, seat), Node(like.line, str(number or zero))) for seat, number in figures.items())
    return Node(like.line, Pairs(tuple(pairs)))


class Adapter:
    """Fits the cards and bids of a lesson that `adapts` to its rules, one step after another."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._swaps: Swaps = {}
        self._hands: Hands = {}

    def fit(self, fields: Fields) -> Fields:
        if "deal" in fields:
            fields = {**fields, "deal": by_seat(fields["deal"])}
        if sets_the_table(fields):
            hands = _hands(fields) if "rules" not in fields else {}
            self._swaps = swaps_for(hands.values(), hands.get(_learner(fields), ()), fields, self._rules)
            self._hands = _hands(with_swaps(fields, self._swaps))
        fields = with_swaps(fields, self._swaps)
        if self._rules.has_partners and "bids" in fields and "rules" not in fields:
            with suppress(Mistake, AlreadyReported, InputError, KeyError):
                return self._with_allowed_bids(fields)
        return fields

    def _with_allowed_bids(self, fields: Fields) -> Fields:
        rules, you = self._rules, _learner(fields)
        written = {seat: parse_bid(bid.text(), rules) for seat, bid in _by_seat(fields, "bids").items()}
        if any(bid.blind for bid in written.values()):
            return fields
        bids = {seat: bid.books for seat, bid in written.items()}
        books = {seat: parse_books(won.text(), rules) for seat, won in _by_seat(fields, "books").items()}
        new_bids, new_books = allowed_bids(bids, books, self._hands, rules, you, self._bid_to_come(fields, you in bids))
        changed = {"bids": _as_node(new_bids, fields["bids"], "nil")} if new_bids != bids else {}
        if new_books != books and books:
            changed["books"] = _as_node(new_books, fields["books"], "0")
        return {**fields, **changed}

    def _bid_to_come(self, fields: Fields, has_bid: bool) -> int:
        with suppress(InputError):
            answers = (parse_bids(item.text(), self._rules) for item in fields.get("answer", BLANK).items())
            return 0 if has_bid else min((bid.books for bids in answers for bid in bids), default=0)
        return 0
