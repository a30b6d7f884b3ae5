"""The pupil's side of a class."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from tutor.engine.typed import InputError
from tutor.features.classroom import classes, homework, live
from tutor.features.classroom.classes import Pupil
from tutor.features.classroom.names import code_from, new_key
from tutor.features.classroom.phone import on_stage
from tutor.features.classroom.school import db, school
from tutor.features.classroom.visitors import IN_CLASS, PUPIL, hold, keys_in, own_pupil, visitor
from tutor.features.presenter.shows import still_presentable
from tutor.web.form import Form
from tutor.web.host import site, wants_partial
from tutor.web.links import go_to

blueprint = Blueprint("pupil", __name__, url_prefix="/join")

_NO_SUCH_CLASS = "No class has that code. Check it against your teacher's screen."
_SLOW_DOWN = "Too many wrong codes have been tried from this network. Wait a minute, then try again."


def _join_form(**errors: str) -> str:
    form = Form({name: request.values.get(name, "")[:100] for name in ("code", "nickname")})
    form.errors |= errors
    return render_template("teach/join.html", form=form, offered=new_key(), pupil=own_pupil())


@blueprint.get("/")
def join_page() -> str:
    return _join_form()


@blueprint.post("/")
def join() -> ResponseReturnValue:
    form = request.form
    code = code_from(form.get("code", ""))
    if not school().wrong_codes.admits(visitor(), code):
        return _join_form(code=_SLOW_DOWN), 429, {"Retry-After": "60"}
    if (classroom := classes.class_with_code(db(), code)) is None:
        return _join_form(code=_NO_SUCH_CLASS), 400
    school().wrong_codes.trust(visitor(), code)
    try:
        key = classes.join(db(), classroom, form.get("nickname", ""), keys_in(PUPIL), form.get("key", ""))
    except InputError as error:
        return _join_form(**{"code" if classroom.locked else "nickname": str(error)}), 400
    hold(PUPIL, key)
    return go_to("join/class/")


def _desk(pupil: Pupil, problem: str = "") -> ResponseReturnValue:
    lessons = homework.homework_of(db(), pupil.classroom, site())
    page = render_template(
        "teach/desk.html" if wants_partial() else "teach/pupil.html",
        pupil=pupil,
        on_stage=on_stage(pupil),
        homework=list(zip(lessons, homework.homework_results(db(), pupil.id, lessons), strict=True)),
        problem=problem,
        wait=live.POLL_SECONDS,
    )
    if not wants_partial():
        IN_CLASS.write(str(pupil.id))
    return page


def _no_longer_in_class() -> ResponseReturnValue:
    IN_CLASS.forget()
    return render_template("teach/gone.html"), 410


@blueprint.get("/class/")
def desk() -> ResponseReturnValue:
    """The pupil's page. Phones ask all the time, so "nothing new" is one query and no body."""
    if (pupil := own_pupil()) is None:
        return _no_longer_in_class() if keys_in(PUPIL) or wants_partial() else go_to("join/")
    if request.args.get("seen") == f"{pupil.id}.{pupil.classroom.version}":
        return "", 204
    return _desk(pupil)


@blueprint.post("/class/")
def answer() -> ResponseReturnValue:
    if (pupil := own_pupil()) is None:
        return _no_longer_in_class()
    presentation = still_presentable(pupil.classroom.stage.source)
    try:
        live.give_answer(db(), pupil, presentation, request.form.get("round", ""), request.form.get("move", ""))
    except InputError as error:
        return _desk(pupil, str(error))
    return _desk(pupil) if wants_partial() else go_to("join/class/")


@blueprint.post("/homework")
def report_homework() -> ResponseReturnValue:
    if (pupil := own_pupil()) is None:
        return _no_longer_in_class()
    if (presentation := still_presentable(f"present/{request.form.get('lesson', '')}")) is None:
        abort(404, "There is no such lesson.")
    homework.record(db(), pupil, presentation, request.form.get("state", ""), "helped" in request.form)
    return "", 204
