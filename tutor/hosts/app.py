"""The app factory."""

from collections.abc import Iterator

from flask import Flask
from flask_compress import Compress

from tutor.course.site.model import Site
from tutor.features.classroom import views as teach
from tutor.features.drills import views as drills
from tutor.features.handouts import views as paper
from tutor.features.house_rules import views as house_rules
from tutor.features.learn import views as lessons
from tutor.features.maker import views as maker
from tutor.features.practice import views as practice
from tutor.features.referee import views as referee
from tutor.features.rules import views as rules
from tutor.features.score_pad import views as score_pad
from tutor.hosts.server import watch
from tutor.web import assets, errors, guards, templating
from tutor.web.host import Hosting, htmx

_STATIC_FAMILIES = (assets, lessons, drills, rules, teach, paper)
_SERVER_FAMILIES = (house_rules, referee, score_pad, practice, maker)


def make_app(hosting: Hosting) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["tutor"] = hosting
    app.config |= {"COMPRESS_ALGORITHM": "gzip", "COMPRESS_LEVEL": 4, "PROPAGATE_EXCEPTIONS": hosting.building}
    htmx.init_app(app)
    if not hosting.building:
        Compress(app)
    templating.install(app, hosting)
    guards.install(app)
    errors.install(app)
    for family in _STATIC_FAMILIES + (() if hosting.building else _SERVER_FAMILIES):
        app.register_blueprint(family.blueprint)
    if hosting.watching:
        app.register_blueprint(watch.blueprint)
    return app


def static_paths(site: Site) -> Iterator[str]:
    """Every page and file of a built site, from its root."""
    for family in _STATIC_FAMILIES:
        yield from family.static_paths(site)
