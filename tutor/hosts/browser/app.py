"""The app as it runs in a browser. static/browser/worker.js calls `start`, and then the function that it gives."""

import json
import sys
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any

from flask import Flask
from jinja2 import FileSystemBytecodeCache

from tutor.bundled import BUNDLED
from tutor.course.site.loader import load_site
from tutor.course.site.model import Site
from tutor.hosts.app import make_app
from tutor.hosts.browser import pages
from tutor.hosts.browser.store import VISIT, PageStore, Visit, root_address
from tutor.hosts.features import LEARN, features_with
from tutor.web.feature import Feature, Needs
from tutor.web.host import Host

LEFT_OUT_FILE = "left-out.json"
"""`build` names the site's left-out lessons here. Reading every lesson to find them would hold up the first page."""
_FEATURES = features_with(Needs.PYTHON)


def _owner(path: str) -> Feature:
    """The feature whose page lies nearest above this path."""
    above = ((len(page.path), feature) for feature in _FEATURES for page in feature.pages if path.startswith(page.path))
    return max(above, key=lambda found: found[0])[1]


def simulates(path: str) -> bool:
    feature = _owner(path)
    return feature.simulates or path in feature.simulates_at


def _environ(asked: dict[str, Any], visit: Visit) -> dict[str, Any]:
    body = asked["body"].encode()
    return {
        **{f"HTTP_{name.upper().replace('-', '_')}": value for name, value in asked["headers"].items()},
        "REQUEST_METHOD": asked["method"],
        "PATH_INFO": f"/{asked['path']}".encode(errors="replace").decode("latin-1"),
        "QUERY_STRING": asked["query"],
        "CONTENT_TYPE": "application/x-www-form-urlencoded",
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": "browser",
        "SERVER_PORT": "80",
        "wsgi.url_scheme": "http",
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
        VISIT: visit,
    }


class BrowserApp:
    """Each feature has an app of its own, made when first needed, so that the referee waits for no other."""

    def __init__(self, site: Site, compiled: str) -> None:
        self._host = Host(lambda: site, _FEATURES, PageStore(), root_address=root_address, sends_headers=False)
        self._compiled = FileSystemBytecodeCache(compiled)
        self._app_of = cache(self._make_app)

    def _make_app(self, feature: Feature) -> Flask:
        app = make_app(self._host, feature)
        app.jinja_env.bytecode_cache = self._compiled
        pages.install(app, is_made=True)
        return app

    def prepare(self) -> None:
        """Compile what the table tools use, so that a saved site opens quickly even the first time."""
        for feature in (feature for feature in _FEATURES if feature.needs is Needs.PYTHON):
            self.answer(
                {
                    "method": "GET",
                    "path": feature.pages[0].path,
                    "query": "",
                    "headers": {},
                    "body": "",
                    "things": [],
                    "root": "",
                }
            )
        templates = self._app_of(LEARN).jinja_env
        for path in (BUNDLED / "templates").rglob("*.html"):
            templates.get_template(path.relative_to(BUNDLED / "templates").as_posix())

    def answer(self, asked: dict[str, Any]) -> dict[str, Any]:
        visit = Visit(asked["things"], asked["root"])
        app = self._app_of(_owner(asked["path"]))
        with app.request_context(_environ(asked, visit)):
            try:
                response = app.full_dispatch_request()
            except Exception as error:
                response = app.handle_exception(error)
        return {
            "status": response.status_code,
            "headers": {name.lower(): value for name, value in response.headers},
            "text": response.get_data(as_text=True),
            "changes": visit.changes,
        }


def load_built_site(folder: Path) -> Site:
    """The site whose files `build` packed into this folder. The bundled site has no folder of its own."""
    if not folder.exists():
        return load_site(BUNDLED, is_checked=True)
    return load_site(folder, is_checked=True, left_out=json.loads((folder / LEFT_OUT_FILE).read_bytes()))


def start(site_folder: str, compiled: str) -> Callable[[str], str | None]:
    """A function from a request to its reply, both in JSON. It gives None when it needs numpy to be installed first."""
    app = BrowserApp(load_built_site(Path(site_folder)), compiled)

    def answer(text: str) -> str | None:
        asked = json.loads(text)
        if ("prepare" in asked or simulates(asked["path"])) and not find_spec("numpy"):
            return None
        if "prepare" in asked:
            app.prepare()
            return json.dumps({"changes": []})
        return json.dumps(app.answer(asked))

    return answer
