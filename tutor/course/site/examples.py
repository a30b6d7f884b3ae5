"""Examples in the rules text: a book or a scored hand, worked out by the engine under the rules in force."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tutor.coach.books import who_won
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.illegal_bids import refused_bids
from tutor.coach.scores import explain_score
from tutor.coach.voice import Voice
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.engine.bids import Bid
from tutor.engine.cards import Card, Suit
from tutor.engine.entry import parse_books, reported_hand
from tutor.engine.notation import parse_bid, require_distinct
from tutor.engine.play import lay
from tutor.engine.position import Position
from tutor.engine.rules import NAMED_RULES, Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table
from tutor.engine.typed import parse_number
from tutor.engine.view import view_of

EXAMPLE_KEYS = {
    "book": "An example book: four cards, of which fewer players use the first two or three.",
    "bids": "An example hand: four bids from north, two for two players, or three from east.",
    "books": "The books won in the example hand.",
    "bags_short": "How many bags short of the penalty the reader's side starts the example hand.",
}

_BY_PLAYERS = {2: NAMED_RULES["two-player"], 3: NAMED_RULES["three-player"]}

Worked = tuple[Diagram, Explanation]


def _diagram(table: Table) -> Diagram:
    empty_handed = Position(replace(table, phase=Phase.OVER), BySeat((seat, ()) for seat in table.rules.seats))
    return Diagram(view_of(empty_handed, Seat.SOUTH), Voice(table.rules))


@dataclass(frozen=True)
class BookExample:
    cards: tuple[Card, ...]

    def under(self, rules: Rules) -> Worked | None:
        """The book as played under these rules. None when they cannot have it."""
        cards = self.cards[: len(rules.seats)]
        if len(cards) < len(rules.seats) or any(card not in rules.deck for card in cards):
            return None
        table = replace(Table.fresh(rules, rules.left_of(Seat.SOUTH)), spades_broken=rules.deck.is_spade(cards[0]))
        for card in cards:
            table = lay(table, card)
        return _diagram(table), Explanation(Tone.INFO, "", who_won(table.finished[0], Voice(rules)))


def _fits_the_spades(table: Table) -> bool:
    """Whether the deck's spades could be shared out so as to give these Whiz or Mirror bids."""
    rules = table.rules
    if rules.bidding not in ("whiz", "mirror"):
        return True
    spades = len(rules.deck.suits[Suit.SPADES])
    some_go_unbid = rules.players == "two-player" or (rules.bidding == "whiz" and table.nil_bidders)
    return table.total_bid <= spades if some_go_unbid else table.total_bid == spades


@dataclass(frozen=True)
class ScoreExample:
    bids: tuple[Bid, ...]
    books: tuple[int, ...]
    bags_short: int | None

    def under(self, rules: Rules) -> Worked | None:
        """The hand as scored under these rules. None when they cannot have it."""
        if len(self.bids) != len(rules.seats) or sum(self.books) != rules.hand_size:
            return None
        bags = [0] * len(rules.sides)
        if self.bags_short and rules.bag_limit:
            bags[rules.side_index(Seat.SOUTH)] = max(rules.bag_limit - self.bags_short, 0)
        table = reported_hand(rules, self.bids, self.books, bags=bags)
        if table.is_thrown_in or any(refused_bids(table, Voice(rules))) or not _fits_the_spades(table):
            return None
        return _diagram(table), explain_score(table, Voice(rules))


Example = BookExample | ScoreExample


def read_example(fields: Mapping[str, Node]) -> Example | None:
    if "book" in fields:
        cards = fields["book"].cards()
        require_distinct(cards)
        if len(cards) not in (2, 4):
            raise Mistake(fields["book"].line, f"A book has 4 cards, or 2 with two players, not {len(cards)}.")
        return BookExample(cards)
    if not fields.keys() & EXAMPLE_KEYS.keys():
        return None
    if not fields.keys() >= {"bids", "books"}:
        raise Mistake(fields["say"].line, "An example hand needs both `bids` and `books`.", "Add the other.")
    rules = _BY_PLAYERS.get(len(fields["bids"].words()), NAMED_RULES["solo"])
    bids = tuple(word.read(lambda text: parse_bid(text, rules)) for word in fields["bids"].words())
    books = tuple(word.read(lambda text: parse_books(text, rules)) for word in fields["books"].words())
    if len(bids) == 4 and any(bid.is_blind_contract for bid in bids):
        raise Mistake(fields["bids"].line, "An example hand for four cannot have a blind contract.", "Use a plain bid.")
    reported_hand(rules, bids, books)
    short = fields.get("bags_short")
    bags_short = short.read(lambda text: parse_number(text, 1, 100, "bags_short")) if short else None
    return ScoreExample(bids, books, bags_short)
