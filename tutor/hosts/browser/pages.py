"""What every page of a built site gains, whether it was written out or is made in the browser.

It is added to the finished page, so that a site with a base.html of its own gets it too.
"""

from flask import Flask, Response, render_template, request

from tutor.hosts.browser.store import this_visit
from tutor.hosts.features import FEATURES
from tutor.web.feature import Needs
from tutor.web.guards import POLICY


def _add_to(response: Response, is_made: bool, is_compact: bool) -> Response:
    if (
        response.mimetype != "text/html"
        or request.endpoint == "not_found"
        or "<head>" not in (page := response.get_data(as_text=True))
    ):
        return response
    reads = sorted(this_visit().kinds_read) + (["query"] if "args" in vars(request) else [])
    is_opener = request.endpoint == "opener"
    head = render_template(
        "browser/head.html",
        reads=reads,
        is_made=is_made,
        is_compact=is_compact,
        is_opener=is_opener,
        is_home=request.path == "/",
        is_lesson=request.path.startswith("/lessons/"),
    )
    # Ours run first, since the page's own scripts ask whether Python is at hand.
    at = page.index("<script" if "<script" in page else "</head>")
    page = page[:at] + head + page[at:]
    leads_to_packs = is_compact and request.path != "/" and request.blueprint != "rules"
    if not is_made and (request.blueprint in _TOOLS or is_opener or leads_to_packs):
        page = page.replace("<main", render_template("browser/cannot_run.html") + "<main", 1)
    response.set_data(page)
    return response


_TOOLS = {feature.name for feature in FEATURES if feature.needs is Needs.PYTHON}


def install(app: Flask, is_made: bool, is_compact: bool = False) -> None:
    """`is_made` is for pages that Python makes in the browser."""
    app.jinja_env.globals["policy"] = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'"
    app.after_request(lambda response: _add_to(response, is_made, is_compact))
