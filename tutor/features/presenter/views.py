"""The teachers' home, the presenter and its notes."""

import secrets
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, render_template, request
from werkzeug import Response

from tutor.course.site.model import Site
from tutor.course.site.plans import MOST_PUZZLES, PUZZLE_LEVELS, PuzzleChoice, puzzle_choice
from tutor.features.presenter.plan_shows import built_plan_shows, find_plan, find_plan_show, presentation_for
from tutor.features.presenter.puzzle_sets import choose_set, themes_on_offer
from tutor.features.presenter.running_order import presented_in, running_order
from tutor.features.presenter.shows import Show, built_shows, find_presentation, find_show
from tutor.web.costly import render_in_turns
from tutor.web.host import host, site, wants_partial
from tutor.web.links import go_to
from tutor.web.rules_in_force import visitors_rules

blueprint = Blueprint("presenter", __name__)
blueprint.add_app_template_global(presented_in)

_FOLDER = "/teach/<any(present, made, puzzles):kind>/<name>/"


@blueprint.after_request
def _keep_private(response: Response) -> Response:
    """Keep these pages out of shared caches, since they name the teacher's classes."""
    response.headers.setdefault("Cache-Control", "private, no-cache")
    return response


@blueprint.app_template_global()
def puzzles_to_choose() -> dict[str, Any]:
    """What the form that chooses puzzles offers."""
    themes = themes_on_offer(site().rules)
    return {"themes": themes, "levels": PUZZLE_LEVELS, "usual": PuzzleChoice(), "most": MOST_PUZZLES}


def _position() -> list[str]:
    return [request.args.get(name, "") for name in ("at", "show", "hide")]


def _presenting(show: Show) -> str:
    return render_template("teach/slide.html" if wants_partial() else "teach/presenter.html", show=show, stored=[])


def _built(shows: list[Show]) -> str:
    return render_template("teach/presenter.html", show=shows[0], stored=shows)


@blueprint.get("/teach/")
def home() -> str:
    return render_template("teach/home.html")


@blueprint.get(_FOLDER)
def present(kind: str, name: str) -> str:
    source = f"{kind}/{name}"
    if not host().makes_any_page:
        return _built(built_shows(find_presentation(source), source))
    return _presenting(find_show(source, *_position()))


@blueprint.get(f"{_FOLDER}notes.html")
def notes(kind: str, name: str) -> str:
    lesson = find_presentation(f"{kind}/{name}").lesson
    return render_in_turns("teach/notes.html", [lesson], title=lesson.title, lessons=[(lesson, None)])


@blueprint.get("/teach/plan/<name>/")
def run_plan(name: str) -> str:
    plan = find_plan(name)
    return _presenting(find_plan_show(plan, *_position())) if host().makes_any_page else _built(built_plan_shows(plan))


@blueprint.get("/teach/plan/<name>/notes.html")
def plan_notes(name: str) -> str:
    plan = find_plan(name)
    lessons = [(presentation_for(item).lesson, item) for item in running_order(site(), plan)]
    return render_in_turns("teach/notes.html", [lesson for lesson, _ in lessons], title=plan.title, lessons=lessons)


@blueprint.get("/teach/puzzles/")
def new_puzzles() -> Response:
    """Go to a fresh set of puzzles, which has an address of its own."""
    choice = puzzle_choice(request.args)
    return go_to(f"teach/puzzles/{choose_set(choice, visitors_rules(), secrets.token_hex(8))}/")


def static_paths(site: Site) -> Iterator[str]:
    yield "teach/"
    folders = [f"teach/present/{name}/" for name in site.listed]
    folders += (f"teach/plan/{plan.name}/" for plan in site.plans if plan.parts)
    for folder in folders:
        yield from (folder, f"{folder}notes.html")
