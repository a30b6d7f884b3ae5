"""Every page works by keyboard and at 320 px, and axe finds nothing on it. A new page must be listed here."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.support import NARROWEST, assert_everyone_can_use
from tests.features.classroom.support import Teacher
from tests.features.pasted_hand.test_pages import VERSION_1 as PASTED
from tests.features.practice.support import FINISHED, NIL_BID, NIL_BROKEN
from tests.support import app_for, serving
from tutor.features.maker.codes import code_of
from tutor.hosts.features import PAGE_PATHS

MADE = code_of("title: Made\nsteps: [say: Hello]")
CLASS = "teach/class/CODE/"

AXED_IN_A_JOURNEY = [
    "",
    "lessons/following-suit/win-it.4s.html",
    "lessons/following-suit/recap.html",
    "lessons/following-suit/recap.look-up.html",
    "lessons/following-suit/recap.embed.html",
    "review/",
    "drills/",
    "placement/",
    "progress/",
    "progress/certificate/",
    "puzzles/",
    "puzzles/today/",
    "puzzles/next/",
    "puzzles/solve/",
    "practice/",
    f"practice/{NIL_BID}",
    f"practice/{NIL_BID.replace('table', 'known')}",
    f"practice/{NIL_BID.replace('table', 'example')}&about=KD",
    f"practice/game?{FINISHED}",
    f"practice/review?{NIL_BROKEN}&hand=1",
    f"practice/step?{FINISHED}&hand=1",
    "why/",
    "why/bid/",
    "why/renege/",
    "why/other/",
    "why/hand/",
    f"why/hand/?hand={PASTED}",
    f"why/hand/review/?hand={PASTED}&seat=south",
    "score/",
    "score/?pad=1&rules=standard&north=Ann&hands=4.3.3.3-4.3.4.2",
    "score/games/",
    "rules/",
    "rules/glossary/",
    "rules/questions/",
    "rules/sheet/",
    "house-rules/",
    "homework/",
    "teach/",
    "teach/present/book-first-break/?at=break.2",
    "teach/present/book-first-break/notes.html",
    "teach/plan/your-first-books/",
    "teach/paper/",
    "teach/paper/ticked/lessons/key.html?name=book-renege",
    "teach/make/",
    f"teach/make/shared/{MADE}/",
    "teach/open-class",
    "teach/sign-out",
    CLASS,
    *(CLASS + page for page in ("code", "from-home", "take-in", "pupil-1", "merge-1?other=2")),
    "join/",
    "join/class/",
]
AXED_ONLY_HERE = [
    "drills/v1/score/standard/1/",
    "placement/checkpoint-first-steps/",
    f"practice/again?{NIL_BROKEN}&hand=1&at=7",
    "why/winner/?book=7H+9H+AC+8H",
    "why/hand/review/",
    "teach/plan/your-first-books/notes.html",
    "teach/paper/book-renege/deals.html",
    "teach/paper/group/book-first-break/",
    "teach/paper/drills/v1/mixed/standard/1-4/",
    f"teach/paper/made/{MADE}/",
    f"teach/make/shared/{MADE}/recap.html",
    *(CLASS + page for page in ("slips", "remove-1", "delete", "new-link", "link-replaced")),
    "join/me/",
    "join/hand-in",
]
PAGES = AXED_IN_A_JOURNEY + AXED_ONLY_HERE
LEFT_OUT = {
    "files": "assets.static_file maker.download pasted_hand.lesson score_pad.export classroom.teacher.export",
    "redirects": "presenter.new_puzzles handouts.new_batch classroom.teacher.open_with_key"
    " classroom.joining.personal_link classroom.joining.come_back",
    "parts of pages": "classroom.teacher.invitation classroom.teacher.stage classroom.pupil_homework.whether_it_counts",
    "reached only in a journey": "learn.own_page classroom.joining.waiting",
}

KEYBOARD_FAULTS = """() => {
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const hasRing = (element) => {
    const { outlineStyle, outlineWidth } = getComputedStyle(element);
    return outlineStyle !== "none" && parseFloat(outlineWidth) >= 2 && element.offsetWidth > 1;
  };
  const isInSight = (element) => [...element.getClientRects()].some(({ x, y, width, height }) =>
    [.1, .5, .9].some((part) => element.contains(document.elementFromPoint(x + width * part, y + height * part))));
  const faultOf = (control) => {
    if (control.tabIndex > 0) return "is out of order";
    control.focus();
    if (document.activeElement !== control) return "takes no focus";
    const face = control.querySelector(":scope > .face");
    const drawn = control.matches("input.unseen") ? control.labels[0] : face ?? control;
    if (!hasRing(drawn)) return "shows no focus";
    return isInSight(drawn) ? null : "is covered when it has the focus";
  };
  return [...document.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex]")]
    .filter((control) => isShown(control) && !control.matches(":disabled, [tabindex='-1']"))
    .map((control) => [control.outerHTML.slice(0, 100), faultOf(control)])
    .filter(([, fault]) => fault);
}"""


@pytest.fixture
def visit(page, site, tmp_path):
    """Opens a page of the list, in a browser that is both the teacher of a class and a pupil in it."""
    teacher = Teacher(app_for(site, data=tmp_path))
    ann, _ = teacher.admit("Ann"), teacher.admit("Annie")
    teacher.post("homework", lesson="following-suit")
    teacher.post("from-home", address="club.example")
    teacher.show("win-it.2", "following-suit")
    with serving(teacher.app) as address:

        def visit(path):
            assert page.goto(address + path.replace("CODE", teacher.code)).ok, path
            page.wait_for_function("() => document.querySelector('h1') && !document.querySelector('.htmx-request')")

        visit(f"teach/key/{teacher.client.get_cookie('teacher-1').value}")
        visit(f"join/me/{ann.personal_code}")
        yield visit


def test_every_page_is_listed(app):
    paths = {urlsplit(page).path for page in PAGES}
    assert not PAGE_PATHS - paths
    routes = app.url_map.bind("")
    listed = {routes.match(f"/{path}")[0] for path in paths}
    views = {rule.endpoint for rule in app.url_map.iter_rules() if "GET" in rule.methods}
    assert not views - listed - set(" ".join(LEFT_OUT.values()).split())


def test_at_320_px_nothing_scrolls_sideways_and_the_focus_is_always_in_sight(page, visit):
    page.set_viewport_size(NARROWEST)
    faults = {}
    for path in PAGES:
        visit(path)
        page.keyboard.press("Tab")  # from now on the browser draws the focus as it does for a keyboard
        faults[path] = page.evaluate(KEYBOARD_FAULTS)
        if page.evaluate("document.documentElement.scrollWidth") > NARROWEST["width"]:
            faults[path].append("scrolls sideways")
    assert {path: found for path, found in faults.items() if found} == {}


def test_the_focus_is_kept_when_its_button_is_swapped_away(page, server):
    page.goto(f"{server}why/hand/?hand={PASTED}")
    for name in ("First card", "Back"):
        page.get_by_role("link", name=name, exact=True, disabled=False).press("Enter")
    expect(page.locator("#coach")).to_be_focused()


def test_everyone_can_use_the_pages_that_no_journey_checks(page, visit):
    for path in AXED_ONLY_HERE:
        visit(path)
        assert_everyone_can_use(page)
