"""Options and output that several commands share."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import click

from tutor.bundled import BUNDLED
from tutor.coach.explanation import Explanation
from tutor.coach.phrases import count
from tutor.coach.vocabulary import OUR_WORDS, Vocabulary, unmarked
from tutor.course.reading.problems import Problem, errors_in
from tutor.engine.scoring import HandScore
from tutor.engine.typed import InputError

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
data_option = click.option("--data", metavar="DIR", type=click.Path(path_type=Path), help="Where classes are kept.")
site_argument = click.argument("site", required=False, type=click.Path(exists=True, path_type=Path))


@contextmanager
def argument(*names: str) -> Iterator[None]:
    """Turn bad input inside the block into exit status 2, naming the options it came from."""
    try:
        yield
    except InputError as error:
        raise click.BadParameter(str(error), param_hint=list(names)) from None


def typed_path(path: Path) -> str:
    """A path as it must be typed in a command."""
    return f'"{path}"' if " " in str(path) else str(path)


def default_site() -> Path:
    """The current folder if it is a site, and otherwise the bundled one."""
    from tutor.course.reading.files import content_file

    return Path() if content_file(Path()) else BUNDLED


def site_folder(given: Path | None) -> Path:
    from tutor.course.reading.files import content_file

    if given is None:
        return default_site()
    folder = given.parent if given.is_file() and given == content_file(given.parent) else given
    if content_file(folder):
        return folder
    if around := next(filter(content_file, given.parents), None):
        raise click.UsageError(f"There is no content.yaml in {given}. Give the site's own folder: {typed_path(around)}")
    raise click.UsageError(f"There is no content.yaml in {given}. Start a site with: spades-tutor new FOLDER")


def print_json(data: object) -> None:
    click.echo(unmarked(json.dumps(data, ensure_ascii=False, indent=2)))


def print_explanation(explanation: Explanation, indent: str = "") -> None:
    click.echo(indent + unmarked(explanation.text))
    for block in explanation.blocks:
        click.echo(indent + unmarked(block.text))
        for label, value in block.rows:
            click.echo(f"{indent}  {unmarked(label):<46}{value:>6}".rstrip())


def print_problems(problems: Iterable[Problem], err: bool = False, words: Vocabulary = OUR_WORDS) -> None:
    for problem in problems:
        said = replace(problem, message=words.say(problem.message), help=words.say(problem.help))
        click.echo(f"{said}\n", err=err)


def stop_for(problems: Iterable[Problem], consequence: str, words: Vocabulary = OUR_WORDS) -> NoReturn:
    errors = errors_in(problems)
    print_problems(errors, err=True, words=words)
    click.echo(f"{count(len(errors), 'error')}. {consequence}", err=True)
    raise SystemExit(1)


def legality_json(explanation: Explanation) -> dict[str, object]:
    refusal = explanation.refusal
    return {"legal": not refusal, "rule": refusal.rule if refusal else None}


def sides_json(score: HandScore) -> list[dict[str, object]]:
    return [
        {
            "seats": side.side,
            "points": side.points,
            "total": side.total,
            "bags": side.bags,
            "sets": side.sets,
            "sets_in_a_row": side.sets_in_a_row,
            "lines": [{"item": line.item, "points": line.points} for line in side.lines],
        }
        for side in score.sides
    ]
