"""A position in a file of its own."""

from dataclasses import dataclass
from pathlib import Path

from tutor.course.documents import read_document
from tutor.course.keys import require_known_format
from tutor.course.positions import POSITION_KEYS, Past, PositionReader
from tutor.course.problems import Mistake, Report
from tutor.engine.cards import Card
from tutor.engine.position import Position
from tutor.engine.rules import NAMED_RULES, STANDARD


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
