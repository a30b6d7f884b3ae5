"""An auction in PBN or LIN, which holds either Spades bids or bridge calls."""

import re
from collections.abc import Sequence

from tutor.course.importing.record import Record
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.engine.cards import Suit
from tutor.engine.notation import parse_suit
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat

_CONTRACT = re.compile(r"[1-7](?:(?P<suit>[shdc♠♥♦♣])|nt?)", re.IGNORECASE)
_CALL = re.compile(r"(?:p|pass|ap|d|r|x|xx|dbl|rdbl)!?", re.IGNORECASE)


def table_of(record: Record) -> Rules:
    """Plain rules for as many players as the record has."""
    match len(record.seats):
        case 2:
            return Rules(players="two-player")
        case 3:
            return Rules(players="three-player")
    return Rules(players="partners")


def note_contract(record: Record, text: str) -> None:
    """Mark the record as one of bridge, if this names a bridge contract."""
    if found := _CONTRACT.match(text.strip()):
        trumps: Suit | None = parse_suit(found["suit"]) if found["suit"] else None
        record.is_bridge, record.trumps = True, trumps


def read_auction(record: Record, calls: Sequence[Node], first: Seat | None) -> None:
    """Give the record its bids, clockwise from `first`. Bridge calls are no bids, and only say what was trumps."""
    words = [call.text() for call in calls]
    if any(map(_CONTRACT.match, words)) or (words and all(map(_CALL.fullmatch, words))):
        record.is_bridge = True
        for word in words:
            note_contract(record, word)
        return
    bids: list[Node] = []
    for call in calls:
        if bids and bids[-1].text().lower() in ("blind", "double"):
            bids[-1] = Node(call.line, f"{bids[-1].text()} {call.text()}")
        else:
            bids.append(call)
    if not bids:
        return
    if first is None:
        raise Mistake(bids[0].line, "Nothing says who bid first.", "Name the dealer.")
    if len(bids) > len(record.seats):
        message = f"There are {len(bids)} bids, but only {len(record.seats)} players."
        raise Mistake(bids[len(record.seats)].line, message, "Give each player's bid once.")
    by_seat = zip(table_of(record).clockwise_from(first), bids, strict=False)
    record.opener, record.bids = first, {seat: bid for seat, bid in by_seat if bid.text() != "-"}
