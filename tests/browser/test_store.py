"""The visitor's store holds many games, under both hosts, and takes in the first release's cookies."""

from playwright.sync_api import expect

from tests.features.practice.support import BID_MADE

OLD_PAD = "pad=1&rules=standard&north=Ann&east=Bo&south=Cy&west=Di&hands=4.3.3.3-4.3.4.2"


def kept(page, kind):
    page.wait_for_load_state()
    return [thing["value"] for thing in page.evaluate("kind => tutorStore.things.all(kind)", kind)]


def test_released_cookies_move_into_the_store(page, server):
    cookies = [("house-rules-1", "jokers", ""), ("score-pad-1", OLD_PAD, "score/")]
    page.context.add_cookies([{"name": n, "value": v, "url": server + at, "httpOnly": True} for n, v, at in cookies])
    page.goto(f"{server}score/?new=yes")
    page.get_by_label("Team 1: player").fill("Zoe")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("#standings")).to_contain_text("Zoe")
    assert kept(page, "house-rules-1") == ["jokers"]
    new, old = kept(page, "score-pad-1")
    assert ("Zoe" in new, old) == (True, OLD_PAD)


def test_two_games_in_two_tabs_keep_their_own_drafts(page, home):
    tabs = {"Ann": page, "Bo": page.context.new_page()}
    for (name, tab), bid in zip(tabs.items(), "45", strict=True):
        tab.goto(f"{home}score/?new=yes")
        tab.get_by_label("Team 1: player").fill(name)
        tab.get_by_role("button", name="Start the game").click()
        tab.locator("#keys").get_by_role("button", name=bid, exact=True).click()
        expect(tab.get_by_label(f"{name}'s bid")).to_have_value(bid)
    for (name, tab), bid in zip(tabs.items(), "45", strict=True):
        tab.reload()
        expect(tab.get_by_label(f"{name}'s bid")).to_have_value(bid)


def test_a_new_practice_game_does_not_lose_the_last(page, home):
    page.goto(f"{home}practice/{BID_MADE}")
    page.locator("#card-3H").click()
    expect(page.locator("#hand [data-card]")).to_have_count(12)
    page.goto(f"{home}practice/")
    page.get_by_role("button", name="Deal a new game").click()
    page.locator("#bid-3").click()
    expect(page.locator("#bid-3")).to_have_count(0)
    page.goto(f"{home}practice/")
    page.locator("#earlier a").click()
    expect(page.locator("#hand [data-card]")).to_have_count(12)
