"""The score of a game, hand by hand."""

from dataclasses import replace
from typing import NamedTuple

from tutor.coach.explanation import Explanation
from tutor.coach.phrases import capital, count, figure, signed
from tutor.coach.rule_words import rules_title
from tutor.coach.scores import explain_ending, explain_score
from tutor.coach.voice import Voice
from tutor.engine.rules import Rules
from tutor.engine.scoring import SideScore, score_hand
from tutor.engine.table import Table
from tutor.features.practice.game import YOU
from tutor.features.practice.practice import Practice
from tutor.features.practice.prompts import stage
from tutor.web.host import site


class SideCell(NamedTuple):
    """A side's score after one hand."""

    total: str
    notes: list[str]
    """The hand's points, and whatever else these rules keep count of."""


class HandRow(NamedTuple):
    number: int
    sides: list[SideCell]
    review: str


class Standings(NamedTuple):
    names: list[str]
    """The sides' names: the learner's first, as in every row."""
    rows: list[HandRow]
    summary: str


class ListedGame(NamedTuple):
    """A saved game, as /practice/ lists it."""

    link: str
    title: str
    about: str


def _yours_first(rules: Rules) -> list[int]:
    return sorted(range(len(rules.sides)), key=lambda index: YOU not in rules.sides[index])


def _totals(totals: tuple[int, ...], voice: Voice) -> str:
    sides = voice.rules.sides
    return ", ".join(f"{voice.side(sides[index])} {figure(totals[index])}" for index in _yours_first(voice.rules))


def scored(table: Table, voice: Voice) -> Explanation:
    """A finished hand's score, and where that leaves the game."""
    said, score = explain_score(table, voice), score_hand(table)
    return said if score.ending else replace(said, outcome=f"Score: {_totals(score.totals, voice)}.")


def _cell(side: SideScore, rules: Rules) -> SideCell:
    notes = [signed(side.points)]
    if rules.bags_cost:
        notes.append(count(side.bags, "bag"))
    if rules.sets_lose:
        notes.append(count(side.sets, "set"))
    if rules.sets_in_a_row_lose and side.sets_in_a_row:
        notes.append(f"{count(side.sets_in_a_row, 'set')} in a row")
    return SideCell(figure(side.total), notes)


def standings(practice: Practice) -> Standings:
    hand, voice = practice.hand, practice.voice
    order = _yours_first(voice.rules)
    scores = {each.number: score_hand(each.table) for each in practice.game.hands if each.is_over}
    rows = []
    for number, each in scores.items():
        cells = [_cell(each.sides[index], voice.rules) for index in order]
        rows.append(HandRow(number, cells, practice.link("review", hand=number)))
    if score := scores.get(hand.number):
        summary = explain_ending(score, voice) or f"After hand {hand.number}: {_totals(score.totals, voice)}."
    else:
        summary = f"Hand {hand.number}: {_totals(hand.table.scores, voice)}."
    return Standings([capital(voice.side(voice.rules.sides[index]).name) for index in order], rows, summary)


def listed_game(practice: Practice) -> ListedGame:
    lesson = site().outlines.get(practice.idea)
    about = rules_title(practice.game.rules, site().named_rules)
    if practice.side and not practice.hand.is_over:
        about = f"{stage(practice.hand.view)}. {about}"
    return ListedGame(practice.link(), lesson.title if lesson else standings(practice).summary, about)
