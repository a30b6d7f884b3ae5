import pytest

from tests.features.classroom.support import PARTIAL, QUESTION, REVEAL, Teacher, found, sheet, statuses
from tests.support import text_of


def test_the_grid_and_its_csv(teacher):
    ann, bo = teacher.admit("Ann"), teacher.admit("Bo")
    bo.reach("win-it.kh")
    teacher.post("homework", lesson=["one", "book", "unknown"])
    ann.reach("win-it.kh", "win-it.kh", "win.east", "win.south", "bid.hint-1", "bid.2", "q.b.shown", "draw.discard")
    ann.reach("win-it.2h")
    ann.reach("recap", lesson="book")
    heading, *rows = sheet(teacher)
    assert heading[:3] == ["Nickname", "Answered in class", "Right in class"]
    assert heading[3::4] == ["Following suit: status", "A cut: status"]
    assert rows == [
        ["Ann", "0", "0", "3 of 10 solved, 1 shown", "3", "1", "10", "Done", "0", "0", "0"],
        ["Bo", "0", "0", "Not started", "0", "0", "10", "Not started", "0", "0", "0"],
    ]
    assert "Ann No answers 3 of 10 solved, 1 shown 1 of 10 without help ✓ Done" in text_of(teacher.get())
    assert "Following suit 3 of 10 solved" in text_of(ann.look())


def test_wrong_moves_count_pupils_from_class_and_home_and_link_to_the_presenter(teacher):
    ann, bo = teacher.admit("Ann"), teacher.admit("Bo")
    teacher.post("homework", lesson="one")
    ann.reach("win.east", "win-it.2h", "win-it.2h")
    teacher.show(QUESTION, ask=1)
    ann.answer("2h")
    bo.answer("2h")
    assert "2♥ from 1 pupil" in text_of(teacher.get())
    teacher.show(REVEAL)
    page = teacher.get()
    assert "2♥ from 2 pupils" in text_of(page)
    links = found(r'id="wrong-\d" class="button" href="../../..(.*?)"', page)
    assert links == ["/teach/present/one/?at=win-it.2.if.2h", "/teach/present/one/?at=win.try.east"]
    assert "look who keeps" in teacher.client.get(links[0]).text


def test_the_class_page_updates_only_when_something_has_changed(teacher):
    (address,) = found(r'hx-get="./(\?seen=.*?)"', teacher.get())
    assert teacher.get(address, headers=PARTIAL).status_code == 204
    teacher.admit("Ann")
    assert "Ann" in teacher.get(address, headers=PARTIAL).text


@pytest.mark.parametrize(
    ("nickname", "cell"),
    [("=1+1", "'=1+1"), ("\t@SUM(A1)", "'@SUM(A1)"), ("＋1", "'＋1"), ("-2", "'-2"), ('Zoë, "Z"', 'Zoë, "Z"')],
)
def test_nicknames_stay_text_in_the_csv(teacher, nickname, cell):
    teacher.admit(nickname)
    assert sheet(teacher)[1][0] == cell


def test_nicknames_stay_text_in_pages(teacher):
    pupil = teacher.admit('"><i>{{7*7}}')
    teacher.admit("Bo")
    teachers = map(teacher.get, ("", "remove-1", "pupil-1", "pupil-2", "merge-2?other=1", "slips"))
    for page in (*teachers, *map(pupil.client.get, ("/join/class/", "/join/", "/join/me/", "/join/hand-in"))):
        assert "&gt;&lt;i&gt;{{7*7}}" in page.text and "<i>" not in page.text


def test_show_me_is_not_solving_until_the_pupil_works_it_through(teacher):
    ann = teacher.admit("Ann")
    teacher.post("homework", lesson="one")
    ann.reach("win-it.kh.shown", "win-it.kh")  # Back, and the answer that was just on show
    ann.reach("goal", shown=1)  # a task of many moves has no state that says so
    ann.reach("goal.kh.2h.on.as.ac.4s")
    assert statuses(teacher) == {"Ann": ["0 of 10 solved, 2 shown"]}
    assert found(r'href="../../(lessons/\S*)">Try it yourself', ann.look()) == ["lessons/one/win-it.html"]
    ann.reach("win-it.kh", from_start=1)
    ann.reach("win-it.kh.shown")
    assert sheet(teacher)[1][3:] == ["1 of 10 solved, 1 shown", "1", "0", "10"]


def note(pupil, lesson="one"):
    return text_of(pupil.client.get(f"/join/homework?lesson={lesson}"))


def test_homework_counts_in_every_class_that_a_browser_is_in(app, teacher):
    other, ann = Teacher(app), teacher.admit("Ann")
    ann.join(other.code, "Annie")
    teacher.post("homework", lesson=["one", "book"])
    other.post("homework", lesson="one")
    ann.reach("win-it.kh")
    ann.reach("recap", lesson="book")
    assert statuses(teacher) == {"Ann": ["1 of 10 solved", "Done"]}
    assert statuses(other) == {"Annie": ["1 of 10 solved"]}
    assert note(ann) == f"Homework: counts for Annie in {other.code} and Ann in {teacher.code} ."

    ann.client.post("/join/switch", data={"class": teacher.code})
    assert ann.nickname == "Ann"
    teacher.post("delete")
    assert "as Annie" in text_of(ann.look())
    ann.reach("win.south")
    assert statuses(other) == {"Annie": ["2 of 10 solved"]}


def test_on_a_shared_tablet_moves_count_for_whoever_made_them(teacher):
    tablet = teacher.admit("Ann")
    tablet.join(teacher.code, "Bo")
    teacher.admit("Cy")
    teacher.post("homework", lesson="one")
    tablet.reach("win-it.kh")
    tablet.reach("win.south", "bid.2", pupils="1.3")  # Ann's had waited for a connection, and Cy is not on this tablet
    assert statuses(teacher) == {"Ann": ["2 of 10 solved"], "Bo": ["1 of 10 solved"], "Cy": ["Not started"]}


def test_a_lesson_says_when_it_will_not_count(teacher):
    ann = teacher.admit("Ann")
    assert "does not count" in note(ann)
    teacher.post("homework", lesson="one")
    assert "counts for Ann" in note(ann) and "does not count" in note(ann, "book")
    ann.client.post("/join/leave", data={"class": teacher.code})
    assert "will not count" in note(ann) and ann.client.get_cookie("in-class-1") is None


def test_earlier_work_is_handed_in_once_and_takes_nothing_away(teacher):
    ann = teacher.admit("Ann")
    teacher.post("homework", lesson="one")
    ann.reach("win-it.kh", "win.east", "q.b.shown")
    marks = "win-it:tried win:clean q:helped bid:clean draw:helped gone:clean spot:perfect"
    for _ in range(2):
        ann.client.post("/join/earlier-work", data={"lesson": "one", "marks": marks})
        assert sheet(teacher)[1][3:] == ["4 of 10 solved, 1 shown", "4", "2", "10", "Following suit"]
    assert "1 may have been shown handed in afterwards" in text_of(teacher.get())


def test_the_phone_hears_of_its_own_progress_and_lists_homework_above_the_slide(teacher):
    ann, bo = teacher.admit("Ann"), teacher.admit("Bo")
    teacher.post("homework", lesson="one")
    teacher.show(QUESTION)
    (anns,), (bos,) = (found(r'data-seen="(.*?)"', pupil.look()) for pupil in (ann, bo))
    ann.reach("win-it.kh")
    page = ann.look(anns).text
    assert page.index("1 of 10 solved") < page.index('class="at-desk"')
    assert bo.look(bos).status_code == 204


def test_results_stay_when_homework_is_no_longer_set(teacher):
    ann = teacher.admit("Ann")
    teacher.post("homework", lesson=["one", "book"])
    ann.reach("recap", lesson="book")
    teacher.post("homework")
    assert statuses(teacher) == {"Ann": ["Done"]} and "A cut no longer set" in text_of(teacher.get())
    assert "A cut" not in ann.look().text
