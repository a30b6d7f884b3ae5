"""The forms for typing a dispute in, in place of tapping it."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.engine.rules import Rules


class Box(NamedTuple):
    fact: str
    label: str
    hint: str = ""
    is_number: bool = False
    lines: int = 0
    matters: Callable[[Rules], object] = lambda _: True


class TypedForm(NamedTuple):
    title: str
    boxes: tuple[Box, ...]
    ticks: tuple[Box, ...] = ()


CARD = TypedForm(
    "Type the cards instead",
    (
        Box("play", "The card in question", "Like 4S, 10♥ or big joker."),
        Box("table", "The book so far", "In order of play. Leave it empty for a lead."),
        Box("hand", "The hand", "As much of it as you like."),
    ),
    ticks=(Box("whole", "That is the whole hand, with the card in question"),),
)
WINNER = TypedForm("Type the cards instead", (Box("book", "The book", "In order of play, like 7H 9H AC 8H."),))
BID = TypedForm(
    "Type the bids instead",
    (
        Box("bid", "The bid in question", "A number, nil, blind nil or blind 6."),
        Box("partner", "The partner's bid", "If it came first.", matters=lambda rules: rules.has_partners),
        Box(
            "behind", "Points behind", "For a blind bid.", is_number=True, matters=lambda rules: rules.blind_nil_behind
        ),
        Box("spades", "Spades in that hand", is_number=True, matters=lambda rules: rules.bidding in ("whiz", "mirror")),
    ),
)
RENEGE = TypedForm(
    "Type the books, or name the players",
    (
        Box("books", "The books", "One to a line, each in order of play.", lines=4),
        Box("names", "The players", "Optional. Clockwise from the first to lead, like Ann, Bo, Cy, Di."),
    ),
)
