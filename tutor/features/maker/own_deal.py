"""The deal in a link of version 1. Nothing writes these now, but they must be read for ever.

docs/formats.md describes the format.
"""

import string
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach.illegal_bids import with_written_bid
from tutor.coach.phrases import join
from tutor.course.reading.deals import seat_at
from tutor.engine.cards import JOKERS, RANKS, Card
from tutor.engine.moves import enter, force
from tutor.engine.notation import parse_bid, require_distinct, require_in_deck
from tutor.engine.options import parse_rules_code
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat
from tutor.engine.table import Phase, Table
from tutor.engine.typed import InputError, one_line

_PLAIN_CARDS = [Card(rank + suit) for suit in "SHDC" for rank in RANKS]
_CARDS = dict(zip(string.ascii_letters + "01", [*_PLAIN_CARDS, *JOKERS], strict=True))


@dataclass(frozen=True)
class OwnDeal:
    table: Table
    hands: BySeat[tuple[Card, ...]]
    played: tuple[Card, ...]
    pauses: bool
    """Whether to stop at each book and ask who takes it."""
    title: str
    opening: str
    remarks: tuple[tuple[Card, str], ...]

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def is_dealt(self) -> bool:
        return all(self.hands.values()) and len(set(map(len, self.hands.values()))) == 1

    def require_dealt(self) -> None:
        if not any(self.hands.values()):
            raise InputError("No cards are dealt yet.", "Place some, or deal them at random.")
        if not self.is_dealt:
            held = join(f"{seat.title()} has {len(hand)}" for seat, hand in self.hands.items())
            raise InputError(f"The hands are uneven: {held}.", "Even them up, or deal the rest at random.")

    def remark_on(self, card: Card) -> str:
        return dict(self.remarks).get(card, "")

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The start, and the position after each card for as long as `played` is legal."""
        positions = [enter(Position(self.table, self.hands), Phase.PLAY)]
        for card in self.played if self.is_dealt else ():
            if card not in positions[-1].legal_cards:
                break
            positions.append(force(positions[-1], card))
        return tuple(positions)

    @property
    def line(self) -> tuple[Card, ...]:
        return self.played[: len(self.positions) - 1]


def _cards(letters: str) -> tuple[Card, ...]:
    cards = tuple(_CARDS[letter] for letter in letters)
    require_distinct(cards)
    return cards


def _hands(text: str, rules: Rules) -> BySeat[tuple[Card, ...]]:
    require_in_deck(_cards(text.replace(",", "")), rules.deck)
    hands = BySeat(zip(rules.seats, (rules.deck.sort(_cards(hand)) for hand in text.split(",")), strict=True))
    if max(map(len, hands.values())) > rules.hand_size:
        raise InputError(f"A hand has at most {rules.hand_size} cards.")
    return hands


def read_own_deal(text: str) -> OwnDeal:
    """The deal in a text. Raises InputError if it is not possible, and ValueError or KeyError if it is no deal."""
    rules_text, flags, held, bids, played, title, opening, *remarks = text.split("\n")
    rules = parse_rules_code(rules_text)
    hands, leader = _hands(held, rules), seat_at(flags[:1], rules)
    table = replace(Table.fresh(rules, leader), spades_broken="b" in flags)
    given = dict(zip(rules.seats, bids.split(","), strict=True))
    for seat in (seat for seat in rules.clockwise_from(leader) if given[seat]):
        table = with_written_bid(table, seat, parse_bid(given[seat], rules), hands[seat])
    if table.is_thrown_in:
        raise InputError(f"The bids add up to {table.total_bid}, so under these rules the hand is thrown in.")
    by_card = tuple((_CARDS[line[:1]], one_line(line[1:])) for line in remarks)
    return OwnDeal(table, hands, _cards(played), "p" in flags, one_line(title), one_line(opening), by_card)
