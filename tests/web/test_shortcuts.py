"""What makes pages quick must not change them."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.sites import write_site
from tests.support import app_for
from tutor.coach.vocabulary import MARK
from tutor.course.reading.prose import to_html
from tutor.course.site.loader import load_site
from tutor.web import markup

PIECES = [*" .,:;?!'\"()+−-♠♥♦♣*_[]<>&#`/@\\|=\n", MARK, "a", "B", "4", "1. ", "www.", "a.org", "http:", "  ", "--"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
@example(" www.a.org")
@example(" ")
def test_text_that_skips_markdown_is_text_that_markdown_would_leave(rest):
    if markup._PLAIN_SENTENCES.fullmatch(text := f"Play{rest}"):
        assert to_html(text) == f"<p>{text}</p>"


def test_a_page_is_the_same_whichever_came_before_it(tmp_path):
    paths = [f"/lessons/one/win-it{moves}.html" for moves in ("", ".ac", ".2h", ".hint-1", ".kh", ".kh.shown")]
    site = load_site(write_site(tmp_path))
    in_turn = app_for(site).test_client()
    pages = [in_turn.get(path).text for path in paths]
    assert pages == [app_for(site).test_client().get(path).text for path in paths]
    assert len(set(pages)) == len(paths)


@pytest.mark.parametrize("call", ["remembered(site)", "remembered_each('{}'.format, [1])"])
def test_a_sites_own_template_can_remember_only_a_macro(tmp_path, call):
    (write_site(tmp_path) / "templates").mkdir()
    (tmp_path / "templates" / "home.html").write_text(f"{{{{ {call} }}}}")
    response = app_for(load_site(tmp_path)).test_client().get("/")
    assert (response.status_code, "Only what a macro draws" in response.text) == (422, True)


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_static_file_that_the_browser_has_is_not_sent_again(client, encoding):
    headers = {"Accept-Encoding": encoding}
    tag = client.get("/static/base.css", headers=headers).headers["ETag"]
    assert client.get("/static/base.css", headers=headers | {"If-None-Match": tag}).status_code == 304
    assert client.get("/static/table.css", headers=headers | {"If-None-Match": tag}).status_code == 200
