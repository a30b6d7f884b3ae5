"""The page that chooses a handout, and each handout's three sheets."""

import secrets
from collections.abc import Iterator
from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, request
from werkzeug.wrappers import Response

from tutor.coach.vocabulary import as_written
from tutor.course.model.lesson import Lesson
from tutor.course.site.model import Site, Unit
from tutor.engine.options import rules_code
from tutor.engine.typed import one_line, parse_number
from tutor.features.drills.kinds import MIXED, VERSIONS, Drills, make_drill
from tutor.features.drills.views import RUN, find_drills
from tutor.features.handouts.handout import Handout
from tutor.features.handouts.questions import figure_of
from tutor.features.maker.shared import made_lesson
from tutor.web.costly import costly, render_in_turns
from tutor.web.host import host, site
from tutor.web.links import Tab, links
from tutor.web.player import find_lesson
from tutor.web.rules_in_force import rules_in_force

blueprint = Blueprint("handouts", __name__)

SHEETS = {"worksheet": "Worksheet", "key": "Answer key", "deals": "Deals to lay out"}
USUAL_DRILLS, MAX_DRILLS, MAX_LESSONS = 12, 40, 100
MAX_TITLE = 80
_TITLES_NAMED = 3

_FILES = {"worksheet": "", "key": "key.html", "deals": "deals.html"}
_SHEET = "<any(key, deals):sheet>.html"
_BATCH = f"/teach/paper/{RUN}<int(min=1, max=999999999):first>-<int(min=1, max={MAX_DRILLS}):count>/"


def _batch_folder(drills: Drills, name: str, first: int = 1, count: int = USUAL_DRILLS) -> str:
    return f"teach/paper/{drills.folder(name)}{first}-{count}/"


def _group_folder(unit: Unit) -> str:
    return f"teach/paper/group/{unit.lessons[0]}/"


def _groups(site: Site) -> list[Unit]:
    return [unit for unit in (*site.shelves, *site.units) if site.outlines_of(unit)]


def _title_of(lessons: list[Lesson]) -> str:
    """A title for lessons that were ticked: their unit's, if they are all of it, or else their own."""
    unit = site().unit_of(lessons[0].name)
    if len(lessons) > 1 and unit and set(unit.lessons) == {lesson.name for lesson in lessons}:
        return unit.title
    titles = [lesson.title for lesson in lessons]
    more = len(titles) - _TITLES_NAMED
    return " · ".join(titles if more < 2 else [*titles[:_TITLES_NAMED], f"and {more} more"])


def _render(handout: Handout, sheet: str, query: str = "") -> str:
    here = links()
    sheets = [Tab(title, here.to(here.folder + _FILES[name] + query), name == sheet) for name, title in SHEETS.items()]
    template = f"paper/{sheet}.html"
    return render_in_turns(
        template, handout.lessons, handout=handout, sheet_title=SHEETS[sheet], sheets=sheets, figure_of=figure_of
    )


@blueprint.get("/teach/paper/")
def choose() -> str:
    drills = Drills(rules_in_force())
    return render_template(
        "paper/choose.html",
        groups=[(unit, _group_folder(unit)) for unit in _groups(site())],
        rules=drills.rules,
        drills={name: (title, _batch_folder(drills, name)) for name, title in drills.titles.items()},
        new_batch=f"teach/paper/drills/v{drills.version}/",
        usual=USUAL_DRILLS,
        most=MAX_DRILLS,
        longest_title=MAX_TITLE,
    )


@blueprint.get("/teach/paper/<name>/")
@blueprint.get(f"/teach/paper/<name>/{_SHEET}")
def one_lesson(name: str, sheet: str = "worksheet") -> str:
    lesson = find_lesson(name)
    return _render(Handout(lesson.title, [lesson]), sheet)


@blueprint.get("/teach/paper/group/<name>/")
@blueprint.get(f"/teach/paper/group/<name>/{_SHEET}")
def group(name: str, sheet: str = "worksheet") -> str:
    """The handout for the unit or shelf that holds this lesson."""
    if (unit := site().unit_of(name)) is None or not (lessons := costly(site().lessons_of)(unit)):
        abort(404)
    return _render(Handout(unit.title, lessons), sheet)


@blueprint.get("/teach/paper/ticked/lessons/")
@blueprint.get(f"/teach/paper/ticked/lessons/{_SHEET}")
def ticked(sheet: str = "worksheet") -> str:
    names = list(dict.fromkeys(request.args.getlist("name")))
    if not 1 <= len(names) <= MAX_LESSONS:
        abort(400, f"Go back and tick 1 to {MAX_LESSONS} lessons or sample books.")
    with host().thinker() as think:
        lessons = [think(find_lesson, name) for name in names]
    typed = one_line(request.args.get("title", ""))[:MAX_TITLE]
    query = urlencode({"name": names, "title": [typed] if typed else []}, doseq=True)
    return _render(Handout(as_written(typed) or _title_of(lessons), lessons), sheet, f"?{query}")


@blueprint.get("/teach/paper/made/<code>/")
@blueprint.get(f"/teach/paper/made/<code>/{_SHEET}")
def made(code: str, sheet: str = "worksheet") -> str:
    lesson = made_lesson(code, for_a_class=True, on_paper=True)
    return _render(Handout(lesson.title, [lesson]), sheet)


@blueprint.get("/teach/paper/drills/v<int:version>/")
def new_batch(version: int) -> Response:
    """Go to a fresh batch of drills. It gets an address of its own, so that its key matches its worksheet."""
    name = request.args.get("kind", MIXED)
    drills = find_drills(version, name, rules_code(rules_in_force()))
    count = parse_number(request.args.get("count", str(USUAL_DRILLS)), 1, MAX_DRILLS, "the number of drills")
    return redirect(links().to(_batch_folder(drills, name, 1 + secrets.randbelow(1_000_000), count)))


@blueprint.get(_BATCH)
@blueprint.get(_BATCH + _SHEET)
def batch(version: int, name: str, code: str, first: int, count: int, sheet: str = "worksheet") -> str:
    drills = find_drills(version, name, code)
    with host().thinker() as think:
        lessons = [think(make_drill, drills, name, number) for number in range(first, first + count)]
    return _render(Handout(f"{drills.titles[name]} (batch {first})", lessons), sheet)


def static_paths(site: Site) -> Iterator[str]:
    yield "teach/paper/"
    folders = [f"teach/paper/{name}/" for name in site.listed]
    folders += map(_group_folder, _groups(site))
    for drills in (Drills(site.rules, version) for version in VERSIONS):
        folders += (_batch_folder(drills, name) for name in drills.titles)
    yield from (folder + file for folder in folders for file in _FILES.values())
