"""The pupil's side of homework: their list, their moves as they make them, and handing in work done earlier."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from tutor.features.classroom.classes import Pupil
from tutor.features.classroom.home_site import HomeSite, home_site_of
from tutor.features.classroom.homework import Assignment, MoveReport, assignments_of, homework_of, record, results_in
from tutor.features.classroom.identity import ids_of
from tutor.features.classroom.school import db
from tutor.features.classroom.taking_in import signers, take_in
from tutor.features.classroom.visitors import PUPIL, keys_in, own_pupil, own_pupils, pupils_held, tell_scripts
from tutor.features.classroom.work import HomeworkResult, add_marks, saved_marks
from tutor.features.hand_in.codes import BadCode, codes_in
from tutor.features.hand_in.marks import StepMark, marks_from
from tutor.features.presenter.shows import still_presentable
from tutor.web.form import Form
from tutor.web.host import site
from tutor.web.links import go_to

blueprint = Blueprint("pupil_homework", __name__, url_prefix="/join")


class HomeworkLine(NamedTuple):
    assignment: Assignment
    result: HomeworkResult
    unsolved: dict[str, str]
    """The class's mark, if any, for each step still to solve. The page's script looks for better ones."""

    @property
    def first_shown(self) -> str | None:
        """The first step that "Show me" answered, which they have yet to work through."""
        return next((step for step, mark in self.unsolved.items() if mark == StepMark.SHOWN), None)


@dataclass(frozen=True)
class HomeworkList:
    lines: list[HomeworkLine]
    home: HomeSite | None

    @property
    def to_do(self) -> int:
        return sum(not line.result.done for line in self.lines)


def _lines(pupil: Pupil, lessons: list[Assignment]) -> Iterator[HomeworkLine]:
    saved = saved_marks(db(), pupil.id)
    for lesson, result in zip(lessons, results_in(db(), pupil.id, lessons), strict=True):
        marks = {step: each.mark for step, each in saved[lesson.name].items()}
        unsolved = [step for step in lesson.steps if not (result.done or (step in marks and marks[step].is_solved))]
        yield HomeworkLine(lesson, result, {step: marks.get(step, "") for step in unsolved})


def homework_list(pupil: Pupil) -> HomeworkList | None:
    if not (lessons := homework_of(db(), pupil.classroom, site())):
        return None
    return HomeworkList(list(_lines(pupil, lessons)), home_site_of(db(), pupil.classroom, site()))


def _pupils_named() -> list[Pupil]:
    """Who did the work. It may have waited for a connection while someone else took the tablet."""
    if "pupils" not in request.form:
        return own_pupils()
    named = request.form["pupils"].split(".")
    held = {pupil.id: pupil for pupil in pupils_held(keys_in(PUPIL)).values()}
    return [pupil for pupil in held.values() if any(str(each) in named for each in ids_of(db(), pupil))]


@blueprint.post("/homework")
def report() -> ResponseReturnValue:
    form = request.form
    if not (pupils := _pupils_named()):
        return "", 410
    if (presentation := still_presentable(f"present/{form.get('lesson', '')}")) is None:
        abort(404, "There is no such lesson.")
    reached = MoveReport(form.get("state", ""), "helped" in form, "shown" in form, "from_start" in form)
    for pupil in pupils:
        record(db(), pupil, site(), presentation, reached)
    return "", 204


@blueprint.get("/homework")
def whether_it_counts() -> str:
    """The line that a lesson shows to someone who is, or was, in a class."""
    lesson, pupils = request.args.get("lesson"), own_pupils()
    if pupils:
        tell_scripts(pupils)
    counting = [
        (pupil, results_in(db(), pupil.id, [each])[0])
        for pupil in pupils
        for each in homework_of(db(), pupil.classroom, site())
        if each.name == lesson
    ]
    return render_template("teach/counts.html", pupils=pupils, counting=counting, is_recap="recap" in request.args)


@blueprint.post("/earlier-work")
def hand_in_earlier_work() -> ResponseReturnValue:
    marks = marks_from(request.form.get("marks", ""))
    for pupil in _pupils_named():
        for lesson in assignments_of(db(), pupil.classroom, site()):
            if lesson.name == request.form.get("lesson"):
                known = {step: marks[step] for step in lesson.steps if step in marks}
                add_marks(db(), pupil.id, lesson.name, known, is_handed_in=True)
    return go_to("join/class/#homework")


@blueprint.route("/hand-in", methods=["GET", "POST"])
def hand_in_a_code() -> ResponseReturnValue:
    if (pupil := own_pupil()) is None:
        return go_to("join/")
    form, receipts = Form(request.form), []
    if_blank = "Type or paste your code." if request.method == "POST" else ""
    for code in form.read("codes", lambda text: codes_in(text, most=5), if_blank) or ():
        if isinstance(code, BadCode):
            form.errors["codes"] = f"That code was not taken in. {code.problem}"
        elif (signer := signers(db(), pupil.classroom, [code])[code]) and signer.id == pupil.id:
            receipts.append(take_in(db(), pupil, site(), code))
        else:
            form.errors["codes"] = (
                "That code was not made with your personal code for this class. Make it again, or show your teacher."
            )
    page = render_template("teach/hand_in.html", pupil=pupil, form=form if form.errors else Form({}), receipts=receipts)
    return page, 400 if form.errors else 200
