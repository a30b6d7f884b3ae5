import re
from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.features.classroom.support import PARTIAL, QUESTION, Teacher, found
from tests.support import app_for, text_of
from tutor.web.host import SharedAddress

WIFI, VPN = SharedAddress("http://192.168.1.9:8000/", "wlan0"), SharedAddress("http://10.8.0.2:8000/", "tun0")


def form_in(page):
    return dict(re.findall(r'<input [^>]*name="(\w+)" value="(\w+)"', page.text))


def private_link(teacher):
    return found(r'id="private-link" href="(.*?)"', teacher.get())[0]


def opens(app, link):
    return app.test_client().get(link).status_code == 303


def test_nothing_that_is_meant_for_the_projector_shows_a_name_or_leads_to_one_unannounced(teacher):
    teacher.post("homework", lesson="one")
    pupil = teacher.admit("Philippa")
    teacher.show(QUESTION, ask=1)
    pupil.answer("2h")
    for browser in (teacher.app.test_client(), teacher.app.test_client()):
        browser.post("/join/knock", data={"code": teacher.code, "nickname": "Philippa"})
    screen, presenter = teacher.get("code"), teacher.client.get(f"/teach/present/one/?at={QUESTION}")
    assert teacher.code in text_of(screen) and "1 pupil in the class" in screen.text
    assert "1 pupil waiting to be let back in" in screen.text
    for page in (screen, teacher.get("code", headers=PARTIAL), presenter, teacher.get("stage")):
        assert "Philippa" not in page.text and teacher.client.get_cookie("teacher-1").value not in page.text
        for href, words in zip(found(r'<a [^>]*href="(.*?)"', page), found(r"<a [^>]*>(.*?)</a>", page), strict=True):
            assert urljoin(page.request.path, href) != teacher.folder or "shows names" in words


def test_the_page_after_starting_keeps_its_public_parts_and_leads_to_the_screen(teacher):
    page = teacher.get().text
    assert 'id="join-code"' in page and 'id="roster"' in page
    assert 'class="button primary" href="code"' in page and "QR code for" not in page


def test_the_screen_is_sent_again_only_when_it_has_changed(teacher):
    (poll,) = found(r'hx-get="(code.*?)"', teacher.get("code"))
    assert teacher.get(poll, headers=PARTIAL).status_code == 204
    behind_a_proxy = PARTIAL | {"HX-Current-URL": f"https://school.example/cards{teacher.folder}code"}
    assert "https://school.example/cards/join/" in teacher.get(poll, headers=behind_a_proxy).text
    teacher.post("lock")
    assert "This class is locked" in teacher.get(poll, headers=PARTIAL).text


def test_the_teacher_can_pick_another_address_for_as_long_as_the_computer_has_it(small, data):
    addresses = [WIFI, VPN]
    teacher = Teacher(app_for(small, data=data, shared=lambda: addresses))

    def shown_and_offered():
        page = teacher.get("code")
        return [*found(r"QR code for (.*?)join/", page), *found(r'name="address" value="(.*?)"', page)]

    teacher.post("code", address="http://elsewhere.example/")
    assert shown_and_offered() == [WIFI.root, VPN.root]
    teacher.post("code", address=VPN.root)
    assert shown_and_offered() == [VPN.root, WIFI.root]
    assert f"{VPN.root}rules/sheet/" in teacher.client.get("/rules/sheet/").text
    addresses.remove(VPN)
    assert shown_and_offered() == [WIFI.root]


def test_signing_out_shows_the_way_back_first_and_then_forgets_every_class(app, teacher):
    browser, pupil, link = teacher.client, teacher.admit("Ann"), private_link(teacher)
    before_the_second_class = form_in(browser.get("/teach/sign-out"))
    browser.post("/teach/start")
    for unconfirmed in ({}, before_the_second_class):
        page = browser.post("/teach/sign-out", data=unconfirmed)
        assert "You are still signed in" in page.text and teacher.get().status_code == 200
    assert link in page.text and page.text.count("Show the private link") == 2
    assert [browser.post("/teach/sign-out", data=form_in(page)).status_code for _ in range(2)] == [303, 303]
    assert browser.get_cookie("teacher-1") is None and "You are signed out" in browser.get("/teach/sign-out").text
    assert (teacher.get().status_code, pupil.look().status_code) == (403, 200)
    browser.get(link)
    assert "Ann" in teacher.get().text


def test_every_page_of_a_class_is_kept_from_back_and_from_other_tabs(app, teacher):
    for nickname in ("Ann", "Bo"):
        teacher.admit(nickname)
    rules = [
        rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/teach/class/") and "GET" in rule.methods
    ]
    paths = [re.sub("<.*?>", "1", rule.rule.replace("<code>", teacher.code)) for rule in rules]
    replies = [teacher.client.get(f"{path}?other=2") for path in (*paths, "/teach/", "/teach/sign-out")]
    assert {reply.headers["Cache-Control"] for reply in replies} == {"no-store"}
    pages = [reply for reply in replies if "<html" in reply.text]
    assert len(pages) > 10
    assert [page.request.path for page in pages if "teach-private.js" not in page.text] == []


@pytest.mark.skipif("os.name == 'nt'", reason="Windows does not let an open file be deleted")
def test_signing_out_needs_no_database(teacher, data):
    link = private_link(teacher)
    (data / "classes.sqlite3").unlink()
    page = teacher.client.get("/teach/sign-out")
    assert link in page.text
    teacher.client.post("/teach/sign-out", data=form_in(page))
    assert teacher.client.get_cookie("teacher-1") is None


def test_a_replaced_link_shuts_out_everyone_but_this_browser(app, teacher):
    old, elsewhere, pupil = private_link(teacher), app.test_client(), teacher.admit("Ann")
    elsewhere.get(old)
    prepared_elsewhere = form_in(elsewhere.get(teacher.folder + "new-link"))
    reply = teacher.post("new-link", **form_in(teacher.get("new-link")))
    new = private_link(teacher)
    assert new in teacher.client.get(urljoin(teacher.folder, reply.location)).text
    assert elsewhere.post(teacher.folder + "new-link", data=prepared_elsewhere).status_code == 403
    assert (opens(app, old), opens(app, new)) == (False, True)
    assert (elsewhere.get(teacher.folder).status_code, pupil.look().status_code) == (403, 200)


def test_a_double_tap_on_replace_does_not_lock_the_teacher_out(teacher):
    form, old_key = form_in(teacher.get("new-link")), teacher.client.get_cookie("teacher-1").value
    teacher.post("new-link", **form)
    teacher.client.set_cookie("teacher-1", old_key)  # the first reply never arrived
    teacher.post("new-link", **form)
    assert private_link(teacher).endswith(form["key"])


def test_a_stale_form_does_not_bring_a_replaced_link_back(teacher):
    teacher.post("new-link", **(stale := form_in(teacher.get("new-link"))))
    teacher.post("new-link", **form_in(teacher.get("new-link")))
    latest = private_link(teacher)
    teacher.post("new-link", **stale)
    assert private_link(teacher) == latest


def test_only_the_teacher_gets_these_pages(app, teacher):
    other = Teacher(app)
    form = form_in(other.get("new-link")) | {"key": other.client.get_cookie("teacher-1").value}
    for path in ("code", "new-link", "link-replaced"):
        assert other.client.get(teacher.folder + path).status_code == 403
    for path in ("code", "new-link"):
        assert other.client.post(teacher.folder + path, data=form).status_code == 403
    for path in ("/teach/sign-out", teacher.folder + "new-link"):
        assert teacher.client.post(path, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


def test_no_malformed_request_is_a_server_error_or_locks_the_teacher_out(teacher):
    pages = ["/teach/sign-out", *(teacher.folder + path for path in ("code", "new-link", "link-replaced"))]
    values = st.text(max_size=40) | st.sampled_from(["a" * 32, *form_in(teacher.get("new-link")).values()])
    fields = st.dictionaries(st.sampled_from(["key", "replaces", "saved", "address", "seen"]), values)

    @settings(max_examples=40)
    @given(st.sampled_from(pages), fields, st.sampled_from(["http://[", "https://" + "x" * 280, "http://a:b", ""]))
    def check(page, form, root):
        headers = PARTIAL | {"HX-Current-URL": root + page}
        assert teacher.client.get(page, query_string=form, headers=headers).status_code < 500
        assert teacher.client.post(page, data=form).status_code < 500
        assert teacher.get("code").status_code == 200

    check()


@pytest.mark.parametrize(
    "pasted", ["http://192.168.1.9:8000/teach/key/{}", " My class: <HTTP://x/TEACH/KEY/{}>. ", "{}"]
)
def test_a_private_link_from_an_old_address_can_be_pasted(app, teacher, pasted):
    key, browser = private_link(teacher).rpartition("/")[2], app.test_client()
    assert 'href="open-class"' in browser.get("/teach/").text
    opened = browser.post("/teach/open-class", data={"link": pasted.format(key)})
    assert urljoin("/teach/open-class", opened.location) == teacher.folder
    assert browser.get(teacher.folder).status_code == 200


def test_nothing_else_that_is_pasted_opens_a_class(app, teacher):
    browser, link = app.test_client(), private_link(teacher)
    pupils_key = teacher.admit("Ann").client.get_cookie("pupil-1").value

    def refusal(pasted):
        page = browser.post("/teach/open-class", data={"link": pasted})
        assert (page.status_code, browser.get_cookie("teacher-1")) == (400, None)
        return text_of(page)

    assert "not a whole private link" in refusal(link[:-1])
    assert "not a whole private link" in refusal(teacher.code)
    assert "opens no class" in refusal(pupils_key)
    assert "Paste your private link" in refusal("")

    @settings(max_examples=25)
    @given(st.text(max_size=60))
    def check(pasted):
        refusal(pasted)

    check()
