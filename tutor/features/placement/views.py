"""/placement/, and each question of the test. static/placement.js keeps the answers and places the learner."""

from collections.abc import Iterator

from flask import Blueprint, abort, render_template

from tutor.course.model.states import walk
from tutor.course.site.model import Site
from tutor.features.learn.catalogue import catalogue
from tutor.features.placement.parts import parts_of
from tutor.web.host import site, wants_partial
from tutor.web.links import links
from tutor.web.player import PlayerPage, find_state, page_of

blueprint = Blueprint("placement", __name__)


@blueprint.get("/placement/")
def index() -> str:
    return render_template("placement/page.html", parts=parts_of(site()), catalogue=catalogue())


@blueprint.get("/placement/<name>/")
@blueprint.get("/placement/<name>/<state>.html")
def question(name: str, state: str = "index") -> str:
    if (part := parts_of(site()).get(name)) is None:
        abort(404, "The placement test has no such part. The link may be mistyped, or the course may have changed.")
    found = find_state(part.test, state)
    if found.address.hint or found.address.shown:
        abort(404, "The placement test gives no hints.")
    page = PlayerPage(
        part.test,
        found._replace(hint=None, show_me=None),
        kicker=f"{part.unit.title} · question {found.number} of {len(part.test.steps)}",
        exit=links().to("placement/"),
        after_last=links().to("placement/"),
        progress={"placement": name, "step": found.step.id},
    )
    return render_template("player/partial.html" if wants_partial() else "placement/question.html", page=page)


def static_paths(site: Site) -> Iterator[str]:
    yield "placement/"
    for name, part in parts_of(site).items():
        yield (folder := f"placement/{name}/")
        addresses = (state.address for state in walk(part.test))
        yield from (folder + page_of(address) for address in addresses if not (address.hint or address.shown))
