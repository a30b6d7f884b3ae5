"""Rules as text: options as people type them, and the short code that carries a rule set in a link."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, Literal, get_args, get_origin

from tutor.engine import short_code
from tutor.engine.clashes import clash_in
from tutor.engine.option_values import OneOf, Values, YesNo
from tutor.engine.rules import CODE_BASES, NAMED_RULES, STANDARD, Rules
from tutor.engine.typed import InputError, parse_name, quoted


def _values(annotation: Any) -> Values:
    if annotation is bool:
        return YesNo()
    arguments = get_args(annotation)
    values: Values = OneOf(arguments) if get_origin(annotation) is Literal else arguments[1]
    return values


OPTIONS = {option.name: _values(option.type) for option in fields(Rules)}
"""The values that each option may take, as its annotation in `Rules` gives them."""


def named_rules(text: str, known: Mapping[str, Rules] = NAMED_RULES) -> Rules:
    return known[parse_name(text, known, "the name of a set of rules")]


def parse_option(name_text: str, value_text: str) -> tuple[str, Any]:
    name = parse_name(name_text, OPTIONS, "a rule option")
    return name, OPTIONS[name].parse(value_text, name)


def with_options(rules: Rules, options: Mapping[str, str]) -> Rules:
    """`rules` with some options changed, each given as text."""
    changed = replace(rules, **dict(parse_option(name, value) for name, value in options.items()))
    if clash := clash_in(changed):
        raise clash
    return changed


def option_text(rules: Rules, name: str) -> str:
    value = getattr(rules, name)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "off" if value is None else str(value)


def differences(rules: Rules, base: Rules) -> dict[str, str]:
    return {name: option_text(rules, name) for name in OPTIONS if getattr(rules, name) != getattr(base, name)}


def nearest_named(rules: Rules, known: Mapping[str, Rules] = CODE_BASES) -> tuple[str, dict[str, str]]:
    """The named set closest to `rules`, and the options that differ from it."""
    name = min(known, key=lambda name: len(differences(rules, known[name])))
    return name, differences(rules, known[name])


def rules_code(rules: Rules) -> str:
    """The rules as short text for a link, such as `classic~target.250`. It means the same on every site."""
    name, changed = nearest_named(rules)
    return "~".join([name, *(f"{option}.{value}" for option, value in changed.items())])


def short_rules_code(rules: Rules) -> str:
    """The rules in few characters, such as `short1.00jrg`, for where `rules_code` would be too long."""
    return short_code.write(differences(rules, STANDARD), OPTIONS)


def parse_rules_code(code: str, known: Mapping[str, Rules] = NAMED_RULES) -> Rules:
    """Reads both `rules_code` and `short_rules_code`."""
    if short_code.is_short(code):
        return with_options(STANDARD, short_code.read(code, OPTIONS))
    name, *changes = code.split("~")
    if len(changes) > len(OPTIONS):
        raise InputError(f"{quoted(code)} has more options than there are.")
    options = {option: value for option, _, value in (change.partition(".") for change in changes)}
    return with_options(named_rules(name, {**known, **CODE_BASES}), options)
