"""Progress moves between devices by file or QR code, and merges."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.learner import answer_drill, finish_the_course, on_day, stored
from tests.browser.support import assert_everyone_can_use
from tests.support import DATA

BUSY = """(seed) => {
    const ideas = ["nil", "bags", "setting-them"];
    for (let n = seed; n < seed + 24; n++) {
        const outcome = ["right", "missed", "hinted"][(n + seed) % 3];
        tutorProgress.record({ key: `puzzle/${n}`, outcome, idea: ideas[n % 3], level: 1 + (n % 5) });
        tutorProgress.recordHand({ key: `practice/${n}`, bid: n % 5, books: (n + seed) % 6, bags: n % 3 });
        if (n % 8 === 0) tutorProgress.record({ key: `drill/${seed}/${n}`, outcome, idea: "legal" });
    }
}"""


@pytest.fixture
def other(new_context, server):
    page = new_context().new_page()
    on_day(page, 1)
    page.goto(f"{server}progress/")
    return page


def add_file(page, path):
    page.evaluate("document.getElementById('arrival').textContent = ''")
    page.locator("#file").set_input_files(path)
    expect(page.locator("#arrival")).not_to_be_empty()
    return page.locator("#arrival").inner_text()


def by_file(source, target):
    with source.expect_download() as download:
        source.get_by_role("button", name="Save to a file").click()
    return add_file(target, download.value.path())


def links_of(page):
    page.get_by_role("button", name="Show a QR code").click()
    links = [page.locator("#code figure").get_attribute("data-address")]
    while page.locator("#next-code").is_enabled():
        page.locator("#next-code").click()
        links.append(page.locator("#code figure").get_attribute("data-address"))
    page.reload()
    return links


def add_link(page, link):
    page.goto(link)
    page.get_by_role("button", name="Add it to this device").click()
    return page.locator("#arrival").inner_text()


def by_code(source, target):
    return " ".join([add_link(target, link) for link in reversed(links_of(source))])


@pytest.mark.parametrize("move", [by_file, by_code])
def test_merging_keeps_both_records_and_doing_it_again_changes_nothing(page, other, server, move):
    on_day(page, 0)
    page.goto(f"{server}progress/")
    add_file(page, DATA / "progress-1.json")
    page.evaluate(BUSY, 0)
    other.evaluate("tutorProgress.change((progress) => { progress.drills.legal = [0, 0, 0, 0, 0, 0, 0, 1]; })")
    other.evaluate(BUSY, 13)
    other.goto(f"{server}lessons/following-suit/win-it.html")
    other.locator("#hand [data-card=KH]").click()
    other.locator("#next").wait_for()
    other.goto(f"{server}progress/")
    assert "Added" in move(page, other)
    assert "Added" in move(other, page)
    merged = stored(page)
    assert merged == stored(other)
    assert len([result for result in merged["results"] if result["source"] == "puzzle"]) == 37
    assert merged["lessons"]["following-suit"] == {
        "at": "a-shame",
        "steps": dict.fromkeys(("your-turn", "win-it", "a-shame"), "clean"),
    }
    assert "Added" not in move(page, other) + move(other, page)
    assert merged == stored(page) == stored(other)


def test_a_whole_course_moves_in_a_few_codes(page, other, server):
    page.goto(f"{server}progress/")
    finish_the_course(page)
    links = links_of(page)
    assert len(links) <= 3
    for link in links:
        add_link(other, link)
    assert stored(other) == stored(page)
    expect(other.get_by_role("link", name="Print your certificate")).to_be_visible()
    assert_everyone_can_use(other)


def test_a_file_and_a_code_of_version_1_still_open(page, other, server):
    page.goto(f"{server}progress/")
    example = json.loads((DATA / "progress-file-1.json").read_text("utf-8"))
    add_file(page, DATA / "progress-file-1.json")
    add_link(other, f"{server}progress/#add={(DATA / 'progress-code-1.txt').read_text('utf-8').strip()}")
    for device in (page, other):
        assert all(stored(device)[part] == example[part] for part in ("last", "drills", "reviews", "results"))
    assert stored(page)["lessons"] == example["lessons"]


def test_bad_files_and_codes_name_the_cause_and_change_nothing(page, server, tmp_path):
    page.goto(f"{server}drills/v1/legal/standard/1/")
    answer_drill(page)
    page.goto(f"{server}progress/")
    before, (link,) = stored(page), links_of(page)
    nonsense = {"lessons": {"bags": 7, "__proto__": {}}, "drills": [], "results": [None, {"id": 3}], "reviews": "x"}
    outside = {"id": "position/a", "passed": "1", "due": 0, "at": 1, "href": "//example.org/"}
    for text, words in (
        ("", "not a whole progress file"),
        ('{"lessons": {"bags": ', "not a whole progress file"),
        ('{"format": "other", "lessons": {}}', "not a whole progress file"),
        ('{"format": "spades-tutor-progress", "version": 2}', "newer"),
        (json.dumps(nonsense), "already has"),
        (json.dumps({"lessons": {}, "reviews": [outside]}), "already has"),
    ):
        (tmp_path / "given.json").write_text(text)
        assert words in add_file(page, tmp_path / "given.json")
    for bad, words in ((link[:-9], "cut short"), (link.replace("add=1.", "add=2."), "newer")):
        page.goto(bad)
        expect(page.locator("#arrival")).to_contain_text(words)
    assert stored(page) == before


def test_a_full_browser_says_so(page, server):
    page.goto(f"{server}progress/")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }")
    assert "did not keep" in add_file(page, DATA / "progress-1.json")


def test_review_charts_and_codes_work_on_a_built_site_with_no_signal(page, visited, new_context):
    on_day(page, 0)
    page.goto(visited)
    page.get_by_role("button", name="Save for offline").click()
    page.locator("html[data-offline=ready]").wait_for()
    page.context.set_offline(True)
    for number in (1, 2):
        page.goto(f"{visited}drills/")
        page.get_by_role("link", name="Is this card legal?").click()
        expect(page.locator("#player")).to_have_attribute("data-number", str(number))
        answer_drill(page, is_right=False)
    on_day(page, 1)
    page.goto(visited)
    page.get_by_role("link", name="Review 1 mistake").click()
    page.locator("#review-next").click()
    answer_drill(page)
    page.locator("#next").click()
    expect(page.locator("#review-status")).to_contain_text("in 3 days")
    page.goto(f"{visited}placement/")
    page.get_by_role("link", name="Start", exact=True).click()
    expect(page.locator("#player h1")).to_have_text("Placement test")
    page.goto(f"{visited}progress/")
    (link,) = links_of(page)
    phone = new_context().new_page()
    add_link(phone, link)
    expect(phone.locator("#skill .figure")).to_have_text("1 of 3")
