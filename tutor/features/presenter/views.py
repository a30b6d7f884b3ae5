"""The teachers' home, the presenter and its notes."""

from collections.abc import Iterator

from flask import Blueprint, Response, render_template, request

from tutor.course.site.model import Site
from tutor.features.presenter.shows import built_shows, find_presentation, find_show
from tutor.web.host import host, wants_partial

blueprint = Blueprint("presenter", __name__)


@blueprint.after_request
def _keep_private(response: Response) -> Response:
    """Keep these pages out of shared caches, since they name the teacher's classes."""
    response.headers["Cache-Control"] = "private, no-cache"
    return response


@blueprint.get("/teach/")
def home() -> str:
    return render_template("teach/home.html")


@blueprint.get("/teach/<any(present, made):kind>/<name>/")
def present(kind: str, name: str) -> str:
    source = f"{kind}/{name}"
    if not host().makes_any_page:
        shows = built_shows(find_presentation(source))
        return render_template("teach/presenter.html", show=shows[0], stored=shows)
    show = find_show(source, *(request.args.get(name, "") for name in ("at", "show", "hide")))
    if wants_partial():
        return render_template("teach/slide.html", show=show)
    return render_template("teach/presenter.html", show=show, stored=[], source=source)


@blueprint.get("/teach/<any(present, made):kind>/<name>/notes.html")
def notes(kind: str, name: str) -> str:
    return render_template("teach/notes.html", lesson=find_presentation(f"{kind}/{name}").lesson)


def static_paths(site: Site) -> Iterator[str]:
    yield "teach/"
    for name in site.listed:
        yield f"teach/present/{name}/"
        yield f"teach/present/{name}/notes.html"
