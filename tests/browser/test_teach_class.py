import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from tests.browser.support import DESKTOP, assert_everyone_can_use
from tests.features.classroom.support import small_site
from tests.support import app_for, free_port, serve_command, serving

SOON = {"timeout": 15_000}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return small_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def teacher(page):
    page.set_viewport_size(DESKTOP)
    return page


def start_class(teacher, address):
    teacher.goto(f"{address}teach/")
    teacher.get_by_role("button", name="Start a class").click()
    return teacher.locator("#join-code").inner_text()


def join(phone, address, code, nickname):
    phone.goto(f"{address}join/")
    phone.get_by_label("Class code").fill(f"{code[:3].lower()} {code[3:]}")
    phone.get_by_label("Nickname").fill(nickname)
    phone.get_by_role("button", name="Join").click()
    expect(phone.locator("#desk")).to_be_visible()
    return phone


def test_a_teacher_and_three_pupils_get_through_a_server_kill(teacher, new_context, small, tmp_path):
    command, port = (small.root, "--data", tmp_path), free_port()
    with serve_command(*command, port=port) as (server, address):
        code = start_class(teacher, address)
        ann, bo, cy = (join(new_context().new_page(), address, code, name) for name in ("Ann", "Bo", "Cy"))
        expect(teacher.locator("#roster bdi")).to_have_text(["Ann", "Bo", "Cy"], **SOON)
        class_page = teacher.url
        teacher.get_by_role("link", name="Following suit", exact=True).click()
        expect(teacher.locator("#headcount")).to_have_text("3 pupils", **SOON)
        for _ in range(3):
            teacher.keyboard.press("PageDown")
        teacher.get_by_role("link", name="Ask the class").click()
        ann.locator("button#card-KH").click()
        bo.locator("button#card-2H").click()
        for phone in (ann, bo):
            expect(phone.locator(".status")).to_contain_text("Sent", **SOON)
        expect(cy.locator("button#card-4S")).to_be_visible(**SOON)
        server.kill()
    cy.locator("button#card-4S").click()
    expect(cy.locator("#trouble")).to_contain_text("not in yet", **SOON)

    with serve_command(*command, port=port):
        expect(teacher.locator("#tally")).to_contain_text("3 of 3 answered", **SOON)
        bo.reload()
        expect(bo.locator(".status")).to_contain_text("Sent: 2♥")
        expect(bo.locator("#coach")).to_be_empty()
        teacher.keyboard.press("PageDown")
        for phone, words in ((ann, "That's right"), (bo, "look who keeps the book"), (cy, "Not allowed")):
            expect(phone.locator("#coach")).to_contain_text(words, **SOON)
        expect(cy.locator("#trouble")).to_be_empty()
        for _ in range(3):
            teacher.keyboard.press("PageDown")
        ann.get_by_role("button", name="You", exact=True).click()
        expect(teacher.locator("#tally")).to_contain_text("1 of 3 answered", **SOON)
        for page in (teacher, ann):
            assert_everyone_can_use(page)

        teacher.goto(class_page)
        expect(teacher.locator("#grid td")).to_have_text(["1 of 1 right", "0 of 1 right", "0 of 1 right"])
        teacher.get_by_role("link", name="Remove Cy").click()
        teacher.get_by_role("button", name="Remove").click()
        expect(cy.get_by_role("heading")).to_have_text("You are no longer in this class", **SOON)


def test_homework_under_a_sub_path(teacher, new_context, small, tmp_path):
    mounted = DispatcherMiddleware(NotFound(), {"/cards": app_for(small, data=tmp_path)})
    with serving(mounted) as root:
        address, phone, posts = f"{root}cards/", new_context().new_page(), []
        phone.on("request", lambda request: request.method == "POST" and posts.append(request.url))
        phone.goto(f"{address}lessons/one/win-it.html")
        phone.locator("#card-KH").click()
        expect(phone.locator("#coach")).to_contain_text("That's right")
        assert posts == []

        code = start_class(teacher, address)
        teacher.get_by_text("Set homework").click()
        teacher.get_by_label("Following suit").check()
        teacher.get_by_role("button", name="Save homework").click()
        phone.goto(f"{address}join/")
        assert_everyone_can_use(phone)
        join(phone, address, code, "Ann")
        phone.get_by_role("link", name="Following suit").click()
        phone.locator("#next").click()
        phone.route("**/join/homework", lambda route: route.abort())
        with phone.expect_event("requestfailed"):
            phone.locator("#card-2H").click()
        assert phone.evaluate("localStorage['spades-tutor.homework.1:/cards/:1']") == (
            '[{"lesson":"one","state":"win-it.2h"}]'
        )
        phone.unroute("**/join/homework")
        phone.goto(f"{address}lessons/one/win-it.html")
        phone.locator("#card-KH").click()

        expect(teacher.locator("#grid")).to_contain_text("1 of 10 solved 0 of 10 without help", **SOON)
        assert_everyone_can_use(teacher)
        teacher.get_by_role("link", name="Present wrong move 1").click()
        expect(teacher.locator("#coach")).to_contain_text("look who keeps the book")


def test_a_double_click_sends_a_form_once(teacher, small, tmp_path):
    count_and_stay = "sent = 0; addEventListener('submit', (event) => { sent++; event.preventDefault(); })"
    with serving(app_for(small, data=tmp_path)) as address:
        teacher.goto(f"{address}teach/")
        teacher.evaluate(count_and_stay)
        teacher.get_by_role("button", name="Start a class").dblclick()
        assert teacher.evaluate("sent") == 1


def open_question(teacher, address):
    teacher.goto(f"{address}teach/present/one/?at=win-it.2")
    expect(teacher.locator("#next")).to_have_text("Ask the class", **SOON)


def test_a_failed_ask_stays_put_and_a_second_tab_takes_the_phones_only_openly(teacher, new_context, small, tmp_path):
    with serving(app_for(small, data=tmp_path)) as address:
        ann = join(new_context().new_page(), address, start_class(teacher, address), "Ann")
        open_question(teacher, address)
        teacher.route("**/stage", lambda route: route.abort())
        teacher.keyboard.press("PageDown")
        expect(teacher.locator("#trouble")).to_contain_text("the answer stays hidden", **SOON)
        expect(teacher.locator("#slide")).to_have_attribute("data-key", "win-it.2")
        teacher.unroute("**/stage")
        expect(teacher.locator("#trouble")).to_be_empty(**SOON)
        teacher.locator("#next").dblclick()
        expect(ann.locator("button#card-KH")).to_be_visible(**SOON)

        second = teacher.context.new_page()
        second.goto(f"{address}teach/present/book/")
        expect(second.locator("#elsewhere")).to_contain_text("on an open question", **SOON)
        expect(second.get_by_label("Phones follow")).not_to_be_checked()
        ann.locator("button#card-KH").click()
        teacher.reload()
        expect(teacher.locator("#tally")).to_contain_text("1 of 1 answered", **SOON)
        second.get_by_label("Phones follow").check()
        expect(ann.locator(".prompt")).to_have_text("Watch East.", **SOON)
        expect(teacher.locator("#elsewhere")).to_contain_text("Another window has the phones", **SOON)
        expect(teacher.get_by_label("Phones follow")).not_to_be_checked()

        second.close()
        teacher.get_by_label("Phones follow").check()
        expect(teacher.locator("#tally")).to_contain_text("1 of 1 answered", **SOON)
        expect(ann.locator("button#card-KH")).to_be_visible(**SOON)
        third = teacher.context.new_page()
        third.goto(f"{address}teach/present/book/")
        expect(third.locator("#elsewhere")).to_contain_text("on an open question", **SOON)
        teacher.get_by_role("link", name="Leave").click()
        expect(third.locator("#elsewhere")).to_contain_text("No window has the phones", **SOON)
        third.reload()
        expect(ann.locator(".prompt")).to_have_text("Watch East.", **SOON)
        expect(third.get_by_label("Phones follow")).to_be_checked()
        teacher.get_by_role("link", name="Open a class that you started before").click()
        expect(teacher.get_by_label("Private link")).to_be_visible()
        assert_everyone_can_use(teacher)
