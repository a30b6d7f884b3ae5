"""Every rule option in words: the question that asks for it, and the phrase that describes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tutor.coach.phrases import count, figure
from tutor.engine.rules import Rules


@dataclass(frozen=True)
class OptionWords:
    question: str
    answers: Mapping[str, str]
    """The common answers' labels, by the option's value as text."""
    phrase: Callable[[Any], str] | Mapping[Any, str]
    """Words for a value, to follow "played with"."""
    without: tuple[object, str] | None = None
    """The value that takes something out of the game, and that thing. Its phrase is "no" and the thing."""
    help: str = ""
    matters: Callable[[Rules], object] = lambda _: True
    """Whether the option has any effect, since another may have switched it off."""


def _numbers(*values: int, **words: str) -> dict[str, str]:
    return words | {str(value): figure(value) for value in values}


_YES_NO = {"yes": "Yes", "no": "No"}

SECTIONS = {
    "The game": {
        "players": OptionWords(
            "Who plays?",
            {"partners": "Two teams", "solo": "Solo", "two-player": "Two players"},
            {"partners": "two teams", "two-player": "two players"},
            without=("solo", "partners"),
        ),
        "jokers": OptionWords(
            "Do you play with jokers?",
            {
                "none": "No jokers",
                "big-little": "Big and little joker",
                "joker-joker-deuce": "Joker, joker, deuce",
                "joker-joker-deuce-deuce": "Joker, joker, deuce, deuce",
            },
            lambda deck: "big and little joker" if deck == "big-little" else deck,
            without=("none", "jokers"),
            help="They are the top spades. With one deuce, the 2♠ comes next. With two, the 2♦ and then the 2♠.",
        ),
        "target": OptionWords("What score wins?", _numbers(250, 300, 500), "games to {}".format),
        "mercy": OptionWords(
            "Does a very low score end the game?",
            _numbers(-200, off="No"),
            lambda score: f"a mercy rule at {figure(score)}",
            without=(None, "mercy rule"),
        ),
    },
    "Bidding": {
        "nil": OptionWords(
            "What is a nil worth?",
            _numbers(50, 100, off="No nil"),
            "nil for {}".format,
            without=(None, "nil"),
            help="A bid to win no books at all.",
        ),
        "nil_books": OptionWords(
            "What about the books of a failed nil?",
            {"bags": "They are bags", "count": "They help the partner", "ignored": "Nothing"},
            {
                "bags": "a nil's books as bags",
                "count": "a nil's books counting for the team",
                "ignored": "a nil's books ignored",
            },
            matters=lambda rules: rules.any_nil,
        ),
        "blind_nil": OptionWords(
            "What is a blind nil worth?",
            _numbers(100, 200, off="No blind nil"),
            "blind nil for {}".format,
            without=(None, "blind nil"),
            help="Bid before looking.",
        ),
        "blind_nil_pass": OptionWords(
            "How many cards are swapped for a blind nil?",
            {"0": "None"} | _numbers(1, 2, 3),
            lambda cards: f"{count(cards, 'card')} passed for a blind nil",
            matters=lambda rules: rules.blind_nil and rules.has_partners,
        ),
        "blind_nil_behind": OptionWords(
            "How far behind must you be to bid it?",
            {"0": "Any time"} | _numbers(100),
            lambda points: f"blind nil only when {points} behind" if points else "blind nil at any score",
            matters=lambda rules: rules.blind_nil,
        ),
        "min_team_bid": OptionWords(
            "What is the least a team may bid?",
            {"0": "Anything"} | _numbers(4),
            "a board of {}".format,
            without=(0, "board"),
            help="This is called board.",
            matters=lambda rules: rules.has_partners,
        ),
    },
    "Playing": {
        "lead_spades": OptionWords(
            "When may a spade be led?",
            {"once-broken": "Once broken", "anytime": "Any time"},
            {"once-broken": "spades led once broken", "anytime": "spades led any time"},
        ),
        "forced_lead_breaks": OptionWords(
            "You hold only spades, and lead one. Does that break them?",
            _YES_NO,
            {True: "a forced lead breaking spades", False: "a forced lead not breaking spades"},
            matters=lambda rules: rules.lead_spades == "once-broken",
        ),
        "first_lead": OptionWords(
            "Who leads first?",
            {"left-of-dealer": "Dealer's left", "lowest-club": "Lowest club"},
            {"left-of-dealer": "the dealer's left leading first", "lowest-club": "the lowest club led first"},
        ),
    },
    "Scoring": {
        "set_cost": OptionWords(
            "What does a missed bid cost?",
            {"bid": "10 for each book bid", "missed": "10 for each book short", "nothing": "Nothing"},
            {
                "bid": "a set costing the whole bid",
                "missed": "a set costing only the books short",
                "nothing": "a set costing nothing",
            },
        ),
        "bag_points": OptionWords(
            "What is each bag worth?",
            _numbers(1, 0, -1),
            lambda points: f"bags worth {figure(points)}",
            help="A book beyond the bid.",
        ),
        "bag_limit": OptionWords(
            "How many bags bring a penalty?",
            _numbers(5, 10, off="No penalty"),
            lambda bags: f"a penalty every {count(bags, 'bag')}",
            without=(None, "bag penalty"),
        ),
        "bag_penalty": OptionWords(
            "How many points is that penalty?",
            _numbers(50, 100),
            "a bag penalty of {}".format,
            matters=lambda rules: rules.bag_limit,
        ),
        "ten_for_200": OptionWords(
            "Does a bid of ten, made, earn 200?", _YES_NO, {True: "ten for 200"}, without=(False, "ten for 200")
        ),
        "boston_bonus": OptionWords(
            "Is there a bonus for all 13 books?",
            {"0": "No"} | _numbers(100, 200),
            "{} for a Boston".format,
            without=(0, "Boston bonus"),
            help="This is called a Boston.",
        ),
    },
}
"""The options under the headings of the house-rules page."""

OPTION_WORDS = {name: words for section in SECTIONS.values() for name, words in section.items()}
