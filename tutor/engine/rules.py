"""One record of options covers every variation of the game."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Literal

from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.cards import DECKS, Deck
from tutor.engine.option_values import Amount, OneOf
from tutor.engine.seats import Seat, Side

_SIDES: dict[str, tuple[Side, ...]] = {
    "partners": ((Seat.NORTH, Seat.SOUTH), (Seat.EAST, Seat.WEST)),
    "solo": tuple((seat,) for seat in Seat),
    "two-player": ((Seat.NORTH,), (Seat.SOUTH,)),
}
_FOUR_SEATS = tuple(Seat)


@cache
def _bids_up_to(books: int) -> tuple[Bid, ...]:
    return (BLIND_NIL, NIL, *map(Bid, range(1, books + 1)))


@dataclass(frozen=True)
class Rules:
    """A set of rules: one field for each option. The defaults are `standard`, and None means that an option is off."""

    players: Literal["partners", "solo", "two-player"] = "partners"
    jokers: Annotated[str, OneOf(tuple(DECKS))] = "none"
    target: Annotated[int, Amount(1, 10_000)] = 500
    mercy: Annotated[int | None, Amount(-10_000, -1, can_be_off=True)] = -200
    nil: Annotated[int | None, Amount(1, 1000, can_be_off=True)] = 100
    nil_books: Literal["bags", "count", "ignored"] = "bags"
    blind_nil: Annotated[int | None, Amount(1, 1000, can_be_off=True)] = None
    blind_nil_pass: Annotated[int, Amount(0, 4)] = 3
    blind_nil_behind: Annotated[int, Amount(0, 10_000)] = 0
    bag_points: Annotated[int, Amount(-10, 10)] = 1
    bag_limit: Annotated[int | None, Amount(1, 100, can_be_off=True)] = 10
    bag_penalty: Annotated[int, Amount(0, 1000)] = 100
    set_cost: Literal["bid", "missed", "nothing"] = "bid"
    min_team_bid: Annotated[int, Amount(0, 13)] = 0
    ten_for_200: bool = False
    boston_bonus: Annotated[int, Amount(0, 1000)] = 0
    lead_spades: Literal["once-broken", "anytime"] = "once-broken"
    forced_lead_breaks: bool = True
    first_lead: Literal["left-of-dealer", "lowest-club"] = "left-of-dealer"

    @property
    def deck(self) -> Deck:
        return DECKS[self.jokers]

    @property
    def hand_size(self) -> int:
        """The cards dealt to each player, and so the books in a hand."""
        return len(self.deck.cards) // 4

    @property
    def bids(self) -> tuple[Bid, ...]:
        """Every bid that a player could name, legal or not."""
        return _bids_up_to(self.hand_size)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats in play, clockwise from north."""
        return (Seat.NORTH, Seat.SOUTH) if self.players == "two-player" else _FOUR_SEATS

    @property
    def sides(self) -> tuple[Side, ...]:
        """The sides, north's first. Scores and bags are kept in this order."""
        return _SIDES[self.players]

    @property
    def has_partners(self) -> bool:
        return self.players == "partners"

    @property
    def cards_to_pass(self) -> int:
        return self.blind_nil_pass if self.has_partners else 0

    @property
    def board(self) -> int:
        """The least a team may bid."""
        return self.min_team_bid if self.has_partners else 0

    @property
    def any_nil(self) -> bool:
        return self.nil is not None or self.blind_nil is not None

    @property
    def bags_cost(self) -> bool:
        return self.bag_limit is not None and self.bag_penalty > 0

    def side_of(self, seat: Seat) -> Side:
        return self.sides[self.side_index(seat)]

    def side_index(self, seat: Seat) -> int:
        return self.seats.index(seat) % len(self.sides)

    def partner_of(self, seat: Seat) -> Seat | None:
        return self.clockwise_from(seat)[2] if self.has_partners else None

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        seats = self.seats
        start = seats.index(seat)
        return seats[start:] + seats[:start]

    def left_of(self, seat: Seat) -> Seat:
        return self.clockwise_from(seat)[1]


STANDARD = Rules()
_CLASSIC = Rules(mercy=None, blind_nil=200)

CODE_BASES = {
    "standard": STANDARD,
    "classic": _CLASSIC,
    "jokers": Rules(jokers="big-little"),
    "joker-joker-deuce": Rules(jokers="joker-joker-deuce"),
    "two-player": replace(_CLASSIC, players="two-player"),
    "solo": replace(_CLASSIC, players="solo"),
    "kitchen-table": Rules(jokers="joker-joker-deuce", nil=None, min_team_bid=4, ten_for_200=True),
}
"""The names that rules codes are written with. In a link they mean the same on every site, so none is ever added."""

NAMED_RULES = {**CODE_BASES}
"""Every built-in set. A new one goes here, and gives way on a site that has a set of that name."""
