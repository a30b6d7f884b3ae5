"""/drills/, and each drill at an address that fixes it."""

import json
import secrets
from collections.abc import Iterator
from typing import NamedTuple

from flask import Blueprint, abort, render_template

from tutor.coach.rule_words import rules_title
from tutor.course.model.lesson import Outline
from tutor.course.model.states import walk
from tutor.course.site.model import Site
from tutor.features.drills.kinds import MIXED, VERSIONS, Drills, make_drill
from tutor.web.host import host, site, wants_partial
from tutor.web.links import links
from tutor.web.player import PlayerPage, find_state, page_of
from tutor.web.rules_in_force import rules_from, rules_in_force

blueprint = Blueprint("drills", __name__)

RUN = "drills/v<int:version>/<name>/<code>/"
"""The route of a run of drills, which `find_drills` reads."""
_ENDLESS = 999_999_999
_BATCH = 20
_MIXED_ROUNDS = 8


class _Start(NamedTuple):
    """The link that starts a run, and the last number that static/drills.js may turn it to."""

    href: str
    last: int


def _batch(drills: Drills, name: str) -> int:
    """How many drills of this kind are written out ahead of time."""
    return _MIXED_ROUNDS * len(drills.kinds) if name == MIXED else _BATCH


def last_number(drills: Drills, name: str) -> int:
    """The last drill of a run that this host can be asked for."""
    return _ENDLESS if host().makes_any_page else _batch(drills, name)


def find_drills(version: int, name: str, code: str) -> Drills:
    if version not in VERSIONS:
        abort(404, "This drill is from a newer Spades Tutor.")
    if name not in (drills := Drills(rules_from(code), version)).titles:
        abort(404, "There is no such drill under these rules.")
    return drills


def _taught_by(drills: Drills) -> dict[str, Outline]:
    """The lesson that each kind waits for in the mix, where this site's course has it. The earliest comes first."""
    outlines = site().outlines  # each is read from its file when first asked for, which is slow in a browser
    course = (lesson for unit in site().units for lesson in unit.lessons if lesson in outlines)
    taught = {
        name: outlines[lesson] for lesson in course for name, kind in drills.kinds.items() if kind.after == lesson
    }
    return {name: outline for name, outline in taught.items() if outline.exercises}


def _mix(drills: Drills) -> str:
    """The kinds in the order of teaching, as JSON for static/drills.js.

    Each has its name, its place in a round of the mix, and any lesson that it waits for, with that one's last exercise.
    """
    waits_for = {name: (lesson.name, lesson.exercises[-1]) for name, lesson in _taught_by(drills).items()}
    places = {name: place for place, name in enumerate(drills.kinds)}
    in_order = (*(name for name in places if name not in waits_for), *waits_for)
    return json.dumps([(name, places[name], *waits_for.get(name, ())) for name in in_order])


@blueprint.get("/drills/")
def index() -> str:
    drills = Drills(rules_in_force())
    first = 1 + secrets.randbelow(1_000_000) if host().makes_any_page else 1
    starts = {
        name: _Start(links().to(f"{drills.folder(name)}{first}/"), last_number(drills, name)) for name in drills.titles
    }
    return render_template("drills.html", drills=drills, starts=starts, mix=_mix(drills), lessons=_taught_by(drills))


@blueprint.get(f"/{RUN}<int(min=1, max={_ENDLESS}):number>/")
@blueprint.get(f"/{RUN}<int(min=1, max={_ENDLESS}):number>/<state>.html")
def drill(version: int, name: str, code: str, number: int, state: str = "index") -> str:
    drills = find_drills(version, name, code)
    lesson = make_drill(drills, name, number)
    last = last_number(drills, name)
    mix = {"mix": _mix(drills)} if name == MIXED else {}
    page = PlayerPage(
        lesson,
        find_state(lesson, state),
        kicker=drills.titles[name] if name == MIXED else "Drill",
        exit=links().to("drills/"),
        after_last=links().to(f"{drills.folder(name)}{number % last + 1}/"),
        rules_summary=f"Rules: {rules_title(drills.rules, site().named_rules)}",
        progress={"drill": drills.kind_at(name, number), "number": str(number), "last": str(last), **mix},
    )
    return render_template("player/partial.html" if wants_partial() else "player/drill.html", page=page)


def static_paths(site: Site) -> Iterator[str]:
    yield "drills/"
    for drills in (Drills(site.rules, version) for version in VERSIONS):
        for name in drills.titles:
            for number in range(1, _batch(drills, name) + 1):
                yield (folder := f"{drills.folder(name)}{number}/")
                yield from (folder + page_of(state.address) for state in walk(make_drill(drills, name, number)))
