"""The app as `build` runs it, and the list of pages to ask it for."""

from collections.abc import Iterator

from flask import Flask

from tutor.course.site.model import Site
from tutor.hosts.app import make_app
from tutor.hosts.features import features_with
from tutor.web import assets
from tutor.web.feature import Needs
from tutor.web.host import Host
from tutor.web.store import Stored

_FEATURES = features_with(Needs.FILES)


class _NobodysStore:
    """A built page is the same for every visitor."""

    def read(self, item: Stored) -> str:
        return ""

    def write(self, item: Stored, value: str | None) -> None:
        pass


def static_app(site: Site) -> Flask:
    host = Host(
        lambda: site, _FEATURES, _NobodysStore(), makes_any_page=False, sends_headers=False, names_index_files=True
    )
    return make_app(host)


def static_paths(site: Site) -> Iterator[str]:
    """Every page and file of a built site, from its root."""
    for views in (assets, *(feature.views for feature in _FEATURES)):
        yield from views.static_paths(site)
