"""The form for one hand, written by team or by player."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from tutor.coach.illegal_bids import refused_bids
from tutor.coach.phrases import bid_word, capital
from tutor.coach.voice import Subject
from tutor.engine.bidding import are_too_low
from tutor.engine.bids import NO_BID, Bid
from tutor.engine.entry import parse_books, parse_reported_bid
from tutor.engine.renege import Renege, penalties
from tutor.engine.seats import Seat, Side
from tutor.engine.typed import InputError, parse_name
from tutor.features.score_pad.link import parse_penalty
from tutor.features.score_pad.pad import Pad, WrittenHand
from tutor.features.score_pad.totals import table_of, totals_of
from tutor.web.form import Form

T = TypeVar("T")

_FIELD = re.compile(rf"(?:bid|won)-(?:{'|'.join(Seat)}|team-[01])|renege|penalty")
_LONGEST_FIGURE = 20


class Column(NamedTuple):
    """A player or a team, with a box for the bid and one for the books."""

    key: str
    seats: Side
    side: int
    who: Subject

    @property
    def title(self) -> str:
        return capital(self.who.name)


def columns_of(game: Pad, by_team: bool) -> list[Column]:
    """In the order in which a hand holds its figures."""
    rules, voice = game.rules, game.voice
    if by_team:
        return [Column(f"team-{index}", side, index, voice.side(side)) for index, side in enumerate(rules.sides)]
    return [Column(seat.value, (seat,), rules.side_index(seat), voice.seat(seat)) for seat in rules.seats]


def may_be_by_team(game: Pad) -> bool:
    return game.rules.has_partners and game.rules.bidding != "suicide"  # which has a nil in every hand


def _hand_at(game: Pad, place: int) -> WrittenHand:
    entry = game.entry_at(place)
    return entry if isinstance(entry, WrittenHand) else game.in_play


def is_by_team(game: Pad, place: int, asked: str = "") -> bool:
    """As asked, else as this hand was written, else as the last hand that had a choice. A nil leaves none."""
    if not may_be_by_team(game):
        return False
    if asked:
        return asked == "team"
    had_a_choice = [hand for hand in reversed(game.hands) if not any(bid.is_nil for bid in hand.bids)]
    for hand in (_hand_at(game, place), *had_a_choice):
        if figures := hand.books or hand.bids:
            return len(figures) == len(game.rules.sides)
    return not game.rules.any_nil


def _by_column(game: Pad, figures: Sequence[T], columns: list[Column]) -> list[list[T]]:
    """The figures that make up each column. A team's figure cannot be split between its players."""
    if len(figures) == len(columns):
        return [[figure] for figure in figures]
    if len(figures) != len(game.rules.seats):
        return [[] for _ in columns]
    by_seat = dict(zip(game.rules.seats, figures, strict=True))
    return [[by_seat[seat] for seat in column.seats] for column in columns]


def _bid_text(bids: list[Bid]) -> str:
    if len(bids) == 1:
        return str(NO_BID) if bids[0] == NO_BID else bid_word(bids[0])
    if not bids or any(bid.is_nil for bid in bids):
        return ""
    return bid_word(Bid(sum(bid.books for bid in bids), blind=any(bid.blind for bid in bids)))


def hand_fields(game: Pad, place: int, by_team: bool) -> dict[str, str]:
    hand, columns = _hand_at(game, place), columns_of(game, by_team)
    fields: dict[str, str] = {}
    for column, bids, books in zip(
        columns, _by_column(game, hand.bids, columns), _by_column(game, hand.books, columns), strict=True
    ):
        fields |= {f"bid-{column.key}": _bid_text(bids), f"won-{column.key}": str(sum(books)) if books else ""}
    if hand.renege:
        fields |= {"renege": game.rules.side_of(hand.renege.seat)[0], "penalty": hand.renege.penalty}
    return fields


def figures_in(fields: Mapping[str, str]) -> dict[str, str]:
    """Those of a form's or a link's fields that are this form's, short enough for a link."""
    ours = [name for name in fields if _FIELD.fullmatch(name)]
    return {name: fields[name][:_LONGEST_FIGURE] for name in ours}


def _read_renege(game: Pad, form: Form) -> Renege | None:
    """The penalty may differ from the rules' own: the table has the last word, and the rules may have changed since."""
    if form.typed.get("renege", "none") == "none":
        return None
    seat = form.read("renege", lambda text: Seat(parse_name(text, game.rules.seats, "a seat here")))
    penalty = form.read("penalty", parse_penalty, "Choose the penalty for the renege.")
    if penalty and penalty not in penalties(replace(game.rules, renege="ask")):
        form.errors["penalty"] = "Books can be handed over only when there are two sides."
    return Renege(seat, penalty) if seat and penalty else None


def _is_blank(form: Form, row: str) -> bool:
    return not any(name.startswith(f"{row}-") for name in form.typed)


def _read_bids(game: Pad, columns: list[Column], form: Form) -> tuple[Bid, ...]:
    def parse(column: Column, text: str) -> Bid:
        bid = parse_reported_bid(text, game.rules)
        if bid.is_nil and len(column.seats) > 1 and game.rules.any_nil:
            raise InputError("A nil needs each player's figures.", "Choose “By player” for this hand.")
        return bid

    bids = {column: form.read(f"bid-{column.key}", partial(parse, column)) for column in columns}
    blind_sides = {column.side for column, bid in bids.items() if bid and bid.is_blind_contract}
    for column, bid in bids.items():
        if bid is None and column.side not in blind_sides:
            form.errors.setdefault(f"bid-{column.key}", f"Fill in {column.who.owner} bid.")
    return tuple(bid or NO_BID for bid in bids.values())


def _read_books(game: Pad, columns: list[Column], form: Form) -> tuple[int, ...]:
    parse = partial(parse_books, rules=game.rules)
    books = [form.read(f"won-{column.key}", parse, f"Fill in {column.who.owner} books.") for column in columns]
    total, needed = sum(won or 0 for won in books), game.rules.hand_size
    if None not in books and total != needed:
        form.errors["won"] = f"The books add up to {total}, but every hand has {needed}. Count them again."
    return tuple(won or 0 for won in books)


def _judge_bids(game: Pad, place: int, hand: WrittenHand, columns: list[Column], form: Form) -> None:
    """Bids are judged before the hand is played, so any books will do."""
    any_books = (game.rules.hand_size, *(0 for _ in game.rules.seats[1:]))
    with form.at("bid"):
        table = table_of(game, place, hand._replace(books=any_books), totals_of(game.before(place)).now)
        for seat, why in refused_bids(table, game.voice):
            form.errors[next(f"bid-{column.key}" for column in columns if seat in column.seats)] = why


def read_hand(game: Pad, place: int, by_team: bool, form: Form) -> Pad:
    """The game with this hand added or corrected. Without books, its bids are saved while it is played."""
    if "throw-in" in form.typed:
        return game.with_entry(place, WrittenHand(is_thrown_in=True))
    columns, is_new = columns_of(game, by_team), place == game.next_place
    hand = WrittenHand(renege=_read_renege(game, form))
    has_no_books = _is_blank(form, "won")
    is_only_a_renege = has_no_books and _is_blank(form, "bid") and bool(hand.renege or game.in_play.renege)
    if not game.bids_itself(place) and not is_only_a_renege:
        hand = hand._replace(bids=_read_bids(game, columns, form))
        if not form.errors:
            _judge_bids(game, place, hand, columns, form)
        if not form.errors and are_too_low(game.rules, hand.bids):
            return game.with_entry(place, WrittenHand(hand.bids, is_thrown_in=True))
    is_unfinished = has_no_books and is_new and ("save" in form.typed or hand != game.in_play)
    if not is_unfinished and not (has_no_books and hand.forfeits_the_game):
        hand = hand._replace(books=_read_books(game, columns, form))
        if not hand.bids and not game.bids_itself(place):
            _read_bids(game, columns, form)  # names the boxes that are empty
    form.check()
    return game.with_entry(place, hand) if hand.books or hand.forfeits_the_game else replace(game, in_play=hand)
