"""The app factory."""

from collections.abc import Iterator

from flask import Flask
from flask_compress import Compress

from tutor.course.site import Site
from tutor.web import (
    assets,
    drills,
    errors,
    guards,
    house_rules,
    lessons,
    maker,
    paper,
    practice,
    referee,
    rules,
    score_pad,
    teach,
    templating,
    watch,
)
from tutor.web.context import Hosting, htmx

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
