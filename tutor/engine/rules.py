"""One record of options covers every variation of the game."""

from dataclasses import dataclass, replace
from typing import Literal

from tutor.engine.cards import DECKS, Deck
from tutor.engine.seats import Seat, Side

BOOKS_IN_A_HAND = 13

_SIDES: dict[str, tuple[Side, ...]] = {
    "partners": ((Seat.NORTH, Seat.SOUTH), (Seat.EAST, Seat.WEST)),
    "solo": tuple((seat,) for seat in Seat),
    "two-player": ((Seat.NORTH,), (Seat.SOUTH,)),
}
_FOUR_SEATS = tuple(Seat)


@dataclass(frozen=True)
class Rules:
    """The defaults are the `standard` rules. None means that an option is off."""

    players: Literal["partners", "solo", "two-player"] = "partners"
    jokers: str = "none"
    target: int = 500
    mercy: int | None = -200
    nil: int | None = 100
    nil_books: Literal["bags", "count", "ignored"] = "bags"
    blind_nil: int | None = None
    blind_nil_pass: int = 3
    blind_nil_behind: int = 0
    bag_points: int = 1
    bag_limit: int | None = 10
    bag_penalty: int = 100
    set_cost: Literal["bid", "missed", "nothing"] = "bid"
    min_team_bid: int = 0
    ten_for_200: bool = False
    boston_bonus: int = 0
    lead_spades: Literal["once-broken", "anytime"] = "once-broken"
    forced_lead_breaks: bool = True
    first_lead: Literal["left-of-dealer", "lowest-club"] = "left-of-dealer"

    @property
    def deck(self) -> Deck:
        return DECKS[self.jokers]

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Clockwise from north."""
        return (Seat.NORTH, Seat.SOUTH) if self.players == "two-player" else _FOUR_SEATS

    @property
    def sides(self) -> tuple[Side, ...]:
        """North's first. Scores and bags are kept in this order."""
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

NAMED_RULES = {
    "standard": STANDARD,
    "classic": _CLASSIC,
    "jokers": Rules(jokers="big-little"),
    "joker-joker-deuce": Rules(jokers="joker-joker-deuce"),
    "two-player": replace(_CLASSIC, players="two-player"),
    "solo": replace(_CLASSIC, players="solo"),
    "kitchen-table": Rules(jokers="joker-joker-deuce", nil=None, min_team_bid=4, ten_for_200=True),
}
