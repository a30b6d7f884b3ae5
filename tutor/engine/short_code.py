"""The short form of a rules code, such as `short1.00jrg`. It is stored in links, so what it means must never change.

After the prefix comes one number for each option, in the order of `Rules`, and zeros at the end are left out.
0 is the standard value. A word is its place in its list, from 1. An amount is 1 for off, and from 2 upwards
stands for 0, -1, 1, -2, 2 and so on. So a new option or word must go at the end of its list. An amount's own words,
such as `wins`, come straight after off and move its numbers up, so an amount can never gain a word.

Numbers are in base 18. The last digit of each is one of 0-9 and a-h, and any before it are from i-z, so that numbers
need nothing between them.
"""

import re
from collections.abc import Mapping

from tutor.engine.option_values import Amount, OneOf, Values, YesNo
from tutor.engine.typed import InputError, quoted

_PREFIX = "short1."
_ANY_VERSION = re.compile(r"short[0-9]+\.")
_BASE = 18
_LAST_DIGITS, _LEADING_DIGITS = "0123456789abcdefgh", "ijklmnopqrstuvwxyz"
_NUMBER = re.compile("[i-z]{0,7}[0-9a-h]")


def _words(values: OneOf | YesNo) -> tuple[str, ...]:
    return values.words if isinstance(values, OneOf) else ("no", "yes")


def _number_for(text: str, values: Values) -> int:
    if not isinstance(values, Amount):
        return 1 + _words(values).index(text)
    if text == "off":
        return 1
    if text in values.words:
        return 2 + values.words.index(text)
    amount = int(text)
    return len(values.words) + (2 + 2 * amount if amount >= 0 else 1 - 2 * amount)


def _text_for(number: int, values: Values) -> str:
    if not isinstance(values, Amount):
        return _words(values)[number - 1]
    if number == 1:
        return "off"
    if number < 2 + len(values.words):
        return values.words[number - 2]
    number -= len(values.words)
    return str((number - 2) // 2 if number % 2 == 0 else (1 - number) // 2)


def _write_number(number: int) -> str:
    digits = _LAST_DIGITS[number % _BASE]
    while number := number // _BASE:
        digits = _LEADING_DIGITS[number % _BASE] + digits
    return digits


def _read_number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + (_LAST_DIGITS + _LEADING_DIGITS).index(digit) % _BASE
    return number


def is_short(code: str) -> bool:
    return bool(_ANY_VERSION.match(code))


def write(changed: Mapping[str, str], options: Mapping[str, Values]) -> str:
    """The code for the standard rules with these options changed."""
    numbers = [_number_for(changed[name], values) if name in changed else 0 for name, values in options.items()]
    while len(numbers) > 1 and numbers[-1] == 0:
        numbers.pop()
    return _PREFIX + "".join(map(_write_number, numbers))


def read(code: str, options: Mapping[str, Values]) -> dict[str, str]:
    """The options that the code changes, each as text."""
    unreadable = InputError(f"{quoted(code)} is damaged, or is from a newer Spades Tutor.", "Ask for the link again.")
    written = _NUMBER.findall(code.removeprefix(_PREFIX))
    if _PREFIX + "".join(written) != code or not 1 <= len(written) <= len(options):
        raise unreadable
    numbers = dict(zip(options, map(_read_number, written), strict=False))
    try:
        return {name: _text_for(number, options[name]) for name, number in numbers.items() if number}
    except IndexError:
        raise unreadable from None
