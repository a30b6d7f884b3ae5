"""The kinds of value that a rule option can have, and how each is typed."""

from dataclasses import dataclass

from tutor.engine.typed import InputError, parse_name, parse_number, parse_yes_no, tidy


@dataclass(frozen=True)
class OneOf:
    words: tuple[str, ...]

    def parse(self, text: str, name: str) -> str:
        if "none" in self.words and tidy(text) in ("off", "no", "false"):
            return "none"
        return parse_name(text, self.words, f"a choice for {name}")


@dataclass(frozen=True)
class Amount:
    low: int
    high: int
    can_be_off: bool = False

    def parse(self, text: str, name: str) -> int | None:
        if not self.can_be_off:
            return parse_number(text, self.low, self.high, name)
        if tidy(text) in ("off", "no", "none", "false"):
            return None
        try:
            return parse_number(text, self.low, self.high, name)
        except InputError as error:
            raise InputError(error.cause, f"Use a whole number from {self.low} to {self.high}, or off.") from None


@dataclass(frozen=True)
class YesNo:
    def parse(self, text: str, name: str) -> bool:
        return parse_yes_no(text, name)


Values = OneOf | Amount | YesNo
