"""The drills."""

import secrets
from collections.abc import Iterator

from flask import Blueprint, abort, render_template

from tutor.coach.rule_words import rules_title
from tutor.course.model.states import walk
from tutor.course.site.model import Site
from tutor.engine.options import rules_code
from tutor.engine.rules import Rules
from tutor.features.drills.kinds import KINDS, MIXED, VERSION, kind_at, kinds_for, make_drill, titles_for
from tutor.web.host import hosting, site, wants_partial
from tutor.web.links import links
from tutor.web.player import PlayerPage, find_screen, page_of
from tutor.web.rules_in_force import rules_from, rules_in_force

blueprint = Blueprint("drills", __name__)

_ENDLESS = 999_999_999
_BATCH = 20
_MIXED_ROUNDS = 8


def _folder(name: str, rules: Rules, number: int) -> str:
    return f"drills/v{VERSION}/{name}/{rules_code(rules)}/{number}/"


def _batch(name: str, rules: Rules) -> int:
    """How many drills of this kind a built site carries."""
    return _MIXED_ROUNDS * len(kinds_for(rules)) if name == MIXED else _BATCH


def find_drill_title(name: str, rules: Rules) -> str:
    return titles_for(rules).get(name) or abort(404, "There is no such drill under these rules.")


@blueprint.get("/drills/")
def index() -> str:
    rules = rules_in_force()
    first = 1 if hosting().building else 1 + secrets.randbelow(1_000_000)
    starts = {name: _folder(name, rules, first) for name in titles_for(rules)}
    return render_template("drills.html", rules=rules, starts=starts, kinds=KINDS)


@blueprint.get(f"/drills/v{VERSION}/<name>/<code>/<int(min=1, max={_ENDLESS}):number>/")
@blueprint.get(f"/drills/v{VERSION}/<name>/<code>/<int(min=1, max={_ENDLESS}):number>/<state>.html")
def drill(name: str, code: str, number: int, state: str = "index") -> str:
    rules = rules_from(code)
    title, here = find_drill_title(name, rules), links()
    lesson = make_drill(name, rules, number)
    last = _batch(name, rules) if hosting().building else _ENDLESS
    mix = {"kinds": " ".join(kinds_for(rules)), "number": str(number), "last": str(last)} if name == MIXED else {}
    page = PlayerPage(
        lesson,
        find_screen(lesson, state),
        kicker=title if name == MIXED else "Drill",
        exit=here.to("drills/"),
        after_last=here.to(_folder(name, rules, number % last + 1)),
        rules_summary=f"Rules: {rules_title(rules, site().named_rules)}",
        progress={"drill": kind_at(name, rules, number), **mix},
    )
    return render_template("player/partial.html" if wants_partial() else "player/drill.html", page=page)


def static_paths(site: Site) -> Iterator[str]:
    yield "drills/"
    for name in titles_for(site.rules):
        for number in range(1, _batch(name, site.rules) + 1):
            yield (folder := _folder(name, site.rules, number))
            yield from (folder + page_of(screen.address) for screen in walk(make_drill(name, site.rules, number)))
