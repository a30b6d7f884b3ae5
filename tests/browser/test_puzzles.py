"""Puzzles in a browser: the record, the rising level, and the puzzle of the learner's own day."""

import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.learner import place_out_of
from tests.browser.support import NARROWEST, PHONE, assert_everyone_can_use
from tutor.engine.rules import STANDARD
from tutor.features.puzzles.collection import puzzles
from tutor.features.puzzles.offer import on_offer, puzzle_of_the_day
from tutor.features.puzzles.puzzle import NUMBER, Mark, PuzzleKind


def on_show(page):
    player = page.locator("#player[data-state=puzzle]")
    expect(player).to_be_visible()
    page.wait_for_load_state()
    return puzzles()[player.get_attribute("data-puzzle")]


def answer(page, move, status):
    page.get_by_role("link", name="Bid a number" if move == NUMBER else "Bid nil").click()
    expect(page.locator("#player")).to_have_attribute("data-status", status)


def outcomes(page):
    return page.evaluate("tutorProgress.results('puzzle').map((result) => result.outcome)")


def test_puzzles_get_harder_never_repeat_and_count_once(page, home):
    page.goto(f"{home}puzzles/next/?kind=nil")
    met = []
    for _ in range(4):
        met.append(puzzle := on_show(page))
        answer(page, puzzle.answer, "solved")
        page.locator("#next").click()
    assert [puzzle.level for puzzle in met] == [1, 1, 1, 2]
    missed = on_show(page)
    assert len({puzzle.id for puzzle in (*met, missed)}) == 5
    answer(page, missed.marked(Mark.WRONG)[0], "missed")
    page.reload()
    answer(page, missed.answer, "solved")
    assert outcomes(page) == [*["right"] * 4, "missed"]
    page.goto(f"{home}puzzles/")
    expect(page.locator("#puzzle-standing")).to_have_text("Level 1 of 5 · 4 solved")


def test_a_learner_gets_no_puzzle_with_a_nil_before_its_lesson(page, server):
    def has_nils():
        names = page.evaluate("""() => {
            const link = document.querySelector("[data-pick=next]");
            link.addEventListener("click", (event) => event.preventDefault());
            return Array.from({ length: 60 }, () => (link.click(), new URL(link.href).searchParams.get("id")));
        }""")
        return any(puzzles()[name].has_nil for name in names)

    page.goto(f"{server}puzzles/")
    assert has_nils()
    place_out_of(page, "making-your-bid")
    assert not has_nils()
    place_out_of(page, "nil")
    assert has_nils()


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Auckland", 2), ("America/Chicago", 1)])
def test_todays_puzzle_follows_the_learners_date(new_context, server, zone, day):
    page = new_context(timezone_id=zone).new_page()
    page.clock.set_fixed_time(datetime(2027, 3, 1, 18, tzinfo=UTC))
    page.goto(f"{server}puzzles/today/")
    assert on_show(page) == puzzle_of_the_day(STANDARD, date(2027, 3, day))


def test_back_skips_the_page_that_picks_and_an_unknown_idea_is_said(page, server):
    page.goto(f"{server}rules/")
    page.goto(f"{server}puzzles/next/?idea=bags")
    assert on_show(page).theme == "ducking-bags"
    page.go_back()
    expect(page).to_have_url(re.compile("/rules/$"))
    page.goto(f"{server}puzzles/next/?idea=juggling")
    expect(page.get_by_text("There are no puzzles on that")).to_be_visible()


def test_everyone_can_use_them(page, server):
    long_lead = next(
        each for each in on_offer(STANDARD) if each.kind is PuzzleKind.LEAD and each.position.table.books_played > 7
    )
    for path in ("", f"solve/?id={long_lead.id}&at=books"):
        page.goto(f"{server}puzzles/{path}")
        assert_everyone_can_use(page)


@pytest.fixture
def scarce():
    """The puzzles of the theme that has the fewest."""
    themes = {each.theme for each in on_offer(STANDARD)}
    return min(([each for each in on_offer(STANDARD) if each.theme == theme] for theme in sorted(themes)), key=len)


def test_a_theme_that_runs_out_says_so_and_leads_on(page, server, scarce):
    page.goto(f"{server}puzzles/next/?idea={scarce[0].theme}")
    met = set()
    for _ in scarce:
        met.add(on_show(page).id)
        page.locator("#skip").click()
    assert met == {each.id for each in scarce}
    expect(page.locator("#all-seen")).to_be_visible()
    page.get_by_role("link", name="See one again").click()
    assert on_show(page).id in met
    page.locator("#skip").click()
    page.get_by_role("link", name="A different puzzle").click()
    assert on_show(page).id not in met


def test_review_calls_a_puzzle_new_only_while_one_is_left(page, server, scarce):
    page.goto(f"{server}review/")
    page.evaluate("(idea) => tutorProgress.schedule(`idea/${idea}`, 'missed')", scarce[0].theme)
    for each in scarce:
        page.goto(f"{server}review/")
        expect(page.locator("#later li")).to_contain_text("A new puzzle")
        page.goto(f"{server}puzzles/solve/?id={each.id}")
    page.goto(f"{server}review/")
    expect(page.locator("#later li")).to_contain_text("An exercise on this idea")


@pytest.mark.parametrize("viewport", [NARROWEST, PHONE], ids=["small-phone", "phone"])
def test_the_tag_on_a_winning_lead_leaves_the_next_rank_in_sight(page, server, viewport):
    page.set_viewport_size(viewport)
    page.goto(f"{server}puzzles/solve/?id=6w7g6w&at=7c")
    expect(page.locator(".spot.top .tag")).to_have_text("led, winning")
    tag, rank = (page.locator(part).bounding_box() for part in (".spot.top .tag", ".spot.right .face b"))
    assert tag["x"] + tag["width"] <= rank["x"]
