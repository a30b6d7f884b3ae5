"""The screen for the projector: how to join, and how many have. It is given no pupil's name or result."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tutor.features.classroom.classes import count_pupils
from tutor.features.classroom.invitation import Invitation
from tutor.features.classroom.knocks import knocks_at
from tutor.features.classroom.names import fingerprint
from tutor.features.classroom.school import db
from tutor.features.classroom.visitors import TEACHER, hold, own_class
from tutor.web.addresses import CHOSEN_ADDRESS
from tutor.web.host import host, wants_partial
from tutor.web.links import go_to

blueprint = Blueprint("join_screen", __name__, url_prefix="/teach/class/<code>")


@blueprint.get("/code")
def screen(code: str) -> ResponseReturnValue:
    key, classroom = own_class(code)
    invitation = Invitation(code)
    knocking = {knock.nickname for knock in knocks_at(db(), classroom)}  # one pupil may ask from two browsers
    counts = {"pupils": count_pupils(db(), classroom), "knocking": len(knocking)}
    mark = fingerprint(repr((invitation.link, classroom.locked, counts)))
    if not wants_partial():
        hold(TEACHER, key)
    elif request.args.get("seen") == mark:
        return "", 204
    template = "teach/projected_code.html" if wants_partial() else "teach/join_screen.html"
    trigger = "every 2s" if wants_partial() else "load, every 2s"  # behind a proxy, the page's first address is wrong
    return render_template(template, classroom=classroom, invitation=invitation, mark=mark, trigger=trigger, **counts)


@blueprint.post("/code")
def choose_address(code: str) -> ResponseReturnValue:
    _, classroom = own_class(code)
    offered = [shared.root for shared in host().shared_addresses()]
    if (chosen := request.form.get("address", "")) in offered:
        CHOSEN_ADDRESS.write(chosen)
    return go_to(f"{classroom.folder}code")
