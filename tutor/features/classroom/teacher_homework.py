"""The teacher's side of homework that is done on another site: the link that goes out, and the codes that come in."""

from collections.abc import Sequence

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tutor.features.classroom.classes import Classroom, pupils_of
from tutor.features.classroom.home_site import home_site_of, parse_home_site, set_home_site
from tutor.features.classroom.school import db
from tutor.features.classroom.taking_in import Receipt, signers, take_in
from tutor.features.classroom.visitors import own_class
from tutor.features.hand_in.codes import BadCode, HandInCode, codes_in
from tutor.web.form import Form
from tutor.web.host import site
from tutor.web.links import go_to

blueprint = Blueprint("teacher_homework", __name__, url_prefix="/teach/class/<code>")


@blueprint.route("/from-home", methods=["GET", "POST"])
def from_home(code: str) -> ResponseReturnValue:
    _, classroom = own_class(code)
    home = home_site_of(db(), classroom, site())
    form = Form({"address": request.form.get("address", home.root if home else "")})
    if request.method == "POST":
        address = form.read("address", parse_home_site)
        if not form.errors:
            set_home_site(db(), classroom, address or "")
            return go_to(f"{classroom.folder}from-home")
    page = render_template("teach/from_home.html", classroom=classroom, home=home, form=form)
    return page, 400 if form.errors else 200


def _take_in_all(classroom: Classroom, codes: list[HandInCode]) -> tuple[list[Receipt], list[HandInCode]]:
    """The receipts, and the codes whose pupil the teacher must still pick."""
    pupils, receipts, unclaimed = pupils_of(db(), classroom), [], []
    for code, signer in signers(db(), classroom, codes).items():
        if pupil := signer or pupils.get(request.form.get(f"whose-{code}", 0, type=int)):
            receipts.append(take_in(db(), pupil, site(), code))
        else:
            unclaimed.append(code)
    return receipts, unclaimed


def _form_for(unreadable: Sequence[BadCode]) -> Form:
    """What could not be read stays in the box, to be mended."""
    form = Form({"codes": "\n".join(each.text for each in unreadable)})
    if unreadable:
        problems = (f"The code that starts {each.text[:14]} was not taken in. {each.problem}" for each in unreadable)
        form.errors["codes"] = " ".join(problems)
    return form


@blueprint.route("/take-in", methods=["GET", "POST"])
def take_in_codes(code: str) -> ResponseReturnValue:
    _, classroom = own_class(code)
    form = Form({"codes": request.form.get("codes", "")})
    waiting = [name.removeprefix("whose-") for name in request.form if name.startswith("whose-")]
    is_blank = request.method == "POST" and not waiting
    found = form.read("codes", codes_in, "Type, paste or scan a code." if is_blank else "") or []
    if not form.errors:
        form = _form_for([each for each in found if isinstance(each, BadCode)])
    found += codes_in(" ".join(waiting)) if waiting else []
    receipts, unclaimed = _take_in_all(classroom, [each for each in found if isinstance(each, HandInCode)])
    page = render_template(
        "teach/take_in.html",
        classroom=classroom,
        form=form,
        receipts=receipts,
        unclaimed=unclaimed,
        pupils=pupils_of(db(), classroom).values(),
    )
    return page, 400 if form.errors else 200
