"""A game's link, which is also how it is stored and exported. docs/formats.md describes both versions."""

import re
from collections.abc import Mapping
from datetime import date
from hashlib import sha256
from urllib.parse import parse_qsl, urlencode

from tutor.engine.bids import BLIND_NIL, NO_BID, Bid
from tutor.engine.entry import MAX_SCORE, parse_books, parse_score
from tutor.engine.options import parse_rules_code, rules_code, short_rules_code
from tutor.engine.renege import Penalty, Renege
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.typed import InputError, one_line, parse_name, parse_number, parse_player, quoted
from tutor.features.score_pad.pad import (
    LONGEST_NOTE,
    MOST_HANDS,
    NOTHING_YET,
    Adjustment,
    Entry,
    Pad,
    Setup,
    WrittenHand,
    unless_zeros,
)
from tutor.web.packing import packed, unpacked

VERSION = "2"
LONGEST_LINK = 1650
"""A reply that saves a game has it twice, as a cookie and as an address, and nginx allows 4 kB for all the headers."""
_LONGEST_PLAIN_LINK = 700
_MOST_UNPACKED_BYTES = 20_000
_CUT_SHORT = "The link may have been cut short."
_VERSION_1_FIELDS = ("rules", *Seat, "scores", "bags", "hands")

Fields = Mapping[str, str]


def id_in(fields: Fields) -> str:
    """A version 1 link has no id, so it is known by what it holds."""
    held = "\n".join(fields.get(name, "") for name in _VERSION_1_FIELDS)
    return fields.get("id") or sha256(held.encode(errors="replace")).hexdigest()[:8]


def _dotted(values: tuple[int | str, ...]) -> str:
    return ".".join(map(str, values))


def _bid_code(bid: Bid) -> str:
    if bid == NO_BID:
        return "n"
    return f"b{bid.books or ''}" if bid.blind else str(bid.books)


def _parse_bid(code: str, rules: Rules) -> Bid:
    if code in ("b", "n"):
        return BLIND_NIL if code == "b" else NO_BID
    books = parse_number(code.removeprefix("b").replace("nil", "0"), 0, rules.hand_size, "a bid")
    return Bid(books, blind=code.startswith("b"))


def entry_code(entry: Entry) -> str:
    """An entry in a link, but for an adjustment's note."""
    if isinstance(entry, Adjustment):
        return f"a{entry.side}.{entry.points}"
    parts = [_dotted(tuple(map(_bid_code, entry.bids))), "x" if entry.is_thrown_in else _dotted(entry.books)]
    return "-".join([*parts, f"{entry.renege.seat}.{entry.renege.penalty}"] if entry.renege else parts)


def _pieces(text: str, between: str = ".") -> list[str]:
    return text.split(between) if text else []


def _parse_hand(code: str, rules: Rules, is_finished: bool) -> WrittenHand:
    bids, books, renege, *_ = *code.split("-", 2), "", ""
    seat, _dot, penalty = renege.partition(".")
    hand = WrittenHand(
        tuple(_parse_bid(bid, rules) for bid in _pieces(bids)),
        () if books == "x" else tuple(parse_books(won, rules) for won in _pieces(books)),
        Renege(Seat(parse_name(seat, rules.seats, "a seat here")), parse_penalty(penalty)) if renege else None,
        is_thrown_in=books == "x",
    )
    if is_finished and not (hand.books or hand.is_thrown_in or hand.forfeits_the_game):
        raise InputError(f"The hand {quoted(code)} has no books.", _CUT_SHORT)
    for what, figures in (("bids", hand.bids), ("counts of books", hand.books)):
        if len(figures) not in (0, len(rules.seats), len(rules.sides)):
            raise InputError(f"This game needs {len(rules.seats)} {what}, one for each player, not {len(figures)}.")
    if hand.books and sum(hand.books) != rules.hand_size:
        raise InputError(f"The books add up to {sum(hand.books)}, but every hand has {rules.hand_size}.")
    return hand


def parse_penalty(text: str) -> Penalty:
    return Penalty(parse_name(text, Penalty, "a penalty"))


def parse_note(text: str) -> str:
    if len(note := one_line(text)) > LONGEST_NOTE:
        raise InputError(f"That note has {len(note)} letters.", f"Keep it to {LONGEST_NOTE}.")
    return note


def parse_entry(code: str, note: str, rules: Rules) -> Entry:
    if code.startswith("a"):
        side, _, points = code[1:].partition(".")
        return Adjustment(parse_number(side, 0, len(rules.sides) - 1, "a side"), parse_score(points), parse_note(note))
    return _parse_hand(code, rules, is_finished=True)


def _pack(fields: Fields) -> str:
    return packed("\n".join(f"{name}={value}" for name, value in fields.items()))


def _unpack(code: str) -> dict[str, str]:
    try:
        lines = unpacked(code, _MOST_UNPACKED_BYTES)
    except ValueError:
        raise InputError("Its hands cannot be read.", _CUT_SHORT) from None
    return {name: value for name, _, value in (line.partition("=") for line in lines.split("\n"))}


def pad_query(game: Pad) -> str:
    """A long game is packed, but for its rules, which the house-rules picker must be able to swap."""
    setup, places = game.setup, enumerate(game.entries, start=1)
    fields = {
        **{seat.value: setup.names.get(seat, "") for seat in game.rules.seats},
        "day": game.day,
        "dealer": setup.first_dealer or "",
        "scores": _dotted(setup.scores),
        "bags": _dotted(setup.bags),
        "sets": _dotted(setup.sets),
        "sets-in-a-row": _dotted(setup.sets_in_a_row),
        "removed": str(game.removed or ""),
        **{f"note-{place}": entry.note for place, entry in places if isinstance(entry, Adjustment)},
        "playing": "" if game.in_play == NOTHING_YET else entry_code(game.in_play),
        "hands": "_".join(map(entry_code, game.entries)),
    }
    fields = {name: value for name, value in fields.items() if value}
    start = {"pad": VERSION, "id": game.id, "rules": rules_code(game.rules)}
    if len(plain := urlencode(start | fields)) <= _LONGEST_PLAIN_LINK:
        return plain
    code = min(rules_code(game.rules), short_rules_code(game.rules), key=len)
    return urlencode(start | {"rules": code, "packed": _pack(fields)})


def _parse_setup(fields: Fields, rules: Rules) -> Setup:
    def by_side(name: str, lowest: int = 0) -> tuple[int, ...]:
        figures = tuple(parse_number(text, lowest, MAX_SCORE, name) for text in _pieces(fields.get(name, "")))
        if len(figures) not in (0, len(rules.sides)):
            raise InputError(f"These rules need starting {name} for each of {len(rules.sides)} sides.")
        return unless_zeros(figures)

    names = BySeat((seat, name) for seat in rules.seats if (name := parse_player(fields.get(seat, ""))))
    dealer = next((seat for seat in rules.seats if seat == fields.get("dealer")), None)
    return Setup(rules, names, dealer, by_side("scores", -MAX_SCORE), *map(by_side, ("bags", "sets", "sets-in-a-row")))


def parse_day(text: str) -> str:
    """A day that cannot be read is left out, since no score rests on it."""
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        return ""


def parse_pad(link: Fields, known: Mapping[str, Rules]) -> Pad:
    """The pad in a link. Whether the rules allow each hand is left to the totals, so new rules lose no hand."""
    if link.get("pad") not in ("1", VERSION):
        raise InputError("It was made by a newer version of the score pad.")
    if not link.get("rules"):
        raise InputError("It names no rules.", _CUT_SHORT)
    if not re.fullmatch(r"[0-9a-z]{1,16}", id_in(link)):
        raise InputError("Its id is mistyped.")
    rules = parse_rules_code(link["rules"], known)
    fields = _unpack(link["packed"]) if "packed" in link else link
    codes = _pieces(fields.get("hands", ""), "_")
    adjustments = sum(code.startswith("a") for code in codes)
    if max(adjustments, len(codes) - adjustments) > MOST_HANDS:
        raise InputError(f"A pad holds {MOST_HANDS} hands at most, and as many adjustments.")
    playing = _parse_hand(fields.get("playing", ""), rules, is_finished=False)
    return Pad(
        _parse_setup(fields, rules),
        id_in(link),
        parse_day(fields.get("day", "")),
        tuple(parse_entry(code, fields.get(f"note-{place}", ""), rules) for place, code in enumerate(codes, start=1)),
        WrittenHand(playing.bids, renege=playing.renege),
        parse_number(fields.get("removed", "0"), 0, MAX_SCORE, "hands removed"),
    )


def fields_in(query: str) -> dict[str, str]:
    return dict(parse_qsl(query))


def require_room(game: Pad) -> None:
    """Refuse a game that could not be kept whole."""
    if len(game.hands) > MOST_HANDS:
        raise InputError(f"A pad holds {MOST_HANDS} hands.", "Start a new game from this score.")
    if len(game.entries) - len(game.hands) > MOST_HANDS or len(pad_query(game)) > LONGEST_LINK:
        raise InputError("This pad is full.", "Shorten some notes, or start a new game from this score.")
