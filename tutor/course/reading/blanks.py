"""Blanks such as {target} or {bag_limit - 1}, which stand for the rules in force or for a hand's figures."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from tutor.coach.phrases import figure, the
from tutor.course.reading.nodes import Node
from tutor.course.reading.positions import CARRIED_KEYS
from tutor.course.reading.problems import Mistake, Report
from tutor.engine.options import OPTIONS, option_text
from tutor.engine.rules import STANDARD, Rules
from tutor.engine.scoring import score_hand
from tutor.engine.seats import Seat
from tutor.engine.table import Table
from tutor.engine.typed import did_you_mean, tidy

Values = Mapping[str, int | str]

HAND_BLANKS = tuple(f"{whose}_{what}" for whose in ("our", "their") for what in ("score", "points", "total"))
"""A side's score before a finished hand, its points in it, and its total after it."""

_NAME = r"[a-z][a-z_0-9]*"
_TERM = rf"(?:{_NAME}|\d{{1,6}})"
_SUM = rf"(?P<sum>[-−–]?{_TERM}(?: ?[-−–+*/] ?{_TERM}){{0,9}})"  # a word processor lengthens a minus
_BLANK = re.compile(rf"\{{ ?{_SUM}(?: (?P<noun>point|bag|book|card)s)? ?\}}", re.IGNORECASE)


@lru_cache(maxsize=32)
def rule_values(rules: Rules) -> Values:
    deck = rules.deck
    cards = {"lowest_club": the(deck.lowest_club), "removed": the(deck.removed), "top_spades": the(deck.top_spades)}
    cards["top_spade"] = the(deck.cards[0])
    texts = {name: option_text(rules, name) for name in OPTIONS}
    options = {name: int(text) if text.lstrip("-").isdigit() else text for name, text in texts.items()}
    return {**options, "hand_size": rules.hand_size, **cards}


def hand_values(table: Table, you: Seat) -> Values:
    """The figures of a hand that can be scored. There are none for "their" unless there is just one other side."""
    if not table.can_be_scored:
        return {}
    sides, ours = score_hand(table).sides, table.rules.side_index(you)
    values: dict[str, int] = {}
    for whose, side in {"our": sides[ours], **({"their": sides[1 - ours]} if len(sides) == 2 else {})}.items():
        values |= {f"{whose}_score": side.score_before, f"{whose}_points": side.points, f"{whose}_total": side.total}
    return values


def _number(word: str, values: Values, line: int) -> int:
    if isinstance(value := int(word) if word.isdigit() else values[word], str):
        mend = f"Give this a `when` that leaves it out, like when: {{{word}: number}}"
        raise Mistake(line, f"`{word}` is {value} under these rules, so it cannot be part of a sum.", mend)
    return value


def _worked_out(text: str, values: Values, line: int) -> int | str:
    """A sum, with * and / before + and -. Division rounds down."""
    if text in values:
        return values[text]
    total = 0
    for sign, term in re.findall(r"([-+]?)([^-+]+)", text.replace(" ", "")):
        product = 1
        for operator, word in re.findall(r"([*/]?)(\w+)", term):
            number = _number(word, values, line)
            if operator == "/" and not number:
                raise Mistake(line, f"{{{text}}} divides by 0.", "Change the sum.")
            product = product // number if operator == "/" else product * number
        total += -product if sign == "-" else product
    return total


def _is_known(text: str, values: Values) -> bool:
    names = re.findall(_NAME, text)
    return bool(names) and all(name in values for name in names)


def cannot_fill(mistake: Mistake, warnings: Report | None) -> None:
    """Stop at a blank that has no value, or only warn of it where braces may be an author's plain words."""
    if warnings is None:
        raise mistake
    warnings.warn(mistake.line, mistake.message, mistake.mend)


def filled(node: Node, values: Values, warnings: Report | None = None) -> Node:
    """The node with each blank filled whose names are all among `values`. Other braces stay as they are."""

    def fill(text: str, line: int) -> str:
        def words(blank: re.Match[str]) -> str:
            if not _is_known(written := tidy(blank["sum"]), values):
                return blank[0]
            try:
                value = _worked_out(written, values, line)
            except Mistake as mistake:
                cannot_fill(mistake, warnings)
                return blank[0]
            noun = f" {blank['noun']}{'' if value in (1, -1) else 's'}" if blank["noun"] else ""
            return (value if isinstance(value, str) else figure(value)) + noun

        return _BLANK.sub(words, text)

    return node.with_texts(fill)


def _with_sums_done(node: Node, values: Values) -> Node:
    """For keys that hold only numbers, where a sum such as `target - 48` needs no braces."""

    def work_out(text: str, line: int) -> str:
        is_sum = re.fullmatch(_SUM, written := tidy(text)) and _is_known(written, values)
        return str(_worked_out(written, values, line)) if is_sum else text

    return node.with_texts(work_out)


def with_blanks_filled(fields: Mapping[str, Node], rules: Rules, warnings: Report | None = None) -> dict[str, Node]:
    """A lesson's or a step's keys, with the blanks that stand for the rules filled."""
    values = rule_values(rules)
    summed = {key: _with_sums_done(node, values) for key, node in fields.items() if key in CARRIED_KEYS}
    return {key: filled(summed.get(key, node), values, warnings) for key, node in fields.items()}


def names_in_blanks(node: Node) -> Iterator[tuple[str, int]]:
    """Each name in a blank, with its line."""
    for text in node.texts():
        for blank in _BLANK.finditer(str(text.value)):
            yield from ((name, text.line) for name in re.findall(_NAME, tidy(blank["sum"])))


def refuse_unknown_blanks(node: Node, besides: tuple[str, ...] = HAND_BLANKS) -> None:
    known = [*rule_values(STANDARD), *besides]
    for name, line in names_in_blanks(node):
        if name not in known:
            mend = did_you_mean(name, known) or "A blank names a rule option, like {target}."
            raise Mistake(line, f"{{{name}}} stands for nothing.", mend)
