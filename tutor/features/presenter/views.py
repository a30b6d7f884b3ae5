"""The teachers' home, the presenter and its notes."""

from collections.abc import Iterator

from flask import Blueprint, render_template, request

from tutor.course.site.model import Site
from tutor.features.classroom.database import StorageError
from tutor.features.classroom.visitors import class_in_use, own_classes
from tutor.features.presenter.shows import built_shows, find_presentation, find_show
from tutor.web.host import hosting, wants_partial

blueprint = Blueprint("presenter", __name__)


@blueprint.get("/teach/")
def home() -> str:
    try:
        return render_template("teach/home.html", classes=[room for _, room in own_classes()], trouble="")
    except StorageError as error:
        return render_template("teach/home.html", classes=[], trouble=str(error))


@blueprint.get("/teach/<any(present, made):kind>/<name>/")
def present(kind: str, name: str) -> str:
    source = f"{kind}/{name}"
    if hosting().building:
        shows = built_shows(find_presentation(source))
        return render_template("teach/presenter.html", show=shows[0], stored=shows, room=None, trouble="")
    show = find_show(source, *(request.args.get(name, "") for name in ("at", "show", "hide")))
    if wants_partial():
        return render_template("teach/slide.html", show=show)
    try:
        room, trouble = class_in_use(), ""
    except StorageError as error:
        room, trouble = None, str(error)
    return render_template("teach/presenter.html", show=show, stored=[], source=source, room=room, trouble=trouble)


@blueprint.get("/teach/<any(present, made):kind>/<name>/notes.html")
def notes(kind: str, name: str) -> str:
    return render_template("teach/notes.html", lesson=find_presentation(f"{kind}/{name}").lesson)


def static_paths(site: Site) -> Iterator[str]:
    yield "teach/"
    for name in site.listed:
        yield f"teach/present/{name}/"
        yield f"teach/present/{name}/notes.html"
