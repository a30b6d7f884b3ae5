import re

from playwright.sync_api import expect

from tests.browser.support import DESKTOP, NARROWEST, PHONE, assert_everyone_can_use
from tests.features.practice.support import BID_MADE, FINISHED, NIL_BID
from tests.support import run

COVERED_LABELS = """() => {
  const meet = (one, other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    return a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  };
  const things = [...document.querySelectorAll(".felt .face:not(.gone *), .plate")];
  const labels = [...document.querySelectorAll(".plate, .corner > span, .gone summary")];
  return labels.filter((label) => things.some((thing) => thing !== label && meet(label, thing)))
    .map((label) => label.textContent);
}"""


def tap(page, selector):
    """Waits for the screen that the tap brings."""
    page.evaluate("document.querySelector('main > *').dataset.old = ''")
    page.locator(selector).first.click()
    page.locator("main > :not([data-old])").wait_for()


def assert_on_one_screen(page):
    assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"], page.url


def test_a_hand_and_its_review_on_a_phone(page, home, tmp_path):
    page.goto(f"{home}practice/table?game=1.n23.1.0.h335&pace=tap")
    expect(page.locator("#hand [data-card]")).to_have_count(13)
    tap(page, "#hint")
    assert_on_one_screen(page)
    page.goto(f"{home}practice/{NIL_BID}&pace=tap")
    tap(page, "#card-9S")
    expect(page.locator("#coach")).to_contain_text("Not allowed: follow suit")
    assert_on_one_screen(page)
    assert_everyone_can_use(page)
    tap(page, "#card-KD")
    expect(page.locator("#coach")).to_contain_text("not the best")
    tap(page, "#show-why")
    expect(page.locator("#caption")).to_contain_text("example")
    assert_everyone_can_use(page)
    tap(page, "#go-back")
    tap(page, "#known")
    assert_everyone_can_use(page)
    tap(page, "#go-back")
    page.reload()
    expect(page.locator("#hand")).to_be_visible()
    while not page.locator("#review").count():
        assert_on_one_screen(page)
        tap(page, "#go-on, #hand a.lit" if page.locator("#go-on, .says.illegal").count() else "#hand a")
    expect(page.locator("#coach")).to_contain_text("The hand is over")

    page.reload()
    expect(page.locator("#review")).to_be_visible()
    page.wait_for_function("() => window.tutorProgress?.results('hand').length === 1")

    tap(page, "#review")
    expect(page.locator("#coach")).to_contain_text("You bid nil and won")
    assert_everyone_can_use(page)
    tap(page, ".moment >> text=Try it again")
    expect(page.locator("h1")).to_have_text("Try it again")
    tap(page, "#review")
    tap(page, "#step")
    expect(page.locator("[data-card]")).to_have_count(52)
    tap(page, "#book-on")
    assert_everyone_can_use(page)
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert run("check", "--strict", saved).exit_code == 0
    tap(page, "#review")
    tap(page, "#next-hand")
    expect(page.locator("h1")).to_have_text("Hand 2")


def test_the_next_book_comes_by_itself_and_back_undoes_a_card(page, home):
    page.goto(f"{home}practice/{BID_MADE}&coach=quiet")
    page.locator("#card-3H").press("Enter")
    expect(page.locator(".tag.wins")).to_be_visible()
    expect(page.locator(".state")).to_contain_text("Book 2 of 13")
    expect(page.locator("#announcer")).to_contain_text("Your turn")
    assert page.evaluate("document.activeElement.closest('#player') !== null")
    page.go_back()
    expect(page.locator("#hand [data-card]")).to_have_count(13)


def test_a_move_in_an_old_tab_costs_an_earlier_game_nothing(page, home):
    page.goto(f"{home}practice/table?{FINISHED}&coach=quiet")
    tap(page, "#next-hand")
    page.click("#bid-3")
    expect(page.locator("#hand a")).to_have_count(13)
    saved = page.url
    tap(page, "#leave")
    tap(page, "text=Deal a new game")
    page.locator("#bid-3").wait_for()
    page.goto(f"{home}practice/{BID_MADE}")
    tap(page, "#card-KH")
    expect(page.locator(".notice")).to_contain_text("This is now a side game")
    tap(page, "#leave")
    expect(page.locator("#side-games a")).to_have_count(1)
    page.click("#earlier a")
    expect(page).to_have_url(saved)


def test_a_long_comment_moves_no_card_on_a_phone(page, server):
    page.goto(f"{server}practice/{BID_MADE}")
    before = page.locator("#hand").bounding_box()
    page.locator("#coach .verdict").evaluate("verdict => verdict.append('A long comment. '.repeat(40))")
    assert page.locator("#hand").bounding_box() == before
    assert_on_one_screen(page)
    expect(page.locator("#known")).to_be_in_viewport(ratio=1)
    assert page.locator("#coach .says").evaluate("says => { says.scrollTop = 50; return says.scrollTop; }") == 50


def test_face_up_hands_cover_no_label(page, server):
    page.goto(f"{server}practice/step?{FINISHED.replace('.1.0.', '.1.120_85_3_5.')}&hand=1&at=10")
    for viewport in (NARROWEST, PHONE, DESKTOP):
        page.set_viewport_size(viewport)
        assert page.evaluate(COVERED_LABELS) == [], viewport


def test_a_deal_on_an_idea_opens_from_its_link(page, home):
    page.goto(f"{home}practice/new?idea=covering-a-nil")
    expect(page.locator("#coach")).to_contain_text("Your partner has bid nil")
    assert_on_one_screen(page)


def test_starting_sharing_and_resuming_under_a_sub_path(page, under_a_path):
    page.goto(f"{under_a_path}practice/")
    assert_everyone_can_use(page)
    page.get_by_label("250").check()
    tap(page, "text=Deal a new game")
    tap(page, "#bid-3")
    expect(page.locator(".heading")).to_contain_text("games to 250")
    playing = page.url
    tap(page, "#menu")
    page.click("text=Share this deal")
    expect(page.get_by_label("The link")).to_have_value(re.compile(rf"^{under_a_path}practice/table\?.*\.1\.0\.h$"))
    assert_everyone_can_use(page)
    tap(page, "a:text-is('New game')")
    tap(page, "#resume")
    assert page.url == playing


def test_a_book_and_the_settings_work_without_javascript(browser, server):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{server}practice/{BID_MADE}")
        page.click("#card-3H")
        page.click("#go-on")
        page.click("#menu")
        page.get_by_label("Nothing").check()
        page.click("text=Save and play on")
        expect(page.locator(".state")).to_contain_text("Book 2 of 13")
        expect(page.locator("#coach")).to_be_empty()
