"""Every rule option as a plain question, and the rules that the answers make."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from tutor.coach.phrases import figure
from tutor.engine.options import OPTIONS, Amount, option_text, with_options
from tutor.engine.rules import Rules
from tutor.engine.typed import InputError, parse_number
from tutor.web.form import Form

OTHER = "other"


@dataclass(frozen=True)
class Question:
    option: str
    text: str
    answers: dict[str, str]
    """Labels by value."""
    help: str = ""

    @property
    def takes_a_number(self) -> bool:
        return isinstance(OPTIONS[self.option], Amount)


def _numbers(*values: int, **words: str) -> dict[str, str]:
    return words | {str(value): str(value).replace("-", "−") for value in values}


_YES_NO = {"yes": "Yes", "no": "No"}
_JOKERS = {
    "none": "No jokers",
    "big-little": "Big and little joker",
    "joker-joker-deuce": "Joker, joker, deuce",
    "joker-joker-deuce-deuce": "Joker, joker, deuce, deuce",
}
_NIL_BOOKS = {"bags": "They are bags", "count": "They help the partner", "ignored": "Nothing"}
_SET_COSTS = {"bid": "10 for each book bid", "missed": "10 for each book short", "nothing": "Nothing"}

SECTIONS = {
    "The game": (
        Question("players", "Who plays?", {"partners": "Two teams", "solo": "Solo", "two-player": "Two players"}),
        Question(
            "jokers",
            "Do you play with jokers?",
            _JOKERS,
            "They are the top spades. With one deuce, the 2♠ comes next. With two, the 2♦ and then the 2♠.",
        ),
        Question("target", "What score wins?", _numbers(250, 300, 500)),
        Question("mercy", "Does a very low score end the game?", _numbers(-200, off="No")),
    ),
    "Bidding": (
        Question("nil", "What is a nil worth?", _numbers(50, 100, off="No nil"), "A bid to win no books at all."),
        Question("nil_books", "What about the books of a failed nil?", _NIL_BOOKS),
        Question(
            "blind_nil", "What is a blind nil worth?", _numbers(100, 200, off="No blind nil"), "Bid before looking."
        ),
        Question("blind_nil_pass", "How many cards are swapped for a blind nil?", {"0": "None"} | _numbers(1, 2, 3)),
        Question("blind_nil_behind", "How far behind must you be to bid it?", {"0": "Any time"} | _numbers(100)),
        Question(
            "min_team_bid",
            "What is the least a team may bid?",
            {"0": "Anything"} | _numbers(4),
            "This is called board.",
        ),
    ),
    "Playing": (
        Question("lead_spades", "When may a spade be led?", {"once-broken": "Once broken", "anytime": "Any time"}),
        Question("forced_lead_breaks", "You hold only spades, and lead one. Does that break them?", _YES_NO),
        Question("first_lead", "Who leads first?", {"left-of-dealer": "Dealer's left", "lowest-club": "Lowest club"}),
    ),
    "Scoring": (
        Question("set_cost", "What does a missed bid cost?", _SET_COSTS),
        Question("bag_points", "What is each bag worth?", _numbers(1, 0, -1), "A book beyond the bid."),
        Question("bag_limit", "How many bags bring a penalty?", _numbers(5, 10, off="No penalty")),
        Question("bag_penalty", "How many points is that penalty?", _numbers(50, 100)),
        Question("ten_for_200", "Does a bid of ten, made, earn 200?", _YES_NO),
        Question(
            "boston_bonus",
            "Is there a bonus for all 13 books?",
            {"0": "No"} | _numbers(100, 200),
            "This is called a Boston.",
        ),
    ),
}
QUESTIONS = tuple(question for questions in SECTIONS.values() for question in questions)


def answers_for(rules: Rules) -> dict[str, str]:
    fields: dict[str, str] = {}
    for question in QUESTIONS:
        name, value = question.option, option_text(rules, question.option)
        fields |= {name: value} if value in question.answers else {name: OTHER, f"{name}-{OTHER}": value}
    return fields


def _parse_answer(name: str, text: str) -> Any:
    """A mistake is put in the page's own terms, which have no "off"."""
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
    """A question with no answer keeps what `base` says."""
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
