"""Pasting a hand under the referee, as a visitor does it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_everyone_can_use
from tests.records import RENEGE


@pytest.mark.parametrize("home", ["server", "visited"], indirect=True)  # its own Python, to see what that fetches
def test_a_bad_paste_then_a_file_the_rulings_and_a_review(page, home):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{home}why/hand/")
    box, ask = page.get_by_label("The hand"), page.get_by_role("button", name="Rule on every card")
    box.fill(bad := RENEGE.replace("Pim 9♣", "Pim 8♣"))
    ask.click()
    expect(page.locator("#text-error")).to_contain_text("Line 6: Pim plays the 8♣")
    expect(box).to_have_value(bad)
    assert_everyone_can_use(page)

    expect(page.get_by_label("Or pick a file")).to_be_visible()
    page.get_by_label("Or pick a file").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": RENEGE.encode("utf-16")}
    )
    expect(box).to_have_value(RENEGE)
    ask.click()
    expect(page.locator("#verdict")).to_contain_text("1 card broke a rule")
    page.get_by_role("link", name="Next card").click()
    expect(page.locator("#coach")).to_contain_text("Pim plays the A♦")
    assert_everyone_can_use(page)
    assert not [address for address in fetched if "numpy" in address]

    page.get_by_role("link", name="Pim", exact=True).click()
    expect(page.locator("#choices")).to_contain_text("You bid 4.")
    assert_everyone_can_use(page)
    page.get_by_role("link", name="Back to the rulings").click()
    page.get_by_role("link", name="Back to the box").click()
    expect(box).to_have_value(RENEGE)
