"""A pupil between devices, and homework that comes back from a built site."""

import pytest
from playwright.sync_api import expect

from tests.browser.file_host import FileHost
from tests.browser.support import DESKTOP, assert_everyone_can_use
from tests.features.classroom.support import Teacher, found, statuses
from tests.sites import build_with_few_drills, write_site
from tests.support import app_for, serving
from tutor.course.site.loader import load_site
from tutor.features.hand_in.codes import Work, write_code
from tutor.features.hand_in.marks import StepMark

LESSON = """
title: Quiz
steps:
  - {id: black, task: choice, deal: none, say: "Is a spade black?", options: [Yes, No], answer: yes}
  - id: line
    task: line
    deal: {north: 9H 4C, east: JH QC, south: KH AC, west: 7H 6C}
    line: AC 6C 4C QC KH 7H 9H JH
"""


@pytest.fixture(scope="module")
def quiz(tmp_path_factory):
    return load_site(write_site(tmp_path_factory.mktemp("site"), LESSON))


@pytest.fixture
def teacher(quiz, tmp_path):
    return Teacher(app_for(quiz, data=tmp_path / "data"))


@pytest.fixture
def address(teacher):
    with serving(teacher.app) as address:
        yield address


def teachers_page(page, teacher, address, path=""):
    page.set_viewport_size(DESKTOP)
    page.goto(f"{address}teach/key/{teacher.client.get_cookie('teacher-1').value}")
    page.goto(f"{address}{teacher.folder[1:]}{path}")
    return page


def tap(page, control, leads_to):
    page.locator(control).click()
    expect(page.locator("#player")).to_have_attribute("data-state", leads_to)


def solve_one_and_be_shown_one(page):
    tap(page, "#option-1", "black.a")
    tap(page, "#next", "line")
    tap(page, "#show-me", "line.turn-1")
    tap(page, "#card-KH", "line.turn-2")
    page.locator("#next").click()
    expect(page.locator("[data-recap]")).to_be_visible()


def test_work_on_a_laptop_that_was_in_no_class_reaches_the_grid(page, new_context, teacher, address):
    teacher.admit("Ann")
    teacher.post("homework", lesson="one")
    teacher.show("black")
    page.goto(f"{address}lessons/one/")
    solve_one_and_be_shown_one(page)
    page.get_by_role("link", name="Go to your class").click()
    page.get_by_label("Class code").fill(teacher.code)
    page.get_by_label("Nickname").fill("Ann")
    page.get_by_role("button", name="Join").click()
    page.get_by_role("button", name="Ask my teacher").click()
    number = page.locator(".knock-number").inner_text()
    page.go_back()
    expect(page.get_by_label("Nickname")).to_be_visible()
    page.go_forward()
    assert_everyone_can_use(page)
    laptop = teachers_page(new_context().new_page(), teacher, address)
    expect(laptop.locator("#knocks")).to_contain_text(f"Ann, number {number}")
    laptop.get_by_role("button", name="Let in").click()

    expect(page.get_by_role("link", name="Quiz")).to_be_in_viewport()
    assert_everyone_can_use(page)
    page.get_by_role("button", name="hand it in").click()
    expect(page.locator("#homework")).to_contain_text("1 of 2 solved, 1 shown")
    expect(page.get_by_role("button", name="hand it in")).to_be_hidden()

    page.get_by_role("link", name="Try it yourself").click()
    expect(page.locator("#counts")).to_have_text("Homework: counts for Ann.")
    tap(page, "#card-AC", "line.turn-1")
    tap(page, "#card-KH", "line.turn-2")
    expect(laptop.locator("#grid .done")).to_contain_text("1 of 2 without help")
    page.get_by_role("link", name="Leave").click()
    expect(page.locator("#homework summary")).to_have_text("Homework: all done")
    teacher.show("line")
    expect(page.locator("#homework ul")).to_be_hidden()


def test_show_me_is_reported_as_it_happens_and_can_be_made_good(page, teacher, address):
    teacher.post("homework", lesson="one")
    page.goto(f"{address}join/me/{teacher.admit('Ann').personal_code}")
    page.get_by_role("link", name="Quiz").click()
    solve_one_and_be_shown_one(page)
    expect(page.locator("#counts")).to_contain_text("whose teacher sees 1 of 2 solved, 1 shown")
    page.get_by_role("link", name="Your class", exact=True).click()
    page.get_by_role("link", name="Try it yourself").click()
    tap(page, "#show-me", "line.turn-1")
    expect(page.locator("#counts")).to_be_visible()
    page.get_by_role("link", name="Leave").click()
    page.get_by_role("link", name="Try it yourself").click()
    tap(page, "#card-AC", "line.turn-1")
    tap(page, "#card-KH", "line.turn-2")
    page.locator("#next").click()
    expect(page.locator("#counts")).to_contain_text("whose teacher sees Done")
    kept = page.evaluate("JSON.parse(localStorage['spades-tutor.progress.1:/'])")
    assert kept["lessons"]["one"]["help"] == {"line": "own"}


CAMERA = """
window.BarcodeDetector = class { detect = async () => [{ rawValue: await inView() }]; };
navigator.mediaDevices.getUserMedia = async () => {
  const canvas = document.createElement("canvas");
  setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 50);
  return canvas.captureStream();
};
"""


def test_the_camera_stays_on_from_one_pupils_code_to_the_next(page, teacher, address):
    """Chromium on Linux reads no QR codes, so its reader and camera are stood in for."""
    teacher.post("homework", lesson="one")
    work = [Work.of("one", ("black", "line"), {"black": StepMark.CLEAN})]
    queue = [write_code(work, teacher.admit(name).personal_code.replace("-", "")) for name in ("Ann", "Bo")]
    page.expose_function("inView", lambda: f"https://club.example/homework/#code={queue[0]}")
    page.add_init_script(CAMERA)
    teachers_page(page, teacher, address, "take-in").get_by_role("button", name="Scan with the camera").click()
    expect(page.locator(".receipt h2")).to_have_text("Ann")
    queue.pop(0)
    expect(page.locator(".receipt h2")).to_have_text("Bo")


def test_the_pages_about_pupils_are_accessible(page, teacher, address):
    teacher.admit("Ann"), teacher.admit("Annie")
    teacher.post("homework", lesson="one")
    teacher.post("from-home", address="club.example")
    for path in ("pupil-1", "merge-1?other=2", "from-home"):
        assert_everyone_can_use(teachers_page(page, teacher, address, path))


def test_homework_from_a_built_site_with_no_connection(page, quiz, teacher, address, tmp_path, compiled_code):
    build_with_few_drills(quiz.root, tmp_path / "www" / "club", "--compact")
    ann = teacher.admit("Ann")
    with FileHost(tmp_path / "www") as host:
        compiled_code.give_to(page.context, host, "club")
        teacher.post("from-home", address=f"{host.address}club")
        (last_weeks,) = found(r'href="(http[^"]*&amp;me=.*?)"', teacher.get("slips"))
        teacher.post("homework", lesson="one")
        (this_weeks,) = found(r'href="(http[^"]*#v=1.*?)"', teacher.get("from-home"))
        page.goto(f"{host.address}club/")
        page.get_by_role("button", name="Save for offline").click()
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.goto(this_weeks)
    expect(page.locator("#set")).to_contain_text("Not started")
    page.goto(last_weeks)
    expect(page.get_by_label("Personal code")).to_have_value(ann.personal_code)
    page.get_by_role("link", name="Quiz").click()
    solve_one_and_be_shown_one(page)
    expect(page.locator("#to-hand-in")).to_contain_text("“Show me” does not count as solving")
    page.get_by_role("link", name="Hand it in").click()
    expect(page.locator("#set")).to_contain_text("1 of 2 solved, 1 shown")
    page.get_by_role("button", name="Make my hand-in code").click()
    code = page.locator("#hand-in-code").inner_text()
    assert_everyone_can_use(page)
    kept = page.evaluate("JSON.parse(localStorage['spades-tutor.set-homework.1:/club/'])")
    assert [*kept.values()] == [
        {"name": "", "at": 2, "personal": ann.personal_code, "lessons": ["one"], "isOwnChoice": False}
    ]

    teachers_page(page, teacher, address, "take-in")
    page.get_by_label("Hand-in codes").press_sequentially(f"{code.lower()}\n")
    expect(page.locator(".receipt")).to_contain_text("Ann Quiz: 1 of 2 solved, 1 shown. Taken in.")
    assert_everyone_can_use(page)
    assert statuses(teacher) == {"Ann": ["1 of 2 solved, 1 shown"]}
