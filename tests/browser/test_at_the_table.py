import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_everyone_can_use

GAME = "score/?pad=1&rules=solo&north=Ann&east=Grandma+Wilhelmina&hands=3.b.4.5-5.0.3.5_3.3.3.3-4.3.3.3"


@pytest.fixture(scope="module")
def browser_context_args(browser_context_args):
    return {**browser_context_args, "has_touch": True}


def tap(page, *targets):
    """Each must be wholly on the screen already, with no scrolling by hand."""
    for target in targets:
        is_card = isinstance(target, str) and re.fullmatch(r"[2-9TJQKA][SHDC]|[BL]J", target)
        link = page.locator(f"#card-{target}") if is_card else page.get_by_role("link", name=target)
        page.wait_for_load_state()
        link.wait_for()  # by now a built page is hidden, if it is to be made again
        expect(link).to_be_in_viewport(ratio=1)
        before = page.locator("#referee").element_handle()
        link.tap()
        before.wait_for_element_state("hidden")


def keys(page, names):
    for name in names.split():
        page.keyboard.press(name)


def press(page, numbers):
    for key in numbers.split():
        page.locator("#keys").get_by_role("button", name=key, exact=True).tap()


def score(page, numbers):
    press(page, numbers)
    page.get_by_role("button", name="Score this hand").tap()
    page.wait_for_load_state()


def test_a_dispute_is_settled_in_seven_taps_and_shared(page, home):
    page.goto(f"{home}why/")
    tap(page, "4S", "9H", "JH", "3D", "KH", "6H", "That's all of them")
    expect(page.locator("#coach h2")).to_have_text("✕ Not allowed: follow suit")
    expect(page.locator("#coach")).to_be_in_viewport(ratio=1)
    expect(page.locator("#hand .lit")).to_have_count(2)
    expect(page.locator("#hand")).to_be_in_viewport(ratio=1)
    expect(page.locator("#announcer")).to_contain_text("West led a heart")
    page.get_by_role("link", name="Share this ruling").tap()
    expect(page.get_by_label("The link")).to_have_value(f"{home}why/?play=4S&table=9H+JH+3D&hand=KH+6H&rules=standard")
    page.go_back()
    expect(page.get_by_role("heading", name="Any hearts left in that hand?")).to_be_visible()


def test_a_renege_is_settled_and_taken_to_the_pad_in_five_taps(page, home):
    page.goto(f"{home}why/")
    page.get_by_role("link", name="A renege").tap()
    expect(page.get_by_role("heading", name="Which suit was led?")).to_be_visible()
    tap(page, re.compile("^A heart$"), re.compile("^A spade$"), "Yes, a heart")
    expect(page.locator("#coach h2")).to_have_text("✕ That is a renege")
    offer = page.get_by_role("link", name="Put it on the score pad")
    expect(offer).to_be_in_viewport(ratio=1)
    offer.tap()
    expect(page.get_by_text("No game is on the pad yet")).to_be_visible()


def test_a_dispute_is_settled_by_keyboard_and_a_slip_keeps_the_typing(page, home):
    page.goto(f"{home}why/")
    page.get_by_text("Type the cards instead").press("Enter")
    keys(page, "Tab A X Tab Tab 3 h Enter")
    field = page.get_by_label("The card in question", exact=True)
    expect(field).to_have_accessible_description(re.compile('"AX" is not a card'))
    expect(field).to_be_focused()
    field.fill("ace of spades")
    page.keyboard.press("Enter")
    expect(page.locator("[data-announce]")).to_be_focused()
    keys(page, "Tab Tab Enter")
    expect(page.locator("#coach")).to_contain_text("Nobody has broken spades yet")


def test_a_family_sets_its_rules_and_keeps_a_game_to_250_under_a_sub_path(page, under_a_path):
    page.goto(f"{under_a_path}score/")
    page.get_by_role("link", name="Change the rules").tap()
    page.get_by_role("radio", name="Joker-joker-deuce Both").tap()
    expect(page.locator("#chosen")).to_have_text("Joker-joker-deuce")
    page.locator("#target").get_by_label("250").check()
    expect(page.locator("#chosen")).to_have_text("Joker-joker-deuce, with games to 250")
    page.get_by_role("button", name="Use these rules").tap()
    for label, name in {"1: player": "Ann", "1: partner": "Cy", "2: player": "Bo", "2: partner": "Di"}.items():
        page.get_by_label(f"Team {label}").fill(name)
    page.get_by_role("button", name="Start the game").tap()
    totals = page.locator(".total")
    expect(page.get_by_role("button", name="Score this hand")).to_be_in_viewport(ratio=1)
    score(page, "4 3 3 3  4 4 3 2")
    expect(totals).to_have_text(["71", "−60"])
    press(page, "Nil 5 4 3")
    expect(page.locator("#sums")).to_have_text("Bids of 5 and 7")
    page.reload()
    expect(page.locator("#sums")).to_have_text("Bids of 5 and 7")
    score(page, "0 5 4 4")
    expect(totals).to_have_text(["221", "11"])
    page.locator("#hand-1 summary").tap()
    page.get_by_role("link", name="Correct hand 1").tap()
    expect(page.get_by_role("heading", name="Correct hand 1")).to_be_visible()  # the page before has the same boxes
    page.get_by_label("Cy's books").tap()
    press(page, "3")
    page.get_by_role("button", name="Save hand 1").tap()
    expect(page.locator("#won-error")).to_contain_text("add up to 12")
    page.get_by_label("Di's books").tap()
    press(page, "3")
    page.get_by_role("button", name="Save hand 1").tap()
    expect(totals).to_have_text(["220", "131"])
    page.goto(f"{under_a_path}score/")
    score(page, "2 2 4 4  2 2 5 4")
    expect(page.locator("#coach")).to_contain_text("Ann and Cy reach 250 and win the game with 260.")
    page.get_by_role("link", name="Settle a dispute").tap()
    expect(page.locator("#card-BJ")).to_be_visible()
    page.wait_for_load_state()
    assert page.evaluate("tutorStore.things.all('score-draft-2')") == []


def test_a_draft_in_the_first_format_is_restored(page, home):
    page.goto(f"{home}score/?pad=1&rules=two-player&north=Ann&south=Bo")
    draft = '{"hand":"1","players":"Ann, Bo","values":["6","nil","",""]}'
    page.evaluate("draft => localStorage.setItem('spades-tutor.score-draft.1', draft)", draft)
    page.reload()
    expect(page.get_by_label("Bo's bid")).to_have_value("nil")


def test_a_number_of_ones_own_picks_other(page, home):
    page.goto(f"{home}house-rules/")
    page.get_by_label("What score wins? Another number").fill("350")
    page.get_by_role("button", name="Use these rules").tap()
    expect(page.get_by_role("heading", name="Saved: Standard, with games to 350")).to_be_visible()


@pytest.mark.parametrize(
    "path",
    [
        "why/?rules=joker-joker-deuce&play=4S&table=9H&picking=table",
        "why/?play=AS&hand=3H&broken=no",
        "why/bid/?bid=14",
        "why/renege/?books=AH+5H+3S+9H/6H",
        "why/renege/?led=hearts&played=spades&since=hearts",
        "why/other/?about=game&over=yes&score-1=lots",
        "house-rules/?rules=whiz&blind_nil=200&next=why/",
        "rules/sheet/?saved=yes",
        "score/",
        GAME,
    ],
)
def test_everyone_can_use(page, server, path):
    page.goto(server + path)
    assert_everyone_can_use(page)


def test_cards_tapped_on_a_slow_line_all_count(page, server):
    page.goto(f"{server}why/")
    held = []
    page.route("**/why/?*", lambda route: held.append(route), times=1)
    for card in ("4S", "9H", "9H", "JH"):
        page.locator(f"#card-{card}").tap()
    expect(page.locator(".waiting")).to_have_count(3)
    held[0].continue_()
    expect(page).to_have_url(f"{server}why/?play=4S&table=9H+JH&picking=table&rules=standard")
    expect(page.locator(".waiting")).to_have_count(0)


def test_cards_can_be_tapped_again_after_the_line_has_failed(page, server):
    page.goto(f"{server}why/")
    page.route("**/why/?*", lambda route: route.abort(), times=1)
    page.locator("#card-4S").tap()
    expect(page.locator("#trouble")).to_contain_text("The connection was lost")
    expect(page.locator(".waiting")).to_have_count(0)
    page.locator("#card-KH").tap()
    expect(page.get_by_role("heading", name="Which card was led?")).to_be_visible()
