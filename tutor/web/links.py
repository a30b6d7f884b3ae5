"""Links between pages. Every one is relative, so pages work under any sub-path and straight from disk."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from flask import redirect, request
from werkzeug import Response

from tutor.course.site.model import Site
from tutor.web.addresses import root_for_phones
from tutor.web.feature import Group, Page
from tutor.web.host import Host, host

LOOK_UP = "recap.look-up"
"""The page that gives a lesson's points without starting or ending it. No step may be called `recap`."""
EMBED_CODES = "recap.embed"
"""The page that gives the codes for putting a lesson, or a step of it, on another website."""


@lru_cache(maxsize=1024)
def _on_disk(path: str) -> str:
    """The path with index.html after a folder, since a browser reading from disk does not look for it."""
    return re.sub(r"^((?:[^?#]*/)?)(?=[?#]|$)", r"\1index.html", path, count=1)


class Tab(NamedTuple):
    """One of a row of links, for `tabs` in templates/parts.html."""

    title: str
    href: str
    is_current: bool


@dataclass(frozen=True, eq=False)
class Links:
    """The way from one page to the others. Pages in one folder share one, which makes it a quick key for a cache."""

    site: Site
    folder: str
    """The current page's folder, from the site's root: `lessons/bags/`."""
    pages: tuple[Page, ...]
    """The pages of the features that the host offers."""
    names_index_files: bool

    def to(self, path: str) -> str:
        """A relative link. `path` is from the site's root: `rules/`, `static/base.css`, `why/?hand=KH`."""
        return "../" * self.folder.count("/") + (_on_disk(path) if self.names_index_files else path) or "./"

    def absolute(self, path: str) -> str | None:
        """A link for another device, as in a QR code. None on a page that is built before its address is known."""
        root = self.site.address or root_for_phones(host().root_address())
        return root + path if root else None

    @cached_property
    def paths(self) -> frozenset[str]:
        return frozenset(page.path for page in self.pages)

    def has(self, path: str) -> bool:
        return path in self.paths

    def lesson(self, name: str) -> str | None:
        """The link to a lesson, or None when this site lacks it."""
        return self.to(f"lessons/{name}/") if name in self.site.listed else None

    def look_up(self, name: str) -> str | None:
        """The link to a lesson's points, or None when this site lacks the lesson."""
        return self.to(f"lessons/{name}/{LOOK_UP}.html") if name in self.site.listed else None

    @property
    def _menu_pages(self) -> list[Page]:
        own = (Page(page.path, page.title, group=Group.ABOUT) for page in self.site.pages.values())
        return [page for page in (*self.pages, *own) if page.menu]

    @property
    def menu(self) -> dict[Group, list[Page]]:
        """The top bar's pages, by who they are for."""
        groups = {group: [page for page in self._menu_pages if page.group is group] for group in Group}
        return {group: pages for group, pages in groups.items() if pages}

    @property
    def doors(self) -> dict[Group, list[Page]]:
        """The pages that the home page links to, by who they are for."""
        groups: dict[Group, list[Page]] = {}
        for _, page in sorted((page.door.place, page) for page in self.pages if page.door):
            groups.setdefault(page.group, []).append(page)
        return groups

    @property
    def current(self) -> Page | None:
        """The page of the top bar that this one lies under."""
        above = (page for page in self._menu_pages if self.folder.startswith(page.path))
        return max(above, key=lambda page: len(page.path), default=None)


@lru_cache(maxsize=512)
def _links_from(folder: str, current: Host, site: Site) -> Links:
    return Links(site, folder, current.pages, current.names_index_files)


def links() -> Links:
    current, path = host(), request.path
    return _links_from(path[1 : path.rfind("/") + 1], current, current.site())


def go_to(path: str) -> Response:
    return redirect(links().to(path), 303)
