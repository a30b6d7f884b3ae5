"""What makes pages quick must not change them."""

import inspect
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from jinja2 import UndefinedError
from jinja2.compiler import CodeGenerator
from markupsafe import Markup, escape

from tests.sites import CONTENT, EVERY_TASK, write_site
from tests.support import app_for
from tutor.coach.vocabulary import MARK
from tutor.course.reading.prose import to_html
from tutor.course.site.check import check_site
from tutor.course.site.loader import load_site
from tutor.engine.rules import STANDARD
from tutor.engine.seats import Seat
from tutor.features.learn.views import static_paths
from tutor.hosts.features import PAGE_PATHS
from tutor.web import markup, quick_jinja

PIECES = [*" .,:;?!'\"()+−-♠♥♦♣*_[]<>&#`/@\\|=\n", MARK, "a", "B", "4", "1. ", "www.", "a.org", "http:", "  ", "--"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
@example(" www.a.org")
@example(" ")
def test_text_that_skips_markdown_is_text_that_markdown_would_leave(rest):
    if markup._PLAIN_SENTENCES.fullmatch(text := f"Play{rest}"):
        assert to_html(text) == f"<p>{text}</p>"


@given(st.one_of(st.text("a <>&'\"♠"), st.text("a<&").map(Markup), st.integers(), st.none(), st.sampled_from(Seat)))
def test_a_value_is_printed_as_jinja_would_escape_it(value):
    assert quick_jinja.as_html(value) == escape(value)


def test_a_missing_name_is_still_an_error(app):
    assert app.jinja_env.from_string("{{ 'a' if false }}").render() == ""
    with pytest.raises(UndefinedError):
        app.jinja_env.from_string("{{ missing }}").render()


def test_pages_are_the_same_as_under_plain_jinja(site, monkeypatch):
    paths = ["/", "/lessons/following-suit/win-it.kh.html", "/teach/present/nil/", "/teach/paper/book-renege/key.html"]
    paths += ["/rules/", "/house-rules/", "/why/?play=4S&table=9H&hand=KH", "/why/?hand=<b>'", "/score/", "/teach/"]

    def pages():
        client = app_for(site).test_client()
        client.application.jinja_env.bytecode_cache = None
        return [client.get(path).text for path in paths]

    quick = pages()
    monkeypatch.setattr(quick_jinja.QuickEnvironment, "code_generator_class", CodeGenerator)
    assert pages() == quick


def test_none_of_our_templates_functions_asks_for_the_context(app):
    """They are called plainly, so it would not be given."""
    functions = {name: value for name, value in app.jinja_env.globals.items() if inspect.isfunction(value)}
    assert "links" in functions
    assert not [name for name, value in functions.items() if hasattr(value, "jinja_pass_arg")]


def test_rules_from_another_process_are_found_in_a_cache():
    script = "import os, pickle; from tutor.engine.rules import STANDARD; os.write(1, pickle.dumps({STANDARD}))"
    sent = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert STANDARD in pickle.loads(sent)


def test_a_build_lists_the_same_pages_from_the_states_that_were_checked(tmp_path):
    site, walked = load_site(write_site(tmp_path, EVERY_TASK, CONTENT.replace("[one]", "[one, bags]"))), {}
    check_site(site, PAGE_PATHS, walked)
    assert list(walked) == ["one"] and walked["one"]
    assert list(static_paths(replace(site, walked=walked))) == list(static_paths(site))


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
