"""A game as a short text, and back. docs/formats.md gives the format, which links rely on for ever."""

import re
import string
from collections.abc import Mapping
from functools import lru_cache

from tutor.engine.bids import BLIND_NIL, Bid
from tutor.engine.cards import BIG_JOKER, LITTLE_JOKER, RANKS, Card
from tutor.engine.decisions import Choice, Move
from tutor.engine.entry import parse_bags, parse_score, parse_sets
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.table import Phase
from tutor.engine.typed import InputError, parse_number
from tutor.features.practice.game import HANDS_KEPT, Game, Hand

VERSION = "1"

_DIGITS = "0123456789ABCDEFGHI"
"""The digits for a bid, which is at most 18, or for a place in a hand."""
_PLAIN_CARDS = [Card(rank + suit) for suit in "SHCD" for rank in RANKS]
_CARDS = dict(zip(string.ascii_letters + "01", [*_PLAIN_CARDS, LITTLE_JOKER, BIG_JOKER], strict=True))
_BLIND: Mapping[str, Move] = {
    "L": Choice.LOOK,
    "N": BLIND_NIL,
    **{digit: Bid(books, blind=True) for books, digit in enumerate(_DIGITS) if books},
}
_BY_PHASE: Mapping[Phase, Mapping[str, Move]] = {
    Phase.DRAW: {"K": Choice.KEEP, "X": Choice.DISCARD},
    Phase.BID: {"M": Choice.NEW_DEAL, **{digit: Bid(books) for books, digit in enumerate(_DIGITS)}},
    Phase.PLAY: {"9": Choice.NEW_DEAL, **_CARDS},
}
_RECORD = re.compile(r"\w+\.([a-z0-9]{1,32})\.([1-9][0-9]{0,8})\.([-0-9_]{1,120})((?:\.h[a-zA-Z0-9]*)+)")
_WHOLE_LINK = "Check that the whole link was copied."


def _moves_by_code(position: Position) -> Mapping[str, Move]:
    return _BLIND if position.turn in position.face_down else _BY_PHASE[position.table.phase]


def _code(position: Position, move: Move) -> str:
    """A move's code. Passed cards are secret, so they go by their places in the hand."""
    if isinstance(move, tuple):
        return "".join(_DIGITS[position.hands[position.actor].index(card)] for card in move)
    return next(code for code, each in _moves_by_code(position).items() if each == move)


def _carried(hand: Hand) -> tuple[int, ...]:
    """What a hand takes over from those before it. Sets and misdeals are there only under rules that have them."""
    table, rules = hand.table, hand.table.rules
    sets = (*table.sets, *table.sets_in_a_row) if rules.counts_sets else ()
    misdeals = () if rules.misdeal == "off" else (hand.misdeals,)
    return (*table.scores, *table.bags, *sets, *misdeals)


def write_game(game: Game) -> str:
    first = game.hands[0]
    carried = _carried(first)
    standing = "_".join(map(str, carried)) if any(carried) else "0"
    hands = ("h" + "".join(map(_code, hand.positions, hand.moves)) for hand in game.hands)
    return ".".join((VERSION, game.seed, str(first.number), standing, *hands))


def _first_move(position: Position, codes: str) -> tuple[Move, str]:
    """The move that `codes` starts with, and the rest of them."""
    if position.table.phase is Phase.PASS:
        size, held = position.cards_to_pass, position.hands[position.actor]
        return tuple(held[_DIGITS.index(digit)] for digit in codes[:size]), codes[size:]
    return _moves_by_code(position)[codes[0]], codes[1:]


@lru_cache(maxsize=256)
def _replayed(hand: Hand, codes: str) -> Hand:
    try:
        while codes:
            move, codes = _first_move(hand.position, codes)
            hand = hand.after(move)
    except (LookupError, ValueError):
        cause = f"Move {len(hand.moves) + 1} of hand {hand.number} in this link is not possible."
        raise InputError(cause, _WHOLE_LINK) from None
    return hand


def _dealt(rules: Rules, seed: str, number: int, standing: str) -> Game:
    """The game at the deal of a link's first hand. `standing` is what `_carried` gave."""
    sides, has_misdeals = len(rules.sides), rules.misdeal != "off"
    size = sides * (4 if rules.counts_sets else 2) + has_misdeals
    numbers = ["0"] * size if standing == "0" else standing.split("_")
    if len(numbers) != size:
        raise InputError("The score in this link does not fit its rules.", _WHOLE_LINK)
    misdeals = parse_number(numbers.pop(), 0, number - 1, "the misdeals so far") if has_misdeals else 0
    scores = tuple(map(parse_score, numbers[:sides]))
    bags = tuple(parse_bags(text, rules) for text in numbers[sides : 2 * sides])
    sets = tuple(map(parse_sets, numbers[2 * sides :]))
    return Game.dealt(rules, seed, number, scores, bags, sets[:sides], sets[sides:], misdeals)


def read_game(text: str, rules: Rules) -> Game:
    """The game that a text holds. Only the engine is asked, so a link means the same whatever the coach learns."""
    if not (parts := _RECORD.fullmatch(text)):
        raise InputError("This link does not hold a practice game.", _WHOLE_LINK)
    if not text.startswith(f"{VERSION}."):
        raise InputError("This link is in a format that this version does not know.", "Update Spades Tutor to open it.")
    first, *later = parts[4].split(".h")[1:]
    if len(later) >= HANDS_KEPT:
        raise InputError(f"A link holds at most {HANDS_KEPT} hands, and this one has {len(later) + 1}.")
    game = _dealt(rules, parts[1], int(parts[2]), parts[3])
    game = game.at(_replayed(game.hand, first))
    for codes in later:
        if (going_on := game.with_next_hand()) is None:
            raise InputError(f"No hand can follow hand {game.hand.number} in this link.", _WHOLE_LINK)
        game = going_on.at(_replayed(going_on.hand, codes))
    return game


def seed_in(text: str) -> str:
    """The seed of a written game, which tells it from others. Empty if the text is no game."""
    return parts[1] if (parts := _RECORD.fullmatch(text)) else ""
