"""`replay` and `advise`: commands that read a position from a file."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.shared import json_option, print_explanation, print_json, sides_json, stop_for
from tutor.course.reading.problems import Report
from tutor.engine.bids import Bid
from tutor.engine.scoring import score_hand
from tutor.engine.table import winning_play
from tutor.engine.view import view_of

if TYPE_CHECKING:
    from tutor.course.proving.position_file import PositionFile, Ruled

_TRY_AGAIN = "Mend the file and try again."

position_argument = click.argument(
    "path", metavar="POSITION.yaml", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)


def _read(path: Path, report: Report) -> "PositionFile":
    from tutor.course.proving.position_file import read_position_file

    return read_position_file(path, report) or stop_for(report.problems, _TRY_AGAIN)


def _ruling_json(ruled: "Ruled") -> dict[str, object]:
    refusal = ruled.explanation.refusal
    return {
        "seat": ruled.seat,
        "card": ruled.card,
        "legal": not refusal,
        "rule": refusal and refusal.rule,
        "explanation": ruled.explanation.text,
        "details": [block.text for block in ruled.explanation.blocks],
    }


@click.command()
@position_argument
@json_option
def replay(path: Path, as_json: bool) -> None:
    """Rule on each played card, stopping after an illegal one."""
    from tutor.course.proving.position_file import rule_on_each

    report = Report(str(path))
    rulings, table = rule_on_each(_read(path, report), report) or stop_for(report.problems, _TRY_AGAIN)
    if as_json:
        winners = [winning_play(book, table.rules.deck).seat for book in table.finished]
        score = score_hand(table) if table.can_be_scored else None
        result = {"sides": sides_json(score), "winner": score.winner} if score else {}
        print_json({"moves": list(map(_ruling_json, rulings)), "winners": winners, **result})
        return
    for ruled in rulings:
        click.echo(f"{ruled.explanation.headline}.")
        print_explanation(ruled.explanation, indent="  ")
    if not rulings:
        click.echo("No cards have been played. List them in `played`.")


@click.command()
@position_argument
@json_option
def advise(path: Path, as_json: bool) -> None:
    """Give the coach's bid or card for the seat whose turn it is."""
    from tutor.coach import advice
    from tutor.course.proving.position_file import decision_point

    report = Report(str(path))
    position = decision_point(_read(path, report), report) or stop_for(report.problems, _TRY_AGAIN)
    given = advice.advise(view_of(position, position.actor))
    if as_json:
        moves = [option.move for option in given.options]
        ranked = [move.as_data if isinstance(move, Bid) else move for move in moves]
        extras = {"tactic": given.tactic, "chance": given.chance}
        print_json({"seat": position.actor, "move": ranked[0], "reason": given.reason, "ranked": ranked, **extras})
    else:
        click.echo(f"Advice for {position.actor.title()}:")
        print_explanation(given.explanation)
