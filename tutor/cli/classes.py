"""`classes`: the commands for whoever looks after a server's classes. They are safe while it runs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from tutor.cli.shared import data_option, json_option, print_json
from tutor.coach.phrases import count

if TYPE_CHECKING:
    from tutor.features.classroom.database import Database
    from tutor.features.classroom.upkeep import ClassSummary

_PATIENCE = 10
"""Seconds to wait for a server to finish writing."""


def _stop(message: str) -> NoReturn:
    click.echo(message, err=True)
    raise SystemExit(1)


@contextmanager
def _database(data: Path | None) -> Iterator["Database"]:
    from tutor.features.classroom.data_folder import data_folder
    from tutor.features.classroom.database import Database, StorageError

    if data and data.is_file():
        raise click.BadParameter(f"{data} is a file. Give the folder that holds it.", param_hint="--data")
    try:
        yield Database(data_folder(data), _PATIENCE)
    except StorageError as error:
        _stop(str(error))


def _with_codes(db: "Database", typed_codes: tuple[str, ...]) -> list["ClassSummary"]:
    from tutor.features.classroom.names import code_from
    from tutor.features.classroom.upkeep import summaries

    known = {summary.code: summary for summary in summaries(db)}
    for typed in typed_codes:
        if code_from(typed) not in known:
            mend = "See the codes with: spades-tutor classes list"
            raise click.UsageError(f'No class in {db.file.parent} has the code "{typed}", so nothing changed. {mend}')
    return [known[code] for code in dict.fromkeys(map(code_from, typed_codes))]


def _print_table(found: list["ClassSummary"]) -> None:
    click.echo("Code    Pupils  Started     Opened      Name")
    for each in found:
        click.echo(f"{each.code}  {each.pupils:>6}  {each.started}  {each.opened}  {each.name}".rstrip())


@click.group(short_help="Look after a server's classes.")
def classes() -> None:
    """List or delete a server's classes, or replace a lost private link."""


@classes.command("list")
@data_option
@json_option
def list_classes(data: Path | None, as_json: bool) -> None:
    """List the classes, oldest first, with the day that each teacher last opened theirs."""
    from tutor.features.classroom.upkeep import summaries

    with _database(data) as db:
        found = summaries(db)
    if as_json:
        print_json({"classes": [each._asdict() for each in found]})
    elif found:
        _print_table(found)
    else:
        click.echo(f"There are no classes in {db.file.parent}. If the server was given --data, give it here too.")


@classes.command()
@click.argument("codes", metavar="[CODE]...", nargs=-1)
@click.option(
    "--unopened-for",
    metavar="DAYS",
    type=click.IntRange(1, 100_000),
    help="Instead of codes: every class that its teacher has not opened for this long.",
)
@click.option("--yes", "-y", is_flag=True, help="Do not ask first. Only a terminal is asked.")
@data_option
def delete(codes: tuple[str, ...], unopened_for: int | None, yes: bool, data: Path | None) -> None:
    """Erase classes for good, with their nicknames and results."""
    from tutor.features.classroom.upkeep import delete_classes, summaries

    if bool(codes) == bool(unopened_for):
        raise click.UsageError("Give either the codes of the classes to delete, or --unopened-for DAYS.")
    with _database(data) as db:
        chosen = summaries(db, unopened_for) if unopened_for else _with_codes(db, codes)
        if not chosen:
            click.echo(f"No class in {db.file.parent} has gone unopened for that long.")
            return
        _print_table(chosen)
        how_many = "1 class" if len(chosen) == 1 else f"{len(chosen):,} classes"
        what = f"{how_many} and {count(sum(each.pupils for each in chosen), 'pupil')}"
        if not yes and sys.stdin.isatty():
            click.confirm(f"Delete {what} for good?", abort=True)
        delete_classes(db, [each.code for each in chosen])
        click.echo(f"Deleted {what}.")
        if not db.eraser.wait(_PATIENCE):
            _stop(
                f"Another program is reading {db.file}, so the nicknames are still in that file. "
                "Close it, then run `spades-tutor classes list`, which clears them."
            )


@classes.command()
@click.argument("code")
@click.option("--address", default="http://127.0.0.1:8000/", show_default=True, help="The site's address.")
@data_option
def link(code: str, address: str, data: Path | None) -> None:
    """Print a new private link for a class's teacher. The old one stops working, since it cannot be recovered."""
    from tutor.features.classroom.names import new_key
    from tutor.features.classroom.upkeep import replace_key

    key = new_key()
    with _database(data) as db:
        (found,) = _with_codes(db, (code,))
        if not replace_key(db, found.code, key):
            _stop(f"Class {found.code} has just been deleted.")
    root = address if "://" in address else f"http://{address}"
    click.echo(f"{root.rstrip('/')}/teach/key/{key}")
    click.echo(
        f"This is now the only way into class {found.code}: the old link, and browsers that used it, are shut out. "
        "If the site is at another address, change the part before /teach/.",
        err=True,
    )
