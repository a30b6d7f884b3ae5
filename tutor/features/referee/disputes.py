"""The kinds of dispute, and the house rules that would settle one the other way."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tutor.coach.rule_words import option_phrase
from tutor.course.frames import Button
from tutor.engine.cards import DECKS
from tutor.engine.options import rules_code, with_options
from tutor.engine.rules import Rules
from tutor.engine.typed import InputError
from tutor.features.referee import bid, card, customs, examples, renege, replay, typed, winner
from tutor.features.referee.outcomes import Facts, Outcome, Ruling
from tutor.web.form import Form, FormError


@dataclass(frozen=True)
class Dispute:
    """A kind of dispute, which has a page and a tab of its own."""

    name: str
    subject: str
    title: str
    facts: tuple[str, ...]
    settle: Callable[[Rules, Form], Outcome]
    examples: Callable[[Rules], tuple[Button[Facts], ...]]
    house_rules: Mapping[str, Iterable[Any]]
    """The common settings of each option that bears on it."""
    typed_form: typed.TypedForm | None = None
    who_you_are: str = ""
    """Who "you" is, where its rulings speak to one player."""


DISPUTES = (
    Dispute(
        "card",
        "A card",
        "Why was that illegal?",
        ("play", "table", "hand", "whole", "lacks", "has", "lower", "broken", "first", "picking"),
        card.settle,
        examples.of_cards,
        {
            "lead_spades": ("anytime", "once-broken"),
            "first_lead": ("left-of-dealer",),
            "first_book": ("free",),
            "jokers": DECKS,
        },
        typed.CARD,
        "the player whose card is in question",
    ),
    Dispute(
        "winner",
        "Who won?",
        "Who won this book?",
        ("book",),
        winner.settle,
        examples.of_books,
        {"jokers": DECKS},
        typed.WINNER,
    ),
    Dispute(
        "bid",
        "A bid",
        "Was that bid allowed?",
        ("bid", "partner", "looked", "behind", "spades"),
        bid.settle,
        examples.of_bids,
        {
            "nil": (100, None),
            "blind_nil": (200, None),
            "blind_nil_behind": (0, 100),
            "min_team_bid": (0, 4),
            "bidding": ("free",),
        },
        typed.BID,
        "the player whose bid is in question",
    ),
    Dispute(
        "renege",
        "A renege",
        "Did someone renege?",
        (*renege.FACTS, *replay.FACTS),
        renege.settle,
        examples.of_reneges,
        {"jokers": DECKS},
        typed.RENEGE,
    ),
    Dispute(
        "other",
        "Other",
        "Another argument?",
        customs.FACTS,
        customs.settle,
        lambda _: (),
        {"misdeal": ("no-spades", "no-faces")},
    ),
)


def _variations(dispute: Dispute, rules: Rules, facts: Facts) -> Iterator[tuple[str, Any]]:
    yield from ((option, value) for option, values in dispute.house_rules.items() for value in values)
    if facts.get("first") == "yes":
        yield from (("first_lead", "lowest-club"), ("first_book", "no-spades"))


def other_tables(dispute: Dispute, rules: Rules, facts: Facts, ruling: Ruling) -> list[Button[Facts]]:
    """A sentence for each house rule that changes the finding, or that would need more to be asked."""
    found: dict[tuple[str, str], Button[Facts]] = {}
    for option, value in _variations(dispute, rules, facts):
        try:
            other = with_options(replace(rules, **{option: value}), {})
            outcome = dispute.settle(other, Form({**facts, "picking": ""}))
        except (FormError, InputError):  # these rules, cards or bids could not have met at such a table
            continue
        finding = outcome.finding if isinstance(outcome, Ruling) else "The ruling may change"
        card_is_gone = isinstance(outcome, Ruling) and outcome.outside_deck
        if finding != ruling.finding and not card_is_gone:
            sentence = f"{finding} if you play with {option_phrase(other, option)}."
            found.setdefault((option, finding), Button(sentence, {"rules": rules_code(other), "picking": ""}))
    return list(found.values())
