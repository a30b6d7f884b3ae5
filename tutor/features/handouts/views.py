"""The page that chooses a handout, and each handout's three sheets."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, request
from werkzeug.wrappers import Response

from tutor.course.site.model import Site, Unit
from tutor.engine.options import rules_code
from tutor.engine.rules import Rules
from tutor.engine.typed import parse_number
from tutor.features.drills.kinds import MIXED, VERSION, make_drill, titles_for
from tutor.features.drills.views import find_drill_title
from tutor.features.handouts.figures import figure_of
from tutor.features.handouts.handout import Handout
from tutor.features.learn.views import find_lesson
from tutor.features.maker.codes import deal_from_code
from tutor.features.maker.lessons import lesson_of
from tutor.web.host import site
from tutor.web.links import Tab, links
from tutor.web.rules_in_force import rules_from, rules_in_force

blueprint = Blueprint("paper", __name__)

SHEETS = {"worksheet": "Worksheet", "key": "Answer key", "deals": "Deals to lay out"}
USUAL_DRILLS, MAX_DRILLS, MAX_LESSONS = 12, 40, 60

_FILES = {"worksheet": "", "key": "key.html", "deals": "deals.html"}
_SHEET = "<any(key, deals):sheet>.html"
_DRILLS = f"teach/paper/drills/v{VERSION}/"
_BATCH = f"/{_DRILLS}<kind>/<code>/<int(min=1, max=999999999):first>-<int(min=1, max={MAX_DRILLS}):count>/"


def _batch_folder(kind: str, rules: Rules, first: int = 1, count: int = USUAL_DRILLS) -> str:
    return f"{_DRILLS}{kind}/{rules_code(rules)}/{first}-{count}/"


def _group_folder(unit: Unit) -> str:
    return f"teach/paper/group/{unit.lessons[0]}/"


def _groups(site: Site) -> list[Unit]:
    return [unit for unit in (*site.shelves, *site.units) if site.lessons_of(unit)]


def _render(handout: Handout, sheet: str, query: str = "") -> str:
    here = links()
    sheets = [Tab(title, here.to(here.folder + _FILES[name] + query), name == sheet) for name, title in SHEETS.items()]
    return render_template(
        f"paper/{sheet}.html", handout=handout, sheet_title=SHEETS[sheet], sheets=sheets, figure_of=figure_of
    )


@blueprint.get("/teach/paper/")
def choose() -> str:
    rules = rules_in_force()
    return render_template(
        "paper/choose.html",
        groups=[(unit, _group_folder(unit)) for unit in _groups(site())],
        rules=rules,
        drills={kind: (title, _batch_folder(kind, rules)) for kind, title in titles_for(rules).items()},
        new_batch=_DRILLS,
        usual=USUAL_DRILLS,
        most=MAX_DRILLS,
    )


@blueprint.get("/teach/paper/<name>/")
@blueprint.get(f"/teach/paper/<name>/{_SHEET}")
def one_lesson(name: str, sheet: str = "worksheet") -> str:
    lesson = find_lesson(name)
    return _render(Handout(lesson.title, [lesson]), sheet)


@blueprint.get("/teach/paper/group/<name>/")
@blueprint.get(f"/teach/paper/group/<name>/{_SHEET}")
def group(name: str, sheet: str = "worksheet") -> str:
    """The unit or shelf that holds this lesson."""
    if (unit := site().unit_of(name)) is None or not (lessons := site().lessons_of(unit)):
        abort(404)
    return _render(Handout(unit.title, lessons), sheet)


@blueprint.get("/teach/paper/ticked/lessons/")
@blueprint.get(f"/teach/paper/ticked/lessons/{_SHEET}")
def ticked(sheet: str = "worksheet") -> str:
    names = list(dict.fromkeys(request.args.getlist("name")))
    if not 1 <= len(names) <= MAX_LESSONS:
        abort(400, f"Go back and tick 1 to {MAX_LESSONS} lessons or sample books.")
    lessons = [find_lesson(name) for name in names]
    title = lessons[0].title if len(lessons) == 1 else site().title
    return _render(Handout(title, lessons), sheet, "?" + urlencode({"name": names}, doseq=True))


@blueprint.get("/teach/paper/made/<code>/")
@blueprint.get(f"/teach/paper/made/<code>/{_SHEET}")
def made(code: str, sheet: str = "worksheet") -> str:
    lesson = lesson_of(replace(deal_from_code(code), pauses=True))
    return _render(Handout(lesson.title, [lesson]), sheet)


@blueprint.get(f"/{_DRILLS}")
def new_batch() -> Response:
    """A fresh batch gets an address of its own, so that its key matches its worksheet."""
    kind, rules = request.args.get("kind", MIXED), rules_in_force()
    find_drill_title(kind, rules)
    count = parse_number(request.args.get("count", str(USUAL_DRILLS)), 1, MAX_DRILLS, "the number of drills")
    return redirect(links().to(_batch_folder(kind, rules, 1 + secrets.randbelow(1_000_000), count)))


@blueprint.get(_BATCH)
@blueprint.get(_BATCH + _SHEET)
def batch(kind: str, code: str, first: int, count: int, sheet: str = "worksheet") -> str:
    rules = rules_from(code)
    title = find_drill_title(kind, rules)
    drills = [make_drill(kind, rules, number) for number in range(first, first + count)]
    return _render(Handout(f"{title} (batch {first})", drills), sheet)


def static_paths(site: Site) -> Iterator[str]:
    yield "teach/paper/"
    folders = [f"teach/paper/{name}/" for name in site.listed]
    folders += map(_group_folder, _groups(site))
    folders += (_batch_folder(kind, site.rules) for kind in titles_for(site.rules))
    yield from (folder + file for folder in folders for file in _FILES.values())
