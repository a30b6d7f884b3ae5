"""A pupil on another device: personal codes and links, asking the teacher, renaming and merging."""

import pytest

from tests.features.classroom.support import PARTIAL, QUESTION, REVEAL, Pupil, Teacher, followed, found, sheet, statuses
from tests.support import text_of
from tutor.features.classroom import identity
from tutor.features.classroom.names import new_personal_code


def test_a_slip_brings_its_pupil_back_at_another_address_while_the_class_is_locked(app, teacher):
    phone = teacher.admit("Ann")
    teacher.post("homework", lesson="one")
    teacher.post("lock")
    (link,) = found(r'class="personal-link" href="http://localhost(.*?)"', teacher.get("slips"))
    laptop = app.test_client()
    assert "Ann in class" in text_of(followed(laptop, laptop.get(link, base_url="http://moved.example")))
    laptop.post("/join/homework", base_url="http://moved.example", data={"lesson": "one", "state": "win-it.kh"})
    phone.reach("win.south")
    assert statuses(teacher) == {"Ann": ["2 of 10 solved"]}


@pytest.mark.parametrize("typed", ["{}", " {} ", "{}.", "http://old.example/join/me/{}/"])
def test_a_personal_code_works_however_and_wherever_it_is_typed(app, teacher, typed):
    code = typed.format(teacher.admit("Ann").personal_code.lower().replace("-", " "))
    browsers = [Pupil(app) for _ in range(3)]
    browsers[0].come_back(code)
    browsers[1].join(code, "Annie")
    browsers[2].join(teacher.code, code)
    assert [browser.nickname for browser in browsers] == ["Ann"] * 3 and list(statuses(teacher)) == ["Ann"]


def test_a_nickname_alone_opens_nothing_and_lessons_then_say_so(app, teacher):
    code, eve = teacher.admit("Ann").personal_code, Pupil(app)
    pages = [eve.join(teacher.code, "Ann"), eve.come_back("Ann"), knock(eve, teacher), eve.client.get("/join/knock")]
    assert eve.nickname is None and not any(code in page.text for page in pages)
    eve.client.set_cookie("pupil-1", eve.client.get_cookie("knock-1").value)
    assert eve.nickname is None
    refused = Pupil(app)
    refused.join(teacher.code, "Ann")
    assert refused.client.get_cookie("in-class-1").value == "0"


def test_guessing_personal_codes_is_slowed_and_a_whole_class_is_not(app, teacher):
    codes = [teacher.admit(f"Pupil {number}").personal_code for number in range(32)]
    assert {Pupil(app).come_back(code).status_code for code in codes[1:]} == {303}
    guesses = [app.test_client().get(f"/join/me/{new_personal_code()}").status_code for _ in range(31)]
    assert guesses == [400] * 30 + [429]
    assert Pupil(app).come_back(codes[0]).status_code == 429  # or a guesser would learn that it was right


def test_opening_a_link_again_adds_no_device_and_only_the_oldest_is_dropped(app, teacher, monkeypatch):
    monkeypatch.setattr(identity, "MAX_DEVICES", 2)
    phone, laptop = teacher.admit("Ann"), Pupil(app)
    for _ in range(3):
        laptop.come_back(phone.personal_code)
    Pupil(app).come_back(phone.personal_code)
    assert (phone.nickname, laptop.nickname) == (None, "Ann")


def knock(pupil, teacher):
    return followed(pupil.client, pupil.client.post("/join/knock", data={"code": teacher.code, "nickname": "ann"}))


def test_the_teacher_lets_in_the_one_whose_number_matches(app, teacher):
    teacher.admit("Ann")
    eve, ann = Pupil(app), Pupil(app)
    numbers = [found(r'knock-number">(\d+)', knock(pupil, teacher))[0] for pupil in (eve, ann, ann)]
    assert found(r"number <b>(\d+)", teacher.get()) == numbers[:2] and numbers[0] != numbers[1] == numbers[2]
    Teacher(app).post("admit-1")
    assert "HX-Refresh" not in eve.client.get("/join/knock", headers=PARTIAL).headers
    for answer in ("refuse-1", "admit-2", "admit-2", "admit-1"):
        teacher.post(answer)
    assert "HX-Refresh" in ann.client.get("/join/knock", headers=PARTIAL).headers
    assert "Ann in class" in text_of(followed(ann.client, ann.client.get("/join/knock")))
    assert "not let in" in eve.client.get("/join/knock").text and eve.nickname is None


def test_being_let_in_holds_for_someone_who_has_left_the_waiting_page(app, teacher):
    teacher.admit("Ann")
    scans_again, joins_again = Pupil(app), Pupil(app)
    for number, asker in enumerate((scans_again, joins_again), 1):
        knock(asker, teacher)
        assert asker.client.get("/join/").status_code == 200 and asker.nickname is None
        teacher.post(f"admit-{number}")
    scans_again.client.get(f"/join/?code={teacher.code}")
    joins_again.join(teacher.code, "Ann")
    assert scans_again.nickname == joins_again.nickname == "Ann"


def test_the_join_page_says_who_a_browser_already_is(app):
    browser = app.test_client()
    code = browser.post("/teach/start", data={"name": "Year 5"}).location.split("/")[-2]
    browser.post("/join/", data={"code": code, "nickname": "Ann"})
    page = browser.get(f"/join/?code={code}")
    assert "(<bdi>Year 5</bdi>) as" in page.text
    assert found(r'class="button primary">(.*?)<', page) == ["Go back to your class"]


def test_knocks_do_not_pile_up(app, teacher):
    code, askers = teacher.admit("Ann").personal_code, [Pupil(app) for _ in range(5)]
    for asker in askers:
        knock(asker, teacher)
    askers[-1].come_back(code)
    assert found(r'action="admit-(\d+)', teacher.get()) == ["3", "4"]


def test_a_new_code_shuts_out_the_old_one_and_keeps_the_results(app, teacher):
    ann = teacher.admit("Ann")
    teacher.post("homework", lesson="one")
    ann.reach("win-it.kh")
    old, codes = ann.personal_code, set()
    for _ in range(2):  # a double tap
        teacher.post("new-code-1", old=old.replace("-", ""))
        codes.update(found(r'class="personal-code">(.*?)<', teacher.get("pupil-1")))
    assert ann.nickname is None and "Nobody has that personal code" in ann.come_back(old).text
    (new,) = codes
    ann.come_back(new)
    assert "1 of 10 solved" in ann.look().text


def on_disk(data):
    return b"".join(file.read_bytes() for file in data.iterdir())


def test_renaming_reaches_the_phone_and_erases_the_old_nickname(teacher, data):
    ann, _ = teacher.admit("Rude Word"), teacher.admit("Bo")
    (seen,) = found(r'data-seen="(.*?)"', ann.look())
    assert "already called" in teacher.post("pupil-1", nickname="BO").text
    assert "Type a nickname" in teacher.post("pupil-1", nickname="\u034f").text
    teacher.post("pupil-1", nickname=" Ann ")
    assert "Ann in class" in text_of(ann.look(seen)) and b"Rude" not in on_disk(data)


@pytest.mark.parametrize(("kept", "other", "right"), [(1, 2, "0"), (2, 1, "1")])
def test_merging_loses_nothing_and_counts_nothing_twice(app, teacher, data, kept, other, right):
    phone, laptop = teacher.admit("Philippa"), teacher.admit("Pippin")
    names, codes = {1: "Philippa", 2: "Pippin"}, [phone.personal_code, laptop.personal_code]
    teacher.post("homework", lesson=["one", "book"])
    phone.reach("win-it.kh", "win.east", "q.b.shown", "bid.2")
    laptop.reach("win-it.kh", "win.east", "win.south", "q.b", "draw.keep.shown")
    laptop.reach("recap", lesson="book")
    teacher.show(QUESTION, ask=1)
    phone.answer("2h")
    laptop.answer("kh")
    teacher.show(REVEAL)
    assert "cannot be undone" in teacher.get(f"merge-{kept}?other={other}").text and len(statuses(teacher)) == 2

    for _ in range(2):
        assert teacher.post(f"merge-{kept}", other=other).status_code == 303
        assert [row[:8] for row in sheet(teacher)[1:]] == [
            [names[kept], "1", right, "4 of 10 solved, 1 shown", "4", "3", "10", "Done"]
        ]
    assert "East from 1 pupil" in text_of(teacher.get()) and names[other].encode() not in on_disk(data)
    for code in codes:
        (tablet := Pupil(app)).come_back(code)
        assert tablet.nickname == phone.nickname == laptop.nickname == names[kept]
    laptop.reach("spot.ks", pupils=other)  # a move that had waited for a connection
    assert statuses(teacher)[names[kept]][0] == "5 of 10 solved, 1 shown"


def test_a_teacher_reaches_only_their_own_pupils(app, teacher):
    ann, other = teacher.admit("Ann"), Teacher(app)
    other.admit("Bo")
    other.post("pupil-1", nickname="Eve")
    other.post("merge-2", other=1)
    other.post("merge-2", other=2)
    other.post("new-code-1", old=ann.personal_code.replace("-", ""))
    assert ann.nickname == "Ann" and list(statuses(other)) == ["Bo"]
    assert ann.personal_code not in other.get("pupil-1").text + other.get("slips").text


def test_behind_a_proxy_slips_use_the_browsers_address(teacher):
    teacher.admit("Ann")
    page = teacher.get("slips", headers=PARTIAL | {"HX-Current-URL": f"https://school.example/a{teacher.folder}slips"})
    assert 'href="https://school.example/a/join/me/' in page.text
