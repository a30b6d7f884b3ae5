"""The kinds of value that a rule option can have, and how each is typed."""

import re
from dataclasses import dataclass

from tutor.engine.cards import SYMBOLS
from tutor.engine.typed import InputError, parse_name, parse_number, parse_yes_no, quoted, tidy

_OFF = ("off", "no", "none", "false")


@dataclass(frozen=True)
class OneOf:
    words: tuple[str, ...]

    def parse(self, text: str, name: str) -> str:
        if tidy(text) in _OFF and (off := [word for word in self.words if word in _OFF]):
            return off[0]
        return parse_name(text, self.words, f"a choice for {name}")


@dataclass(frozen=True)
class TwoTwos(OneOf):
    """A pair of twos, typed in either order, such as `2H 2C` or `2♣, 2♥`."""

    words: tuple[str, ...] = ("usual", "2H-2D", "2H-2C", "2D-2C")

    def parse(self, text: str, name: str) -> str:
        if tidy(text) == "usual":
            return "usual"
        letters = tidy(text).upper().translate({ord(symbol): letter for letter, symbol in SYMBOLS.items()})
        found = re.fullmatch(r"(2[SHDC])(?:[\s,_&+-]|AND)*(2[SHDC])", letters)
        twos = set(found.groups()) if found else set()
        mend = "Name two of 2H, 2D and 2C, or use usual."
        if "2S" in twos:
            raise InputError("The 2♠ is a spade, and no spade is taken out.", mend)
        for pair in self.words:
            if set(pair.split("-")) == twos:
                return pair
        raise InputError(f"{quoted(text)} is not two different twos for {name}.", mend)


@dataclass(frozen=True)
class Amount:
    low: int
    high: int
    can_be_off: bool = False
    words: tuple[str, ...] = ()
    """What may be given in place of a number, besides `off`."""

    def parse(self, text: str, name: str) -> int | str | None:
        if self.can_be_off and tidy(text) in _OFF:
            return None
        return tidy(text) if tidy(text) in self.words else self.parse_number(text, name)

    def parse_number(self, text: str, name: str) -> int:
        try:
            return parse_number(text, self.low, self.high, name)
        except InputError as error:
            others = (*self.words, "off") if self.can_be_off else self.words
            choices = ", or ".join([f"a whole number from {self.low} to {self.high}", *others])
            raise InputError(error.cause, f"Use {choices}.") from None


@dataclass(frozen=True)
class YesNo:
    def parse(self, text: str, name: str) -> bool:
        return parse_yes_no(text, name)


Values = OneOf | Amount | YesNo
