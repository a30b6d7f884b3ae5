"""A plain log's lines, sorted by what each one tells. Players are still only the words that name them."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.engine.notation import RANK_NAMES, parse_cards
from tutor.engine.typed import InputError

MAX_LINES = 5000
MAX_LINE = 600

_RANK, _PIP = "(?:10|[2-9TJQKA])", "[♠♥♦♣♤♡♢♧❤]"
CARD = re.compile(
    rf"\b(?:big|little|small|high|low)[ _-]?joker\b|(?<!\w){_RANK} ?{_PIP}|{_PIP} ?{_RANK}(?!\w)"
    rf"|(?<![\w'])(?:{_RANK}|deuce|{'|'.join(RANK_NAMES)}) (?:of )?(?:spade|heart|diamond|club)s?\b"
    rf"|(?<![\w'])(?:[BL]J|{_RANK}[SHDC]|[SHDC]{_RANK})(?![\w'])",
    re.IGNORECASE,
)
BID = r"(?:(?:blind|double)[ -]?)?(?:nil|zero|\d{1,2})"
BOOK_HEADING = re.compile(r"(?:trick|book) ?#?\d{1,2}\b|\d{1,2}(?:st|nd|rd|th) (?:trick|book)\b", re.IGNORECASE)
WINS = re.compile(r"\b(?:won|wins?|winner|takes|took|taken)\b", re.IGNORECASE)
_NAME = r"\S+(?: \S+)?"
_NUMBERED = re.compile(r"(?:round|t) ?#?\d{1,2}\b|#?\d{1,2}(?:[.):](?= )|\t)", re.IGNORECASE)
_HAND_HEADING = re.compile(r"(?:hand|board|deal|game|round) ?#?(\d{1,4})\b", re.IGNORECASE)
_DECORATION = re.compile(r"^(?:[-*•#|=_]+(?:\s|$)|\[[\d/:., -]+(?:[AP]M)?\]|\s)+|\*\*|`", re.IGNORECASE)
_BIDS = re.compile(rf"(?:bids?|bidding)\b ?[:=-]?(|.*\b{BID}\b.*)", re.IGNORECASE)
_SAYS_A_BID = re.compile(rf"{_NAME} (?:bids?|goes|went):? {BID}\b", re.IGNORECASE)
_DEALER = re.compile(rf"(?:dealer\b(?: is| was)?|dealt by)[ :=-]*(.+?)\.?|({_NAME}) (?:deals|dealt)\.?", re.IGNORECASE)
_LEADER = re.compile(
    rf"(?:leader|first lead)\b[ :=-]*(.+?)\.?|({_NAME}) (?:leads|led|bids)(?: first)?\.?", re.IGNORECASE
)
_LABEL = re.compile(r"((?:\([^()]*\)|[^:=\t(])+?) *(?:[:=\t]| - )(.*)")
_SUIT_LABEL = re.compile(rf"(?:spade|heart|diamond|club)s?|{_PIP}|jokers?", re.IGNORECASE)
_DOTTED = re.compile(r"(?<!\S)(?:[\dTJQKA-]*\.){3}", re.IGNORECASE)
_WHOLE_HANDS = (13, 17, 18)
_MOST_PLAYERS = 4
_WORDS_A_CARD = 4
_WORDS_ON_A_WINNER = 5


@dataclass
class LogHand:
    """The lines of one hand."""

    number: str = ""
    hands: list[tuple[str, Node]] = field(default_factory=list)
    """Each player's cards, after the words that name the player."""
    bids: list[Node] = field(default_factory=list)
    books: list[Node] = field(default_factory=list)
    dealer: Node | None = None
    leader: Node | None = None
    skipped: list[Node] = field(default_factory=list)

    @property
    def has_cards(self) -> bool:
        return bool(self.hands or self.books)


def _size(text: str) -> int:
    """How many cards the text lists, if it is nothing but cards."""
    with suppress(InputError):
        return len(parse_cards(text))
    return 0


def _is_talk(text: str) -> bool:
    """Whether a line is a remark, though it may name a card, or have a word such as "as" that looks like one."""
    cards = CARD.findall(text)
    words = len(re.findall(r"[^\W\d]+", CARD.sub(" ", text)))
    if all(card.lower() in ("as", "ah", "ha", "ad") and not card.isupper() for card in cards) and words > len(cards):
        return not WINS.search(text) or words > _WORDS_ON_A_WINNER
    return "?" in text or words > _WORDS_A_CARD * len(cards) + _WORDS_ON_A_WINNER * bool(WINS.search(text))


def _joined(entry: Node, more: str) -> Node:
    if len(entry.text()) + len(more) > MAX_LINE:
        raise Mistake(
            entry.line, "What starts on this line is too long for a hand or a book.", "Give each its own line."
        )
    return Node(entry.line, f"{entry.text()} {more}")


def _label_and_cards(text: str) -> tuple[str, str]:
    """`Rosa: K♣ 3♣` or `Rosa K♣ 3♣`, in its two parts. The label is empty on a line of cards alone."""
    if (found := _LABEL.match(text)) and not _SUIT_LABEL.fullmatch(found[1]) and len(CARD.findall(found[1])) < 2:
        return found[1], found[2]
    starts = [found.start() for each in (CARD, _DOTTED, re.compile(_PIP)) if (found := each.search(text))]
    at = 0 if _size(text) else min(starts, default=0)
    return text[:at].strip(" ,;"), text[at:]


class _Sorter:
    """Files each line under the hand that it is about. Each test of a line gives what it told, or nothing."""

    def __init__(self) -> None:
        self.games = [LogHand()]
        self._last = ""
        """What the line before told, which this one may go on with."""
        self._previous = Node(1, "")

    def add(self, line: Node) -> None:
        text = line.text()
        self._last = (
            self._book(line, text) or self._bid(line, text) or self._seat(line, text) or self._cards(line, text)
        )
        if not self._last and (heading := _HAND_HEADING.match(text)):
            self._start_game().number = heading[1]
        if not self._last:
            self.games[-1].skipped.append(line)
        self._previous = line

    def _start_game(self) -> LogHand:
        if self.games[-1].has_cards:
            self.games.append(LogHand())
        return self.games[-1]

    def _book(self, line: Node, text: str) -> str:
        books, cards = self.games[-1].books, len(CARD.findall(text))
        heading = BOOK_HEADING.match(text) or (_NUMBERED.match(text) if 1 < cards <= _MOST_PLAYERS + 1 else None)
        if heading:
            books.append(Node(line.line, text[heading.end() :]))
            return "book"
        if self._last != "book":
            return ""
        so_far = books[-1].text()
        in_brackets, is_won = so_far.count("(") > so_far.count(")"), WINS.search(so_far) and CARD.search(so_far)
        adds_cards = 0 < cards <= _MOST_PLAYERS and len(CARD.findall(so_far)) < _MOST_PLAYERS
        names_the_winner = WINS.search(text) and cards < 2
        if not in_brackets and (is_won or _is_talk(text) or not (adds_cards or names_the_winner)):
            return ""
        books[-1] = _joined(books[-1], text if in_brackets or adds_cards else f"; {text}")
        return "book"

    def _bid(self, line: Node, text: str) -> str:
        listed = _BIDS.fullmatch(text)
        goes_on = self._last == "bid" and re.fullmatch(rf"(?:[^\d,]+[ :=]{BID}[,;. ]*){{1,4}}", text, re.IGNORECASE)
        if CARD.search(text) or _DOTTED.search(text) or not (listed or goes_on or _SAYS_A_BID.match(text)):
            return ""
        self.games[-1].bids.append(Node(line.line, listed[1] if listed else text))
        return "bid"

    def _seat(self, line: Node, text: str) -> str:
        if found := _DEALER.fullmatch(text):
            self.games[-1].dealer = Node(line.line, found[1] or found[2])
        elif found := _LEADER.fullmatch(text):
            self.games[-1].leader = Node(line.line, found[1] or found[2])
        return "seat" if found else ""

    def _cards(self, line: Node, text: str) -> str:
        game = self.games[-1]
        label, cards = _label_and_cards(re.sub(r"^\d{1,2}[.)] ", "", text))
        size, is_void = _size(cards), _SUIT_LABEL.fullmatch(text.strip(" :-"))
        if self._last == "hand" and not label and _size(game.hands[-1][1].text()) not in _WHOLE_HANDS:
            if size or is_void or CARD.search(text):
                game.hands[-1] = game.hands[-1][0], _joined(game.hands[-1][1], text)
                return "hand"
            return ""
        has_hand = label and label.lower() in (name.lower() for name, _ in game.hands)
        is_long = max(size, len(CARD.findall(cards))) > _MOST_PLAYERS or _DOTTED.search(cards)
        if not is_long and not is_void and not size and _is_talk(text):
            return ""
        starts_by_suit = not label and (is_void or (size and _SUIT_LABEL.match(text) and not CARD.fullmatch(text)))
        if is_long or (
            not game.books and not has_hand and ((label and size > 1) or (starts_by_suit and not self._last))
        ):
            return self._hand(label, Node(line.line, cards))
        if (label and size == 1 and (has_hand or game.books)) or len(CARD.findall(text)) > 1 or _is_a_play(text):
            game.books.append(line)
            return "book"
        return ""

    def _hand(self, label: str, cards: Node) -> str:
        skipped, above = self.games[-1].skipped, self._previous.text()
        if not label and skipped[-1:] == [self._previous] and len(above.split()) < 3 and not _HAND_HEADING.match(above):
            label = skipped.pop().text().rstrip(":")
        game = self.games[-1]
        is_dealt_again = label and label.lower() in (name.lower() for name, _ in game.hands)
        is_after_play = game.hands and game.books and game.hands[0][1].line < game.books[0].line
        (self._start_game() if is_dealt_again or is_after_play else game).hands.append((label, cards))
        return "hand"


def _is_a_play(text: str) -> bool:
    """Whether the line is one such as `Luis led the A♣`."""
    label, cards = _label_and_cards(text)
    return _size(cards) == 1 and re.search(r"\b(?:led|leads|plays|played)(?: the)?$", label, re.IGNORECASE) is not None


def hands_in_log(text: str) -> list[LogHand]:
    lines = re.sub(r"(?i)\b(big|little) ?\n ?(joker,?)", "\\1 \\2\n", text).split("\n")
    if len(lines) > MAX_LINES:
        raise Mistake(
            MAX_LINES + 1, f"A log may have at most {MAX_LINES:,} lines.", "Keep just the hand that you want."
        )
    sorter = _Sorter()
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_LINE:
            raise Mistake(
                number, f"This line is longer than {MAX_LINE} characters.", "Give each hand and book its own line."
            )
        if plain := re.sub(" +", " ", _DECORATION.sub("", line)).strip(" \t|"):
            sorter.add(Node(number, plain))
    return [game for game in sorter.games if game.has_cards]
