"""A draft as a code, for links and for the browser to keep. docs/formats.md describes the format."""

import re

from tutor.course.editing.checking import MAX_DRAFT
from tutor.engine.typed import InputError
from tutor.features.maker.lessons import yaml_of
from tutor.features.maker.own_deal import OwnDeal, read_own_deal
from tutor.web.packing import packed, unpacked

VERSION = 2
MAX_LINK_CODE = 7_500
"""Leaves room in an address for a state's name, or for the page that opens it on a built site."""
MAX_CODE = 24_000
"""Leaves room in a form for the draft before it, and for what is typed."""

_CODE = re.compile(r"([0-9]{1,4})-([A-Za-z0-9_-]+)")
_MAX_TEXT_BYTES = 4 * MAX_DRAFT
_MAX_OWN_DEAL_BYTES = 8000
_DAMAGED = ("This link to a deal is cut short or mistyped.", "Ask for the link again, and copy all of it.")


def code_of(text: str) -> str:
    return f"{VERSION}-{packed(text)}"


def require_size(text: str) -> None:
    if len(text) > MAX_DRAFT or len(code_of(text)) > MAX_CODE:
        raise InputError("That would make this lesson too long for the editor.", "Split it into two lessons.")


def read_code(code: str) -> OwnDeal | str:
    """The deal in a code of version 1, or the lesson's text in one of version 2."""
    if not (match := _CODE.fullmatch(code)) or int(match[1]) < 1:
        raise InputError(*_DAMAGED)
    if int(match[1]) > VERSION:
        raise InputError("This deal was made with a newer Spades Tutor.", "Install a newer one to open it.")
    try:
        if int(match[1]) == 1:
            return read_own_deal(unpacked(match[2], _MAX_OWN_DEAL_BYTES + 1))
        return unpacked(match[2], _MAX_TEXT_BYTES + 1)
    except InputError as error:
        raise InputError("The deal in this link is not possible.", error.cause) from None
    except (ValueError, KeyError):
        raise InputError(*_DAMAGED) from None


def text_in(code: str) -> str:
    made = read_code(code)
    return made if isinstance(made, str) else yaml_of(made)
