"""A built site on a plain host and on disk, and `serve --watch`."""

import re

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.middleware.shared_data import SharedDataMiddleware

from tests.browser.support import open_from_the_top_bar
from tests.sites import SAMPLE, build_with_few_drills, write_site
from tests.support import app_for, serve_command, serving
from tutor.course.site.loader import load_site


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_with_few_drills(write_site(tmp_path_factory.mktemp("site")), tmp_path_factory.mktemp("out"))


@pytest.fixture(scope="module")
def watching(tmp_path_factory):
    """One `serve --watch`: its site's only lesson, and its address."""
    site = write_site(tmp_path_factory.mktemp("watched"))
    with serve_command(site, "--watch") as (_, address):
        yield site / "lessons" / "one.yaml", address


@pytest.fixture
def watched(watching):
    """The same, with the lesson put back for each test."""
    watching[0].write_text(SAMPLE, "utf-8")
    return watching


def play_from(page, home):
    failures = []

    def note_failure(request):
        if (request.resource_type, request.failure) != ("image", "net::ERR_ABORTED"):  # a quick tap outruns a picture
            failures.append(request.url)

    page.on("requestfailed", note_failure)
    page.on("response", lambda response: response.status >= 400 and failures.append(response.url))
    page.goto(home)
    page.get_by_role("link", name="I've never played").click()
    page.locator("[rel=next]").click()
    for name, words in (("AC", "you still have hearts"), ("KH", "You win with the K♥")):
        page.locator(f"#hand [data-card='{name}']").click()
        expect(page.locator("#coach")).to_contain_text(words)
    expect(page.locator("h1")).to_have_count(1)
    page.get_by_role("link", name="Leave").click()
    expect(page.locator("[data-course-lesson=one]")).to_contain_text("1 of 2 solved")
    open_from_the_top_bar(page, "Play", "Drills")
    page.get_by_role("link", name="Start the mix").click()
    page.get_by_role("link", name="Show me").click()
    page.locator("#next").click()
    expect(page).to_have_url(re.compile(r"/mixed/standard/([6-9]|10)/"))
    assert not failures


def test_a_built_site_under_a_sub_path(page, built):
    with serving(SharedDataMiddleware(NotFound(), {"/club/spades": str(built)})) as host:
        play_from(page, f"{host}club/spades/index.html")


def test_a_built_site_from_disk(page, built):
    play_from(page, (built / "index.html").as_uri())


def test_the_server_under_a_sub_path(page, tmp_path):
    with serving(DispatcherMiddleware(NotFound(), {"/spades": app_for(load_site(write_site(tmp_path)))})) as host:
        page.goto(f"{host}spades/lessons/one")
        page.locator("[rel=next]").click()
        expect(page).to_have_url(f"{host}spades/lessons/one/win-it.html")


def test_watch_reloads_on_save_stays_on_the_step_and_shows_problems(page, watched):
    lesson, address = watched
    page.goto(f"{address}lessons/one/you-won-so-ce299.html")
    lesson.write_text(SAMPLE.replace("answer: AC", "answer: AX"), "utf-8")
    expect(page.locator("#problems")).to_contain_text(
        re.compile('line 27.*"AX" is not a card', re.DOTALL), timeout=15_000
    )
    expect(page.locator(".prompt")).to_contain_text("Cash your ace")
    lesson.write_text(SAMPLE.replace("You won, so you lead. Cash your ace.", "New words."), "utf-8")
    expect(page.locator(".prompt")).to_contain_text("New words.", timeout=15_000)
    expect(page.locator("#problems")).to_have_count(0)


def test_watch_neither_reloads_nor_covers_the_editor(page, watched):
    lesson, address = watched
    page.goto(f"{address}teach/make/")
    page.evaluate("window.neverReloaded = true")
    lesson.write_text("title: [oh", "utf-8")
    for _ in range(2):  # the second is asked for only once the page has dealt with the first
        page.wait_for_event("response", lambda reply: reply.url.endswith("/watch/") and "never" in reply.text())
    assert page.evaluate("window.neverReloaded")
    expect(page.locator("#problems")).to_have_count(0)
