import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.file_host import FileHost
from tests.browser.support import assert_everyone_can_use
from tests.sites import build_with_few_drills
from tests.support import run, serve_command
from tutor.features.maker.codes import code_of


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def settled(page):
    expect(page.locator("#maker")).to_have_attribute("aria-busy", "false")


def go_to(page, stage):
    page.locator(f"#go-{stage}").click()
    expect(page.locator(f"#stage-{stage}")).to_be_visible()


@pytest.fixture
def editor(page, server):
    page.goto(f"{server}teach/make/")
    settled(page)
    return page


def test_a_three_step_lesson_is_made_saved_built_and_played(page, tmp_path):
    club = tmp_path / "club"
    club.mkdir()
    (club / "content.yaml").write_text("title: Club\nbooks: []\nunits:\n  - title: First\n    lessons: [one]\n")
    (club / "lessons").mkdir()
    (club / "lessons" / "one.yaml").write_text("title: One\nsteps:\n  - say: Hello\n")
    with serve_command(club, "--watch", "--data", tmp_path / "data") as (_, address):
        page.goto(f"{address}teach/make/")
        page.get_by_label("Title").fill("Our first cut")
        for seat, cards in {"North": "4H 9C", "East": "7H JC", "South": "3S 5C", "West": "AH KC"}.items():
            page.get_by_role("radio", name=seat).check()
            for card in cards.split():
                page.locator(f"#card-{card}").click()
        page.get_by_label("First lead").select_option("West")
        go_to(page, "play")
        for card in ("AH", "4H", "7H"):
            page.locator(f"#card-{card}").click()
        go_to(page, "ask")
        tap(page, "Play a card")
        expect(page.locator("#flaws-task")).to_contain_text("No right answer")
        page.locator("#card-3S").click()
        page.get_by_label("Prompt", exact=True).fill("Can you win: yes or no?")
        page.get_by_label("Hints").fill("Think of spades.")
        settled(page)
        assert_everyone_can_use(page)

        tap(page, "Add a step")
        tap(page, "Play on from here")
        tap(page, "Play this book for me")
        go_to(page, "ask")
        tap(page, "Say who wins")
        expect(page.locator("#worked-out")).to_contain_text("West")

        tap(page, "Add a step")
        go_to(page, "ask")
        tap(page, "Choose")
        page.get_by_label("Answers to choose from").fill("Hearts\nSpades")
        tap(page, "Spades")
        page.get_by_label("Prompt", exact=True).fill("Which suit is trump?")
        tap(page, "Preview")
        expect(page.locator(".prompt")).to_have_text("Which suit is trump?")
        page.get_by_role("link", name="Back to the editor").click()

        tap(page, "Save")
        tap(page, "Save in the site")
        expect(page.locator("#problem")).to_contain_text("It is listed in “First”")
        assert_everyone_can_use(page)

    assert run("check", "--strict", club).exit_code == 0
    build_with_few_drills(club, tmp_path / "www", "--compact")
    with FileHost(tmp_path / "www") as host:
        page.goto(host.address)
        page.get_by_role("link", name="Our first cut").click()
        page.get_by_role("link", name="Hint").click()
        expect(page.locator("#coach")).to_contain_text("Think of spades.")
        for answer in ("three of spades", "West", "Spades"):
            page.locator("#player").get_by_role("link", name=answer, exact=True).click()
            expect(page.locator("#coach")).to_contain_text("That's right")
            page.get_by_role("link", name="Next").click()
        expect(page.get_by_text("End of the lesson")).to_be_visible()


def test_a_teacher_makes_a_book_then_downloads_shares_and_presents_it(page, home, tmp_path):
    page.goto(f"{home}teach/make/")
    page.get_by_role("radio", name="West").check()
    page.get_by_role("button", name="ace of hearts").press("Enter")
    expect(page.get_by_role("button", name="ace of hearts, held by West")).to_be_focused()
    page.get_by_label("First lead").select_option("West")
    tap(page, "Deal the rest at random")
    expect(page.locator(".placed")).to_have_count(16)
    assert_everyone_can_use(page)

    page.get_by_role("link", name="Other rules").click()
    page.locator("#target").get_by_label("250").check()
    page.get_by_role("button", name="Use these rules").first.click()
    expect(page.locator("#field-rules [selected]")).to_contain_text("250")
    settled(page)
    tap(page, "Undo")
    expect(page.locator("#field-rules [selected]")).to_have_text("Standard")

    tap(page, "Next: play the cards")
    page.locator("#play-AH").click()
    page.get_by_label("Remark on the").fill("Is it <safe>?")
    page.get_by_label("Title").fill("An ace")
    tap(page, "Play this book for me")
    expect(page.locator(".book .card")).to_have_count(4)
    tap(page, "Present or share")
    with page.expect_download() as download:
        tap(page, "Download the file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert (file.name, run("check", "--strict", file).exit_code) == ("an-ace.yaml", 0)
    assert "Is it <safe>?" in file.read_text("utf-8")

    page.get_by_role("link", name="Share its link").click()
    page.goto(page.get_by_label("The link").input_value())
    page.get_by_role("link", name="First card").click()
    expect(page.locator("#coach")).to_contain_text("Is it <safe>?")
    assert_everyone_can_use(page)
    page.get_by_role("link", name="Present").click()
    expect(page.locator(".presenting h1")).to_have_text("An ace")
    page.get_by_role("link", name="Edit").click()
    expect(page).to_have_url(re.compile("#"))  # the draft that it was made from, and no second one
    tap(page, "Open")
    expect(page.locator("#drafts li")).to_have_count(1)

    page.get_by_label("Open a file").set_input_files(file)
    expect(page.locator("#stage-ask")).to_be_visible()
    go_to(page, "play")
    tap(page, "Take back a card")
    go_to(page, "ask")
    tap(page, "Play a card")
    page.get_by_role("button", name="Coach, which cards are good?").click()
    expect(page.locator("#coach")).to_contain_text("the best")
    tap(page, "Open")
    expect(page.locator("#drafts li")).to_have_count(2)


def test_taps_and_words_wait_for_a_slow_line_and_one_that_is_down(editor):
    held = []
    editor.route("**/teach/make/", lambda route: held.append(route))
    with editor.expect_request("**/teach/make/"):
        editor.locator("#card-AS").click()
    editor.locator("#card-KS").dblclick()
    editor.get_by_role("radio", name="West").check()
    editor.locator("#card-QS").click()
    editor.get_by_label("Title").fill("Slow")
    held.pop().abort()
    expect(editor.locator("#trouble")).to_contain_text("Your changes are waiting")
    editor.unroute("**/teach/make/")
    expect(editor.locator(".placed i")).to_have_text(["S", "S", "W"])
    expect(editor.locator("#maker")).to_have_attribute("data-title", "Slow")
    expect(editor.get_by_label("Title")).to_be_focused()
    expect(editor.locator("#trouble")).to_be_empty()


def test_words_survive_a_reload_back_and_a_second_tab(editor, server):
    go_to(editor, "ask")
    editor.route("**/teach/make/", lambda route: route.abort() if route.request.method == "POST" else route.continue_())
    editor.get_by_label("Prompt", exact=True).fill("Never sent")
    editor.goto(f"{server}rules/")
    editor.unroute("**/teach/make/")
    editor.go_back()
    expect(editor.locator("#step-1")).to_contain_text("Never sent")
    settled(editor)

    other = editor.context.new_page()
    other.goto(editor.url)
    expect(other.locator("#step-1")).to_contain_text("Never sent")
    settled(other)
    editor.wait_for_function("at => tutorDrafts.all()[0].at >= at", arg=other.evaluate("tutorDrafts.all()[0].at"))
    held = []
    editor.route("**/teach/make/", lambda route: route.continue_() if held else held.append(route))
    with editor.expect_request("**/teach/make/"):
        editor.get_by_label("Prompt", exact=True).fill("From the first tab")
    expect(editor.locator("#maker")).to_have_attribute("aria-busy", "true")
    other.wait_for_function("() => tutorDrafts.all()[0].words")
    other.get_by_label("Title").fill("From the other tab")
    editor.wait_for_function("() => tutorDrafts.all()[0].title === 'From the other tab'")
    held[0].continue_()  # its reply knows nothing of the new title
    for tab in (editor, other):
        expect(tab.locator("#maker")).to_have_attribute("data-title", "From the other tab")
        expect(tab.locator("#step-1")).to_contain_text("From the first tab")
    other.close()

    tap(editor, "Remove")
    expect(editor.locator("#problem")).to_contain_text("Step 1 is removed")
    editor.reload()
    settled(editor)
    tap(editor, "Undo")
    expect(editor.get_by_label("Prompt", exact=True)).to_have_value("From the first tab")
    tap(editor, "Redo")
    expect(editor.get_by_label("Prompt", exact=True)).to_have_value("")


# Storage takes a moment to carry a change to another tab. This makes that moment last until the tab has saved its own.
SEE_NO_OTHER_TAB = """() => {
    const { things } = tutorStore;
    const { all, change } = things;
    const seen = all("lesson-draft-1");
    things.all = () => seen;
    things.change = (changes) => Object.assign(things, { all, change }).change(changes);
}"""


@pytest.mark.parametrize("overwrites", ["with a tap", "with words"])
def test_two_tabs_that_change_a_draft_at_the_same_instant_keep_both_changes(editor, overwrites):
    editor.locator("#card-AS").click()
    expect(editor).to_have_url(re.compile("#"))
    other = editor.context.new_page()
    other.goto(editor.url)
    expect(other.locator(".placed")).to_have_count(1)
    settled(other)
    other.evaluate(SEE_NO_OTHER_TAB)
    editor.get_by_role("radio", name="West").check()
    editor.locator("#card-KS").click()
    editor.get_by_role("radio", name="North").check()
    expect(editor.locator(".placed")).to_have_count(2)
    settled(editor)
    if overwrites == "with a tap":
        other.get_by_label("First lead").select_option("East")
    else:
        other.get_by_label("Title").fill("Both")
    for tab in (editor, other):
        expect(tab.locator(".placed i")).to_have_text(["S", "W"])
        if overwrites == "with a tap":
            expect(tab.get_by_label("First lead")).to_have_value("east")
        else:
            expect(tab.get_by_label("Title")).to_have_value("Both")
    expect(editor.get_by_role("radio", name="North")).to_be_checked()


def test_undo_leaves_cards_that_are_typed_and_not_yet_added(editor):
    editor.locator("#card-AS").click()
    expect(editor.locator(".placed")).to_have_count(1)
    editor.get_by_label("Or type them").fill("KH")
    tap(editor, "Undo")
    expect(editor.locator(".placed")).to_have_count(0)
    expect(editor.get_by_label("Or type them")).to_have_value("KH")


def test_a_kept_draft_of_version_1_is_listed_opened_deleted_and_put_back(editor, server):
    state = {"draft": code_of("title: Hello\nsteps: [say: Hi]"), "file": "", "version": "", "step": "1", "stage": "ask"}
    words = {"step": "1", "fields": {"set:say": "Not yet sent"}}
    draft = json.dumps({"state": state, "title": "Hello", "steps": 1, "words": words})
    thing = {"kind": "lesson-draft-1", "id": "abc123", "value": draft, "at": 1898856009184}
    editor.evaluate("thing => tutorStore.write('spades-tutor.things.1:/:lesson-draft-1/abc123', thing)", thing)
    tap(editor, "Open")
    tap(editor, "Delete Hello")
    assert_everyone_can_use(editor)
    tap(editor, "Put it back Hello")
    editor.get_by_role("link", name="Hello").click()
    expect(editor.get_by_label("Prompt", exact=True)).to_have_value("Not yet sent")
