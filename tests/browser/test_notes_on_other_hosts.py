"""The presenter's notes on file hosts that change a page's address."""

import pytest
from playwright.sync_api import expect
from werkzeug.utils import redirect

from tests.browser.support import DESKTOP
from tests.features.classroom.support import small_site
from tests.support import serving
from tutor.hosts.static.app import static_app


def stripping_html(app, query):
    """A host that redirects notes.html to notes, and index.html to its folder."""

    def host(environ, start_response):
        path = environ["PATH_INFO"]
        if path.endswith(".html"):
            return redirect(path.removesuffix("index.html").removesuffix(".html") + query, 308)(environ, start_response)
        is_page = not path.endswith("/") and "." not in path
        return app(environ | {"PATH_INFO": f"{path}.html" if is_page else path}, start_response)

    return host


@pytest.mark.parametrize("query", ["", "?from=html"])
def test_the_notes_load_once_for_each_lesson(page, tmp_path, query):
    loads = []
    page.context.on("request", lambda request: request.url.endswith("/notes.html") and loads.append(request.url))
    page.set_viewport_size(DESKTOP)
    with serving(stripping_html(static_app(small_site(tmp_path)), query)) as address:
        page.goto(f"{address}teach/present/book/index.html")
        with page.expect_popup() as opened:
            page.get_by_role("link", name="Notes").click()
        notes = opened.value
        for _ in range(2):
            notes.get_by_role("button", name="Next").click(timeout=10_000)
        expect(notes.locator("#coming")).to_contain_text("East plays the 3♠")

        page.goto(f"{address}teach/present/one/index.html")
        expect(notes).to_have_url(f"{address}teach/present/one/notes{query}")
        expect(notes.locator("#remote")).to_be_visible()
        assert loads == [f"{address}teach/present/{name}/notes.html" for name in ("book", "one")]
