"""A pasted hand as a code for links. It holds what was read, never the pasted text, which may name people in full.

Shared links rest on this, so version 1 must be read for ever. docs/formats.md describes it.
"""

import json
import re
from typing import Any

from tutor.course.importing.hands import ImportedHand
from tutor.course.proving.export import card_list, position_data
from tutor.course.proving.position_file import POSITION_FILE_KEYS, position_from
from tutor.course.reading.nodes import node_from
from tutor.course.reading.problems import Report, errors_in
from tutor.engine.options import parse_rules_code, rules_code
from tutor.engine.typed import InputError, one_line
from tutor.web.packing import packed, unpacked

VERSION = 1

_CODE = re.compile(r"([1-9][0-9]{0,3})-([A-Za-z0-9_-]+)")
_MAX_UNPACKED = 8000
_DAMAGED = ("This link to a hand is cut short or mistyped.", "Ask for the link again, and copy all of it.")


def code_of(hand: ImportedHand) -> str:
    file = hand.file
    keys = position_data(file.before, file.unknown_seats) | {
        "names": dict(file.names),
        "played": card_list(file.played),
    }
    data = {"rules": rules_code(file.before.rules), "position": keys, "board": hand.board, "assumed": hand.assumed}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"{VERSION}-{packed(text)}"


def _read(data: Any) -> ImportedHand:
    report, rules = Report(""), parse_rules_code(str(data["rules"]))
    with report.at(1):
        with report.all_or_nothing():
            fields = node_from(data["position"]).fields(POSITION_FILE_KEYS, "a position", report)
        assumed = tuple(one_line(str(sentence)) for sentence in data["assumed"])
        return ImportedHand(position_from(fields, rules, report), one_line(str(data["board"])), assumed)
    raise InputError(errors_in(report.problems)[0].message)


def hand_from_code(code: str) -> ImportedHand:
    if not (match := _CODE.fullmatch(code)):
        raise InputError(*_DAMAGED)
    if int(match[1]) > VERSION:
        raise InputError("This link was made with a newer Spades Tutor.", "Install a newer one to open it.")
    try:
        return _read(json.loads(unpacked(match[2], _MAX_UNPACKED)))
    except InputError as error:
        raise InputError("The hand in this link is not possible.", error.cause) from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(*_DAMAGED) from None
