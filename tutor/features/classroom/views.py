"""The live class: the teacher's and the pupil's routes, and what the presenter's pages show of a class."""

from flask import Blueprint, after_this_request, render_template
from werkzeug import Response

from tutor.features.classroom import (
    join_screen,
    joining,
    private_link,
    pupil,
    pupil_homework,
    teacher,
    teacher_homework,
    teacher_pupils,
)
from tutor.features.classroom.classes import Classroom
from tutor.features.classroom.database import StorageError
from tutor.features.classroom.school import open_school
from tutor.features.classroom.visitors import TEACHER, class_in_use, own_classes
from tutor.web.cross_site import require_own_site

blueprint = Blueprint("classroom", __name__)
for _part in (teacher, teacher_homework, teacher_pupils, private_link, join_screen, joining, pupil, pupil_homework):
    blueprint.register_blueprint(_part.blueprint)
blueprint.record_once(open_school)
blueprint.before_request(require_own_site)


@blueprint.after_request
def _keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.errorhandler(StorageError)
def _cannot_store(error: StorageError) -> tuple[str, int]:
    message = f"{error} Lessons and the presenter still work."
    return render_template("error.html", heading="Classes are out of action", message=message, way_on=None), 503


@blueprint.app_template_global()
def teachers_classes() -> tuple[list[Classroom], str]:
    """The visitor's classes, and any trouble in reading them."""
    if TEACHER.read():
        after_this_request(_keep_private)  # or Back would list them after signing out
    try:
        return [classroom for _, classroom in own_classes()], ""
    except StorageError as error:
        return [], str(error)


@blueprint.app_template_global()
def presenters_class() -> tuple[Classroom | None, str]:
    """The class that follows the presenter, and any trouble in reading it."""
    try:
        return class_in_use(), ""
    except StorageError as error:
        return None, str(error)
