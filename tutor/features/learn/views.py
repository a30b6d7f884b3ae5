"""The home page, the site's own pages and the lessons."""

from collections.abc import Iterator
from functools import lru_cache

from flask import Blueprint, Response, abort, render_template, request

from tutor.course.model.states import RECAP, walk
from tutor.course.site.model import Site
from tutor.engine.rules import Rules
from tutor.engine.typed import did_you_mean, quoted
from tutor.features.learn import embedding
from tutor.features.learn.catalogue import catalogue, catalogue_of_one, puzzles_link
from tutor.features.placement.parts import tested_units
from tutor.web.host import host, site, wants_partial
from tutor.web.links import EMBED_CODES, LOOK_UP, Links, links
from tutor.web.player import PlayerPage, find_lesson, find_state, page_of
from tutor.web.practice_deals import practice_deal_link
from tutor.web.rules_in_force import visitors_rules

blueprint = Blueprint("learn", __name__)


@blueprint.get("/")
def home() -> str:
    return render_template("home.html", catalogue=catalogue(), has_placement=bool(tested_units(site())))


@blueprint.get("/pages/<name>/")
def own_page(name: str) -> str:
    if name not in site().pages:
        abort(404, f"There is no page called {quoted(name)}. {did_you_mean(name, site().pages)}")
    return render_template("own_page.html", page=site().pages[name])


@blueprint.get(f"/lessons/<name>/{EMBED_CODES}.html")
def embed_codes(name: str) -> str:
    return render_template("player/embed_codes.html", page=embedding.CodesPage(links(), find_lesson(name)))


@blueprint.after_request
def _embed_if_asked(response: Response) -> Response:
    """A built page is the same whatever its query, so there static/embed.js does it all."""
    may_be_asked = request.query_string and host().sends_headers and request.endpoint == "learn.lesson_page"
    if may_be_asked and "embed" in request.args:
        embedding.fit_for_a_frame(response, links())
    return response


@blueprint.get("/lessons/<name>/")
@blueprint.get("/lessons/<name>/<state>.html")
def lesson_page(name: str, state: str = "index") -> bytes:
    return _render(links(), find_lesson(name).name, state, visitors_rules(), wants_partial())


@lru_cache(maxsize=200)
def _render(here: Links, name: str, state: str, own_rules: Rules, partial: bool) -> bytes:
    """One state's page. It is kept as bytes, since one suit symbol doubles the size of a whole string."""
    lesson = here.site.lessons[name]
    if state == RECAP:
        return render_template(
            "player/recap.html",
            lesson=lesson,
            following=here.site.lesson_after(name),
            catalogue=catalogue_of_one(lesson.outline),
            puzzles=puzzles_link(name, own_rules),
            practice_deal=practice_deal_link(name),
            embed_codes=f"{EMBED_CODES}.html",
        ).encode()
    if state == LOOK_UP:
        return render_template("player/look_up.html", lesson=lesson).encode()
    page = PlayerPage.of_lesson(here, lesson, find_state(lesson, state), own_rules)
    return render_template("player/partial.html" if partial else "player/page.html", page=page).encode()


def static_paths(site: Site) -> Iterator[str]:
    yield ""
    yield from (page.path for page in site.pages.values())
    for name, lesson in site.listed.items():
        yield f"lessons/{name}/"
        yield from (f"lessons/{name}/{page}.html" for page in (RECAP, LOOK_UP, EMBED_CODES))
        addresses = site.walked.get(name) or (state.address for state in walk(lesson))
        yield from (f"lessons/{name}/{page_of(address)}" for address in addresses)
