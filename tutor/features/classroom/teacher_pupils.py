"""What a teacher does for one pupil: their slip, letting them back in, renaming and merging."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.features.classroom import identity, knocks
from tutor.features.classroom.classes import Pupil, pupils_of
from tutor.features.classroom.merging import merge
from tutor.features.classroom.results import grid_of
from tutor.features.classroom.school import db
from tutor.features.classroom.slips import page_with_slips
from tutor.features.classroom.visitors import own_class
from tutor.web.form import Form
from tutor.web.host import site
from tutor.web.links import Tab, go_to

blueprint = Blueprint("teacher_pupils", __name__, url_prefix="/teach/class/<code>")

_LARGEST_ID = 2**63 - 1
_SLIPS_AT_ONCE = 48
_NEWS = {
    "rename": "Renamed.",
    "merge": "The two rows are now one.",
    "new-code": "Here is the new code. The old one no longer works.",
}


def _go_to_page_of(pupil: Pupil, done: str) -> Response:
    return go_to(f"{pupil.classroom.folder}pupil-{pupil.id}?done={done}")


def _find_pupil(code: str, pupil_id: int) -> Pupil:
    _, classroom = own_class(code)
    if (pupil := pupils_of(db(), classroom).get(pupil_id)) is None:
        abort(go_to(classroom.folder))  # removed or merged, in another tab or before Back
    return pupil


@blueprint.get("/slips")
def slips(code: str) -> str:
    _, classroom = own_class(code)
    everyone = list(pupils_of(db(), classroom).values())
    starts = range(0, len(everyone), _SLIPS_AT_ONCE)
    start = request.args.get("from", 0, type=int)
    start = start if start in starts else 0
    tabs = [Tab(f"From {everyone[each].nickname}", f"?from={each}", each == start) for each in starts]
    pupils = everyone[start : start + _SLIPS_AT_ONCE]
    return page_with_slips("teach/slips.html", classroom, pupils, batches=tabs)


@blueprint.route("/pupil-<int:pupil_id>", methods=["GET", "POST"])
def pupil_page(code: str, pupil_id: int) -> ResponseReturnValue:
    pupil = _find_pupil(code, pupil_id)
    form = Form({"nickname": request.form.get("nickname", pupil.nickname)[:100]})
    if request.method == "POST":
        with form.at("nickname"):
            identity.rename(db(), pupil, request.form.get("nickname", ""))
            return _go_to_page_of(pupil, "rename")
    others = [each for each in pupils_of(db(), pupil.classroom).values() if each.id != pupil.id]
    news = _NEWS.get(request.args.get("done", ""))
    page = page_with_slips(
        "teach/one_pupil.html", pupil.classroom, [pupil], pupil=pupil, form=form, others=others, news=news
    )
    return page, 400 if form.errors else 200


@blueprint.post("/new-code-<int:pupil_id>")
def new_code(code: str, pupil_id: int) -> Response:
    pupil = _find_pupil(code, pupil_id)
    identity.replace_code(db(), pupil, request.form.get("old", ""))
    return _go_to_page_of(pupil, "new-code")


@blueprint.route("/merge-<int:pupil_id>", methods=["GET", "POST"])
def merge_with(code: str, pupil_id: int) -> ResponseReturnValue:
    kept = _find_pupil(code, pupil_id)
    other = _find_pupil(code, request.values.get("other", 0, type=int))
    if other.id == kept.id:
        abort(400, "Pick two different pupils to merge.")
    grid = grid_of(db(), kept.classroom, site()).only(kept.id, other.id)  # which also catches up with changed lessons
    if request.method != "POST":
        return render_template("teach/merge.html", kept=kept, other=other, grid=grid)
    merge(db(), kept, other)
    return _go_to_page_of(kept, "merge")


@blueprint.post(f"/<any(admit, refuse):answer>-<int(max={_LARGEST_ID}):knock_id>")
def answer_knock(code: str, answer: str, knock_id: int) -> Response:
    _, classroom = own_class(code)
    knocks.answer_knock(db(), classroom, knock_id, let_in=answer == "admit")
    return go_to(f"{classroom.folder}#updating")
