"""The wordiest states of the course fit on one screen, with nothing to scroll in either direction."""

import pytest

from tests.browser.support import DESKTOP, PHONE
from tutor.course.frames import Control
from tutor.course.model.states import walk
from tutor.web.player import page_of

STATES = 100
A_LINE = 30  # about the room that a fold or a link takes, in letters

SPILLS = """async (paths) => {
  const spills = {};
  for (const path of paths) {
    await htmx.ajax("GET", path, { target: "#player", swap: "outerHTML" });
    const { state } = document.getElementById("player").dataset;
    if (!path.endsWith(`/${state}.html`)) throw new Error(`${path} did not load`);
    for (const box of document.querySelectorAll("html, .reply, .rows")) {
      const [down, across] = [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth];
      if (down || across) spills[`${path} ${box.className}`] = { down, across };
    }
  }
  return spills;
}"""


def length(state):
    coach = state.frame.coach
    answers = [button.label for button in state.frame.buttons if button.control is not Control.CARD]
    said = [coach.headline, coach.text, *state.frame.notes] if coach else []
    lines = len(coach.blocks) + bool(coach.topic) if coach else 0
    return len(" ".join([state.frame.prompt, *answers, *said])) + A_LINE * lines


@pytest.fixture(scope="module")
def wordiest(site):
    """At most one state of each step, so that a single long step cannot fill the list."""
    longest = {}
    for name, lesson in site.listed.items():
        for state in walk(lesson):
            entry = (length(state), f"/lessons/{name}/{page_of(state.address)}")
            longest[name, state.step.id] = max(entry, longest.get((name, state.step.id), entry))
    paths = [path for _, path in sorted(longest.values(), reverse=True)[:STATES]]
    assert len(paths) == STATES
    return paths


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_wordiest_states_need_no_scrolling(page, server, wordiest, viewport):
    page.set_viewport_size(viewport)
    page.goto(server + wordiest[-1].lstrip("/"))
    assert page.evaluate(SPILLS, wordiest) == {}
