"""The score of a game, hand by hand."""

from dataclasses import replace
from typing import NamedTuple

from tutor.coach.explanation import Explanation
from tutor.coach.phrases import capital, figure
from tutor.coach.scores import explain_ending, explain_score
from tutor.coach.voice import Voice
from tutor.engine.rules import Rules
from tutor.engine.scoring import SideScore, score_hand
from tutor.engine.table import Table
from tutor.features.practice.game import YOU
from tutor.features.practice.practice import Practice


class HandRow(NamedTuple):
    number: int
    sides: list[SideScore]
    review: str


class Standings(NamedTuple):
    names: list[str]
    """The sides' names: the learner's first, as in every row."""
    rows: list[HandRow]
    summary: str


def _yours_first(rules: Rules) -> list[int]:
    return sorted(range(len(rules.sides)), key=lambda index: YOU not in rules.sides[index])


def _totals(totals: tuple[int, ...], voice: Voice) -> str:
    sides = voice.rules.sides
    return ", ".join(f"{voice.side(sides[index])} {figure(totals[index])}" for index in _yours_first(voice.rules))


def scored(table: Table, voice: Voice) -> Explanation:
    """A finished hand's score, and where that leaves the game."""
    said, score = explain_score(table, voice), score_hand(table)
    return said if score.ending else replace(said, outcome=f"Score: {_totals(score.totals, voice)}.")


def standings(practice: Practice) -> Standings:
    hand, voice = practice.hand, practice.voice
    order = _yours_first(voice.rules)
    scores = {each.number: score_hand(each.table) for each in practice.game.hands if each.is_over}
    rows = [
        HandRow(number, [score.sides[index] for index in order], practice.link("review", hand=number))
        for number, score in scores.items()
    ]
    if score := scores.get(hand.number):
        summary = explain_ending(score, voice) or f"After hand {hand.number}: {_totals(score.totals, voice)}."
    else:
        summary = f"Hand {hand.number}: {_totals(hand.table.scores, voice)}."
    return Standings([capital(voice.side(voice.rules.sides[index]).name) for index in order], rows, summary)
