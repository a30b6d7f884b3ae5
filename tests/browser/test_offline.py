"""A built site that is saved for offline: with no server, rebuilt, beside another site, and when saving fails."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.file_host import FileHost
from tests.browser.support import assert_everyone_can_use, open_from_the_top_bar
from tests.sites import CONTENT, build_with_few_drills, write_site


def save(page, home):
    page.goto(home)
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("#saving-status")).to_contain_text("Saved")


def use_every_tool(page, home, name):
    page.goto(f"{home}why/")
    for card in ("4S", "9H"):
        page.locator(f"#card-{card}").click()
    page.get_by_role("link", name="came next").click()
    expect(page.get_by_role("heading", name="Any hearts left")).to_be_visible()  # the question before has a K♥ too
    page.locator("#card-KH").click()
    page.get_by_role("link", name="That's all of them").click()
    expect(page.locator("#coach")).to_contain_text("Not allowed: follow suit")

    page.get_by_role("link", name="House rules").click()
    page.locator("#target").get_by_label("250").check()
    page.get_by_role("button", name="Use these rules").click()
    expect(page.get_by_role("heading", name="Saved: Standard, with games to 250")).to_be_visible()

    open_from_the_top_bar(page, "Play", "Practice")
    page.get_by_role("button", name="Deal a new game").click()
    page.locator("#hint").click()
    expect(page.locator("#coach")).to_contain_text("I would bid")

    page.locator("#menu").click()
    page.get_by_role("link", name="New game", exact=True).click()
    open_from_the_top_bar(page, "Teach", "Teach")
    page.get_by_role("link", name="Make").first.click()
    page.get_by_role("button", name="Deal the rest at random").click()
    expect(page.locator(".placed")).to_have_count(16)

    page.goto(f"{home}score/?new=yes")
    page.get_by_label("Team 1: player").fill(name)
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("#standings")).to_contain_text(name)
    expect(page.locator("#sums")).to_have_text("Playing to 250")


def test_every_tool_goes_on_when_the_server_has_stopped(page, host, built, site):
    host.cache_control = "no-store"
    use_every_tool(page, built, "Ann")
    save(page, built)
    assert_everyone_can_use(page)
    host.stop()
    tab = page.context.new_page()
    page.close()
    tab.goto(f"{built}score/")
    expect(tab.locator("#standings")).to_contain_text("Ann")
    use_every_tool(tab, built, "Bo")
    for name, lesson in site.listed.items():
        tab.goto(f"{built}lessons/{name}/")
        expect(tab.locator("h1")).to_have_text(lesson.title)
    tab.goto(f"{built}drills/v1/legal/jokers/4321/")
    expect(tab.locator("#player")).to_have_attribute("data-number", "4321")
    tab.goto(f"{built}teach/paper/book-renege/key.html")
    expect(tab.locator(".answer").first).to_have_text("The 3♠")


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Two builds of a club's site, which differ in their title and their rules."""
    folder = tmp_path_factory.mktemp("editions")
    for name, rules in (("Old", "standard"), ("New", "kitchen-table")):
        site = write_site(folder / "site", content=f"{CONTENT.replace('Club', name)}rules: {rules}\n")
        (site / "lessons" / "one.yaml").write_text("title: One\nsteps: [{say: Hello.}]\n")
        build_with_few_drills(site, folder / name, "--compact")
    return folder


@pytest.fixture
def club(editions, tmp_path, context, compiled_code):
    shutil.copytree(editions / "Old", tmp_path / "club")
    with FileHost(tmp_path) as host:
        compiled_code.give_to(context, host, "club")
        yield host


def publish_again(editions, club):
    shutil.rmtree(club.folder / "club")
    shutil.copytree(editions / "New", club.folder / "club", copy_function=shutil.copyfile)


def wait_for_the_new_build(page):
    page.evaluate("navigator.serviceWorker.ready.then((registration) => { window.watched = registration; })")
    page.wait_for_function("() => watched.waiting")


def test_a_rebuilt_site_comes_whole_and_never_in_the_middle_of_a_hand(page, editions, club):
    home = f"{club.address}club/"
    save(page, home)
    publish_again(editions, club)
    page.goto(f"{home}why/?play=4S&picking=table")
    wait_for_the_new_build(page)
    second = page.context.new_page()
    second.goto(home)
    page.locator("#card-9H").click()
    expect(page).to_have_url(f"{home}why/?play=4S&picking=table&table=9H&rules=standard")
    for tab in (page, second):
        expect(tab).to_have_title(re.compile("Old"))
    second.close()
    page.goto(home)
    expect(page).to_have_title(re.compile("New"))
    club.stop()
    page.goto(f"{home}why/?play=4S")
    expect(page.locator("main")).to_contain_text("Kitchen table")


def test_an_update_that_is_cut_short_leaves_the_old_site_whole(page, editions, club):
    home = f"{club.address}club/"
    save(page, home)
    publish_again(editions, club)
    club.cut_short = "/app-"
    page.goto(home)
    page.evaluate("""async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (registration.installing) await new Promise((again) => setTimeout(again, 50));
    }""")
    assert [path for path in club.asked if "/app-" in path][-1] != next(path for path in club.asked if "/app-" in path)
    club.stop()
    page.goto(f"{home}why/?play=4S&table=9H&hand=KH")
    expect(page.locator("#coach")).to_be_visible()
    expect(page).to_have_title(re.compile("Old"))


def test_two_sites_on_one_host_keep_their_own_things(page, editions, club, compiled_code):
    shutil.copytree(editions / "New", club.folder / "club" / "juniors")
    compiled_code.give_to(page.context, club, "club/juniors")
    outer, inner = f"{club.address}club/", f"{club.address}club/juniors/"
    save(page, outer)
    page.goto(f"{outer}score/")
    page.get_by_label("Team 1: player").fill("Ann")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("#standings")).to_be_visible()
    save(page, inner)
    club.stop()
    page.goto(f"{inner}score/")
    expect(page).to_have_title(re.compile("New"))
    expect(page.get_by_label("Team 1: player")).to_have_value("")
    page.goto(f"{outer}score/")
    expect(page.locator("#standings")).to_contain_text("Ann")


def test_saving_says_what_stopped_it_and_then_goes_on(page, club):
    home, status = f"{club.address}club/", page.locator("#saving-status")
    club.cut_short = "numpy"
    page.goto(home)
    page.get_by_role("button", name="Save for offline").click()
    expect(status).to_contain_text("connection was lost")
    club.cut_short = None
    devtools, origin = page.context.new_cdp_session(page), club.address.rstrip("/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.get_by_role("button", name="Save for offline").click()
    expect(status).to_contain_text("no room")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    save(page, home)


def test_where_nothing_can_be_kept_the_tools_work_and_say_so(page, club):
    page.add_init_script("""
      Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
      delete Navigator.prototype.serviceWorker;
    """)
    page.goto(f"{club.address}club/")
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("#saving-status")).to_contain_text("private window")
    open_from_the_top_bar(page, "At the table", "Score")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("#trouble")).to_contain_text("not keeping your game")
    expect(page.locator("#standings")).to_be_visible()
