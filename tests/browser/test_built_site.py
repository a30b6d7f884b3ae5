"""A built site on a plain file host: shared links, the wait for Python, and where Python cannot run."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP, PHONE, assert_everyone_can_use, wait_for_python_and
from tests.features.practice.support import BID_MADE

RULING = "why/?play=4S&table=9H+JH+3D&hand=KH+6H&rules=standard"
PAD = "score/?pad=1&rules=standard&north=Ann&east=Bo&south=Cy&west=Di&hands=4.3.3.3-4.3.4.2"
NOTE_THE_FIRST_HEIGHT = """new MutationObserver(() => {
  if (document.querySelector("#hand")) window.firstHeight ??= document.documentElement.scrollHeight;
}).observe(document, { childList: true });"""
GO_BACK_AND_AT_ONCE_FORWARD = """() => {
  const { ask } = tutorPython;
  tutorPython.ask = async (request) => {
    tutorPython.ask = ask;
    await new Promise((arrived) => {
      navigation.addEventListener("currententrychange", () => setTimeout(arrived));
      history.forward();
    });
    return ask(request);
  };
  document.body.dataset.old = "";
  history.back();
}"""


def hold_back(page, script):
    """Keeps this script from a page that the router writes, until `page.unroute_all()`."""
    page.route(re.compile(re.escape(f"{script}?build=")), lambda route: None)


def test_the_compact_site_suits_a_drag_and_drop_host(www):
    sizes = [file.stat().st_size for file in (www / "cards").rglob("*") if file.is_file()]
    assert len(sizes) <= 500
    assert sum(sizes) <= 25_000_000


def test_shared_links_open_on_a_first_visit(new_context, built):
    for link, words in {RULING: "Not allowed: follow suit", PAD: "71", f"practice/{BID_MADE}": "Book 1 of 13"}.items():
        page = new_context().new_page()
        page.goto(built + link)
        expect(page.locator("main")).to_contain_text(words)
        assert page.url.startswith(built + link.partition("?")[0] + "?")
        page.context.close()


def test_a_link_with_no_file_opens_through_the_hosts_404_page(page, host, visited):
    host.not_found_page = host.folder / "cards" / "404.html"
    page.goto(f"{visited}drills/v1/score/standard/98765/")
    expect(page.locator("#player")).to_have_attribute("data-number", "98765")
    expect(page).to_have_url(f"{visited}drills/v1/score/standard/98765/")
    page.locator("#player").get_by_role("link", name="Show me").click()
    page.locator("#next").click()
    expect(page.locator("#player")).to_have_attribute("data-number", "98766")
    page.goto(f"{visited}lessons/no-such-lesson/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("isn't here")


def test_the_opener_leads_nowhere_but_this_site(page, built):
    page.goto(f"{built}open/?{urlencode({'to': '../elsewhere/'})}")
    expect(page).to_have_url(built)


def test_a_page_from_python_is_never_without_its_styles(page, running):
    pictures = set()
    page.on("request", lambda request: "courts.svg" in request.url and pictures.add(request.url))
    page.add_init_script(NOTE_THE_FIRST_HEIGHT)
    page.goto(f"{running}practice/{BID_MADE}")
    wait_for_python_and(page, "#hand")
    assert page.evaluate("firstHeight") == page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]
    assert pictures == {f"{running}static/courts.svg"}


@pytest.mark.browser_context_args(service_workers="block")
def test_a_lost_stylesheet_holds_up_no_page(page, running):
    page.route(re.compile(r"practice\.css"), lambda route: route.abort())
    page.goto(f"{running}practice/{BID_MADE}")
    expect(page.locator("#hand [data-card]")).to_have_count(13)


@pytest.mark.browser_context_args(service_workers="block")
def test_answers_given_before_a_pages_scripts_arrive_are_acted_on(page, running):
    hold_back(page, "htmx.min.js")
    page.goto(f"{running}house-rules/?rules=standard")
    page.get_by_role("radio", name="Kitchen table").check()
    page.locator("#target").get_by_role("textbox").fill("350")
    page.keyboard.press("Tab")
    expect(page.locator("#chosen")).to_have_text("Standard")
    page.unroute_all()
    expect(page.locator("#chosen")).to_have_text("Kitchen table, with games to 350")


@pytest.mark.browser_context_args(service_workers="block")
def test_keys_tapped_before_a_pages_last_script_arrives_count_once_each(page, running):
    hold_back(page, "score-setup.js")
    page.goto(running + PAD)
    for key in "442":
        page.locator(f"#keys [value='{key}']").click()
    page.unroute_all()
    wait_for_python_and(page, "#keys")
    assert page.locator("[data-row=bid]").evaluate_all("boxes => boxes.map((box) => box.value)") == ["4", "4", "2", ""]


@pytest.mark.browser_context_args(service_workers="block")
def test_a_box_tapped_before_a_pages_scripts_arrive_takes_the_next_key(page, running):
    hold_back(page, "htmx.min.js")
    page.goto(running + PAD)
    page.get_by_label("Di's bid").click()
    page.unroute_all()
    page.locator("#keys [value='5']").click()
    expect(page.get_by_label("Di's bid")).to_have_value("5")


@pytest.mark.browser_context_args(service_workers="block")
def test_cards_picked_before_a_pages_scripts_arrive_keep_their_order(page, running):
    hold_back(page, "htmx.min.js")
    page.goto(f"{running}why/?rules=standard")
    for card in ("4S", "9H", "JH"):
        page.locator(f"#card-{card}").click()
    page.unroute_all()
    expect(page).to_have_url(f"{running}why/?play=4S&table=9H+JH&picking=table&rules=standard")


def test_forward_overtakes_a_back_that_is_still_being_answered(page, running):
    page.goto(running + RULING)
    page.get_by_role("link", name="Paste a whole hand").click()
    wait_for_python_and(page, "#hand-text")
    page.evaluate(GO_BACK_AND_AT_ONCE_FORWARD)
    page.locator("body:not([data-old])").wait_for()
    assert page.url.startswith(f"{running}why/hand/")
    assert page.locator("#hand-text").is_visible()


def test_someone_who_only_reads_lessons_gets_no_runtime(page, host, built):
    page.goto(built)
    page.get_by_role("link", name="I've never played").click()
    for _ in range(2):
        before = page.locator("#player").get_attribute("data-state")
        page.locator("#player [rel=next], #player #hand a").first.click()
        expect(page.locator("#player")).not_to_have_attribute("data-state", before)
    state = page.locator("#player").get_attribute("data-state")
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()
    expect(page.locator("#player")).to_have_attribute("data-state", state)
    assert {path.split("/")[-1].split("-")[0] for path in host.asked if "/packs/" in path} == {"lessons"}


def test_taps_made_while_python_loads_are_kept(page, host, visited):
    host.packs_may_go.clear()
    page.goto(f"{visited}why/")
    for card in ("4S", "9H", "9H", "JH"):
        page.locator(f"#card-{card}").click()
    expect(page.locator("#loading")).to_contain_text(" MB")
    expect(page.locator(".waiting")).to_have_count(3)
    assert_everyone_can_use(page)
    host.packs_may_go.set()
    expect(page).to_have_url(f"{visited}why/?play=4S&table=9H+JH&picking=table&rules=standard")
    expect(page.locator("#loading")).to_have_count(0)
    assert not [path for path in host.asked if "numpy" in path]


def test_two_impatient_taps_start_one_game(page, host, visited):
    host.packs_may_go.clear()
    page.goto(f"{visited}score/")
    page.get_by_label("Team 1: player").fill("Ann")
    for _ in range(2):
        page.get_by_role("button", name="Start the game").click()
    host.packs_may_go.set()
    expect(page.locator("#standings")).to_contain_text("Ann")
    assert len(page.evaluate("tutorStore.things.all('score-pad-1')")) == 1


@pytest.mark.parametrize(("fault", "words"), [("cut_short", "connection was lost"), ("damaged", "arrived damaged")])
def test_a_spoilt_download_says_so_and_loses_no_tap(page, host, visited, fault, words):
    setattr(host, fault, "stdlib")
    page.goto(f"{visited}why/")
    page.locator("#card-4S").click()
    expect(page.locator("#loading")).to_contain_text(words)
    setattr(host, fault, None)
    page.get_by_role("button", name="Try again").click()
    expect(page).to_have_url(f"{visited}why/?play=4S&picking=table&rules=standard")


def test_the_presenter_answers_any_what_if(page, visited):
    page.set_viewport_size(DESKTOP)
    page.goto(f"{visited}teach/")
    page.get_by_role("link", name="A cut", exact=True).click()
    wait_for_python_and(page, "#slide")
    page.keyboard.press("ArrowRight")
    page.get_by_role("link", name="What if?").click()
    page.locator("#slide a[data-card]").last.click()
    expect(page.locator("#slide")).to_have_attribute("data-key", re.compile(r"\.if\."))
    expect(page.locator("#coach h2")).to_be_visible()


@pytest.mark.parametrize("tool", ["why/", "score/", "house-rules/", "practice/", "teach/make/", "lessons/nil/"])
def test_a_tool_says_why_it_cannot_work(page, new_context, www, built, tool):
    page.goto((www / "cards" / tool / "index.html").as_uri())
    expect(page.get_by_role("main")).to_contain_text("opened straight from a folder", use_inner_text=True)
    plain = new_context(java_script_enabled=False).new_page()
    plain.goto(built + tool)
    expect(plain.get_by_role("main")).to_contain_text("needs JavaScript", use_inner_text=True)
