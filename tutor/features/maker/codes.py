"""An own deal as a code for links. Shared links rest on this, so version 1 must be read for ever.

docs/handouts.md describes the format.
"""

import base64
import re
import string
import zlib
from collections.abc import Iterable
from dataclasses import replace

from tutor.course.reading.deals import seat_at
from tutor.engine.cards import JOKERS, RANKS, Card
from tutor.engine.notation import parse_bid, require_distinct
from tutor.engine.options import parse_rules_code, rules_code
from tutor.engine.typed import InputError
from tutor.features.maker.edits import give, with_bids, with_words
from tutor.features.maker.own_deal import OwnDeal

VERSION = 1

_CODE = re.compile(r"([0-9]{1,4})-([A-Za-z0-9_-]+)")
_MAX_UNPACKED = 8000
_PLAIN_CARDS = [Card(rank + suit) for suit in "SHDC" for rank in RANKS]
_CARDS = dict(zip(string.ascii_letters + "01", [*_PLAIN_CARDS, *JOKERS], strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_DAMAGED = ("This link to a deal is cut short or mistyped.", "Ask for the link again, and copy all of it.")


def _letters(cards: Iterable[Card]) -> str:
    return "".join(_LETTERS[card] for card in cards)


def _cards(letters: str) -> list[Card]:
    cards = [_CARDS[letter] for letter in letters]
    require_distinct(cards)
    return cards


def code_of(deal: OwnDeal) -> str:
    lines = [
        rules_code(deal.rules),
        deal.leader[0] + ("b" if deal.spades_broken else "") + ("p" if deal.pauses else ""),
        ",".join(_letters(deal.hands[seat]) for seat in deal.rules.seats),
        ",".join(str(deal.named_bids.get(seat, "")) for seat in deal.rules.seats),
        _letters(deal.played),
        deal.title,
        deal.opening,
        *(_LETTERS[card] + text for card, text in deal.remarks),
    ]
    packed = zlib.compress("\n".join(lines).encode(), level=9)
    return f"{VERSION}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def _unpack(text: str) -> str:
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), _MAX_UNPACKED)
    if not unpacker.eof:
        raise ValueError("the data does not end")
    return data.decode()


def _read(lines: list[str]) -> OwnDeal:
    rules_text, flags, hands, bids, played, title, opening, *remarks = lines
    rules = parse_rules_code(rules_text)
    deal = replace(OwnDeal.empty(rules), spades_broken="b" in flags, pauses="p" in flags, played=tuple(_cards(played)))
    _cards(hands.replace(",", ""))  # no card in two hands
    for seat, letters in zip(rules.seats, hands.split(","), strict=True):
        deal = give(deal, seat, _cards(letters))
    given = {seat: parse_bid(bid, rules) for seat, bid in zip(rules.seats, bids.split(","), strict=True) if bid}
    deal = with_bids(deal, given, seat_at(flags[:1], rules))
    return with_words(deal, title, opening, {_CARDS[line[:1]]: line[1:] for line in remarks})


def deal_from_code(code: str) -> OwnDeal:
    if not (match := _CODE.fullmatch(code)) or int(match[1]) < 1:
        raise InputError(*_DAMAGED)
    if int(match[1]) > VERSION:
        raise InputError("This deal was made with a newer Spades Tutor.", "Install a newer one to open it.")
    try:
        return _read(_unpack(match[2]).split("\n"))
    except InputError as error:
        raise InputError("The deal in this link is not possible.", error.cause) from None
    except (ValueError, KeyError, zlib.error):
        raise InputError(*_DAMAGED) from None
