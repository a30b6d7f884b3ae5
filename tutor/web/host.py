"""What a request may need to know about the app that serves it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from flask import current_app, request
from flask_htmx import HTMX

from tutor.course.site.model import Site

htmx = HTMX()


@dataclass(frozen=True)
class Hosting:
    site: Callable[[], Site]
    """A function, because a watched site is replaced on every save."""
    data: Path | None = None
    """Where classes are kept. None means the user's data folder."""
    building: bool = False
    """Pages are being written out for a static host."""
    watching: bool = False
    shared_address: str = ""
    """What `serve --share` tells people on the local network to open."""


def hosting() -> Hosting:
    settings: Hosting = current_app.extensions["tutor"]
    return settings


def site() -> Site:
    return hosting().site()


def wants_partial() -> bool:
    """A history restore is sent by htmx too, but needs the whole page."""
    return "HX-Request" in request.headers and bool(htmx) and not htmx.history_restore_request
