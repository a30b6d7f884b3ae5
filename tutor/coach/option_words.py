"""Every rule option in words: the question that asks for it, and the phrase that describes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tutor.coach.phrases import count, figure, join, ordinal
from tutor.engine.cards import Card, label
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


def _twos(pair: str) -> str:
    return join(label(Card(two)) for two in pair.split("-"))


_YES_NO = {"yes": "Yes", "no": "No"}

SECTIONS = {
    "The game": {
        "players": OptionWords(
            "Who plays?",
            {"partners": "Two teams", "solo": "Solo", "two-player": "Two players", "three-player": "Three players"},
            {"partners": "two teams", "two-player": "two players", "three-player": "three players"},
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
        "removed": OptionWords(
            "Which twos come out to make room for the jokers?",
            {"usual": "The usual pair"} | {pair: _twos(pair) for pair in ("2H-2D", "2H-2C", "2D-2C")},
            lambda pair: "the usual twos taken out" if pair == "usual" else f"the {_twos(pair)} taken out",
            help="Usually the 2♥ and 2♦. If the 2♦ counts as a spade, the usual pair is the 2♥ and 2♣.",
            matters=lambda rules: rules.jokers != "none" and rules.players != "three-player",
        ),
        "target": OptionWords("What score wins?", _numbers(250, 300, 500), "games to {}".format),
        "mercy": OptionWords(
            "Does a very low score end the game?",
            _numbers(-200, off="No"),
            lambda score: f"a mercy rule at {figure(score)}",
            without=(None, "mercy rule"),
        ),
        "sets_lose": OptionWords(
            "How many sets lose the game?",
            _numbers(2, 3, off="No limit"),
            lambda sets: f"a {ordinal(sets)} set losing the game",
            without=(None, "limit on sets"),
            help="A set is a missed bid.",
        ),
        "sets_in_a_row_lose": OptionWords(
            "How many sets in a row lose the game?",
            _numbers(2, 3, off="No limit"),
            lambda sets: f"{count(sets, 'set')} in a row losing the game",
            without=(None, "limit on sets in a row"),
        ),
        "misdeal": OptionWords(
            "May a player with a bad hand ask for a new deal?",
            {"off": "No", "no-spades": "With no spades", "no-faces": "With no face cards", "either": "With either"},
            {
                "no-spades": "a new deal for a hand without spades",
                "no-faces": "a new deal for a hand without face cards",
                "either": "a new deal for a hand without spades or without face cards",
            },
            without=("off", "misdeals"),
            help="Aces and jokers count as face cards here.",
            matters=lambda rules: rules.players != "two-player",
        ),
    },
    "Bidding": {
        "bidding": OptionWords(
            "May you bid what you like?",
            {"free": "Yes", "whiz": "Whiz", "mirror": "Mirror", "suicide": "Suicide"},
            lambda game: "free bidding" if game == "free" else f"{game.title()} bidding",
            help="Whiz: bid your number of spades, or nil. Mirror: bid your number of spades. "
            "Suicide: one partner must bid nil.",
        ),
        "nil": OptionWords(
            "What is a nil worth?",
            _numbers(50, 100, off="No nil"),
            "nil for {}".format,
            without=(None, "nil"),
            help="A bid to win no books at all.",
        ),
        "nil_books": OptionWords(
            "What about the books of a failed nil?",
            {
                "bags": "They are bags",
                "count": "They help the partner",
                "ignored": "Nothing",
                "unpaid-bags": "Bags that earn no point",
            },
            {
                "bags": "a nil's books as bags",
                "count": "a nil's books counting for the team",
                "ignored": "a nil's books ignored",
                "unpaid-bags": "a nil's books as bags that earn nothing",
            },
            matters=lambda rules: rules.any_nil,
        ),
        "nil_pass": OptionWords(
            "How many cards are swapped for a nil?",
            {"0": "None"} | _numbers(1, 2, 3),
            lambda cards: f"{count(cards, 'card')} passed for a nil",
            without=(0, "cards passed for a nil"),
            matters=lambda rules: rules.nil and rules.has_partners,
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
        "blind_bid": OptionWords(
            "What is the lowest blind bid?",
            _numbers(6, 7, off="No blind bids"),
            "blind bids from {}".format,
            without=(None, "blind contracts"),
            help="A side's whole bid, named before looking. Made, it earns 20 a book.",
        ),
        "blind_nil_behind": OptionWords(
            "How far behind must you be to bid blind?",
            {"0": "Any time"} | _numbers(100),
            lambda points: f"blind bids only when {points} behind" if points else "blind bids at any score",
            matters=lambda rules: rules.blind_nil or rules.blind_bid,
        ),
        "min_team_bid": OptionWords(
            "What is the least a team may bid?",
            {"0": "Anything"} | _numbers(4),
            "a board of {}".format,
            without=(0, "board"),
            help="This is called board.",
            matters=lambda rules: rules.has_partners,
        ),
        "min_table_bid": OptionWords(
            "What must all the bids add up to?",
            {"0": "Anything"} | _numbers(10, 11),
            "a hand thrown in if the bids are under {}".format,
            without=(0, "least total for the bids"),
            help="If they add up to less, the hand is thrown in.",
        ),
        "first_hand": OptionWords(
            "Do you bid on the first hand?",
            {"bid": "Yes", "bids-itself": "No, it bids itself"},
            {"bid": "bids on the first hand", "bids-itself": "a first hand that bids itself"},
            help="When it bids itself, each book earns 10 and there are no bags.",
        ),
        "short_first_hand": OptionWords(
            "What if a team wins less than board on that hand?",
            {"scores": "It scores as usual", "set": "It is set", "loses": "It loses the game"},
            {
                "scores": "a first hand under board scoring as usual",
                "set": "a set for a first hand under board",
                "loses": "a first hand under board losing the game",
            },
            matters=lambda rules: rules.first_hand == "bids-itself" and rules.board,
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
        "first_book": OptionWords(
            "Is there a rule for the first book?",
            {"free": "No", "no-spades": "No spades on it", "lowest-clubs": "All play their lowest club"},
            {"no-spades": "spades kept off the first book", "lowest-clubs": "lowest clubs on the first book"},
            without=("free", "rule for the first book"),
        ),
        "renege": OptionWords(
            "What does a renege cost?",
            {
                "ask": "We decide each time",
                "give-three": "Hand over three books",
                "lose-three": "Lose three books",
                "set": "A set",
                "game": "The game",
            },
            {
                "ask": "a renege left to the table",
                "give-three": "three books handed over for a renege",
                "lose-three": "three books lost for a renege",
                "set": "a set for a renege",
                "game": "a renege losing the game",
            },
            help="Not following suit when you could.",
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
            "Is there a prize for bidding ten or more?",
            _YES_NO,
            {},  # `option_phrase` takes it from ten_made
            without=(False, "ten for 200"),
            help="Often called ten for 200. It takes the place of the bid's usual points.",
        ),
        "ten_made": OptionWords(
            "What does that bid earn, if it is made?",
            _numbers(120, 150, 200),
            "ten for {}".format,
            matters=lambda rules: rules.ten_for_200,
        ),
        "ten_missed": OptionWords(
            "What does missing a bid of ten cost?",
            _numbers(150, 200, usual="The same as any set"),
            lambda cost: "a missed ten costing the usual" if cost == "usual" else f"a missed ten costing {cost}",
            matters=lambda rules: rules.ten_for_200,
        ),
        "boston_bonus": OptionWords(
            "Is there a bonus for winning every book?",
            {"0": "No"} | _numbers(100, 200),
            "{} for a Boston".format,
            without=(0, "Boston bonus"),
            help="This is called a Boston.",
        ),
        "bid_boston": OptionWords(
            "What if a side bids every book, and makes it?",
            _numbers(200, 500, off="Nothing special", wins="It wins the game"),
            lambda prize: "a bid Boston winning the game" if prize == "wins" else f"{prize} for a bid Boston",
            without=(None, "prize for a bid Boston"),
            help="Points given here take the place of the bid's usual points.",
        ),
    },
}
"""The options under the headings of the house-rules page."""

OPTION_WORDS = {name: words for section in SECTIONS.values() for name, words in section.items()}
