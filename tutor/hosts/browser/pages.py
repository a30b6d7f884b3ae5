"""What every page of a built site gains, whether it was written out or is made in the browser.

It is added to the finished page, so that a site with a base.html of its own gets it too.
"""

from collections.abc import Hashable
from functools import lru_cache

from flask import Flask, Response, render_template, request

from tutor.hosts.browser.store import this_visit
from tutor.hosts.features import FEATURES
from tutor.web.feature import Needs
from tutor.web.guards import POLICY
from tutor.web.links import Links, links

_TOOLS = {feature.name for feature in FEATURES if feature.needs is Needs.PYTHON}


@lru_cache(maxsize=16)
def _piece(template: str, _: Links, **facts: Hashable) -> bytes:
    """It is the same for all the pages of a folder, and a lesson has hundreds."""
    return render_template(f"browser/{template}.html", **facts).encode()


def _add_to(response: Response, is_made: bool, is_compact: bool) -> Response:
    if response.mimetype != "text/html" or request.endpoint == "not_found":
        return response
    if b"<head>" not in (page := response.get_data()):
        return response
    here, path, is_opener = links(), request.path, request.endpoint == "opener"
    reads = sorted(this_visit().kinds_read) + (["query"] if "args" in vars(request) else [])
    head = _piece(
        "head",
        here,
        reads=tuple(reads),
        is_made=is_made,
        is_compact=is_compact,
        is_opener=is_opener,
        is_home=path == "/",
        is_lesson=path.startswith("/lessons/"),
    )
    # Ours run first, since the page's own scripts ask whether Python is at hand.
    at = page.index(b"<script" if b"<script" in page else b"</head>")
    page = page[:at] + head + page[at:]
    leads_to_packs = is_compact and path != "/" and request.blueprint != "rules"
    if not is_made and (request.blueprint in _TOOLS or is_opener or leads_to_packs):
        page = page.replace(b"<main", _piece("cannot_run", here) + b"<main", 1)
    response.set_data(page)
    return response


def install(app: Flask, is_made: bool, is_compact: bool = False) -> None:
    """`is_made` is for pages that Python makes in the browser."""
    app.jinja_env.globals["policy"] = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'"
    app.after_request(lambda response: _add_to(response, is_made, is_compact))
