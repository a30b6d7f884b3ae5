"""A beginner works through a lesson: by mouse, by keyboard alone, and with JavaScript off."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP, PHONE, assert_everyone_can_use
from tests.sites import EVERY_TASK, SAMPLE, write_site
from tests.support import app_for, serving
from tutor.course.site.loader import load_site


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    content = "title: Club\nbooks: []\nunits:\n  - {title: One, lessons: [one, two]}"
    with serving(
        app_for(load_site(write_site(tmp_path_factory.mktemp("club"), SAMPLE, content, two=EVERY_TASK)))
    ) as address:
        yield address


def card(page, name):
    return page.locator(f"#hand [data-card='{name}']")


def play_the_lesson(page, press):
    coach = page.locator("#coach")
    press(page.locator("[rel=next]"))
    press(card(page, "AC"))
    expect(coach).to_contain_text("you still have hearts")
    expect(page.locator("#hand .lit")).to_have_count(2)
    press(card(page, "2H"))
    expect(coach).to_contain_text("East wins with the J♥")
    page.reload()
    expect(coach).to_contain_text("look who keeps the book")
    page.go_back()
    expect(coach).to_contain_text("you still have hearts")
    expect(page).to_have_title("Following suit · Club")
    press(page.get_by_role("link", name="Hint"))
    expect(coach).to_contain_text("Which of your hearts")
    press(card(page, "KH"))
    expect(coach).to_contain_text("You win with the K♥")
    press(page.locator("#next"))
    press(page.get_by_role("link", name="Show me"))
    expect(coach).to_contain_text("Here is the answer")
    press(page.locator("#next"))
    expect(page.get_by_role("heading", name="Remember")).to_be_visible()
    expect(page.locator("[rel=next]")).to_have_attribute("href", re.compile("lessons/two/"))


def test_by_mouse(page, club):
    page.goto(f"{club}lessons/one/")
    play_the_lesson(page, lambda control: control.click())


def test_with_javascript_off(new_context, club):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{club}lessons/one/")
    play_the_lesson(page, lambda control: control.click())


def test_by_keyboard_alone(page, club):
    def press(control):
        expect(control).to_be_visible()
        for _ in range(40):
            if control.evaluate("element => element === document.activeElement"):
                before = page.url
                page.keyboard.press("Enter")
                return expect(page).not_to_have_url(before)
            page.keyboard.press("Tab")
        pytest.fail(f"{control} cannot be reached by Tab")

    page.goto(f"{club}lessons/one/")
    play_the_lesson(page, press)


def test_a_move_swaps_a_partial_keeps_focus_and_is_announced(page, club):
    page.goto(f"{club}lessons/one/win-it.html")
    page.evaluate("window.notReloaded = true")
    card(page, "AC").press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Play the king of hearts or two of hearts")
    expect(card(page, "AC")).to_be_focused()
    card(page, "KH").press("Enter")
    expect(page.locator("#next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text(re.compile("Cash your ace.*West: seven of hearts"))
    assert page.evaluate("window.notReloaded")


def test_a_double_click_is_one_move(page, club):
    page.goto(f"{club}lessons/two/line.html")
    card(page, "AC").dblclick(delay=60)
    expect(page).to_have_url(re.compile(r"line\.turn-1\.html"))
    page.goto(f"{club}lessons/two/win-it.kh.html")
    page.locator("#next").dblclick(delay=60)
    page.wait_for_timeout(200)
    expect(page).to_have_url(re.compile(r"/open\.html"))


def test_a_lost_connection_shows_a_message_and_loses_nothing(page, club):
    page.goto(f"{club}lessons/one/win-it.html")
    page.context.set_offline(True)
    card(page, "KH").click()
    expect(page.get_by_role("alert")).to_contain_text("connection was lost")
    page.context.set_offline(False)
    card(page, "KH").click()
    expect(page.locator("#coach")).to_contain_text("That's right")
    expect(page.locator("#trouble")).to_be_empty()


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_prompt_book_13_cards_and_verdict_share_one_screen(page, club, size):
    page.set_viewport_size(size)
    for state in ("win-it.4s", "win-it.2h", "win-it.kh", "bid.5"):
        page.goto(f"{club}lessons/two/{state}.html")
        for part in page.locator(".prompt, .book .card, #hand .card, .verdict, .actions").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollHeight") <= size["height"]


def test_progress(page, club):
    lesson = page.locator("[data-course-lesson=one]")

    def solve(*wrong_first):
        page.goto(f"{club}lessons/one/win-it.html")
        for name in (*wrong_first, "KH"):
            card(page, name).click()
            expect(page).to_have_url(re.compile(name.lower()))
        page.locator("#next").click()
        expect(page.locator(".prompt")).to_contain_text("Cash")

    solve("AC")
    page.goto(club)
    expect(lesson).to_contain_text("1 of 2 solved")
    page.get_by_role("link", name="Continue").click()
    card(page, "AC").click()
    page.locator("#next").click()
    expect(lesson).to_contain_text("✓ Done")
    expect(lesson.get_by_role("link", name="Retry 1 exercise")).to_have_attribute("href", "win-it.html")
    solve()
    page.goto(club)
    expect(lesson).to_contain_text("Done without help")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reset my progress").click()
    expect(lesson).to_contain_text("2 exercises")


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ('{"lessons":{"one":{"steps":{"win-it":"clean","gone":"tried"},"at":"gone"}},"last":"one"}', "1 of 2 solved"),
        ('{"lessons":{"one":7},"drills":[]}', "2 exercises"),
        ("not json", "2 exercises"),
    ],
)
def test_stored_progress_of_version_1_opens_and_damage_does_no_harm(page, club, stored, shown):
    page.goto(club)
    page.evaluate("text => localStorage.setItem('spades-tutor.progress.1:/', text)", stored)
    page.reload()
    expect(page.locator("[data-course-lesson=one]")).to_contain_text(shown)


def test_the_four_colour_deck_is_remembered(page, club):
    page.goto(club)
    page.get_by_label("Four-colour deck").check()
    page.goto(f"{club}lessons/two/win-it.html")
    assert (
        len({card(page, name).evaluate("card => getComputedStyle(card).color") for name in ("AS", "KH", "QC", "JD")})
        == 4
    )


def test_drills_that_go_wrong_come_back_more_often(page, club):
    page.goto(f"{club}drills/v1/mixed/standard/1/")
    page.evaluate(
        "localStorage.setItem('spades-tutor.progress.1:/', JSON.stringify({drills: {score: Array(10).fill(0)}}))"
    )
    page.get_by_role("link", name="Show me").click()
    expect(page.locator("#next")).to_be_visible()
    numbers = page.evaluate("""() => Array.from({length: 100}, (_, index) => {
        Math.random = () => index / 100;
        document.body.dispatchEvent(new CustomEvent("htmx:afterSettle", {bubbles: true, detail: {elt: document.head}}));
        return Number(document.querySelector("[rel=next]").href.match(/(\\d+)\\/$/)[1]);
    })""")
    assert set(numbers) == {6, 7, 8, 9, 10}
    assert numbers.count(10) > numbers.count(6) > numbers.count(7)
    page.goto(f"{club}drills/")
    expect(page.locator("[data-drill-kind=legal]")).to_contain_text("0 of your last 1 right")


STATES = [
    "win-it.4s",
    "open",
    "win.east",
    "bid.5",
    "score.minus-167",
    "goal.kh",
    "spot.ks",
    "draw",
    "pass.as",
    "q.a",
    "recap",
]
PAGES = ["", "drills/", "rules/", "rules/sheet/", "rules/glossary/", "rules/questions/", "no-such-page"]


@pytest.mark.parametrize("path", PAGES + [f"lessons/two/{state}.html" for state in STATES])
def test_everyone_can_use_it(page, club, path):
    page.goto(club + path)
    assert_everyone_can_use(page)


def test_the_house_rules_sheet_prints_on_one_page(page, club):
    page.goto(f"{club}rules/sheet/?rules=kitchen-table~nil.100~blind_nil.200~blind_nil_behind.100~boston_bonus.50")
    for paper in ("Letter", "A4"):
        assert (
            len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=dict.fromkeys(("top", "bottom"), "1cm"))))
            == 1
        )
