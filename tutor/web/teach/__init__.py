"""For teachers: their home page, the presenter and the live class."""

from flask import Blueprint

from tutor.web.teach import presenter
from tutor.web.teach.presenter import static_paths

__all__ = ["blueprint", "static_paths"]

blueprint = Blueprint("teach", __name__)
blueprint.register_blueprint(presenter.blueprint)
