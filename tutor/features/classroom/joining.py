"""The ways into a class: joining it, and coming back by a personal code or by asking the teacher."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.engine.typed import InputError
from tutor.features.classroom import classes, identity, knocks
from tutor.features.classroom.classes import Classroom, NicknameTakenError
from tutor.features.classroom.names import code_from, new_key
from tutor.features.classroom.school import db, school
from tutor.features.classroom.visitors import (
    IN_CLASS,
    KNOCK,
    NOT_LET_IN,
    PUPIL,
    hold_pupil_keys,
    keys_in,
    own_pupils,
    pupils_held,
    visitor,
)
from tutor.features.hand_in import personal_code
from tutor.web.form import Form
from tutor.web.host import wants_partial
from tutor.web.links import go_to

blueprint = Blueprint("joining", __name__, url_prefix="/join")

_NO_SUCH_CLASS = "No class has that code. Check it against your teacher's screen."
_NO_SUCH_PUPIL = "Nobody has that personal code. Check it, or ask your teacher: you may have been given a new one."
_SLOW_DOWN = "Too many wrong codes have been tried from this network. Wait a minute, then try again."


class _RefusedError(Exception):
    """The join page must be shown again, with a problem at one of its fields."""

    def __init__(self, field: str, problem: str, may_knock: bool = False) -> None:
        self.field, self.problem, self.may_knock = field, problem, may_knock


def _join_form(errors: dict[str, str], may_knock: bool = False) -> str:
    typed = {**request.values.to_dict(), **(request.view_args or {})}
    form = Form({name: typed.get(name, "")[:100] for name in ("code", "nickname", "personal")})
    form.errors |= errors
    return render_template("teach/join.html", form=form, offered=new_key(), pupils=own_pupils(), may_knock=may_knock)


@blueprint.errorhandler(_RefusedError)
def _refused(error: _RefusedError) -> ResponseReturnValue:
    if (error.may_knock or error.field == "personal") and not own_pupils():
        IN_CLASS.write(NOT_LET_IN)
    page = _join_form({error.field: error.problem}, error.may_knock)
    return (page, 429, {"Retry-After": "60"}) if error.problem == _SLOW_DOWN else (page, 400)


def _enter(key: str) -> Response:
    if waiting := KNOCK.read():
        knocks.withdraw(db(), waiting)
        KNOCK.forget()
    hold_pupil_keys([key, *keys_in(PUPIL)])
    return go_to("join/class/")


def _class_typed() -> Classroom:
    code = code_from(request.form.get("code", ""))
    if not school().wrong_codes.admits(visitor(), code):
        raise _RefusedError("code", _SLOW_DOWN)
    if (classroom := classes.class_with_code(db(), code)) is None:
        raise _RefusedError("code", _NO_SUCH_CLASS)
    school().wrong_codes.trust(visitor(), code)
    return classroom


def _come_back(typed: str, field: str = "personal") -> Response:
    try:
        code = personal_code.parse_personal_code(typed)
    except InputError as error:
        raise _RefusedError(field, str(error)) from None
    if not school().wrong_codes.admits(visitor(), code):
        raise _RefusedError(field, _SLOW_DOWN)
    if (pupil := identity.pupil_with_code(db(), code)) is None:
        raise _RefusedError(field, _NO_SUCH_PUPIL)
    school().wrong_codes.trust(visitor(), code)
    return _enter(identity.add_device(db(), pupil, keys_in(PUPIL)))


def _is_personal_code(typed: str) -> bool:
    try:
        return bool(personal_code.parse_personal_code(typed))
    except InputError:
        return False


@blueprint.get("/")
def join_page() -> ResponseReturnValue:
    if (key := KNOCK.read()) and classes.pupil_with_key(db(), key):  # they were let in after leaving the waiting page
        return _enter(key)
    return _join_form({})


@blueprint.post("/")
def join() -> Response:
    form = request.form
    for field in ("code", "nickname"):  # someone with a slip in hand types its code into the first box they see
        if _is_personal_code(form.get(field, "")):
            return _come_back(form[field], field)
    classroom, held = _class_typed(), [*keys_in(PUPIL), *keys_in(KNOCK)]
    try:
        return _enter(classes.join(db(), classroom, form.get("nickname", ""), held, form.get("key", "")))
    except NicknameTakenError as error:
        raise _RefusedError("nickname", str(error), may_knock=True) from None
    except InputError as error:
        raise _RefusedError("code" if classroom.locked else "nickname", str(error)) from None


@blueprint.get("/me/<personal>")
def personal_link(personal: str) -> Response:
    return _come_back(personal)


@blueprint.route("/back", methods=["GET", "POST"])
def come_back() -> Response:
    return _come_back(request.form.get("personal", "")) if request.method == "POST" else go_to("join/")


@blueprint.post("/knock")
def knock() -> Response:
    if (pupil := classes.pupil_called(db(), _class_typed(), request.form.get("nickname", "")[:100])) is None:
        raise _RefusedError("nickname", "Nobody in this class has that nickname now. You can join with it.")
    KNOCK.write(knocks.knock(db(), pupil, KNOCK.read()))
    return go_to("join/knock")


@blueprint.get("/knock")
def waiting() -> ResponseReturnValue:
    """The page that waits for the teacher's answer."""
    key = KNOCK.read()
    asking = knocks.knock_with_key(db(), key)
    if wants_partial():
        return "", 204, {} if asking else {"HX-Refresh": "true"}
    if classes.pupil_with_key(db(), key):
        return _enter(key)
    return render_template("teach/knock.html", knock=asking) if key else go_to("join/class/")


@blueprint.post("/<any(switch, leave):action>")
def switch(action: str) -> Response:
    """Go to another of the browser's classes, or sign the browser out of one."""
    held = pupils_held(keys_in(PUPIL))
    chosen = [key for key, pupil in held.items() if pupil.classroom.code == request.form.get("class")]
    others = [key for key in held if key not in chosen]
    hold_pupil_keys(chosen + others if action == "switch" else others)
    return go_to("join/class/" if action == "switch" else "join/")
