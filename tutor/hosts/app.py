"""The app factory, which every host calls."""

from collections.abc import Callable
from typing import Any

from flask import Flask

from tutor.web import assets, errors, guards, rewording, templating
from tutor.web.feature import Feature
from tutor.web.host import Host


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is async. Flask would ask that of every hook, on every request."""
        return func


def make_app(host: Host, only: Feature | None = None) -> Flask:
    """The app for a host. With `only`, it links to every feature but answers for that one, and so starts sooner."""
    app = _App(__name__, static_folder=None)
    app.extensions["tutor"] = host
    templating.install(app, host)
    rewording.install(app)
    guards.install(app)
    errors.install(app)
    app.register_blueprint(assets.blueprint)
    for feature in [only] if only else host.features:
        app.register_blueprint(feature.views.blueprint)
    return app
