import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.engine.longest_rules import LONGEST_RULES
from tutor.engine.options import parse_rules_code, rules_code

WORDIEST = replace(
    parse_rules_code("kitchen-table~jokers.joker-joker-deuce-deuce"),
    target=350,
    mercy=-150,
    nil=50,
    nil_books="unpaid-bags",
    blind_nil=150,
    blind_nil_pass=2,
    blind_nil_behind=100,
    bag_points=-1,
    bag_limit=5,
    bag_penalty=50,
    set_cost="missed",
    boston_bonus=100,
    forced_lead_breaks=False,
    first_lead="lowest-club",
    renege="give-three",
    sets_lose=3,
    sets_in_a_row_lose=2,
    blind_bid=6,
    bid_boston=500,
    ten_made=150,
    ten_missed=150,
    first_hand="bids-itself",
    short_first_hand="set",
    min_table_bid=11,
    misdeal="either",
    nil_pass=2,
    first_book="lowest-clubs",
)


def test_a_host_answers_picks_a_set_and_gets_a_sheet_to_pass_round(page, under_a_path):
    page.goto(f"{under_a_path}house-rules/")
    page.locator("#target").get_by_label("250").check()
    page.get_by_role("radio", name="Kitchen table").check()
    expect(page.locator("#kept")).to_contain_text("games to 250")
    expect(page.locator("#nil").get_by_label("No nil")).to_be_checked()
    page.reload()
    expect(page.locator("#chosen")).to_have_text("Kitchen table, with games to 250")
    page.get_by_text("Other games").click()
    page.get_by_role("radio", name="Solo Four").check()
    expect(page.locator("#min_team_bid")).to_be_hidden()
    page.locator("#nil").get_by_label("No nil").check()
    page.get_by_role("radio", name="Whiz Bid").check()
    expect(page.locator("#nil-error")).to_contain_text("it needs nil")
    page.locator("#nil").get_by_label("100").check()
    expect(page.locator("#nil-error")).to_have_count(0)
    page.get_by_label("What score wins? Another number").fill("350")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Saved: Whiz, with games to 350")).to_be_visible()
    address = page.locator("#qr-code").get_attribute("data-address")
    assert address.startswith(f"{under_a_path}rules/sheet/?rules=")
    page.evaluate("localStorage.clear()")
    page.context.clear_cookies()
    page.goto(address)
    expect(page.locator(".house-sheet")).to_contain_text("Play to 350")


def test_a_sheet_that_was_built_ahead_gets_its_qr_code(page, visited):
    page.goto(f"{visited}rules/sheet/")
    expect(page.locator("#qr-code")).to_have_attribute("data-address", f"{visited}rules/sheet/?rules=standard")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("rules", [WORDIEST, LONGEST_RULES], ids=["wordiest", "longest code"])
def test_the_sheet_prints_on_one_page_with_every_option_changed(page, server, rules, paper):
    page.goto(f"{server}rules/sheet/?rules={rules_code(rules)}")
    expect(page.locator("#qr-code svg")).to_be_visible()
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
