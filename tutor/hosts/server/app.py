"""The app as `serve` runs it: every feature, cookies, a gate for slow work, and compression."""

import re
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request
from flask_compress import Compress

from tutor.course.site.model import Site
from tutor.hosts.app import make_app
from tutor.hosts.features import FEATURES, LEARN
from tutor.hosts.server import watch
from tutor.hosts.server.cookies import CookieStore
from tutor.hosts.server.thinking import GATE, Visitor
from tutor.web.feature import Feature
from tutor.web.host import Host, SharedAddress

_PART_OF_THE_SITE = re.compile(r"/(?:teach/)?[^/]*|")


def server_host(
    site: Callable[[], Site],
    data: Path | None = None,
    watching: bool = False,
    shared: Callable[[], Sequence[SharedAddress]] = tuple,
) -> Host:
    host = Host(site, FEATURES, CookieStore(), GATE.thinker, watching=watching, data=data, shared_addresses=shared)
    return replace(host, reload_site=site.reload) if isinstance(site, watch.WatchedSite) else host


def _visitor(environ: WSGIEnvironment) -> Visitor:
    address: str = environ.get("REMOTE_ADDR", "")
    if address in ("127.0.0.1", "::1"):  # a proxy on this computer adds the address that it heard from
        address = str(environ.get("HTTP_X_FORWARDED_FOR", address)).rpartition(",")[2].strip()
    return Visitor(address, _PART_OF_THE_SITE.findall(environ["PATH_INFO"])[0])


def _known_to_the_gate(app: WSGIApplication) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A form may save something, so it is seen through even if its sender has gone on to another page.
        has_hung_up = bool if environ["REQUEST_METHOD"] == "POST" else environ.get("waitress.client_disconnected", bool)
        with GATE.answering(_visitor(environ), has_hung_up):
            return app(environ, start_response)

    return answer


def _unless_unchanged(response: Response) -> Response:
    """Answer 304 for a static file that the browser has. flask-compress would try that on every page too."""
    if request.blueprint == "assets" and response.status_code == 200:
        response.make_conditional(request)
    return response


def server_app(host: Host, only: Feature | None = None) -> Flask:
    app = make_app(host, only)
    app.config |= {"COMPRESS_ALGORITHM": "gzip", "COMPRESS_LEVEL": 4, "COMPRESS_EVALUATE_CONDITIONAL_REQUEST": False}
    app.after_request(_unless_unchanged)  # hooks run last to first, and compression changes the ETag
    Compress(app)
    app.wsgi_app = _known_to_the_gate(app.wsgi_app)  # type: ignore[method-assign, assignment]
    if host.watching:
        app.register_blueprint(watch.blueprint)
    return app


def lessons_first(host: Host) -> WSGIApplication:
    """An app that serves lessons at once, and loads the other features when one of them is first asked for."""
    if host.watching:
        return server_app(host)
    lessons, whole, loading = server_app(host, LEARN), cache(lambda: server_app(host)), threading.Lock()

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] == "/" or environ["PATH_INFO"].startswith(("/lessons/", "/static/")):
            return lessons(environ, start_response)
        with loading:
            app = whole()
        return app(environ, start_response)

    return answer
