"""A learner at a browser, for the tests of progress."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tutor.course.model.states import Address, state_at, walk_step
from tutor.engine.rules import STANDARD
from tutor.features.drills.kinds import Drills, make_drill

FIRST_DAY = datetime(2030, 3, 4, 12, tzinfo=UTC)


def on_day(page, day):
    """Sets the browser's clock. The first day is 0."""
    page.clock.set_system_time(FIRST_DAY + timedelta(days=day))


def tap(page, selector):
    """Taps a control of the player, and waits until the scripts have seen what it brings."""
    page.evaluate("""() => {
        window.isWaiting = true;
        document.addEventListener("htmx:afterSettle", () => { window.isWaiting = false; });
    }""")
    page.locator(selector).first.click()
    page.wait_for_function("() => !window.isWaiting && document.readyState === 'complete'")


def answer(page, lesson, is_right=True):
    """Answers the one-move question on show, which is a step of `lesson`."""
    expect(page.locator("#player")).to_have_attribute("data-status", re.compile("open|missed"))
    page.wait_for_load_state()
    address = Address.parse(page.locator("#player").get_attribute("data-state"))
    replies = (state for state in walk_step(lesson, state_at(lesson, address).step) if state.address.moves)
    reply = next(state for state in replies if (state.frame.status == "solved") == is_right and not state.address.shown)
    tap(page, f"#player a[href='{reply.address}.html']")


def answer_drill(page, is_right=True):
    expect(page).to_have_url(re.compile("drills/v1/"))
    run, number = re.search(r"drills/v1/(\w+)/standard/(\d+)/", page.url).groups()
    answer(page, make_drill(Drills(STANDARD), run, int(number)), is_right)


def stored(page):
    """The whole record, as it would move to another device. The page must be /progress/."""
    return page.evaluate("JSON.parse(JSON.stringify({...tutorMerge.copy(), recent: tutorProgress.load().drills}))")


def place_out_of(page, *lessons):
    """Marks lessons as tested out, and reloads the page."""
    page.evaluate(
        "names => tutorProgress.change((kept) => names.forEach((name) => { kept.lessons[name] = { placed: true }; }))",
        lessons,
    )
    page.reload()


def finish_the_course(page, slips_in=5):
    """Writes the record of someone who has solved everything, with a slip in every few exercises."""
    page.evaluate(
        """(slipsIn) => {
        let count = 0;
        for (const name of tutorCourse.course) {
            const { steps, exercises } = tutorCourse.lessons[name];
            const marks = exercises.map((id) => [id, ++count % slipsIn ? "clean" : "helped"]);
            const lesson = { at: steps.at(-1), ended: true, steps: Object.fromEntries(marks) };
            tutorProgress.change((progress) => { progress.lessons[name] = lesson; });
            for (const [id, mark] of marks) {
                if (mark === "helped") tutorProgress.schedule(`lesson/${name}/${id}`, "missed");
            }
        }
    }""",
        slips_in,
    )
