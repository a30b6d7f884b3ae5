"""Hand-in codes: a pupil's marks as a line that can be typed. docs/formats.md gives the format."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from tutor.engine.typed import InputError
from tutor.features.hand_in.marks import StepMark
from tutor.features.hand_in.personal_code import bare, in_fours

PREFIX, VERSION = "SPH", "1"

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OILU", "011V")
_START = re.compile(r"[S5]PH[ -]?([0-9]|[IL](?=\W{0,3}[0-9OIL]))")  # a 1 may be typed as I, but SPHINX is a word
_CHARACTER = re.compile("[0-9A-Z]")
_LENGTH, _SIGNATURE, _CHECK = 2, 6, 3
"""How many characters each of these parts has."""
_UNSIGNED = "0" * _SIGNATURE
_LESSON_TAGS, _STEPS_TAGS = 2**20, 2**10
_MARKS = (None, *StepMark)
_END_OF_MARKS = len(_MARKS)


def _digest(text: str, size: int) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()) % size


def _written(number: int, width: int = 0) -> str:
    text = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        text = _DIGITS[digit] + text
    return text.rjust(width, "0")


def _number(text: str) -> int:
    return sum(_DIGITS.index(digit) * len(_DIGITS) ** place for place, digit in enumerate(reversed(text)))


def _seal(text: str, width: int) -> str:
    return _written(_digest(text, len(_DIGITS) ** width), width)


def lesson_tag(name: str) -> int:
    return _digest(name, _LESSON_TAGS)


def steps_tag(steps: Sequence[str]) -> int:
    """Marks go by their place, so this tells apart two editions of a lesson."""
    return _digest(" ".join(steps), _STEPS_TAGS)


class Work(NamedTuple):
    """One lesson in a code."""

    lesson_tag: int
    steps_tag: int
    marks: tuple[StepMark | None, ...]

    @classmethod
    def of(cls, name: str, steps: Sequence[str], marks: Mapping[str, StepMark]) -> "Work":
        return cls(lesson_tag(name), steps_tag(steps), tuple(map(marks.get, steps)))


def _pack(work: Sequence[Work]) -> str:
    fields: list[tuple[int, int]] = []
    for each in work:
        fields += [(each.lesson_tag, _LESSON_TAGS), (each.steps_tag, _STEPS_TAGS)]
        fields += [(place, _END_OF_MARKS + 1) for place in (*map(_MARKS.index, each.marks), _END_OF_MARKS)]
    number = 0
    for value, size in reversed(fields):
        number = number * size + value
    return _written(number)


def _unpack(body: str) -> Iterator[Work]:
    number = _number(body)
    while number:
        number, lesson = divmod(number, _LESSON_TAGS)
        number, steps = divmod(number, _STEPS_TAGS)
        marks = []
        while number:
            number, place = divmod(number, _END_OF_MARKS + 1)
            if place == _END_OF_MARKS:
                break
            marks.append(_MARKS[place])
        yield Work(lesson, steps, tuple(marks))


@dataclass(frozen=True)
class HandInCode:
    body: str
    signature: str

    def __str__(self) -> str:
        text = f"{PREFIX}{VERSION}{_written(len(self.body), _LENGTH)}{self.body}{self.signature}"
        return in_fours(text + _seal(text, _CHECK))

    @property
    def work(self) -> list[Work]:
        return list(_unpack(self.body))

    @property
    def is_signed(self) -> bool:
        return self.signature != _UNSIGNED

    def is_signed_with(self, personal_code: str) -> bool:
        return self.signature == _seal(f"{personal_code} {self.body}", _SIGNATURE)


def write_code(work: Sequence[Work], personal_code: str = "") -> str:
    """The personal code signs it, and cannot be read from it."""
    body = _pack(work)
    if len(body) >= len(_DIGITS) ** _LENGTH:
        raise InputError("That is too many lessons for one code.", "Hand them in a few at a time.")
    return str(HandInCode(body, _seal(f"{personal_code} {body}", _SIGNATURE) if personal_code else _UNSIGNED))


class BadCode(NamedTuple):
    text: str
    problem: str


def _characters(text: str, start: int, count: int) -> tuple[str, int]:
    """So many letters and digits, whatever lies between them, and where they end."""
    found = list(islice(_CHARACTER.finditer(text, start), count))
    return "".join(each[0] for each in found).translate(_MISREAD), found[-1].end() if found else start


def _read(text: str, start: re.Match[str]) -> tuple[HandInCode | BadCode, int]:
    """The code that begins here, and where it ends. A sound one gives its own length, so other words may follow it."""
    version = start[1].translate(_MISREAD)
    body_ends = _LENGTH + _number(_characters(text, start.end(), _LENGTH)[0])
    rest, end = _characters(text, start.end(), body_ends + _SIGNATURE + _CHECK)
    code = HandInCode(rest[_LENGTH:body_ends], rest[body_ends : body_ends + _SIGNATURE])
    if bare(str(code)) == f"{PREFIX}{version}{rest}":
        return code, end
    end = following.start() if (following := _START.search(text, start.end())) else len(text)
    typed = text[start.start() : end].strip()
    if version > VERSION:
        problem = "It is from a newer Spades Tutor. Upgrade the class's server to take it in."
    elif len(bare(typed)) < len(PREFIX + VERSION) + body_ends + _SIGNATURE + _CHECK:
        problem = "It is cut short, or a letter is missing or wrong. Check it against the original."
    else:
        problem = "It has a mistake in it. Check it against the original, letter by letter."
    return BadCode(typed, problem), end


def codes_in(typed: str, most: int = 400) -> list[HandInCode | BadCode]:
    """Every code in some text, once each. It may be a whole message, a link, or broken across lines."""
    text, end = unicodedata.normalize("NFKC", typed).upper(), 0
    found: list[HandInCode | BadCode] = []
    while start := _START.search(text, end):
        if len(found) == most:
            raise InputError("That is too many codes at once.", f"Give at most {most} at a time.")
        code, end = _read(text, start)
        found.append(code)
    if not found:
        raise InputError("There is no hand-in code in that.", f"One starts with {PREFIX}{VERSION}.")
    return list(dict.fromkeys(found))
