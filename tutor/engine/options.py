"""Rules as text: each option's possible values, and the short code that carries a rule set in a link."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tutor.engine.cards import DECKS
from tutor.engine.rules import NAMED_RULES, Rules
from tutor.engine.typed import InputError, parse_name, parse_number, parse_yes_no, quoted, tidy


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


OPTIONS: dict[str, OneOf | Amount | YesNo] = {
    "players": OneOf(("partners", "solo", "two-player")),
    "jokers": OneOf(tuple(DECKS)),
    "target": Amount(1, 10_000),
    "mercy": Amount(-10_000, -1, can_be_off=True),
    "nil": Amount(1, 1000, can_be_off=True),
    "nil_books": OneOf(("bags", "count", "ignored")),
    "blind_nil": Amount(1, 1000, can_be_off=True),
    "blind_nil_pass": Amount(0, 4),
    "blind_nil_behind": Amount(0, 10_000),
    "bag_points": Amount(-10, 10),
    "bag_limit": Amount(1, 100, can_be_off=True),
    "bag_penalty": Amount(0, 1000),
    "set_cost": OneOf(("bid", "missed", "nothing")),
    "min_team_bid": Amount(0, 13),
    "ten_for_200": YesNo(),
    "boston_bonus": Amount(0, 1000),
    "lead_spades": OneOf(("once-broken", "anytime")),
    "forced_lead_breaks": YesNo(),
    "first_lead": OneOf(("left-of-dealer", "lowest-club")),
}


def named_rules(text: str, known: Mapping[str, Rules] = NAMED_RULES) -> Rules:
    return known[parse_name(text, known, "the name of a set of rules")]


def parse_option(name_text: str, value_text: str) -> tuple[str, Any]:
    name = parse_name(name_text, OPTIONS, "a rule option")
    return name, OPTIONS[name].parse(value_text, name)


def with_options(rules: Rules, options: Mapping[str, str]) -> Rules:
    """`rules` with some options changed, each given as text."""
    changed = replace(rules, **dict(parse_option(name, value) for name, value in options.items()))
    if changed.first_lead == "lowest-club" and changed.players == "two-player":
        raise InputError(
            "With two players the lowest club may be out of play, so it cannot be the first lead.",
            "Use first_lead: left-of-dealer.",
        )
    return changed


def option_text(rules: Rules, name: str) -> str:
    value = getattr(rules, name)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "off" if value is None else str(value)


def differences(rules: Rules, base: Rules) -> dict[str, str]:
    return {name: option_text(rules, name) for name in OPTIONS if getattr(rules, name) != getattr(base, name)}


def nearest_named(rules: Rules) -> tuple[str, dict[str, str]]:
    """The named set closest to `rules`, and the options that differ from it."""
    name = min(NAMED_RULES, key=lambda name: len(differences(rules, NAMED_RULES[name])))
    return name, differences(rules, NAMED_RULES[name])


def rules_code(rules: Rules) -> str:
    """Such as `classic~target.250`. It names only built-in sets, so it means the same on every site."""
    name, changed = nearest_named(rules)
    return "~".join([name, *(f"{option}.{value}" for option, value in changed.items())])


def parse_rules_code(code: str, known: Mapping[str, Rules] = NAMED_RULES) -> Rules:
    name, *changes = code.split("~")
    if len(changes) > len(OPTIONS):
        raise InputError(f"{quoted(code)} has more options than there are.")
    return with_options(named_rules(name, known), dict(change.partition(".")[::2] for change in changes))
