"""The teacher's side of a class."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from werkzeug import Response

from tutor.features.classroom import classes, live
from tutor.features.classroom.classes import Classroom, Stage
from tutor.features.classroom.homework import homework_of, set_homework
from tutor.features.classroom.invitation import Invitation, PrivateLink, stop_if_links_were_right
from tutor.features.classroom.knocks import knocks_at
from tutor.features.classroom.names import fingerprint, new_key
from tutor.features.classroom.results import as_csv, grid_of, wrong_moves
from tutor.features.classroom.school import db, school
from tutor.features.classroom.upkeep import delete_classes
from tutor.features.classroom.visitors import TEACHER, hold, own_class, visitor
from tutor.features.presenter.shows import find_show, initials_of, still_presentable
from tutor.web.host import site, wants_partial
from tutor.web.links import go_to

blueprint = Blueprint("teacher", __name__, url_prefix="/teach")


@blueprint.post("/start")
def start() -> Response:
    if not school().new_classes.admits(visitor(), new_key()):
        abort(429, "Too many classes have been started from here in the last hour. Try again later.")
    db().allow_new_file()
    return open_with_key(classes.start_class(db(), request.form.get("name", "")))


@blueprint.get("/key/<key>")
def open_with_key(key: str) -> Response:
    """Open a class by its private link. The key moves to the visitor's store, as the address may be on show."""
    if (classroom := classes.class_with_key(db(), key)) is None:
        abort(404, "This private link opens no class. It may be cut short or replaced, or its class deleted.")
    hold(TEACHER, key)
    return go_to(classroom.folder)


def _results(classroom: Classroom) -> tuple[Markup, str]:
    """The part of the class page that keeps itself up to date, and a mark that changes when it does."""
    grid, wrong = grid_of(db(), classroom, site()), wrong_moves(db(), classroom)
    knocks = knocks_at(db(), classroom)
    page = render_template("teach/results.html", classroom=classroom, grid=grid, wrong=wrong, knocks=knocks)
    return Markup(page), fingerprint(page)


@blueprint.get("/class/<code>/")
def class_page(code: str) -> ResponseReturnValue:
    key, classroom = own_class(code)
    results, mark = _results(classroom)
    if wants_partial():
        unchanged = request.args.get("seen") == mark
        return ("", 204) if unchanged else render_template("teach/updating.html", results=results, mark=mark)
    hold(TEACHER, key)
    return render_template(
        "teach/class.html",
        classroom=classroom,
        invitation=Invitation(code),
        private_link=PrivateLink(key),
        is_still_erasing=not db().eraser.wait(),
        on_stage=still_presentable(classroom.stage.source),
        homework=[lesson.name for lesson in homework_of(db(), classroom, site())],
        results=results,
        mark=mark,
    )


@blueprint.get("/class/<code>/invitation")
def invitation(code: str) -> str:
    key, classroom = own_class(code)
    stop_if_links_were_right()
    return render_template(
        "teach/invitation.html", classroom=classroom, invitation=Invitation(code), private_link=PrivateLink(key)
    )


@blueprint.get("/class/<code>/results.csv")
def export(code: str) -> Response:
    _, classroom = own_class(code)
    sheet = as_csv(grid_of(db(), classroom, site()), site().words)
    return Response(sheet, 200, {"Content-Disposition": f"attachment; filename=class-{code}.csv"}, "text/csv")


@blueprint.post("/class/<code>/homework")
def choose_homework(code: str) -> Response:
    _, classroom = own_class(code)
    set_homework(db(), classroom, site(), request.form.getlist("lesson"))
    return go_to(f"{classroom.folder}#results")


@blueprint.post("/class/<code>/<any(lock, unlock):action>")
def lock(code: str, action: str) -> Response:
    _, classroom = own_class(code)
    classes.set_locked(db(), classroom, action == "lock")
    return go_to(classroom.folder)


@blueprint.post("/class/<code>/clear")
def clear(code: str) -> Response:
    _, classroom = own_class(code)
    live.put_on_stage(db(), classroom, Stage())
    return go_to(classroom.folder)


@blueprint.route("/class/<code>/remove-<int:pupil>", methods=["GET", "POST"])
def remove(code: str, pupil: int) -> ResponseReturnValue:
    _, classroom = own_class(code)
    if nickname := classes.roster(db(), classroom).get(pupil):
        if request.method != "POST":
            return render_template("teach/confirm.html", classroom=classroom, nickname=nickname)
        classes.remove_pupil(db(), classroom, pupil)
    return go_to(classroom.folder)


@blueprint.route("/class/<code>/delete", methods=["GET", "POST"])
def delete(code: str) -> ResponseReturnValue:
    _, classroom = own_class(code)
    if request.method != "POST":
        return render_template("teach/confirm.html", classroom=classroom, nickname="")
    delete_classes(db(), [code])
    return go_to("teach/")


@blueprint.route("/class/<code>/stage", methods=["GET", "POST"])
def stage(code: str) -> str:
    """The presenter says where it is, and hears how the class is answering."""
    if request.method == "POST":
        _, classroom = own_class(code)
        source, *position = (request.form.get(name, "") for name in ("source", "at", "show", "hide"))
        window = live.Presenter(request.form.get("window", "")[:32], "opened" in request.form, "take" in request.form)
        on_stage, place = Stage(), None
        if source:  # a plan shows the phones nothing while the class works at its tables
            show = find_show(source, *position)
            on_stage, place = Stage(source, show.slide.key, initials_of(show.show), initials_of(show.hide)), show.place
        live.put_on_stage(db(), classroom, on_stage, place, "ask" in request.form, window)
    _, classroom = own_class(code)  # as it is after the change
    presentation = still_presentable(classroom.stage.source)
    place = presentation.place(classroom.stage.slide) if presentation else None
    return render_template("teach/tally.html", tally=live.tally_of(db(), classroom, place))
