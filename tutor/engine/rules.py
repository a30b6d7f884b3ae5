"""One record of options covers every variation of the game."""

from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from typing import Annotated, Literal

from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.cards import DECKS, Deck, deck_without
from tutor.engine.option_values import Amount, OneOf, TwoTwos
from tutor.engine.seats import Seat, Side

_SIDES: dict[str, tuple[Side, ...]] = {
    "partners": ((Seat.NORTH, Seat.SOUTH), (Seat.EAST, Seat.WEST)),
    "solo": tuple((seat,) for seat in Seat),
    "two-player": ((Seat.NORTH,), (Seat.SOUTH,)),
    "three-player": ((Seat.EAST,), (Seat.SOUTH,), (Seat.WEST,)),
}
_SEATS = {
    players: tuple(seat for seat in Seat if any(seat in side for side in sides)) for players, sides in _SIDES.items()
}
_CLOCKWISE = {
    players: {seat: seats[place:] + seats[:place] for place, seat in enumerate(seats)}
    for players, seats in _SEATS.items()
}


@cache
def _bids_up_to(most: int, lowest_blind: int | None) -> tuple[Bid, ...]:
    blind = () if lowest_blind is None else range(lowest_blind, most + 1)
    return (BLIND_NIL, NIL, *map(Bid, range(1, most + 1)), *(Bid(books, blind=True) for books in blind))


@dataclass(frozen=True)
class Rules:
    """A set of rules: one field for each option. The defaults are `standard`, and None means that an option is off."""

    players: Literal["partners", "solo", "two-player", "three-player"] = "partners"
    jokers: Annotated[str, OneOf(tuple(DECKS))] = "none"
    target: Annotated[int, Amount(1, 10_000)] = 500
    mercy: Annotated[int | None, Amount(-10_000, -1, can_be_off=True)] = -200
    nil: Annotated[int | None, Amount(1, 1000, can_be_off=True)] = 100
    nil_books: Literal["bags", "count", "ignored", "unpaid-bags"] = "bags"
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
    renege: Literal["ask", "give-three", "lose-three", "set", "game"] = "ask"
    sets_lose: Annotated[int | None, Amount(1, 20, can_be_off=True)] = None
    sets_in_a_row_lose: Annotated[int | None, Amount(1, 20, can_be_off=True)] = None
    blind_bid: Annotated[int | None, Amount(1, 13, can_be_off=True)] = None
    bid_boston: Annotated[int | Literal["wins"] | None, Amount(1, 10_000, can_be_off=True, words=("wins",))] = None
    ten_made: Annotated[int, Amount(1, 1000)] = 200
    ten_missed: Annotated[int | Literal["usual"], Amount(0, 1000, words=("usual",))] = "usual"
    first_hand: Literal["bid", "bids-itself"] = "bid"
    short_first_hand: Literal["scores", "set", "loses"] = "scores"
    min_table_bid: Annotated[int, Amount(0, 18)] = 0
    misdeal: Literal["off", "no-spades", "no-faces", "either"] = "off"
    removed: Annotated[str, TwoTwos()] = "usual"
    nil_pass: Annotated[int, Amount(0, 4)] = 0
    first_book: Literal["free", "no-spades", "lowest-clubs"] = "free"
    bidding: Literal["free", "whiz", "mirror", "suicide"] = "free"

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since rules are part of every position that a cache is asked about."""
        return hash(self._values)

    @property
    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, option.name) for option in fields(self))

    def __reduce__(self) -> tuple[type["Rules"], tuple[object, ...]]:
        """Copies leave the kept hash behind, since text hashes differently in each process."""
        return Rules, self._values

    @cached_property
    def deck(self) -> Deck:
        if self.players == "three-player":
            return deck_without(self.jokers, "2C" if self.jokers == "none" else "")
        if self.removed == "usual" or self.jokers == "none":
            return DECKS[self.jokers]
        return deck_without(self.jokers, self.removed.replace("-", " "))

    @property
    def hand_size(self) -> int:
        """The cards dealt to each player, and so the books in a hand."""
        return len(self.deck.cards) // 3 if self.players == "three-player" else 13

    @property
    def bids(self) -> tuple[Bid, ...]:
        """Every bid that a player could name, legal or not. Blind contracts come last, if these rules have them."""
        return _bids_up_to(self.hand_size, self.blind_bid)

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        """The seats in play, clockwise from north."""
        return _SEATS[self.players]

    @property
    def sides(self) -> tuple[Side, ...]:
        """The sides, in the order of their first seats. Scores and bags are kept in this order."""
        return _SIDES[self.players]

    @property
    def has_partners(self) -> bool:
        return self.players == "partners"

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

    @property
    def counts_sets(self) -> bool:
        return self.sets_lose is not None or self.sets_in_a_row_lose is not None

    @property
    def nil_books_are_bags(self) -> bool:
        return self.nil_books in ("bags", "unpaid-bags")

    @property
    def outright_loss(self) -> bool:
        """Whether some rule can lose a side the game, whatever the score."""
        on_first_hand = self.first_hand == "bids-itself" and self.short_first_hand == "loses" and self.board > 0
        return bool(self.sets_lose or self.sets_in_a_row_lose) or self.renege == "game" or on_first_hand

    def cards_passed_for(self, bid: Bid) -> int:
        """How many cards the partners pass each way after this bid."""
        if not (self.has_partners and bid.is_nil):
            return 0
        return self.blind_nil_pass if bid.blind else self.nil_pass

    def side_of(self, seat: Seat) -> Side:
        return self.sides[self.side_index(seat)]

    def side_index(self, seat: Seat) -> int:
        return self.seats.index(seat) % len(self.sides)

    def partner_of(self, seat: Seat) -> Seat | None:
        return self.clockwise_from(seat)[2] if self.has_partners else None

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        return _CLOCKWISE[self.players][seat]

    def left_of(self, seat: Seat) -> Seat:
        return self.clockwise_from(seat)[1]

    def right_of(self, seat: Seat) -> Seat:
        return self.clockwise_from(seat)[-1]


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

NAMED_RULES = {
    **CODE_BASES,
    "whiz": Rules(bidding="whiz"),
    "mirror": Rules(bidding="mirror"),
    "suicide": Rules(bidding="suicide", min_team_bid=4),
    "three-player": replace(_CLASSIC, players="three-player"),
}
"""Every built-in set. A new one goes here, and gives way on a site that has a set of that name."""
