from playwright.sync_api import expect

from tests.browser.support import assert_everyone_can_use
from tests.support import run


def test_the_deal_comes_back_from_the_house_rules_page_under_the_new_rules(page, home):
    page.goto(f"{home}teach/make/")
    page.get_by_role("button", name="ace of hearts").click()
    expect(page.locator(".placed")).to_have_count(1)
    page.get_by_role("link", name="Other rules").click()
    page.wait_for_url("**/house-rules/?*")
    page.goto(f"{page.url}&rules=jokers")
    page.get_by_role("button", name="Use these rules").first.click()
    expect(page.get_by_role("button", name="big joker")).to_be_visible()
    expect(page.locator(".placed")).to_have_count(1)


def test_a_teacher_makes_a_book_then_downloads_and_presents_it(page, home, tmp_path):
    page.goto(f"{home}teach/make/")
    page.get_by_role("radio", name="West").check()
    page.get_by_role("button", name="ace of hearts").press("Enter")
    expect(page.get_by_role("button", name="ace of hearts, held by West")).to_be_focused()
    page.get_by_label("First lead").select_option("West")
    expect(page.locator("#leader [selected]")).to_have_text("West")
    page.get_by_role("button", name="Deal the rest at random").click()
    expect(page.locator(".placed")).to_have_count(16)
    assert_everyone_can_use(page)
    page.go_back()
    expect(page.locator(".placed")).to_have_count(1)
    page.go_forward()
    expect(page.locator(".placed")).to_have_count(16)

    page.get_by_role("button", name="Next: play the line").click()
    page.locator("#play-AH").click()
    page.locator("#remark-AH").fill("Is it <safe>?")
    page.get_by_label("Title").fill("An ace")
    page.get_by_role("button", name="Play this book for me").click()
    expect(page.locator(".book .card")).to_have_count(4)
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("An ace")
    assert_everyone_can_use(page)

    page.get_by_role("button", name="Next: present or share").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download YAML").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert (file.name, run("check", "--strict", file).exit_code) == ("an-ace.yaml", 0)
    assert "Is it &lt;safe>?" in file.read_text("utf-8")
    page.get_by_role("link", name="Share this deal").click()
    assert_everyone_can_use(page)
    page.goto(page.get_by_label("The link").input_value())
    expect(page.get_by_role("heading", level=1)).to_have_text("An ace")
