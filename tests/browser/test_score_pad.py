"""The score pad with JavaScript: five taps, drafts, many games, and the file."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_everyone_can_use

THREE_HANDS = "score/?pad=2&id=0a1b2c3d&rules=kitchen-table&north=Ann&dealer=west&hands=6.5-7.6_4.4-7.6_5.5-6.7"


@pytest.fixture(scope="module")
def browser_context_args(browser_context_args):
    return {**browser_context_args, "has_touch": True}


def start(page, address, name):
    page.goto(address)
    page.get_by_label("Team 1: player").fill(name)
    button(page, "Start the game").tap()
    expect(page.locator("#standings")).to_contain_text(name)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    """Each must be wholly on the screen already."""
    for name in names:
        expect(button(page, name)).to_be_in_viewport(ratio=1)
        button(page, name).tap()


def score(page, *numbers):
    hands = page.locator("#hands details").count()
    tap(page, *numbers, "Score this hand")
    expect(page.locator("#hands details")).to_have_count(hands + 1)


def test_a_family_keeps_two_games_by_team_and_loses_neither(page, under_a_path, tmp_path):
    new_game, games = f"{under_a_path}score/?rules=kitchen-table", page.locator("#games .panel")
    start(page, new_game, "Ann")
    tap(page, "6", "5", "Save the bids")
    expect(page.locator("#sums")).to_have_text("The bids are saved")
    score(page, "7")
    expect(page.locator(".total")).to_have_text(["61", "51"])
    expect(page.locator("[data-row]").first).to_have_attribute("inputmode", "none")
    after_one = page.url
    score(page, "4", "4", "7", "6")
    score(page, "5", "5", "6")
    tap(page, "9")
    start(page, new_game, "Zoe")
    expect(page.locator("[data-row]").first).to_have_value("")

    page.goto(after_one)
    tap(page, "4", "5", "8", "Score this hand")
    expect(page.locator("#moved-on")).to_contain_text("has 3 hands")
    button(page, "Score this hand").tap()
    expect(page.locator("#hands details")).to_have_count(4)

    page.get_by_role("link", name="All your games").tap()
    expect(games).to_contain_text(["4 hands so far", "Zoe"])
    with page.expect_download() as download:
        page.get_by_role("link", name="Export to a file").tap()
    download.value.save_as(tmp_path / "games.txt")
    page.get_by_role("button", name="Delete Zoe").tap()
    page.get_by_role("button", name="Undo Zoe").press("Enter")  # a second tap so soon would be half of a double tap
    expect(page.get_by_role("button", name="Delete Zoe")).to_be_visible()
    page.get_by_role("button", name="Delete Ann").tap()
    expect(page.get_by_role("button", name="Undo Ann")).to_be_visible()
    page.reload()
    expect(games).to_have_count(1)
    expect(games).to_contain_text(["Zoe"])
    expect(games).to_be_visible()  # a built page is hidden while it is made again, and a file given to it would be lost
    page.get_by_label("Import a file").set_input_files(tmp_path / "games.txt")
    expect(page.locator("#imported")).to_have_text("1 game added. 1 game already here.")
    expect(games).to_contain_text(["Zoe", "4 hands so far"])


def test_a_filled_in_hand_outlives_a_cancelled_correction_and_a_removal(page, server):
    page.goto(server + THREE_HANDS)
    tap(page, "8", "4", "9")
    boxes = page.locator("[data-row]")
    for way_out in ("Cancel", "Remove this hand"):
        page.get_by_role("link", name="Correct hand 3").tap()
        page.get_by_text(way_out).tap()
        for index, value in enumerate("8494"):
            expect(boxes.nth(index)).to_have_value(value)
    button(page, "Undo").tap()
    expect(page.get_by_role("heading", name="Hand 4")).to_be_visible()
    expect(boxes.first).to_have_value("8")


def test_bids_typed_by_team_are_still_there_after_a_dispute_and_back_is_no_trap(page, server):
    start(page, f"{server}score/?rules=standard", "Ann")
    page.get_by_role("link", name="By team").tap()
    tap(page, "6", "5")
    page.goto(f"{server}why/winner/?book=AS+2S+5S+9S")
    page.get_by_role("link", name="Back to the score pad").tap()
    expect(page.get_by_label("Ann and South's bid")).to_have_value("6")
    page.go_back()
    expect(page.get_by_role("heading", name="Who won this book?")).to_be_visible()


def test_a_double_tap_on_the_books_does_not_swap_them(page, server):
    page.goto(server + THREE_HANDS)
    tap(page, "6", "5", "7", "7")
    expect(page.locator("#sums")).to_have_text("14 books is 1 too many")
    page.get_by_label("East and West's books").tap()
    tap(page, "5")
    expect(page.get_by_label("Ann and South's books")).to_have_value("8")


def test_a_blind_bid_and_a_nil_need_no_keyboard(page, server):
    start(page, f"{server}score/?rules=standard~blind_bid.6", "Ann")
    page.get_by_role("link", name="By team").tap()
    score(page, "Blind bid", "6", "5", "7")
    expect(page.locator(".total")).to_have_text(["121", "51"])
    tap(page, "Nil")
    expect(page.get_by_role("textbox", name="Ann's bid")).to_be_visible()


def test_more_games_than_one_batch_come_in_from_a_file_and_are_all_listed(page, server, tmp_path):
    lines = [f"pad=2&id={number:08x}&rules=standard&hands=6.5-7.6" for number in range(45)]
    (tmp_path / "games.txt").write_text("\n".join(["Spades Tutor games, format 1", *lines, "pad=2&id=1"]))
    page.goto(f"{server}score/games/")
    page.get_by_label("Import a file").set_input_files(tmp_path / "games.txt")
    expect(page.locator("#imported")).to_contain_text("45 games added. 1 game left out.Line 47")
    expect(page.locator("#games .panel")).to_have_count(45)


@pytest.mark.parametrize("rules", ["standard", "solo", "three-player"])
def test_christopher_fits_on_one_line(page, server, rules):
    hands = "6.5.6-6.5.6" if rules == "three-player" else "3.3.3.3-4.3.3.3"
    page.goto(f"{server}score/?pad=2&id=1&rules={rules}&east=Christopher&south=Christopher&hands={hands}")
    lines = """name => {
        const text = document.createRange();
        text.setStart(name.firstChild, name.textContent.indexOf("Christopher"));
        text.setEnd(name.firstChild, text.startOffset + "Christopher".length);
        return name.scrollWidth > name.clientWidth ? 0 : text.getClientRects().length;
    }"""
    names = page.locator("thead th, .standings .name, div.columns span").filter(has_text="Christopher").all()
    assert [name.evaluate(lines) for name in names] == [1] * 6


def test_everyone_can_use_the_list_the_renege_and_the_adjustment(page, server):
    page.goto(f"{server}{THREE_HANDS}&edit=adjust")
    assert_everyone_can_use(page)
    start(page, f"{server}score/", "Ann")
    for path in ("score/?renege=ask", "score/games/"):
        page.goto(server + path)
        assert_everyone_can_use(page)
