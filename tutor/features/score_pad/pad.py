"""A game as it was written down, and its link."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import urlencode

from tutor.coach.voice import Voice
from tutor.engine.bids import BLIND_NIL, Bid
from tutor.engine.entry import MAX_SCORE, parse_books, parse_score, reported_hand
from tutor.engine.notation import parse_bid
from tutor.engine.options import parse_rules_code, rules_code
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat
from tutor.engine.typed import InputError, parse_number, quoted
from tutor.web.form import parse_player

VERSION = "1"
MOST_HANDS = 100
"""The most hands on a pad, so that the longest game still fits in the visitor's store, which may be a cookie."""


class WrittenHand(NamedTuple):
    """One hand's bids and books won, by seat from north."""

    bids: tuple[Bid, ...]
    books: tuple[int, ...]


@dataclass(frozen=True)
class Pad:
    rules: Rules
    names: BySeat[str]
    hands: tuple[WrittenHand, ...] = ()
    scores: tuple[int, ...] = ()
    """Each side's starting score, for a game that was under way before the pad was. `bags` is the same for bags."""
    bags: tuple[int, ...] = ()

    id: str = ""
    """Tells this game from the others that a browser keeps. A link from the first release has none."""

    @property
    def voice(self) -> Voice:
        return Voice(self.rules, you=None, names=self.names)

    def with_hand(self, number: int, hand: WrittenHand | None) -> "Pad":
        """The pad with one hand rewritten, counting from 1. The number after the last adds one; None takes one out."""
        before, after = self.hands[: number - 1], self.hands[number:]
        return replace(self, hands=(*before, hand, *after) if hand else before + after)


def _dotted(values: tuple[int | str, ...]) -> str:
    return ".".join(map(str, values))


def _hand_code(hand: WrittenHand) -> str:
    return f"{_dotted(tuple('b' if bid.blind else bid.books for bid in hand.bids))}-{_dotted(hand.books)}"


def _parse_hand(code: str, rules: Rules) -> WrittenHand:
    bids, dash, books = code.partition("-")
    if not dash or not books:
        raise InputError(f"The hand {quoted(code)} has no books.", "The link may have been cut short.")
    return WrittenHand(
        tuple(BLIND_NIL if bid == "b" else parse_bid(bid, rules) for bid in bids.split(".")),
        tuple(parse_books(won, rules) for won in books.split(".")),
    )


def pad_query(game: Pad) -> str:
    fields = {
        "pad": VERSION,
        "id": game.id,
        "rules": rules_code(game.rules),
        **{seat.value: game.names.get(seat, "") for seat in game.rules.seats},
        "scores": _dotted(game.scores) if any(game.scores) else "",
        "bags": _dotted(game.bags) if any(game.bags) else "",
        "hands": "_".join(map(_hand_code, game.hands)),
    }
    return urlencode({name: value for name, value in fields.items() if value})


def parse_pad(fields: Mapping[str, str], known: Mapping[str, Rules]) -> Pad:
    """The pad in a link. Whether each bid is allowed is left to the totals, so a change of rules loses no hand."""

    def pieces(name: str, between: str) -> list[str]:
        return fields[name].split(between) if fields.get(name) else []

    if fields.get("pad") != VERSION:
        raise InputError("It was made by a newer version of the score pad.")
    if not fields.get("rules"):
        raise InputError("It names no rules.", "The link may have been cut short.")
    rules = parse_rules_code(fields["rules"], known)
    names = BySeat[str]()
    for seat in rules.seats:
        if name := parse_player(fields.get(seat, "")):
            names = names.put(seat, name)
    if len(pieces("hands", "_")) > MOST_HANDS:
        raise InputError(f"A pad holds {MOST_HANDS} hands at most.")
    hands = tuple(_parse_hand(code, rules) for code in pieces("hands", "_"))
    scores = tuple(map(parse_score, pieces("scores", ".")))
    bags = tuple(parse_number(text, 0, MAX_SCORE, "bags") for text in pieces("bags", "."))
    if {len(scores), len(bags)} - {0, len(rules.sides)}:
        raise InputError(f"These rules need a starting score for each of {len(rules.sides)} sides.")
    for hand in hands:
        reported_hand(rules, hand.bids, hand.books)
    if not re.fullmatch(r"[0-9a-z]{0,16}", fields.get("id", "")):
        raise InputError("Its id is mistyped.")
    return Pad(rules, names, hands, scores, bags, fields.get("id", ""))
