"""A position in a file of its own. Mistakes are raised, for the caller's report to catch."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from tutor.coach.explanation import Explanation
from tutor.coach.illegal import card_refusal
from tutor.coach.legal import explain_card
from tutor.coach.voice import Voice
from tutor.course.reading.documents import read_document
from tutor.course.reading.keys import file_fields
from tutor.course.reading.nodes import BLANK
from tutor.course.reading.positions import POSITION_KEYS, Past, PositionReader
from tutor.course.reading.problems import Mistake, Report
from tutor.course.reading.scripts import play_script
from tutor.engine.cards import Card, label
from tutor.engine.moves import enter, force
from tutor.engine.position import Position
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.seats import Seat
from tutor.engine.table import Phase, Table
from tutor.engine.view import view_of


@dataclass(frozen=True)
class PositionFile:
    before: Position
    played: tuple[Card, ...]
    """The cards in `played`, not yet checked against the rules."""
    played_line: int


def read_position_file(path: Path, report: Report) -> PositionFile:
    with report.all_or_nothing():
        fields = file_fields(read_document(path, report), [*POSITION_KEYS, "played", "format"], "a position", report)
        before = PositionReader(fields, STANDARD, NAMED_RULES, report).read(Past(), None)
    if before is None:
        raise Mistake(1, "A position needs a `deal`.", "Add deal: and under it each seat's cards.")
    played = fields.get("played", BLANK)
    return PositionFile(before, played.cards(), played.line)


class Ruled(NamedTuple):
    seat: Seat
    card: Card
    explanation: Explanation


def rule_on_each(file: PositionFile) -> tuple[list[Ruled], Table]:
    """Each played card up to the first illegal one, and the table that they leave."""
    position, voice = file.before, Voice(file.before.rules, you=None)
    rulings: list[Ruled] = []
    for card in file.played:
        if position.table.phase is not Phase.PLAY:
            message = f"There is no hand to play the {label(card)} from."
            raise Mistake(file.played_line, message, "Remove it, or deal more.")
        seat, table = position.actor, position.table
        if refused := card_refusal(table, position.hands[seat], card, voice):
            return [*rulings, Ruled(seat, card, refused)], table
        rulings.append(Ruled(seat, card, explain_card(view_of(position, seat), card, voice)))
        position = force(position, card)
    return rulings, position.table


def decision_point(file: PositionFile) -> Position:
    """The position after `played`, with someone to move."""
    position = play_script(file.before, file.played, file.played_line)
    if position.turn is None:
        raise Mistake(file.played_line, "Nobody has a card left, so there is nothing to advise.", "Play fewer cards.")
    if position.table.phase is Phase.DRAW:
        return position
    full_hands = all(len(hand) == position.rules.hand_size for hand in position.hands.values())
    if full_hands and position.table.still_to_bid:
        return enter(replace(position, table=replace(position.table, leader=position.table.opener)), Phase.BID)
    return enter(position, Phase.PLAY)
