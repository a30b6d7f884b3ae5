"""The lesson player under quick fingers, on small screens, and from disk."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import NARROWEST
from tests.sites import build_with_few_drills, steps, write_site
from tests.support import app_for, serving
from tutor.course.site.loader import load_site

FRAME = {"width": 640, "height": 480}
LONG = "These words go on for a good while, and then for a while more. " * 5
LESSON = f"""
    - id: see
      deal: {{north: 3C KH, east: QC 6H, south: 5C 9H, west: 8C 4H}}
      leader: west
      task: watch
      played: 8C 3C QC 5C
      notes: {{3C: "{LONG}"}}
    - {{id: end, deal: none, say: The end.}}
"""
LINES_OF_WINNING = """() => {
  const text = document.querySelector(".tag.winning").firstChild, range = new Range();
  range.setStart(text, text.data.indexOf("winning"));
  range.setEnd(text, text.length);
  return range.getClientRects().length;
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("site"), steps(LESSON))


@pytest.fixture(scope="module")
def lesson(folder):
    with serving(app_for(load_site(folder))) as address:
        yield f"{address}lessons/one/"


def test_taps_made_while_a_card_is_on_its_way_all_count(page, lesson):
    page.goto(lesson)
    held = []
    page.route("**/see.card-1.html", lambda route: held.append(route))
    page.locator("#go-on").click(click_count=3)
    held[0].continue_()
    expect(page.locator(".book [data-card]")).to_have_count(3)


def test_a_tap_too_many_does_not_leave_the_step(page, lesson):
    page.goto(f"{lesson}see.card-3.html")
    page.click("#go-on")
    page.locator("#next").dispatch_event("click", {"detail": 3})
    page.click("#back")
    expect(page.locator(".book [data-card]")).to_have_count(3)


@pytest.mark.parametrize("viewport", [NARROWEST, FRAME], ids=["small-phone", "frame"])
def test_on_a_small_screen_no_word_is_broken_or_under_the_buttons(page, lesson, viewport):
    page.set_viewport_size(viewport)
    page.goto(f"{lesson}see.card-1.html")
    page.click("#go-on")
    expect(page.locator("#announcer")).to_contain_text("These words")
    assert page.evaluate(LINES_OF_WINNING) == 1
    said, buttons = (page.locator(part).bounding_box() for part in (".says", ".actions"))
    assert 0 <= said["y"] < round(said["y"] + said["height"]) <= round(buttons["y"])


def test_from_disk_the_focus_stays_on_the_control(page, folder, tmp_path):
    build_with_few_drills(folder, tmp_path / "out")
    page.goto((tmp_path / "out" / "lessons" / "one" / "index.html").as_uri())
    page.focus("#go-on")
    for cards in (1, 2):
        page.keyboard.press("Enter")
        expect(page.locator(".book [data-card]")).to_have_count(cards)
        expect(page.locator("#go-on")).to_be_focused()
