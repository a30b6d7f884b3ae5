"""The score of a game, hand by hand."""

from typing import NamedTuple

from tutor.coach.phrases import capital, count, figure
from tutor.coach.scores import explain_ending
from tutor.course.practice.game import YOU
from tutor.course.practice.sitting import Sitting
from tutor.engine.scoring import SideScore, score_hand


class Row(NamedTuple):
    number: int
    sides: list[SideScore]
    review: str


class Standings(NamedTuple):
    names: list[str]
    """The learner's side first, as in every row."""
    rows: list[Row]
    summary: str


def standings(sitting: Sitting) -> Standings:
    rules, hand, voice = sitting.game.rules, sitting.hand, sitting.voice
    order = sorted(range(len(rules.sides)), key=lambda index: YOU not in rules.sides[index])
    rows = []
    for each in sitting.game.hands:
        if each.is_over:
            sides = score_hand(each.position.table).sides
            rows.append(Row(each.number, [sides[index] for index in order], sitting.link("review", hand=each.number)))
    table = hand.position.table
    score = score_hand(table) if hand.is_over else None
    totals = score.totals if score else table.scores
    names = [capital(voice.side(rules.sides[index]).name) for index in order]
    points = ", ".join(f"{voice.side(rules.sides[index])} {figure(totals[index])}" for index in order)
    where = f"After {count(hand.number, 'hand')}" if hand.is_over else f"Hand {hand.number}"
    return Standings(names, rows, (score and explain_ending(score, voice)) or f"{where}: {points}.")
