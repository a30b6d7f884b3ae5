"""A club's pictures under every host, and its lessons in a frame on another origin."""

import json
import random

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from tests.browser.file_host import FileHost
from tests.browser.support import DESKTOP, NARROWEST, PHONE, assert_everyone_can_use
from tests.sites import CONTENT, build_with_few_drills, drawing, steps, write_site, write_static
from tests.support import app_for, serving
from tutor.course.site.loader import load_site

PHOTO = "Rosa's Café (1) & co.SVG"
LESSON = steps(f"""
    - say: Welcome.
    - id: win-it
      say: |
        Can you win this book?

        ![Tall](/static/{PHOTO.lower()})

        ![Wide](wide.svg)

        ![Logo](logo.svg)
      DEAL
      leader: west
      played: 7H 9H JH
      task: play
      answer: KH
""")
PAGES = 'logo: logo.svg\npages: {about: {title: About us, say: "![Wide](wide.svg)"}}\n'
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A web host's folder, with the site's own files in `site`, and its two builds."""
    folder = tmp_path_factory.mktemp("club")
    heavy = drawing(3000, 4000, f"<!-- {random.Random(1).randbytes(200_000).hex()} -->")
    pictures = {PHOTO: heavy, "wide.svg": drawing(4000, 500), "logo.svg": drawing()}
    site = write_static(write_site(folder / "site", LESSON, CONTENT + PAGES), pictures)
    build_with_few_drills(site, folder / "whole")
    build_with_few_drills(site, folder / "compact", "--compact")
    return folder


@pytest.fixture(scope="module")
def homes(folder):
    app = DispatcherMiddleware(NotFound(), {"/club": app_for(load_site(folder / "site"))})
    with serving(app) as server, FileHost(folder) as host:
        built = {name: f"{host.address}{name}/" for name in ("whole", "compact")}
        yield {"server": f"{server}club/", "disk": f"{(folder / 'whole').as_uri()}/", **built}


@pytest.fixture
def blog(page, tmp_path):
    """Shows some HTML on another origin, and gives its frame."""
    with FileHost(tmp_path) as host:

        def show(code):
            (tmp_path / "index.html").write_text(f'<!doctype html><body style="margin: 0">{code}', "utf-8")
            page.goto(f"{host.address}?{len(host.asked)}")
            return page.frame_locator("iframe")

        host.cache_control = "no-store"
        yield show


def wait_for_pictures(page, count):
    expect(page.locator(".picture")).to_have_count(count)
    page.wait_for_function("() => [...document.images].every((image) => image.complete && image.naturalWidth)")


@pytest.mark.parametrize("host", ["server", "whole", "compact", "disk"])
def test_pictures_show_and_leave_the_cards_on_a_phone(page, homes, host):
    page.goto(homes[host] + ("lessons/one/index.html" if host == "disk" else "lessons/one/"))
    page.locator("#next").click()
    wait_for_pictures(page, 3)
    for size in (NARROWEST, PHONE):
        page.set_viewport_size(size)
        expect(page.locator("#hand [data-card=KH]")).to_be_in_viewport(ratio=1)
        expect(page.locator("#hint")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Tall").press("Enter")
    assert page.get_by_role("dialog").get_by_alt_text("Tall").bounding_box()["height"] > 400
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Tall")).to_be_focused()


def test_a_heavy_picture_is_not_packed_with_the_scripts(folder):
    facts = (folder / "compact/static/browser/site.js").read_text("utf-8")
    sizes = {group: pack["size"] for group, pack in json.loads(facts[facts.index("{") : -2])["packs"]}
    assert sizes[f"static/{PHOTO}"] > 200_000
    assert [group for group in sizes if group.startswith("static/")] == [f"static/{PHOTO}", "static/"]


def test_a_saved_site_keeps_its_pages_and_pictures(page, folder, compiled_code):
    with FileHost(folder) as host:
        compiled_code.give_to(page.context, host, "compact")
        host.cache_control = "no-store"
        page.goto(f"{host.address}compact/")
        page.get_by_role("button", name="Save for offline").click()
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.get_by_role("contentinfo").get_by_role("link", name="About us").click()
    wait_for_pictures(page, 1)
    page.goto(f"{host.address}compact/lessons/one/win-it.html")
    wait_for_pictures(page, 3)


def test_everyone_can_use_the_new_pages(page, homes):
    for path in ("pages/about/", "lessons/one/recap.embed.html#step-2", "lessons/one/win-it.html?embed#win-it"):
        page.goto(homes["server"] + path)
        expect(page.locator("h1")).to_be_visible()
        assert_everyone_can_use(page)


def assert_bare_and_fitting(frame):
    expect(frame.locator("h1")).to_be_visible()
    expect(frame.locator(".masthead")).to_be_hidden()
    assert frame.locator("html").evaluate(
        "(html) => html.scrollHeight <= innerHeight && html.scrollWidth <= innerWidth"
    )


@pytest.mark.parametrize("host", ["server", "whole", "compact"])
def test_the_copied_codes_play_on_another_origin_with_no_storage(page, homes, blog, host):
    page.set_viewport_size(DESKTOP)
    page.goto(f"{homes[host]}lessons/one/")
    page.locator("#next").click()
    expect(page.locator("#player")).to_have_attribute("data-step", "win-it")
    page.get_by_role("link", name="Embed").click()
    expect(page.get_by_role("button", name="Copy the code for step 2")).to_be_visible()
    whole, _, one_step = (box.input_value() for box in page.locator("textarea").all())
    page.add_init_script(NO_STORAGE)

    frame = blog(whole)
    for control, state in (("#next", "win-it"), ("#hand [data-card=KH]", "win-it.kh")):
        assert_bare_and_fitting(frame)
        frame.locator(control).click()
        expect(frame.locator("#player")).to_have_attribute("data-state", state)
    frame.locator("#next").click()
    expect(frame.get_by_text("End of the lesson")).to_be_visible()
    assert_bare_and_fitting(frame)
    frame.get_by_role("link", name="Back").click()
    expect(frame.locator("#player")).to_have_attribute("data-state", "win-it")
    assert_bare_and_fitting(frame)

    page.set_viewport_size(PHONE)
    frame, entries = blog(one_step), page.evaluate("history.length")
    expect(frame.locator(".actions a:visible")).to_have_text(["Hint", "Show me"])
    for card, words in (("AC", "you still have hearts"), ("KH", "You win")):
        frame.locator(f"#hand [data-card={card}]").click()
        expect(frame.locator("#coach")).to_contain_text(words)
        assert_bare_and_fitting(frame)
    assert page.evaluate("history.length") == entries
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="More of this lesson").click()
    expect(opened.value.get_by_role("link", name="Leave")).to_be_visible()
    frame.get_by_role("link", name="Start again").click()
    expect(frame.locator(".actions a:visible")).to_have_text(["Hint", "Show me"])


@pytest.mark.parametrize("host", ["server", "whole"])
def test_a_step_plays_in_a_sandboxed_frame(homes, blog, host):
    frame = blog(f'<iframe sandbox="allow-scripts" width=360 height=500 src="{homes[host]}lessons/one/?embed#win-it">')
    frame.locator("#hand [data-card=KH]").click()
    expect(frame.get_by_role("link", name="More of this lesson")).to_be_visible()
    assert_bare_and_fitting(frame)


def test_a_frame_whose_step_is_gone_says_so(homes, blog):
    frame = blog(f'<iframe width=360 height=500 src="{homes["server"]}lessons/one/?embed#gone">')
    expect(frame.get_by_text("That step is not in this lesson now")).to_be_visible()
    expect(frame.locator("#next")).to_be_visible()
