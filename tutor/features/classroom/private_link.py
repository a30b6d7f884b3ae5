"""A teacher's private link: using it at another address, signing out of a browser, and replacing it."""

import re

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tutor.engine.typed import InputError
from tutor.features.classroom.classes import Classroom, class_with_key
from tutor.features.classroom.database import StorageError
from tutor.features.classroom.invitation import PrivateLink, stop_if_links_were_right
from tutor.features.classroom.names import fingerprint, is_key, new_key
from tutor.features.classroom.school import db
from tutor.features.classroom.upkeep import replace_key
from tutor.features.classroom.visitors import TEACHER, hold, keys_in, own_class, own_classes
from tutor.web.form import Form
from tutor.web.host import wants_partial
from tutor.web.links import go_to

blueprint = Blueprint("private_link", __name__, url_prefix="/teach")


def _mark(*keys: str) -> str:
    """Stands for these keys in a form, so that a form that has gone stale changes nothing."""
    return fingerprint(".".join(["mark", *sorted(keys)]))


def _held() -> dict[str, Classroom | None]:
    """This browser's classes by key. Signing out must work even when they cannot be read."""
    try:
        return dict(own_classes())
    except StorageError:
        return dict.fromkeys(keys_in(TEACHER))


def _opened_by(pasted: str) -> tuple[str, Classroom]:
    """The key in a private link, whatever address comes before it, and its class."""
    if not (found := re.search(r"(?:^|key/)([0-9a-f]{32})", "".join(pasted.lower().split()))):
        raise InputError("That is not a whole private link.", "It ends with teach/key/ and 32 letters and digits.")
    if (classroom := class_with_key(db(), found[1])) is None:
        raise InputError("That link opens no class on this server.", "It may have been replaced, or its class deleted.")
    return found[1], classroom


@blueprint.route("/open-class", methods=["GET", "POST"])
def open_class() -> ResponseReturnValue:
    """A saved link holds the address that the server had then, so it may have to be pasted here instead."""
    form = Form({"link": request.form.get("link", "")[:1000]})
    if opened := form.read("link", _opened_by, "Paste your private link." if request.method == "POST" else ""):
        key, classroom = opened
        hold(TEACHER, key)
        return go_to(classroom.folder)
    return render_template("teach/open_class.html", form=form), 400 if form.errors else 200


@blueprint.route("/sign-out", methods=["GET", "POST"])
def sign_out() -> ResponseReturnValue:
    """There is no password to come back with, so the teacher first confirms that they have each private link."""
    held = _held()
    if request.method == "POST" and (not held or request.form.get("saved") == _mark(*held)):
        TEACHER.forget()
        return go_to("teach/sign-out")
    stop_if_links_were_right()
    page = render_template(
        "teach/links_to_save.html" if wants_partial() else "teach/sign_out.html",
        held=[(classroom, PrivateLink(key)) for key, classroom in held.items()],
        mark=_mark(*held),
        is_refused=request.method == "POST",
    )
    return page, 400 if request.method == "POST" else 200


@blueprint.get("/class/<code>/new-link")
def offer_new_link(code: str) -> str:
    key, classroom = own_class(code)
    return render_template("teach/new_link.html", classroom=classroom, offered=new_key(), replaces=_mark(key))


@blueprint.post("/class/<code>/new-link")
def replace_link(code: str) -> ResponseReturnValue:
    """The form brings the new key. Sent twice, or again after a lost reply, it leaves the teacher holding that key."""
    offered = request.form.get("key", "")
    with db().writing():
        opens = class_with_key(db(), offered)
        if opens is None or opens.code != code:
            key, _ = own_class(code)
            if opens or not is_key(offered) or request.form.get("replaces") != _mark(key):
                return go_to(f"teach/class/{code}/new-link")
            replace_key(db(), code, offered)
    hold(TEACHER, offered)
    return go_to(f"teach/class/{code}/link-replaced")


@blueprint.get("/class/<code>/link-replaced")
def link_replaced(code: str) -> str:
    key, classroom = own_class(code)
    stop_if_links_were_right()
    template = "teach/links_to_save.html" if wants_partial() else "teach/link_replaced.html"
    return render_template(template, held=[(classroom, PrivateLink(key))])
