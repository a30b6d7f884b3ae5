"""What the player records, and what no ordinary tap may lose or count twice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.learner import answer, answer_drill, finish_the_course, on_day, place_out_of, tap
from tests.browser.support import assert_everyone_can_use
from tests.sites import EVERY_TASK, SAMPLE, write_site
from tests.support import DATA, app_for, run, serving
from tutor.course.site.loader import load_site
from tutor.engine.rules import STANDARD
from tutor.features.drills.kinds import MIXED, Drills
from tutor.features.placement.parts import parts_of

CONTENT = (
    "title: Club\nbooks: []\nunits:\n- {title: One, lessons: [following-suit, one]}\n- {title: Two, lessons: [two]}"
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("club"), SAMPLE, CONTENT, two=EVERY_TASK)


@pytest.fixture(scope="module")
def club(folder):
    with serving(app_for(load_site(folder))) as address:
        yield address


def recent(page, kind="legal"):
    return page.evaluate("kind => tutorProgress.load().drills[kind] ?? []", kind)


def play(page, name):
    tap(page, f"#hand [data-card='{name}']")


def test_a_missed_drill_counts_once_after_skip_back_reload_a_second_tab_and_a_week(page, club):
    on_day(page, 0)
    page.goto(f"{club}drills/v1/legal/standard/1/")
    answer_drill(page, is_right=False)
    missed = page.url
    tap(page, "#skip")
    page.go_back()
    expect(page.locator("#coach")).to_contain_text("Not quite")
    page.reload()
    answer_drill(page)
    on_day(page, 7)
    other = page.context.new_page()
    other.goto(missed)
    assert recent(page) == recent(other) == [0]


def test_a_hint_is_no_miss_and_show_me_is_one_and_both_say_so(page, club):
    page.goto(f"{club}drills/v1/legal/standard/1/")
    tap(page, "#hint")
    expect(page.locator("#coach")).to_contain_text("neither for you nor against you")
    answer_drill(page)
    assert recent(page) == []
    tap(page, "#next")
    tap(page, "#hint")
    answer_drill(page, is_right=False)
    assert recent(page) == [0]
    tap(page, "#skip")
    tap(page, "#show-me")
    expect(page.locator("#coach")).to_contain_text("counts as a miss")
    assert recent(page) == [0, 0]


def test_drills_from_disk_open_at_a_new_question_and_count_when_they_come_round(page, folder, tmp_path):
    assert run("build", folder, "--out", tmp_path).exit_code == 0

    def start():
        page.goto((tmp_path / "drills" / "index.html").as_uri())
        page.get_by_role("link", name="Is this card legal?").click()
        number = int(page.locator("#player").get_attribute("data-number"))
        answer_drill(page)
        return number

    assert [start(), start()] == [1, 2]
    page.evaluate("for (let n = 3; n <= 20; n++) tutorProgress.dealtAt(`drills/v1/legal/standard/${n}/`)")
    assert start() == 1
    assert recent(page) == [1, 1, 1]


@pytest.mark.parametrize("by_way_of", ["recap", "home"])
def test_retrying_a_lessons_last_exercise_clears_it(page, club, by_way_of):
    lesson = page.locator("[data-course-lesson=one]")
    page.goto(f"{club}lessons/one/win-it.html")
    play(page, "KH")
    tap(page, "#next")
    tap(page, "#show-me")
    tap(page, "#next")
    if by_way_of == "home":
        page.goto(club)
    lesson.get_by_role("link", name="Retry 1 exercise").click()
    play(page, "AC")
    tap(page, "#next")
    expect(lesson).to_have_text("★ Done without help", use_inner_text=True)


def test_the_coachs_question_is_answered_and_moves_no_saved_place(page, club, site):
    third = site.lessons["following-suit"].steps[2].id
    page.goto(f"{club}lessons/following-suit/{third}.html")
    page.goto(club)
    page.goto(f"{club}lessons/one/win-it.html")
    play(page, "AC")
    page.get_by_role("link", name="When must I follow suit?").click()
    expect(page.locator("main")).to_contain_text("you must")
    assert_everyone_can_use(page)
    page.get_by_role("button", name="Back to where I was").click()
    expect(page.locator("#coach")).to_contain_text("you still have hearts")
    page.goto(f"{club}lessons/following-suit/")  # as an author's link would
    page.goto(club)
    expect(page.locator("#continue")).to_have_attribute("href", "lessons/one/win-it.html")
    page.locator("[data-course-lesson=following-suit] .open").click()
    expect(page).to_have_url(re.compile(f"{third}.html"))


def test_continue_outlives_the_last_opened_lesson(page, club):
    page.goto(f"{club}lessons/one/win-it.html")
    page.evaluate("tutorProgress.change((kept) => { kept.last = 'deleted'; kept.lessons.deleted = {at: 'a'}; })")
    page.goto(club)
    expect(page.locator("#continue")).to_have_attribute("href", "lessons/one/win-it.html")


def test_two_tabs_keep_each_others_work(page, club):
    drill, home = page.context.new_page(), page.context.new_page()
    page.goto(f"{club}lessons/one/win-it.html")
    drill.goto(f"{club}drills/v1/legal/standard/1/")
    home.goto(club)
    answer_drill(drill)
    play(page, "KH")
    tap(drill, "#next")
    answer_drill(drill, is_right=False)
    expect(home.locator("[data-course-lesson=one]")).to_contain_text("1 of 2 solved")
    tap(page, "#next")
    assert recent(page) == [1, 0]


def test_a_record_from_the_first_release_opens_whole(page, server):
    page.goto(server)
    text = (DATA / "progress-1.json").read_text("utf-8")
    page.evaluate("text => localStorage.setItem('spades-tutor.progress.1:/', text)", text)
    page.reload()
    expect(page.locator("[data-course-lesson=card-ranks]")).to_contain_text("Done without help")
    expect(page.locator("[data-course-lesson=winning-a-book]")).to_contain_text("Retry 2 exercises")
    expect(page.locator("#continue")).to_have_attribute("href", "lessons/following-suit/a-shame.html")
    expect(page.locator(".hero .gold")).to_have_text("Review 3 mistakes")
    page.goto(f"{server}drills/v1/legal/standard/9/")
    answer_drill(page)
    assert recent(page) == [1, 1, 0, 1]


def test_a_mistake_comes_back_after_growing_gaps(page, club):
    def review(day, *cards):
        on_day(page, day - 1)
        page.goto(f"{club}review/")
        expect(page.locator("#review-status")).to_have_text("Nothing is due today. Come back tomorrow.")
        on_day(page, day)
        page.goto(club)
        page.get_by_role("link", name="Review 1 mistake").click()
        page.locator("#review-next").click()
        for name in cards:
            play(page, name)
        page.reload()
        page.locator("#next").click()
        expect(page.locator("#review-status")).to_contain_text("Nothing")

    on_day(page, 0)
    page.goto(f"{club}lessons/one/win-it.html")
    play(page, "AC")
    review(1, "KH")
    review(4, "AC", "KH")
    for day in (5, 8, 15, 36):
        review(day, "KH")
    expect(page.locator("#learned")).to_contain_text("1 mistake")


def test_a_mistake_opened_by_its_link_waits_until_tomorrow_like_any_other(page, club):
    page.goto(f"{club}lessons/one/win-it.ac.html")
    page.goto(f"{club}review/")
    expect(page.locator("#review-status")).to_have_text("Nothing is due today. Come back tomorrow.")


def test_mistakes_that_read_the_same_share_a_row(page, server, site):
    on_day(page, 0)
    page.goto(server)
    for step in site.outlines["counting-your-hand"].exercises[:3]:
        page.evaluate("id => tutorProgress.schedule(id, 'missed')", f"lesson/counting-your-hand/{step}")
    on_day(page, 1)
    page.goto(f"{server}review/")
    expect(page.locator("#due li p")).to_have_text(["3 mistakes · A new puzzle"])
    page.locator("#due .button").click()
    expect(page.locator("#player[data-reviewing]")).to_be_visible()
    page.wait_for_load_state()
    tap(page, "#show-me")
    page.goto(f"{server}review/")
    expect(page.locator("#due li p")).to_have_text(["2 mistakes · A new puzzle"])
    expect(page.locator("#later li p")).to_have_text(["A new puzzle · tomorrow"])


def test_a_skipped_review_goes_to_the_back_and_leaving_one_returns_to_the_list(page, club):
    on_day(page, 0)
    page.goto(club)
    page.evaluate("tutorCourse.lessons.one.exercises.map((id) => tutorProgress.schedule(`lesson/one/${id}`, 'missed'))")
    on_day(page, 1)
    page.goto(f"{club}review/")
    asked = []
    for way_out in ("#skip", ".leave", "#skip"):
        page.locator("#review-next").click()
        asked.append(page.locator("#player[data-reviewing]").get_attribute("data-step"))
        page.locator(way_out).click()
    assert asked[0] == asked[2] != asked[1]


def test_a_lessons_mistake_comes_back_as_a_later_lessons_puzzle_only_once_that_is_finished(page, server, site):
    page.goto(f"{server}review/")
    page.evaluate("id => tutorProgress.schedule(id, 'missed')", f"lesson/bags/{site.outlines['bags'].exercises[0]}")
    page.reload()
    expect(page.locator("#later li p")).to_contain_text("Exercise 1 again")
    place_out_of(page, "ducking-bags")
    expect(page.locator("#later li p")).to_contain_text("A new puzzle")


def test_the_mix_keeps_to_what_has_been_taught(page, server):
    def kinds_offered():
        """The kinds that "Start the mix" may lead to."""
        numbers = page.evaluate("""() => Array.from({ length: 200 }, () => {
            const link = document.querySelector("a[data-mix]");
            tutorDrills.start(link, link.dataset);
            return Number(link.pathname.split("/").at(-2));
        })""")
        return {drills.kind_at(MIXED, number) for number in numbers}

    drills = Drills(STANDARD)
    page.goto(f"{server}drills/")
    assert kinds_offered() == set(drills.kinds)
    place_out_of(page, "the-table")
    assert kinds_offered() == {"winner"}
    page.get_by_role("link", name="Start the mix").click()
    for _ in range(2):
        expect(page.locator("#player")).to_have_attribute("data-drill", "winner")
        page.wait_for_load_state()
        tap(page, "#skip")
    page.goto(f"{server}drills/")
    place_out_of(page, "spades-are-trump", "breaking-spades")
    assert kinds_offered() == set(drills.kinds) - {"score"}
    expect(page.locator(".untaught:visible")).to_have_text("Taught in “Nil”.")
    expect(page.locator("#mix-asks")).to_contain_text("leaves out")
    place_out_of(page, "nil")
    assert kinds_offered() == set(drills.kinds)


def test_a_missed_drill_comes_back_as_a_new_one(page, club):
    on_day(page, 0)
    page.goto(f"{club}drills/v1/legal/standard/5/")
    answer_drill(page, is_right=False)
    on_day(page, 1)
    page.goto(f"{club}review/")
    assert_everyone_can_use(page)
    page.locator("#review-next").click()
    expect(page).to_have_url(re.compile("legal/standard/6/"))
    answer_drill(page)
    page.locator("#next").click()
    expect(page.locator("#review-status")).to_contain_text("Come back in 3 days")


def test_finished_units_and_the_certificate(page, club):
    page.goto(f"{club}progress/certificate/")
    expect(page.locator("#not-yet li")).to_have_count(3)
    expect(page.locator(".certificate")).to_be_hidden()
    finish_the_course(page)
    page.goto(club)
    expect(page.locator(".unit-mark")).to_have_text(["✓ Finished"] * 2)
    page.get_by_role("link", name="Print your certificate").click()
    page.get_by_label("Your name").fill("Rosa <b>")
    page.reload()
    expect(page.locator(".certificate")).to_contain_text(re.compile(r"Rosa <b>\s+has finished the course at Club"))
    assert_everyone_can_use(page)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


def test_the_charts_say_little_until_there_is_enough(page, club):
    def play_hands(*hands):
        for key, (bid, books, bags) in hands:
            hand = {"key": f"practice/{key}", "bid": bid, "books": books, "bags": bags}
            page.evaluate("hand => tutorProgress.recordHand(hand)", hand)
        page.reload()

    page.goto(f"{club}progress/")
    expect(page.get_by_text("Nothing to show yet")).to_have_count(3)
    play_hands((1, (3, 5, 2)), (1, (3, 3, 0)))
    expect(page.locator("#bags")).to_contain_text("2 bags in your one hand so far. That is too few")
    play_hands(*enumerate([(0, 0, 0), (4, 3, 0), (2, 2, 1), (5, 5, 3)], 2))
    expect(page.locator("#bidding")).to_contain_text(
        "3 exactly on your bid, 1 over it and 1 short. On average you were 0.6"
    )
    expect(page.get_by_role("img", name="Bags in each hand, oldest first: 2, 0, 0, 1, 3.")).to_be_visible()
    page.goto(f"{club}lessons/one/win-it.html")
    for name in ("AC", "KH"):
        play(page, name)
    tap(page, "#next")
    play(page, "AC")
    page.goto(f"{club}progress/")
    expect(page.locator("#skill .figure")).to_have_text("1 of 2")
    assert_everyone_can_use(page)


def take_part(page, part, misses):
    page.wait_for_load_state()
    page.get_by_role("link", name="Start", exact=True).click()
    for number in range(len(part.test.steps)):
        expect(page.locator("#hint, #show-me")).to_have_count(0)
        answer(page, part.test, is_right=number >= misses)
        expect(page.locator(".actions .primary")).to_have_text("Next")
        if number < misses and not page.locator("#retry").count():
            answer(page, part.test)  # too late to count
        tap(page, "[rel=next]")


@pytest.mark.parametrize(("misses", "unit"), [((2,), 0), ((1, 2), 1), ((0, 1), 2)])
def test_the_placement_test_finds_where_to_start(page, server, site, misses, unit):
    page.goto(server)
    page.get_by_role("link", name="I know the rules").click()
    for part, count in zip(parts_of(site).values(), misses, strict=False):
        take_part(page, part, count)
    first = site.outlines[site.units[unit].lessons[0]]
    expect(page.locator("#placed h2")).to_have_text(f"Start at “{first.title}”")
    if unit == 1:
        assert_everyone_can_use(page)
    page.goto(server)
    expect(page.locator(".unit-mark.finished")).to_have_count(unit)
    expect(page.locator(".hero .gold")).to_have_attribute("href", f"lessons/{first.name}/")


def test_a_menu_of_the_top_bar_opens_and_closes(page, club):
    page.goto(club)
    bar = page.get_by_role("navigation", name="Site")
    for group in ("Learn", "Play", "Teach", "At the table"):
        bar.get_by_text(group, exact=True).click()
        expect(bar.locator("[open] div")).to_be_in_viewport(ratio=1)
    assert_everyone_can_use(page)
    page.keyboard.press("Escape")
    expect(bar.get_by_role("link")).to_have_count(0)


def test_a_missed_puzzle_comes_back_as_another_on_its_idea(page, server):
    on_day(page, 0)
    page.goto(f"{server}lessons/counting-your-hand/recap.html")
    page.get_by_role("link", name="Puzzles on this idea").click()
    missed = page.locator("#player").get_attribute("data-puzzle")
    page.wait_for_load_state()
    tap(page, "#show-me")
    on_day(page, 1)
    page.goto(f"{server}review/")
    page.locator("#review-next").click()
    expect(page.locator("#player[data-reviewing]")).to_have_attribute("data-idea", "counting-your-hand")
    expect(page.locator("#player")).not_to_have_attribute("data-puzzle", missed)
    tap(page, "#hint")
    page.locator("#skip").click()
    expect(page.locator("#review-status")).to_contain_text("Come back tomorrow")


def test_a_practice_hand_reaches_review_and_the_charts(page, server):
    on_day(page, 0)
    page.goto(f"{server}practice/table?game=1.abc.1.0.h242&pace=tap")
    tap(page, "#bid-9")
    while not page.locator("#review").count():
        tap(page, "#go-on, #hand a.lit" if page.locator("#go-on, .says.illegal").count() else "#hand a")
    page.reload()
    page.goto(f"{server}progress/")
    expect(page.locator("#bidding")).to_contain_text("one hand so far: 0 exactly on your bid, 0 over it and 1 short")
    on_day(page, 1)
    page.goto(f"{server}review/")
    page.get_by_role("link", name="See what you missed").first.click()
    expect(page.locator("h1")).to_have_text("Side game, hand 1")
    expect(page.locator("#bid-9")).to_be_visible()
