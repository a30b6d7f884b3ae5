import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP, assert_everyone_can_use
from tests.features.classroom.support import BOOK, CONTENT
from tests.features.presenter.test_plans_and_puzzles import PLANS
from tests.sites import EVERY_TASK, write_site
from tests.support import app_for, serving
from tutor.course.site.loader import load_site
from tutor.features.presenter import views as teach
from tutor.hosts.static.app import static_app
from tutor.web import assets


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return load_site(write_site(tmp_path_factory.mktemp("site"), EVERY_TASK, CONTENT + PLANS, book=BOOK))


@pytest.fixture(scope="module")
def served(small, tmp_path_factory):
    with serving(app_for(small, data=tmp_path_factory.mktemp("data"))) as address:
        yield address


@pytest.fixture(scope="module")
def on_disk(small, tmp_path_factory):
    """Only the teachers' part of a built site, since the whole takes far longer to write."""
    out, client = tmp_path_factory.mktemp("built"), static_app(small).test_client()
    for path in (*assets.static_paths(small), *teach.static_paths(small)):
        file = out / (f"{path}index.html" if path.endswith("/") else path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(client.get(f"/{path}").data)
    return f"{out.as_uri()}/"


@pytest.fixture
def projector(page):
    page.set_viewport_size(DESKTOP)
    return page


def expect_slide(page, key):
    expect(page.locator("#slide")).to_have_attribute("data-key", key)


@pytest.mark.parametrize(("where", "index"), [("served", ""), ("on_disk", "index.html")])
def test_a_clicker_steps_through_a_book_and_the_notes_keep_up(projector, request, where, index):
    page = projector
    page.goto(f"{request.getfixturevalue(where)}teach/{index}")
    page.get_by_role("link", name="A cut", exact=True).click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Notes").click()
    notes = opened.value
    for key in ("ArrowRight", "Space", "PageDown", "PageUp", "ArrowLeft", "PageDown"):
        page.keyboard.press(key)
    expect_slide(page, "cut.2")
    expect(page.locator(".book [data-card]")).to_have_count(2)
    expect(notes.locator("#coming")).to_contain_text("East plays the 3♠")
    expect(notes.get_by_text("Deal real cards now.")).to_be_hidden()

    expect(page.locator("[data-card=QC]")).to_be_hidden()
    page.get_by_role("link", name="Show East").click()
    page.keyboard.press("s")
    expect(page).to_have_url(re.compile(r"\?at=cut\.2&show=e&hide=s$"))
    page.reload()
    expect_slide(page, "cut.2")
    expect(page.locator("[data-card=QC]")).to_be_visible()
    expect(page.locator("[data-card=KH]")).to_be_hidden()

    for _ in range(3):
        notes.keyboard.press("PageDown")
    expect_slide(page, "last")
    expect(notes.get_by_text("Deal real cards now.")).to_be_visible()


def test_what_if_and_a_pause_by_keyboard_alone(projector, served):
    page = projector
    page.goto(f"{served}teach/present/book/?at=cut.1")
    page.get_by_role("link", name="What if?").press("Enter")
    expect(page.locator("#card-9H")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#coach")).to_contain_text("Not allowed")
    expect(page.locator("#announcer")).to_contain_text("Not allowed")
    assert_everyone_can_use(page)
    for key in ("r", "ArrowRight", "ArrowRight", "t"):
        page.keyboard.press(key)
    expect(page.locator(".prompt")).to_have_text("Who takes this book?")
    expect(page.locator(".tag.wins")).to_have_count(0)
    page.keyboard.press("r")
    expect_slide(page, "cut.3")
    page.keyboard.press("t")
    page.keyboard.press("Space")
    expect(page.locator(".spot.right .tag")).to_have_text("wins")


def test_the_lessons_own_what_ifs_work_from_disk(projector, on_disk):
    projector.goto(f"{on_disk}teach/present/one/index.html?at=win-it.2")
    projector.locator("#card-2H").click()
    expect(projector.locator("#coach")).to_contain_text("look who keeps the book")
    projector.get_by_role("link", name="Return to the line").click()
    expect_slide(projector, "win-it.2")


@pytest.mark.parametrize("key", ["win-it.2&show=new", "score.1"])
def test_a_crowded_slide_fits_the_projector_in_large_type(projector, served, key):
    projector.goto(f"{served}teach/present/one/?at={key}")
    assert projector.evaluate("document.documentElement.scrollHeight") == DESKTOP["height"]
    words = projector.locator(".telling")
    assert words.evaluate("words => words.scrollHeight - words.clientHeight") <= 1
    assert words.evaluate("words => parseFloat(getComputedStyle(words).fontSize)") >= 24


@pytest.mark.parametrize("path", ["teach/", "teach/present/one/notes.html", "teach/plan/night-one/"])
def test_everyone_can_use_the_teachers_pages(page, served, path):
    page.goto(served + path)
    assert_everyone_can_use(page)


@pytest.mark.parametrize(("where", "index"), [("served", ""), ("on_disk", "index.html")])
def test_a_clicker_runs_a_whole_plan_against_the_clock(projector, request, where, index):
    page = projector
    page.clock.install()
    page.goto(f"{request.getfixturevalue(where)}teach/{index}")
    page.get_by_text("Night one").first.click()
    page.get_by_role("link", name="Run this plan").click()
    expect(page.get_by_role("timer")).to_have_text("0 of 30 min gone")
    page.clock.fast_forward("07:00")
    page.reload()
    expect(page.get_by_role("timer")).to_have_text("7 of 30 min gone, 2 behind")
    for _ in range(6):
        page.keyboard.press("PageDown")
    expect(page.locator("h1")).to_have_text("Puzzles: Borderline nils")
    page.reload()
    expect(page.get_by_role("timer")).to_have_text("7 of 30 min gone")
    page.keyboard.press("PageUp")
    expect_slide(page, "1.last")
    for _ in range(5):
        page.keyboard.press("PageDown")
    expect(page.locator(".prompt")).to_have_text("Work in pairs.")
    page.get_by_role("link", name="The end").click()
    expect(page.get_by_role("link", name="Run this plan")).to_be_visible()


def test_a_teacher_chooses_puzzles_and_reveals_one(projector, home):
    page = projector
    page.goto(f"{home}teach/")
    page.get_by_label("Theme").select_option(label="Borderline nils")
    page.get_by_role("button", name="Present puzzles").click()
    expect(page.locator(".prompt")).to_contain_text("Will you bid nil")
    page.get_by_role("link", name="Reveal").click()
    expect(page.locator("#coach")).to_contain_text("The answer: Bid")
    page.goto(f"{home}teach/plan/your-first-books/?at=5")
    expect(page.locator("h1")).to_have_text("A cut")
    for key in ("PageDown", "PageDown", "PageDown", "t"):
        page.keyboard.press(key)
    expect_slide(page, "5.ace.3.who")


def test_a_key_that_cannot_work_and_a_lost_server_are_said_only_while_true(projector, served):
    page = projector
    page.goto(f"{served}teach/present/book/")
    page.keyboard.press("t")
    expect(page.locator("#trouble")).to_contain_text("just before its last card")
    page.route("**/book/*", lambda route: route.abort())
    page.keyboard.press("PageDown")
    expect(page.locator("#trouble")).to_contain_text("did not load")
    page.unroute("**/book/*")
    expect(page.locator("#trouble")).to_be_empty()
    expect_slide(page, "cut")
