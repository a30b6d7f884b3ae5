"""For teachers: their home page, the presenter and the live class."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from tutor.features.classroom import pupil, teacher
from tutor.features.classroom.database import StorageError
from tutor.features.classroom.school import open_school
from tutor.features.presenter import views as presenter
from tutor.features.presenter.views import static_paths
from tutor.web.cross_site import require_own_site

__all__ = ["blueprint", "static_paths"]

blueprint = Blueprint("teach", __name__)
for part in (presenter, teacher, pupil):
    blueprint.register_blueprint(part.blueprint)
blueprint.record_once(open_school)
blueprint.before_request(require_own_site)


@blueprint.after_request
def _keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, no-cache" if request.blueprint == "teach.presenter" else "no-store"
    return response


@blueprint.errorhandler(StorageError)
def _cannot_store(error: StorageError) -> tuple[str, int]:
    message = f"{error} Lessons and the presenter still work."
    return render_template("error.html", heading="Classes are out of action", message=message, way_on=None), 503
