"""Every link is relative, so pages work under any sub-path and straight from disk."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from flask import redirect, request
from werkzeug import Response

from tutor.course.site.links import SERVER_PAGES
from tutor.course.site.model import Site
from tutor.web.host import hosting


@lru_cache(maxsize=1024)
def _on_disk(path: str) -> str:
    """A browser reading from disk does not look for index.html by itself."""
    return re.sub(r"^((?:[^?#]*/)?)(?=[?#]|$)", r"\1index.html", path, count=1)


class Tab(NamedTuple):
    """One of a row of links, for `tabs` in templates/parts.html."""

    title: str
    href: str
    is_current: bool


@dataclass(frozen=True)
class Links:
    site: Site
    folder: str
    """Of the current page, from the site's root: `lessons/bags/`."""
    building: bool

    def to(self, path: str) -> str:
        """`path` is from the site's root: `rules/`, `static/base.css`, `why/?hand=KH`."""
        return "../" * self.folder.count("/") + (_on_disk(path) if self.building else path) or "./"

    def has(self, path: str) -> bool:
        return not (self.building and path.startswith(SERVER_PAGES))

    def lesson(self, name: str) -> str | None:
        """None when this site lacks the lesson."""
        return self.to(f"lessons/{name}/") if name in self.site.listed else None


def links() -> Links:
    settings = hosting()
    return Links(settings.site(), request.path[1 : request.path.rfind("/") + 1], settings.building)


def go_to(path: str) -> Response:
    return redirect(links().to(path), 303)
