"""Back, Hint and "Show me" in the middle of a goal, and the memory that goals take."""

import gc

import pytest

from tests.sites import lesson_of, state_of, steps
from tutor.ai.effort import effort_limit
from tutor.ai.solver import Solver
from tutor.course.model.states import state_at, walk
from tutor.course.site.loader import load_lesson_file
from tutor.course.tasks import goal, goal_states
from tutor.hosts.server.thinking import GATE, Visitor
from tutor.web.thinking import Busy

DRAW_THEM = """
    - id: s
      deal: {north: 4H 3H 6C 5C, east: 8S 9H 6H 4C, south: AS KS AH KH, west: 9S 5S 8C 7C}
      spades_broken: yes
      task: goal
      goal: {books: 4}
      hint: West has no hearts.
"""


@pytest.fixture
def lesson(tmp_path):
    return lesson_of(tmp_path, steps(DRAW_THEM))


def routes(lesson, route):
    """Every way through the step by tapping, as the states met."""
    yield route
    for button in route[-1].frame.buttons:
        following = state_at(lesson, route[-1].address.after(button.to))
        if following.frame.coach.tone != "illegal":
            yield from routes(lesson, (*route, following))


def test_back_goes_to_the_state_that_was_on_show(lesson):
    found = [route for route in routes(lesson, (state_of(lesson, "s"),)) if len(route) > 1]
    assert {"s.as.ks.ah", "s.ks.as.ah"} <= {str(route[-1].address) for route in found}
    assert all(route[-1].back == route[-2].address for route in found)


def test_in_a_big_goal_orders_merge_and_back_goes_to_a_state_that_they_share(lesson, monkeypatch):
    monkeypatch.setattr(goal_states, "MOST_ORDERS", 5)
    found = [route for route in routes(lesson, (state_of(lesson, "s"),)) if len(route) > 1]
    assert len({route[-1].address for route in found}) < len(found)
    assert all(route[-1].back in [state.address for state in route[:-1]] for route in found)


def test_there_is_a_hint_whenever_a_card_is_due(lesson):
    due = [state for state in walk(lesson) if state.frame.buttons_of("card") and not state.address.hint]
    assert len(due) > 5 and all(state.hint for state in due)
    assert state_of(lesson, "s.hint-1").frame.note.text == "West has no hearts."
    hinted = state_of(lesson, state_of(lesson, "s.as").hint)
    assert hinted.frame.note.text == "You can still do it. Look at your spades."
    assert hinted.frame.diagram.view.hand == ("KS", "AH", "KH")


def test_show_me_says_when_it_takes_cards_back(lesson):
    assert not state_of(lesson, "s.as").show_me.shown
    shown = state_of(lesson, state_of(lesson, "s.as.ah").show_me)
    assert str(shown.address) == "s.as.ks.shown"
    assert (
        shown.frame.coach.text == "Your cards could no longer reach the goal. So I went back, and led the K♠ instead."
    )


def alive(kind):
    gc.collect()
    return sum(type(each) is kind for each in gc.get_objects())


def test_memory_does_not_grow_with_the_number_of_goals(tmp_path, lesson, monkeypatch):
    one = [(str(state.address).partition(".")[2], state.frame.coach) for state in walk(lesson)]
    monkeypatch.setattr(goal_states, "MOST_KEPT", 1)
    list(walk(lesson_of(tmp_path, steps(DRAW_THEM))))
    before = alive(goal_states.GoalState), alive(Solver)
    many = lesson_of(tmp_path, steps("".join(DRAW_THEM.replace("id: s", f"id: s{number}") for number in range(4))))
    for _ in range(2):  # the second time, each is worked out again
        assert [(str(state.address).partition(".")[2], state.frame.coach) for state in walk(many)] == one * 4
    assert (alive(goal_states.GoalState), alive(Solver)) == before


SIX_EACH = """
    - id: sNUMBER
      deal: {north: 4H 3H 2H 6C 5C 2D, east: 8S 9H 6H 4C 3D 4D, south: AS KS QS AH KH AD, west: 9S 5S 8C 7C 5D 6D}
      task: goal
      goal: {books: 5}
"""


def test_after_one_goal_that_is_too_big_no_other_is_tried(tmp_path, monkeypatch):
    tried = []
    monkeypatch.setattr(goal_states, "MAX_STATES", 5)
    monkeypatch.setattr(goal, "Solver", lambda aim, start: tried.append(aim) or Solver(aim, start))
    file = tmp_path / "big.yaml"
    file.write_text(steps("".join(SIX_EACH.replace("NUMBER", str(number)) for number in range(40))), "utf-8")
    first, *later = load_lesson_file(file).problems
    assert (first.message, len(tried), len(later)) == ("This goal is too big to work out.", 1, 39)
    assert all(f"the one on line {first.line} is too big" in problem.message for problem in later)


def test_a_goal_is_refused_at_once_if_check_would_find_too_many_states_in_it(tmp_path, monkeypatch):
    monkeypatch.setattr(goal_states, "MOST_ORDERS", 0)  # as in any goal that is near the limit
    file = tmp_path / "big.yaml"
    file.write_text(steps(SIX_EACH.replace("NUMBER", "1").replace("books: 5", "books: 3")), "utf-8")
    found = [state for state in walk(load_lesson_file(file).lessons["big"]) if not state.address.hint]
    counted = sum(not state.address.shown for state in found)
    assert any(state.frame.coach and state.frame.coach.tone == "illegal" for state in found)
    for most, messages in ((counted, []), (counted - 1, ["This goal is too big to work out."])):
        monkeypatch.setattr(goal_states, "MAX_STATES", most)
        assert [problem.message for problem in load_lesson_file(file).problems] == messages


def test_a_visitors_goals_push_out_only_each_other_and_come_back_through_the_gate(tmp_path, lesson, monkeypatch):
    monkeypatch.setattr(goal_states, "MOST_KEPT", 1)
    state_of(lesson, "s")
    with effort_limit(10**9):
        visitors = [lesson_of(tmp_path, steps(DRAW_THEM)) for _ in range(2)]
    for each in visitors:
        state_of(each, "s")
    monkeypatch.setattr(GATE, "admitted", 0)
    with GATE.answering(Visitor()):
        assert state_of(lesson, "s.as")
        with pytest.raises(Busy):
            state_of(visitors[0], "s.as")
