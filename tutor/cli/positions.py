"""`replay` and `advise`: commands that read a position from a file."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.shared import json_option, print_explanation, print_json, sides_json, stop_for
from tutor.coach.illegal import explain_illegal_card
from tutor.coach.legal import explain_card
from tutor.coach.voice import Voice
from tutor.course.problems import Report
from tutor.engine.bids import Bid
from tutor.engine.cards import label
from tutor.engine.moves import force
from tutor.engine.play import refuse_card
from tutor.engine.scoring import score_hand
from tutor.engine.table import Phase, winning_play
from tutor.engine.view import view_of

if TYPE_CHECKING:
    from tutor.course.position_file import PositionFile

_TRY_AGAIN = "Mend the file and try again."

position_argument = click.argument(
    "path", metavar="POSITION.yaml", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)


def _read(path: Path, report: Report) -> "PositionFile":
    from tutor.course.position_file import read_position_file

    return read_position_file(path, report) or stop_for(report.problems, _TRY_AGAIN)


@click.command()
@position_argument
@json_option
def replay(path: Path, as_json: bool) -> None:
    """Rule on each played card, stopping after an illegal one."""
    report = Report(str(path))
    file = _read(path, report)
    position, voice = file.before, Voice(file.before.rules, you=None)
    moves = []
    for card in file.played:
        if position.table.phase is not Phase.PLAY:
            report.error(
                file.played_line, f"There is no hand to play the {label(card)} from.", "Remove it, or deal more."
            )
            stop_for(report.problems, _TRY_AGAIN)
        seat, table = position.actor, position.table
        refusal = refuse_card(table, position.hands[seat], card)
        said = (
            explain_illegal_card(table, refusal, voice)
            if refusal
            else explain_card(view_of(position, seat), card, voice)
        )
        moves.append(({"seat": seat, "card": card, "legal": not refusal, "rule": refusal and refusal.rule}, said))
        if refusal:
            break
        position = force(position, card)
    table = position.table
    if as_json:
        result: dict[str, object] = {
            "moves": [
                move
                | {
                    "explanation": said.text,
                    "details": [block.text for block in said.blocks],
                }
                for move, said in moves
            ],
            "winners": [winning_play(book, table.rules.deck).seat for book in table.finished],
        }
        if table.can_be_scored:
            result |= {"sides": sides_json(score_hand(table)), "winner": score_hand(table).winner}
        print_json(result)
        return
    for _, said in moves:
        click.echo(f"{said.headline}.")
        print_explanation(said, indent="  ")
    if not moves:
        click.echo("No cards have been played. List them in `played`.")


@click.command()
@position_argument
@json_option
def advise(path: Path, as_json: bool) -> None:
    """Give the coach's bid or card for the seat whose turn it is."""
    from tutor.coach import advice
    from tutor.course.position_file import decision_point

    report = Report(str(path))
    position = decision_point(_read(path, report), report) or stop_for(report.problems, _TRY_AGAIN)
    given = advice.advise(view_of(position, position.actor))
    if as_json:
        moves = [option.move for option in given.options]
        ranked = [(move.books or str(move)) if isinstance(move, Bid) else move for move in moves]
        extras = {"tactic": given.tactic, "chance": given.chance}
        print_json({"seat": position.actor, "move": ranked[0], "reason": given.reason, "ranked": ranked, **extras})
    else:
        click.echo(f"Advice for {position.actor.title()}:")
        print_explanation(given.explanation)
