"""Working out the deck from a record: which cards it has, and which twos are high."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tutor.coach.phrases import join, the
from tutor.coach.rule_words import option_phrase
from tutor.course.importing.play import follow
from tutor.course.importing.record import Record
from tutor.course.reading.problems import Mistake
from tutor.engine.cards import DECKS, JOKERS, label
from tutor.engine.clashes import clash_in
from tutor.engine.notation import why_left_out
from tutor.engine.option_values import TwoTwos
from tutor.engine.rules import Rules

_NAMED_IN_WORDS = {
    "joker-joker-deuce-deuce": r"joker\W{0,3}joker\W{0,3}(?:deuce|2)\W{0,3}(?:deuce|2)|jjdd",
    "joker-joker-deuce": r"joker\W{0,3}joker\W{0,3}(?:deuce|2)|jjd",
    "big-little": r"joker\W{0,3}joker\W{0,3}ace|jja",
}


def _named_deck(record: Record) -> str | None:
    named = (
        jokers
        for jokers, words in _NAMED_IN_WORDS.items()
        if re.search(rf"\b(?:{words})\b", record.about, re.IGNORECASE)
    )
    return next(named, None)


def _candidates(record: Record, rules: Rules, fixed: frozenset[str]) -> Iterator[Rules]:
    """The rules with each deck that they may have, their own first. Jokers need some sign of being there."""
    may_have_jokers = rules.jokers != "none" or _named_deck(record) or record.cards.intersection(JOKERS)
    for jokers in (rules.jokers, *(() if "jokers" in fixed or not may_have_jokers else DECKS)):
        for removed in (rules.removed, *(() if "removed" in fixed or jokers == "none" else TwoTwos().words)):
            if not clash_in(each := replace(rules, jokers=jokers, removed=removed)):
                yield each


def _no_deck_fits(record: Record, candidates: list[Rules]) -> Mistake:
    deck = min((each.deck for each in candidates), key=lambda deck: sum(card not in deck for card in record.cards))
    written = [(hand.line, card) for hand in record.hands.values() for card in hand.cards]
    line, card = next(each for each in (*written, *(each[:2] for each in record.played)) if each[1] not in deck)
    if len({each.jokers for each in candidates}) == 1:
        return Mistake(
            line, f"The {label(card)} is not in this deck.", f"{why_left_out(card, deck)} Choose another deck."
        )
    twos = (card for card in DECKS["none"].sort(record.cards - {*JOKERS}) if card[0] == "2" and card[1] != "S")
    message = f"No deck has both a joker and {the(twos)}."
    return Mistake(line, message, "Two of those twos make room for the jokers. Check the cards.")


def _described(rules: Rules) -> str:
    deck = rules.deck
    without = f", without {the(deck.removed)}" if deck.removed else ""
    if not deck.top_spades:
        return f"one with no jokers{without}"
    return f"one with jokers{without}, whose top spades are {join([*map(label, deck.top_spades), 'A♠'])}"


def with_deck(record: Record, rules: Rules, fixed: frozenset[str]) -> Rules:
    """The rules with the deck that fits best, which the record's `assumed` then describes.

    Who won and led each book counts first, then the record's own words, then the deck that the rules already have.
    """
    candidates = list(dict.fromkeys(_candidates(record, rules, fixed)))
    cards, named = record.cards, _named_deck(record)
    plays = {each: follow(record, each) for each in candidates if all(card in each.deck for card in cards)}
    if not plays:
        raise _no_deck_fits(record, candidates)
    slips = {each: (-len(play.cards), len(play.doubts)) for each, play in plays.items()}

    def misfit(each: Rules) -> tuple[object, ...]:
        is_unusual = rules.jokers not in ("none", each.jokers)
        return (*slips[each], each.jokers != named, is_unusual, plays[each].illegal)

    best = min(plays, key=misfit)
    others = [each for each in plays if each.jokers != best.jokers]
    rivals = [each for each in others if (slips[each], plays[each].illegal) <= (slips[best], plays[best].illegal)]
    why = ""
    if best.jokers == named:
        why = "The record names it."
    elif rivals and best.jokers not in ("none", rules.jokers):
        why = "The record does not say which twos were high, so that is a guess."
    elif others and not rivals:
        why = "No other deck fits the play so well."
    elif kinder := [each for each in rivals if plays[each].illegal < plays[best].illegal]:
        fewest = min(kinder, key=lambda each: plays[each].illegal)
        why = f"That is your usual deck, but fewer cards would break a rule with {option_phrase(fewest, 'jokers')}."
    if "jokers" not in fixed or best.deck is not rules.deck:
        record.assumed.insert(0, f"The deck is taken to be {_described(best)}. {why}".strip())
    return best
