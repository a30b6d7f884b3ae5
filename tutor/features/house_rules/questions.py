"""The house-rules form: the answers that a set of rules gives, and the rules that answers make."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from tutor.coach.option_words import OPTION_WORDS
from tutor.coach.phrases import figure
from tutor.engine.option_values import Amount
from tutor.engine.options import OPTIONS, option_text, with_options
from tutor.engine.rules import Rules
from tutor.engine.typed import InputError, parse_number
from tutor.web.form import Form

OTHER = "other"

TAKES_A_NUMBER = {name for name, values in OPTIONS.items() if isinstance(values, Amount)}


def answers_for(rules: Rules) -> dict[str, str]:
    fields: dict[str, str] = {}
    for name, words in OPTION_WORDS.items():
        value = option_text(rules, name)
        fields |= {name: value} if value in words.answers else {name: OTHER, f"{name}-{OTHER}": value}
    return fields


def _parse_answer(name: str, text: str) -> Any:
    """One option's value. A mistake is put in the page's own terms, which have no "off"."""
    try:
        return OPTIONS[name].parse(text, "this rule")
    except InputError as error:
        if not isinstance(kind := OPTIONS[name], Amount):
            raise
        mend = f"Use a whole number from {figure(kind.low)} to {figure(kind.high)}."
        with suppress(InputError):
            mend = f"Did you mean {figure(-parse_number(text, -kind.high, -kind.low, name))}?"
        raise InputError(error.cause, mend) from None


def read_answers(base: Rules, form: Form) -> Rules:
    """The rules that the form's answers make. A question with no answer keeps what `base` says."""
    changes: dict[str, Any] = {}
    for name in OPTIONS:
        with form.at(name):
            if (text := form.typed.get(name)) == OTHER and (text := form.typed.get(f"{name}-{OTHER}")) is None:
                raise InputError("Type a number, or pick one of the answers.")
            if text is not None:
                changes[name] = _parse_answer(name, text)
    rules = replace(base, **changes)
    try:
        with_options(rules, {})
    except InputError as error:
        form.errors["first_lead"] = f"{error.cause} Pick the dealer's left."
    return rules
