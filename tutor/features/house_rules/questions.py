"""The house-rules form: a named set to start from, the answers given on top of it, and the rules that they make."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from tutor.coach.option_words import OPTION_WORDS
from tutor.coach.phrases import figure, join
from tutor.engine.clashes import clash_in
from tutor.engine.option_values import Amount
from tutor.engine.options import OPTIONS, differences, nearest_named, option_text
from tutor.engine.rules import NAMED_RULES, Rules
from tutor.engine.typed import InputError, parse_name, parse_number
from tutor.web.form import Form

OTHER = "other"

_NAMED_AFTER = {
    **dict.fromkeys(("jokers", "joker-joker-deuce"), "jokers"),
    **dict.fromkeys(("two-player", "three-player", "solo"), "players"),
    **dict.fromkeys(("whiz", "mirror", "suicide"), "bidding"),
}
"""The option that a set is named after. Picking the set answers that question afresh."""


@dataclass(frozen=True)
class Answers:
    start: str
    """The name of the set that was picked."""
    rules: Rules
    given: tuple[str, ...]
    """The options that the visitor answered. They outlast a change of set, and the rest follow the set."""
    put_away: frozenset[str]
    """The options that have no meaning under these rules."""
    is_new_start: bool
    """Whether the set was picked after the questions were last drawn."""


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


def _typed_values(form: Form) -> dict[str, Any]:
    values = {}
    for name in OPTIONS:
        with form.at(name):
            if (text := form.typed.get(name)) == OTHER and (text := form.typed.get(f"{name}-{OTHER}")) is None:
                raise InputError("Type a number, or pick one of the answers.")
            if text is not None:
                values[name] = _parse_answer(name, text)
    return values


def _closest(rules: Rules, sets: Mapping[str, Rules]) -> str:
    """A site's own set wins a tie, as it does in the title of the rules."""
    exact = [name for name, named in sets.items() if named == rules]
    return exact[-1] if exact else nearest_named(rules, sets)[0]


def _name_clash(rules: Rules, form: Form) -> tuple[str, ...]:
    """Puts the reason for a senseless combination at its question, and gives the options that clash."""
    if (clash := clash_in(rules)) is None:
        return ()
    first, *others = clash.options
    questions = join((f"“{OPTION_WORDS[name].question}”" for name in others), "or")
    mend = f"Change this answer, or the one to {questions}" if others else "Change this answer."
    form.errors.setdefault(first, f"{clash.cause} {mend}")
    return tuple(clash.options)


def _is_settled_by_the_game(rules: Rules, name: str) -> bool:
    """Whether every other answer would clash with the game that was chosen, as a blind nil does with Whiz."""
    others = OPTION_WORDS[name].answers.keys() - {option_text(rules, name)}
    changed = (replace(rules, **{name: _parse_answer(name, text)}) for text in others)
    return name not in ("players", "bidding") and all(map(clash_in, changed))


def _show_answers(rules: Rules, form: Form) -> None:
    """Fills the form in, but leaves a mistake as it was typed."""
    for name, words in OPTION_WORDS.items():
        if name not in form.errors:
            value = option_text(rules, name)
            form.typed[name], form.typed[f"{name}-{OTHER}"] = (value, "") if value in words.answers else (OTHER, value)


def read_answers(opened_with: Rules, sets: Mapping[str, Rules], form: Form) -> Answers:
    """Reads the form, and leaves in it the answer to show for every question.

    `drawn` names the set that the page showed, so any answer that differs from that set is the visitor's.
    """

    def read_set(field: str) -> str | None:
        return form.read(field, lambda text: parse_name(text, sets, "the name of a set of rules"))

    drawn = read_set("drawn")
    shown = replace(sets[drawn] if drawn else opened_with, **_typed_values(form))
    drawn = drawn or _closest(opened_with, sets)
    start = read_set("start") or drawn
    given = {*form.typed.get("given", "").split(), *differences(shown, sets[drawn]), *form.errors} & OPTIONS.keys()
    if start != drawn and start in _NAMED_AFTER and sets[start] == NAMED_RULES[start]:
        given.discard(_NAMED_AFTER[start])
    answered = replace(sets[start], **{name: getattr(shown, name) for name in given})
    _show_answers(answered, form)
    clashing = _name_clash(answered, form)
    moot = {name for name in OPTIONS if not OPTION_WORDS[name].matters(answered) and name not in clashing}
    form.errors = {name: error for name, error in form.errors.items() if name not in moot}
    rules = replace(answered, **{name: getattr(sets[start], name) for name in moot})
    settled = {name for name in OPTIONS.keys() - given if not clashing and _is_settled_by_the_game(answered, name)}
    put_away = frozenset(moot | settled)
    in_order = tuple(name for name in OPTIONS if name in given)
    return Answers(start, answered if clash_in(rules) else rules, in_order, put_away, start != drawn)
