"""PBN, and the PTN that Spades apps write: tags in square brackets, some with a section of bids or cards after them."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, takewhile

from tutor.coach.phrases import join
from tutor.course.importing.auctions import note_contract, read_auction, table_of
from tutor.course.importing.first_names import first_names
from tutor.course.importing.record import Board, ListedHand, Record, WrittenBook, WrittenCard
from tutor.course.reading.deal_strings import hands_in, seats_in
from tutor.course.reading.deals import seat_at
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.engine.cards import BIG_JOKER, LITTLE_JOKER, Card
from tutor.engine.entry import parse_score
from tutor.engine.notation import parse_card, parse_cards
from tutor.engine.options import parse_option
from tutor.engine.seats import Seat
from tutor.engine.typed import InputError, quoted

_TAG_START = r'\[ *(?:[A-Za-z]\w{0,40} *"|Deal\b)'
_PIECE = re.compile(
    r'(?P<tag>\[ *(?P<name>\w{1,41}) *"(?P<value>(?:\\.|[^\\\n]|\n(?! *\[))*?)" *\])'
    rf"|(?P<broken>{_TAG_START})|(?P<gap>\n[ \t]*(?=\n))|(?P<comment>^%.*|;.*|\{{[^}}]*\}}?)|(?P<word>[^\s\[{{;,]+)",
    re.MULTILINE,
)
_REMARK = re.compile(r"=\d+=|\$\d+|\^[A-Z]|[!?]+")
_JOKERS = {"JH": BIG_JOKER, "JL": LITTLE_JOKER}
_OPTIONS = {
    "gameOverScore": "target",
    "minBid": "min_team_bid",
    "tenForTwoHundred": "ten_for_200",
    "nilPass": "nil_pass",
}
_LONGEST_OPTIONS = 4000


@dataclass
class _Tag:
    name: str
    value: Node
    section: list[Node] = field(default_factory=list)

    @property
    def is_given(self) -> bool:
        return self.value.text() not in ("", "?", "-")

    @property
    def words(self) -> list[Node]:
        """The section's bids or cards, without remarks, up to the mark that ends it early."""
        plain = (Node(word.line, _REMARK.sub("", word.text())) for word in self.section)
        return list(takewhile(lambda word: word.text() not in ("*", "+"), (word for word in plain if word.text())))


Tags = dict[str, _Tag]


def _paragraphs(text: str) -> list[list[_Tag]]:
    """The tags, in groups that empty lines divide."""
    groups: list[list[_Tag]] = [[]]
    last, line, counted = None, 1, 0
    for piece in _PIECE.finditer(text):
        line, counted = line + text.count("\n", counted, piece.start()), piece.start()
        if piece["broken"]:
            raise Mistake(line, "This tag is not closed.", 'Write each tag like [Dealer "N"].')
        if piece[0][0] == "{" and piece[0][-1] != "}":
            raise Mistake(line, "The comment that starts here with { never ends.", "End it with }.")
        if piece["tag"]:
            last = _Tag(piece["name"].lower(), Node(line, re.sub(r'\\([\\"])', r"\1", piece["value"])))
            groups[-1].append(last)
        elif piece["gap"] and groups[-1]:
            groups.append([])
        elif piece["word"] and last:
            last.section.append(Node(line, piece["word"]))
    return groups


def _games(text: str) -> list[Tags]:
    """Each hand's tags. A hand ends where a tag comes again, or at the empty line before that."""
    games: list[Tags] = [{}]
    for group in _paragraphs(text):
        tags = [tag for tag in group if tag.name != "note"]
        if any(tag.name in games[-1] for tag in tags):
            games.append({})
        for tag in tags:
            if tag.name in games[-1]:
                games.append({})
            if tag.value.text() == "#" and len(games) > 1 and tag.name in games[-2]:  # the same as last time
                tag.value = games[-2][tag.name].value
            games[-1][tag.name] = tag
    return games


def _read_options(record: Record, tag: _Tag) -> None:
    try:
        options = json.loads(tag.value.text()[:_LONGEST_OPTIONS])
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        record.assumed.append(f"The game's options, on line {tag.value.line}, cannot be read, so they are left out.")
        return
    unread = []
    for key, value in options.items():
        with suppress(KeyError, InputError):
            if key == "isPartnership":
                if not value and len(record.seats) == len(Seat):
                    record.options["players"] = "solo"
            else:
                parse_option(_OPTIONS[key], str(value))
                record.options[_OPTIONS[key]] = str(value)
            continue
        if re.fullmatch("[A-Za-z]{1,30}", key):
            unread.append(key)
    if unread:
        record.assumed.append(f"Of the app's own options, these are not read: {join(unread[:12])}.")


def _scores(text: str, record: Record) -> dict[Seat, int]:
    """`S:120 61 120 61` is each seat's score, clockwise from South."""
    first, _, figures = text.partition(":")
    if len(figures.split()) != len(record.seats):
        raise InputError(f"{quoted(text)} is not a score for each player.", "Write it like S:120 61 120 61.")
    seats = table_of(record).clockwise_from(seat_at(first, table_of(record)))
    return dict(zip(seats, map(parse_score, figures.split()), strict=True))


def _rows(words: Sequence[Node], width: int) -> Iterator[list[Node]]:
    """A row for each book. A paste may have lost its line breaks."""
    for _, on_line in groupby(words, lambda word: word.line):
        cells = list(on_line)
        yield from (cells[start : start + width] for start in range(0, len(cells), width))


def _read_play(record: Record, tag: _Tag, first: Seat) -> None:
    """Each column is one seat's cards, clockwise from the first leader. The suit comes first, so JH is a joker."""
    is_suit_first = not any(re.fullmatch("[2-9TQKA][SHDC]", word.text().upper()) for word in tag.words)

    def card(text: str) -> Card:
        return (is_suit_first and _JOKERS.get(text.upper())) or parse_card(text)

    record.leader, record.in_columns = first, True
    for row in _rows(tag.words, len(record.seats)):
        cells = zip(table_of(record).clockwise_from(first), row, strict=False)
        if cards := [WrittenCard(cell.line, cell.read(card), seat) for seat, cell in cells if cell.text().strip("-")]:
            record.books.append(WrittenBook(row[0].line, tuple(cards)))


def record_of_deal(deal: Node) -> Record:
    """The record of a deal string alone."""
    hands = {
        seat: ListedHand(deal.line, Node(deal.line, hand).read(parse_cards))
        for seat, hand in deal.read(hands_in).items()
    }
    record = Record(deal.line, tuple(seat for seat in Seat if seat in deal.read(seats_in)), hands)
    if ":" not in deal.text():
        record.assumed.append(f"The deal names no seat, so its first hand is taken to be {record.seats[0].title()}'s.")
    return record


def _record(all_tags: Tags) -> Record:
    tags = {name: tag for name, tag in all_tags.items() if tag.is_given}
    if (game := tags.get("gamecode")) and game.value.text().lower() not in ("spades", "bridge"):
        raise Mistake(game.value.line, f"This is a hand of {quoted(game.value.text())}, not of Spades.")
    record = record_of_deal(tags["deal"].value)
    table = table_of(record)

    def seat_in(name: str) -> Seat | None:
        return tags[name].value.read(lambda text: seat_at(text, table)) if name in tags else None

    record.names = first_names({seat: tags[seat].value.text() for seat in record.seats if seat in tags})
    record.about = " ".join(tags[name].value.text() for name in ("event", "description") if name in tags)
    if dealer := seat_in("dealer"):
        record.opener = table.left_of(dealer)
    if "auction" in all_tags:
        read_auction(record, all_tags["auction"].words, seat_in("auction") or record.opener)
    if "contract" in tags and not record.bids:
        note_contract(record, tags["contract"].value.text())
    if "play" in all_tags and all_tags["play"].words:
        if (first := seat_in("play")) is None:
            raise Mistake(all_tags["play"].value.line, "The play names no first leader.", 'Write it like [Play "S"].')
        _read_play(record, tags["play"], first)
    if "gameoptionsjson" in tags:
        _read_options(record, tags["gameoptionsjson"])
    if "gamescores" in tags:
        record.scores = tags["gamescores"].value.read(lambda text: _scores(text, record))
    return record


def boards_in(text: str) -> list[Board]:
    dealt = [tags for tags in _games(text) if "deal" in tags and tags["deal"].is_given]
    if not dealt:
        raise Mistake(1, "This looks like PBN, but it has no deal.", 'Include the line that starts [Deal ".')
    return [Board(tags["board"].value.text() if "board" in tags else "", partial(_record, tags)) for tags in dealt]
