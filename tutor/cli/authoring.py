"""`new`, `check` and `build`: the commands for a site's author."""

import sys
from dataclasses import asdict, replace
from pathlib import Path

import click

from tutor.bundled import BUNDLED
from tutor.cli.shared import json_option, print_json, print_problems, site_argument, site_folder, stop_for, typed_path
from tutor.coach.phrases import count
from tutor.course.reading.problems import errors_in
from tutor.engine.typed import InputError

_FOLDER = click.Path(file_okay=False, path_type=Path)


def _folder(given: Path | None) -> Path:
    """The site to work on. An author who forgot to name theirs must not take the bundled one's result for it."""
    folder = site_folder(given)
    if given is None and folder == BUNDLED:
        click.echo(
            "This folder has no content.yaml, so this is the bundled course. For yours, name its folder.", err=True
        )
    return folder


@click.command()
@click.argument("folder", metavar="DIR", type=_FOLDER)
def new(folder: Path) -> None:
    """Start a site of your own, with two lessons to copy from."""
    from tutor.course.site.starter import start_site

    try:
        written = start_site(folder)
    except InputError as error:
        raise click.UsageError(str(error)) from None
    name = typed_path(folder)
    click.echo("Made a new site:\n" + "".join(f"  {path}\n" for path in written))
    click.echo("Open those files in any text editor. Then:")
    click.echo(f"  spades-tutor serve {name} --watch\n      shows the site, and reloads it each time you save")
    click.echo("      To make a lesson by playing it, choose Teach and then Make a lesson.")
    click.echo(f"  spades-tutor check {name}\n      finds mistakes, and says how to mend them")
    click.echo(f"  spades-tutor build {name} --out website\n      makes a folder to put on any web host")


@click.command()
@site_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
def check(site: Path | None, strict: bool, as_json: bool) -> None:
    """Prove a site's lessons, or one lesson file."""
    from tutor.course.proving.second_opinion import second_opinions
    from tutor.course.reading.files import content_file
    from tutor.course.site.check import check_site
    from tutor.course.site.loader import load_lesson_file, load_site
    from tutor.hosts.features import PAGE_PATHS

    one_lesson = site is not None and not site.is_dir() and site != content_file(site.parent)
    loaded = load_lesson_file(site) if site and one_lesson else load_site(_folder(site))
    problems = sorted(check_site(loaded, PAGE_PATHS) + second_opinions([*loaded.own_lessons, *loaded.unsound]))
    books = set() if one_lesson else {book.name for book in loaded.books}
    lessons = [lesson for name, lesson in loaded.lessons.items() if name not in books]
    exercises = sum(len(lesson.exercises) for lesson in lessons)
    errors = len(errors_in(problems))
    if as_json:
        found = [asdict(problem) | {"message": f"{problem.message} {problem.help}".strip()} for problem in problems]
        counts = {"lessons": len(lessons), "exercises": exercises, "books": len(books)}
        print_json({**counts, "left_out": list(loaded.left_out), "problems": found})
    else:
        print_problems(problems, words=loaded.words)
        if loaded.left_out:
            click.echo(f"Left out under your rules: {', '.join(loaded.left_out)}.")
        outcome = f"{count(errors, 'error')}, {count(len(problems) - errors, 'warning')}" if problems else "No problems"
        click.echo(f"{outcome}. Proved {count(len(lessons), 'lesson')} with {count(exercises, 'exercise')}.")
    if errors or (strict and problems):
        raise SystemExit(1)


@click.command(short_help="Write the site as files for any web host.")
@site_argument
@click.option("--out", required=True, metavar="DIR", type=_FOLDER, help="Where to write it.")
@click.option(
    "--compact", is_flag=True, help="Far fewer files, for drag-and-drop hosts. Lessons then need a web host too."
)
def build(site: Path | None, out: Path, compact: bool) -> None:
    """Write the site as files for any web host, or to open from disk."""
    from tutor.course.model.states import Address
    from tutor.course.site.check import check_site
    from tutor.course.site.loader import load_site
    from tutor.hosts.features import PAGE_PATHS
    from tutor.hosts.static.builder import Build
    from tutor.hosts.static.errors import PublishError

    loaded = load_site(_folder(site))
    walked: dict[str, list[Address]] = {}
    if errors_in(problems := check_site(loaded, PAGE_PATHS, walked)):
        stop_for(problems, "Nothing was built.", loaded.words)
    print_problems(problems, err=True, words=loaded.words)
    try:
        job = Build(replace(loaded, walked=walked), out, compact)
    except PublishError as error:
        raise click.UsageError(str(error)) from None
    click.echo(f"Building {count(len(job.paths), 'page' if compact else 'file')}…", err=True)
    try:
        with click.progressbar(length=len(job.paths), file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            size = job.run(lambda: bar.update(1))
    except PublishError as error:
        raise click.ClickException(str(error)) from None
    use = "Copy the folder" if compact else f"Open {out / 'index.html'}, or copy the folder"
    click.echo(f"Wrote {size / 1e6:.1f} MB to {out}. {use} to any web host.")
