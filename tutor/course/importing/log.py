"""A plain log: each player's cards, the bids and the books, by name, as people write them down."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tutor.coach.phrases import join
from tutor.course.importing.auctions import table_of
from tutor.course.importing.first_names import first_names
from tutor.course.importing.log_lines import BID, CARD, WINS, LogHand, hands_in_log
from tutor.course.importing.log_players import LogPlayer, LogPlayers
from tutor.course.importing.record import Board, ListedHand, Record, WrittenBook, WrittenCard
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.engine.cards import Card
from tutor.engine.notation import parse_card, parse_cards
from tutor.engine.rules import NAMED_RULES
from tutor.engine.seats import Seat
from tutor.engine.typed import quoted

_WORDS = r"[^,;|()\[\]:.>→]"
_WON_BY = re.compile(
    rf"\b(?:(?:won|taken) by|winner\b(?: is| was)?)[ :=-]*({_WORDS}+?)(?= with\b|(?!{_WORDS}))", re.IGNORECASE
)
_WHO_WINS = re.compile(r"\b(?:wins|won|takes|took)\b(?: (?:it|(?:the|this) (?:trick|book)))?", re.IGNORECASE)
_BETWEEN = re.compile(r"[,;|\t\[\]→>]|(?<!\w)[-/](?!\w)|\.(?!\w)|\b(?:then|and)\b", re.IGNORECASE)
_FILLER = re.compile(
    r"\b(?:led|leads?|plays?|played|cuts?|follow(?:s|ed)|throws|threw|off|discard(?:s|ed)|trump(?:s|ed)|with|the|an?|by)\b|[:=\"!*]",
    re.IGNORECASE,
)
_A_BID = re.compile(rf"([^,;]*?)(?<!\w)({BID})(?!\w)", re.IGNORECASE)
_BID_IN_LABEL = re.compile(rf"[(,]? ?\bbids?:? ({BID})\b\)?", re.IGNORECASE)
_MOST_LINES_NAMED = 6


class _NamedBook(NamedTuple):
    line: int
    plays: list[tuple[LogPlayer | None, Card]]
    winner: LogPlayer | None


def _labels(gap: str) -> list[str]:
    """What stands between two cards, in pieces, without the verbs."""
    pieces = (" ".join(_FILLER.sub(" ", piece).split()).strip(" -") for piece in _BETWEEN.split(gap))
    bare = (piece if re.fullmatch(r"[^()]+\([^()]+\)", piece) else piece.strip("() ") for piece in pieces)
    return [piece for piece in bare if piece]


def _without_winner(text: str) -> tuple[str, str]:
    """A book's text without the words on who won it, and the winner that they name."""
    if found := _WON_BY.search(text):
        start, winner = found.start(), found[1]
    elif found := _WHO_WINS.search(text):
        start = max((card.end() for card in CARD.finditer(text, 0, found.start())), default=0)
        winner = "".join(_labels(text[start : found.start()])[-1:])
    else:
        return text, ""
    after = re.sub(rf"^ with (?:the |an? )?(?:{CARD.pattern})", "", text[found.end() :], flags=re.IGNORECASE)
    return f"{text[:start]} ; {after}", winner


def _book(entry: Node, players: LogPlayers) -> _NamedBook:
    text, winner = _without_winner(entry.text())
    found = list(CARD.finditer(text))
    # A player may be called JD.
    cards = [
        card
        for card, after in zip(found, [*found[1:], None], strict=False)
        if not (after and players.find(card[0]) and not text[card.end() : after.start()].strip(" :"))
    ]
    edges = [0, *(edge for card in cards for edge in card.span()), len(text)]
    *gaps, tail = [_labels(text[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if len(gaps) > 1 and not gaps[0] and all(gaps[1:]) and tail:  # each name follows its card
        gaps, tail = [*gaps[1:], tail[:1]], tail[1:]
    if len(tail) == 1 and not winner and players.find(tail[0]):
        winner, tail = tail[0], []
    if len(cards) == len(Seat):  # the book is whole, so the rest is a remark
        tail = []
    if unread := [*(piece for gap in gaps for piece in gap[:-1]), *(each for each in tail if not WINS.fullmatch(each))]:
        raise Mistake(
            entry.line,
            f"{quoted(unread[0])} has no card that can be read.",
            "Write each play like Rosa 10♥ or Rosa 10H.",
        )
    plays = [
        (players.named(gap[0], entry.line) if gap else None, Node(entry.line, card[0]).read(parse_card))
        for gap, card in zip(gaps, cards, strict=True)
    ]
    return _NamedBook(entry.line, plays, players.named(winner, entry.line) if winner.strip() else None)


def _bids(entry: Node) -> Iterator[tuple[str, Node]]:
    """Each bid on a line, after the words that name its bidder."""
    text = re.sub(r"\([^()]*\d[^()]*\)", " ", entry.text()) if re.search(r"\)[ :]*\w", entry.text()) else entry.text()
    for found in _A_BID.finditer(text):
        label = re.sub(r"(?i)\b(?:bids?|goes|went|and)\b|[:=()]", " ", found[1])
        yield label.strip(" .-\t"), Node(entry.line, found[2])
    if rest := _A_BID.sub("", text).strip(" ,;.!()"):
        raise Mistake(entry.line, f"{quoted(rest)} has no bid that can be read.", "Write each like Rosa 3 or Luis nil.")


def _seats_in_play(hands: Sequence[ListedHand], books: Sequence[_NamedBook], players: int) -> tuple[Seat, ...]:
    if players <= 3 and any(len(hand.cards) in (17, 18) for hand in hands):
        return NAMED_RULES["three-player"].seats
    if players == 2 and len(books) > 1 and all(len(book.plays) <= 2 for book in books):
        return NAMED_RULES["two-player"].seats
    return tuple(Seat)


def _say_what_was_skipped(record: Record, skipped: Sequence[Node]) -> None:
    record.about = " ".join(line.text() for line in skipped)
    numbers = [str(line.line) for line in skipped if re.search(r"\w", line.text())]
    if len(numbers) > _MOST_LINES_NAMED:
        numbers[_MOST_LINES_NAMED - 1 :] = [f"{len(numbers) - _MOST_LINES_NAMED + 1} more"]
    if numbers:
        lines = f"Lines {join(numbers)} are" if numbers[1:] else f"Line {numbers[0]} is"
        record.assumed.append(f"{lines} left out, as no hand, bid or book.")


def _say_who_sits_where(record: Record, is_by_play: bool) -> None:
    named = (seat for seat in table_of(record).clockwise_from(Seat.SOUTH) if seat in record.names)
    around = join(f"{record.name_of(seat)} {seat.title()}" for seat in named)
    how = "the order of play" if is_by_play else "the order of the list, taken as clockwise"
    record.assumed.append(f"The seats follow {how}: {around}." if around else f"The seats follow {how}.")


def _record(log: LogHand) -> Record:
    players, hands = LogPlayers(), {}
    bids: dict[LogPlayer, Node] = {}
    for label, cards in log.hands:
        player = players.named(_BID_IN_LABEL.sub("", label), cards.line, is_new=True)
        hands[player] = ListedHand(cards.line, cards.read(parse_cards))
        if found := _BID_IN_LABEL.search(label):
            bids[player] = Node(cards.line, found[1])
    books = [book for entry in log.books if (book := _book(entry, players)).plays]
    listed = [bid for entry in log.bids for bid in _bids(entry)]
    for place, (label, bid) in enumerate(listed):
        if not label and len(listed) != len(hands):
            raise Mistake(bid.line, "Nothing says whose bids these are.", "Write each like Rosa 3 or Luis nil.")
        if (player := players.named(label, bid.line) if label else list(hands)[place]) in bids:
            raise Mistake(bid.line, f"{quoted(label)} has two bids.", "Give each player's bid once.")
        bids[player] = bid
    dealer, leader = (players.named(each.text(), each.line) if each else None for each in (log.dealer, log.leader))

    line = min(entry.line for entry in (*(cards for _, cards in log.hands), *log.books))
    record = Record(line, _seats_in_play(list(hands.values()), books, len(players.all)))
    first_book = [player for book in books[:1] for player, _ in book.plays if player]
    clockwise = first_book if len(first_book) > 1 else list(bids if len(bids) >= len(hands) else hands)
    seats = players.seats(clockwise, table_of(record), line)
    record.names = first_names({seat: players.written_name(player) for player, seat in seats.items()})
    record.hands = {seats[player]: hand for player, hand in hands.items()}
    record.bids = {seats[player]: bid for player, bid in bids.items()}
    for book in books:
        played = tuple(WrittenCard(book.line, card, seats[player] if player else None) for player, card in book.plays)
        record.books.append(WrittenBook(book.line, played, seats[book.winner] if book.winner else None))
    record.in_columns = len(books) > 2 and len({book.plays[0][0] for book in books[:-1]}) == 1 and bool(first_book)
    if leader:
        record.opener = seats[leader]
    elif dealer:
        record.opener = table_of(record).left_of(seats[dealer])
    elif listed and not books:
        record.opener = next(iter(record.bids))
    if len(seats) > 1 and not all(player.seat for player in seats):
        _say_who_sits_where(record, is_by_play=len(first_book) > 2)
    if any(not label for label, _ in listed):
        record.assumed.append("The bids are taken to be in the same order as the hands.")
    _say_what_was_skipped(record, log.skipped)
    return record


def boards_in(text: str) -> list[Board]:
    return [Board(log.number, partial(_record, log)) for log in hands_in_log(text)]
