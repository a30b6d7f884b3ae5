"""A browser that last saw release 1.0.0 shows what it showed then."""

import re

from playwright.sync_api import expect

from tests.test_release_1_learner import COOKIE, GAME, LEARNER


def test_marks_drills_the_deck_and_the_game_outlive_an_upgrade(page, server):
    page.context.add_cookies([{**COOKIE, "domain": "127.0.0.1"}])
    page.goto(f"{server}drills/")
    page.evaluate("kept => Object.assign(localStorage, kept)", LEARNER["local_storage"])
    page.reload()
    expect(page.locator("[data-drill-kind] .result")).to_have_text(LEARNER["drills"])
    page.goto(server)
    expect(page.locator("html")).to_have_class(re.compile("four-colour"))
    expect(page.locator("#continue")).to_have_attribute("href", LEARNER["home"]["continue"])
    for place, words in enumerate(LEARNER["home"]["lessons"]):
        expect(page.locator("[data-course-lesson] .status").nth(place)).to_have_text(words, use_inner_text=True)
    page.goto(f"{server}practice/")  # scripts could not read that release's cookie
    page.get_by_role("button", name="Deal a new game").click()
    page.locator("#leave").click()
    expect(page.locator("#earlier a")).to_have_text(GAME["summary"])
