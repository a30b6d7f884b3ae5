"""The app as `build` runs it, and the list of pages to ask it for."""

from collections.abc import Iterable

from flask import Flask, render_template

from tutor.course.site.model import Site
from tutor.hosts.app import make_app
from tutor.hosts.browser import pages
from tutor.hosts.browser.store import PageStore, root_address
from tutor.hosts.features import features_with
from tutor.web import assets
from tutor.web.feature import Needs
from tutor.web.host import Host

BUILT_FEATURES = features_with(Needs.PYTHON)
OPENER = "open/"
"""The page that opens any other, given in its query."""
NOT_FOUND = "404.html"


def sections_of(paths: Iterable[str]) -> list[str]:
    """The top folders that hold a site's pages."""
    return sorted({path.partition("/")[0] for path in paths if "/" in path} - {"static"})


def static_app(site: Site, is_compact: bool = False) -> Flask:
    host = Host(
        lambda: site,
        BUILT_FEATURES,
        PageStore(),
        root_address=root_address,
        makes_any_page=False,
        sends_headers=False,
        names_index_files=True,
    )
    app = make_app(host)
    pages.install(app, is_made=False, is_compact=is_compact)
    for folder in stand_ins(site):
        app.add_url_rule(f"/{folder}", "opener", _opener)
    sections = sections_of(["lessons/", *(page.path for page in host.pages)])
    app.get(f"/{NOT_FOUND}", endpoint="not_found")(lambda: render_template("browser/not_found.html", sections=sections))
    return app


def _opener() -> str:
    return render_template("browser/open.html")


def _is_file_path(path: str) -> bool:
    return not path or path.endswith(("/", ".html"))


def stand_ins(site: Site) -> list[str]:
    """The opener, and a copy for each shared address that cannot be a file. Hosts send `table?…` on to `table/?…`."""
    tools = (feature for feature in BUILT_FEATURES if feature.needs is Needs.PYTHON)
    paths = (path for tool in tools for path in tool.views.static_paths(site))
    return [OPENER, *(f"{path}/" for path in paths if not _is_file_path(path))]


def page_paths(site: Site) -> list[str]:
    """Every page that is made ahead of time, from the site's root."""
    paths = (path for feature in BUILT_FEATURES for path in feature.views.static_paths(site))
    return list(dict.fromkeys([*filter(_is_file_path, paths), *stand_ins(site)]))


def static_paths(site: Site) -> list[str]:
    """Everything that a build asks the app for."""
    return [*assets.static_paths(site), *page_paths(site), NOT_FOUND]
