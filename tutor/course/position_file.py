"""A position in a file of its own."""

from dataclasses import dataclass, replace
from pathlib import Path

from tutor.course.documents import read_document
from tutor.course.keys import require_known_format
from tutor.course.positions import POSITION_KEYS, Past, PositionReader
from tutor.course.problems import Mistake, Report
from tutor.course.scripts import play_script
from tutor.engine.cards import Card
from tutor.engine.moves import enter
from tutor.engine.position import Position
from tutor.engine.rules import BOOKS_IN_A_HAND, NAMED_RULES, STANDARD
from tutor.engine.table import Phase


@dataclass(frozen=True)
class PositionFile:
    before: Position
    played: tuple[Card, ...]
    """Not yet checked against the rules."""
    played_line: int


def read_position_file(path: Path, report: Report) -> PositionFile | None:
    """None when the report has errors."""
    with report.at(1):
        with report.all_or_nothing():
            document = read_document(path, report)
            require_known_format(document)
            fields = document.fields([*POSITION_KEYS, "played", "format"], "a position", report)
            before = PositionReader(fields, STANDARD, NAMED_RULES, report).read(Past(), None)
        if before is None:
            raise Mistake(1, "A position needs a `deal`.", "Add deal: and under it each seat's cards.")
        played = fields.get("played")
        return PositionFile(before, played.cards() if played else (), played.line if played else 1)
    return None


def decision_point(file: PositionFile, report: Report) -> Position | None:
    """The position after `played`, with someone to move. None when the report has errors."""
    with report.at(file.played_line):
        position = play_script(file.before, file.played, file.played_line)
        if position.turn is None:
            raise Mistake(
                file.played_line, "Nobody has a card left, so there is nothing to advise.", "Play fewer cards."
            )
        if position.table.phase is Phase.DRAW:
            return position
        full_hands = all(len(hand) == BOOKS_IN_A_HAND for hand in position.hands.values())
        if full_hands and position.table.still_to_bid:
            return enter(replace(position, table=replace(position.table, leader=position.table.opener)), Phase.BID)
        return enter(position, Phase.PLAY)
    return None
