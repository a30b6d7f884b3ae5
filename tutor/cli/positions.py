"""`replay`, `advise` and `import`: commands that read a hand from a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from tutor.cli.rulings import option_changes, set_option
from tutor.cli.shared import (
    argument,
    default_site,
    json_option,
    legality_json,
    print_explanation,
    print_json,
    sides_json,
    stop_for,
)
from tutor.coach.vocabulary import OUR_WORDS, Vocabulary, unmarked
from tutor.course.reading.problems import Report
from tutor.engine.bids import Bid
from tutor.engine.clashes import Clash
from tutor.engine.options import named_rules, rules_code
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.scoring import score_hand
from tutor.engine.table import winning_play
from tutor.engine.view import view_of

if TYPE_CHECKING:
    from tutor.course.importing.hands import ImportedHand
    from tutor.course.proving.position_file import Ruled
    from tutor.course.site.model import Site

Command = TypeVar("Command", bound=Callable[..., None])


def hand_options(command: Command) -> Command:
    """The file, which hand of it to read, and the rules that override its own."""
    for option in (
        set_option,
        click.option("--rules", "name", metavar="NAME", help="Rules to use in place of the file's."),
        click.option(
            "--hand", "number", type=click.IntRange(1), metavar="N", help="Which of the file's hands, from 1."
        ),
        click.argument("path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path)),
    ):
        command = option(command)
    return command


@contextmanager
def _reading(path: Path, words: Vocabulary = OUR_WORDS) -> Iterator[Report]:
    """A report for the file. If the block finds errors in it, the command stops with them."""
    report = Report(str(path))
    with report.at(1):
        yield report
    if report.errors:
        stop_for(report.problems, "Mend the file and try again.", words)


def _hand(
    report: Report, number: int | None, name: str | None, changes: tuple[str, ...], site: "Site | None" = None
) -> "ImportedHand":
    from tutor.course.importing.fitting import ChosenRules
    from tutor.course.importing.hands import hand_in
    from tutor.course.reading.documents import decode, read_bytes

    usual, known = (site.rules, site.named_rules) if site else (STANDARD, NAMED_RULES)
    with argument("--rules"):
        whole_set = named_rules(name, known) if name is not None else None
    chosen = ChosenRules(whole_set, option_changes(changes))
    try:
        return hand_in(decode(read_bytes(Path(report.file)))[0], report, usual, number, chosen)
    except Clash as clash:
        raise click.BadParameter(str(clash), param_hint=["--set"]) from None


def _say_what_was_assumed(hand: "ImportedHand", words: Vocabulary = OUR_WORDS) -> None:
    for sentence in hand.assumed:
        click.echo(f"Note: {words.say(sentence)}", err=True)


def _about_json(hand: "ImportedHand") -> dict[str, object]:
    return {"names": dict(hand.file.names), "rules": rules_code(hand.file.before.rules), "assumed": hand.assumed}


def _ruling_json(ruled: "Ruled") -> dict[str, object]:
    said = ruled.explanation
    words = {"explanation": said.text, "details": [block.text for block in said.blocks]}
    return {"seat": ruled.seat, "card": ruled.card, **legality_json(said), "legal": ruled.is_legal, **words}


@click.command()
@hand_options
@click.option("--keep-going", is_flag=True, help="Let an illegal card stand, and rule on the rest.")
@json_option
def replay(
    path: Path, number: int | None, name: str | None, changes: tuple[str, ...], keep_going: bool, as_json: bool
) -> None:
    """Rule on each played card, stopping after an illegal one."""
    from tutor.course.proving.position_file import rule_on_each

    with _reading(path) as report:
        hand = _hand(report, number, name, changes)
        rulings, end = rule_on_each(hand.file, keep_going)
    table = end.table
    if as_json:
        winners = [winning_play(book, table.rules.deck).seat for book in table.finished]
        score = score_hand(table) if table.can_be_scored else None
        result = {"sides": sides_json(score), "winner": score.winner} if score else {}
        print_json({"moves": list(map(_ruling_json, rulings)), "winners": winners, **result, **_about_json(hand)})
        return
    _say_what_was_assumed(hand)
    for ruled in rulings:
        click.echo(f"{unmarked(ruled.explanation.headline)}.")
        print_explanation(ruled.explanation, indent="  ")
    if not rulings:
        click.echo("No cards have been played. In a position, list them in `played`.")


@click.command()
@hand_options
@json_option
def advise(path: Path, number: int | None, name: str | None, changes: tuple[str, ...], as_json: bool) -> None:
    """Give the coach's bid or card for the seat whose turn it is."""
    from tutor.coach import advice
    from tutor.course.proving.position_file import decision_point

    with _reading(path) as report:
        hand = _hand(report, number, name, changes)
        position = decision_point(hand.file)
    given = advice.advise(view_of(position, position.actor), hand.file.voice)
    if as_json:
        moves = [*(option.move for option in given.options), given.against]
        *ranked, against = [move.as_data if isinstance(move, Bid) else move for move in moves]
        extras = {"tactic": given.tactic, "chance": given.chance, "against": against, "because": given.because}
        answer = {"seat": position.actor, "move": ranked[0], "reason": given.reason, "ranked": ranked}
        print_json({**answer, **extras, **_about_json(hand)})
    else:
        _say_what_was_assumed(hand)
        click.echo(f"Advice for {unmarked(hand.file.voice.name_of(position.actor))}:")
        print_explanation(given.explanation)


@click.command("import", short_help="Turn a hand that was played into a lesson.")
@hand_options
@click.option("--you", metavar="SEAT", help="The learner's seat, or that player's first name.")
@click.option(
    "--out", metavar="LESSON.yaml", type=click.Path(dir_okay=False, path_type=Path), help="Where to write it."
)
def import_hand(
    path: Path, number: int | None, name: str | None, changes: tuple[str, ...], you: str | None, out: Path | None
) -> None:
    """Turn a PBN, PTN or LIN file, or a plain log, into a lesson.

    It takes the rules and words of the site that it is written into, or else of the one in the current folder.
    """
    from tutor.course.importing.lessons import lesson_text
    from tutor.course.reading.deals import seat_at
    from tutor.course.reading.files import lesson_name
    from tutor.course.site.loader import folder_of_site, load_settings

    home = folder_of_site(out) if out else None
    site = load_settings(home or default_site())
    if not site.faulty_keys.isdisjoint(("rules", "named_rules", "words")):
        click.echo("Note: Some of the site's rules or words cannot be read. See why with: spades-tutor check", err=True)
    with _reading(path, site.words) as report:
        hand = _hand(report, number, name, changes, site)
        by_name = {player.casefold(): seat for seat, player in hand.file.names.items()}
        with argument("--you"):
            seat = None if you is None else by_name.get(you.casefold()) or seat_at(you, hand.file.before.rules)
        text = lesson_text(hand, seat, site.words)
    if out is None:
        click.echo(text, nl=False)
        return
    _write_new(out, text)
    _say_what_was_assumed(hand, site.words)
    click.echo(f"Wrote {out}.")
    if home and site.unit_of(lesson := lesson_name(out.name)) is None:
        click.echo(f"To put it in the course, add {lesson} to a unit's lessons in content.yaml.")


def _write_new(path: Path, text: str) -> None:
    """Write a file, but never over one that holds something else."""
    try:
        if path.is_file() and path.read_bytes() not in (b"", text.encode()):
            raise click.UsageError(f"{path} is already there. Remove it, or choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    except OSError as error:
        raise click.ClickException(f"{path} cannot be written: {error.strerror}.") from None
