"""The app as `serve` runs it: every feature, cookies, a gate for slow work, and compression."""

from collections.abc import Callable
from pathlib import Path

from flask import Flask
from flask_compress import Compress

from tutor.course.site.model import Site
from tutor.hosts.app import make_app
from tutor.hosts.features import FEATURES
from tutor.hosts.server.cookies import CookieStore
from tutor.hosts.server.thinking import GATE
from tutor.web.host import Host


def server_app(
    site: Callable[[], Site], data: Path | None = None, watching: bool = False, shared_address: str = ""
) -> Flask:
    host = Host(
        site, FEATURES, CookieStore(), GATE.thinker, watching=watching, data=data, shared_address=shared_address
    )
    app = make_app(host)
    app.config |= {"COMPRESS_ALGORITHM": "gzip", "COMPRESS_LEVEL": 4}
    Compress(app)
    if watching:
        from tutor.hosts.server import watch

        app.register_blueprint(watch.blueprint)
    return app
