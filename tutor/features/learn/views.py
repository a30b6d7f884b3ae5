"""The home page and the lessons."""

from collections.abc import Iterator
from functools import lru_cache

from flask import Blueprint, render_template

from tutor.course.model.states import RECAP, walk
from tutor.course.site.model import Site
from tutor.engine.rules import Rules
from tutor.web.host import wants_partial
from tutor.web.links import Links, links
from tutor.web.player import PlayerPage, find_lesson, find_state, page_of
from tutor.web.rules_in_force import visitors_rules

blueprint = Blueprint("learn", __name__)


@blueprint.get("/")
def home() -> str:
    return render_template("home.html")


@blueprint.get("/lessons/<name>/")
@blueprint.get("/lessons/<name>/<state>.html")
def lesson_page(name: str, state: str = "index") -> bytes:
    return _render(links(), find_lesson(name).name, state, visitors_rules(), wants_partial())


@lru_cache(maxsize=1000)
def _render(here: Links, name: str, state: str, own_rules: Rules, partial: bool) -> bytes:
    """One state's page. It is kept as bytes, since one suit symbol doubles the size of a whole string."""
    lesson = here.site.lessons[name]
    if state == RECAP:
        return render_template("player/recap.html", lesson=lesson, following=here.site.lesson_after(name)).encode()
    page = PlayerPage.of_lesson(here, lesson, find_state(lesson, state), own_rules)
    return render_template("player/partial.html" if partial else "player/page.html", page=page).encode()


def static_paths(site: Site) -> Iterator[str]:
    yield ""
    for name, lesson in site.listed.items():
        yield f"lessons/{name}/"
        yield f"lessons/{name}/{RECAP}.html"
        yield from (f"lessons/{name}/{page_of(state.address)}" for state in walk(lesson))
