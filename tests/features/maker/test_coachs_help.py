"""The coach's help to authors agrees with `check --strict`."""

import subprocess
import sys
from dataclasses import replace

import pytest

from tests.sites import steps
from tutor.course.editing.checking import check_draft
from tutor.course.editing.yaml_text import insert_at, set_at
from tutor.course.proving.second_opinion import second_opinions
from tutor.course.site.loader import load_site
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.typed import InputError
from tutor.features.maker.good_moves import good_moves
from tutor.features.maker.idea_steps import ideas_for, step_for_idea
from tutor.features.maker.possible_goals import possible_goals
from tutor.features.practice.ideas import IDEAS
from tutor.web.thinking import think_at_once

SITE = load_site(prove_bundled=False)
WHOLE = "deal: {north: KQ2.943.AK2.AK98, east: JT8.JT5.QT97.J65, south: A94.K62.J85.QT73, west: 7653.AQ87.643.42}"
LAST_TO_PLAY = steps("""
    - deal: {north: 9H 4C 3D, east: JH QC 8D, south: KH QH 2H, west: 7H 6C 4D}
      gone: rest
      leader: west
      spades_broken: yes
      played: 7H 9H JH
      task: play
""")
FINESSE = steps("""
    - deal: {north: AH QH 2C, east: 5H 4H AC, south: 3H 2H 3C, west: KH 6H 4C}
      bids: {north: 4, east: 2, south: 3, west: 2}
      books: {north: 3, east: 3, south: 2, west: 2}
      spades_broken: yes
      you: north
      played: 2H 6H
      task: goal
""")


def scene_of(text):
    return check_draft(text, SITE, 0, ()).scene


def objections(text):
    checked = check_draft(text, SITE, None, ())
    return [*checked.problems, *second_opinions([checked.lesson])]


def test_moves_are_judged_beside_the_answer():
    def verdicts(*answers):
        return {each.move: each.verdict for each in good_moves(scene_of(LAST_TO_PLAY), answers)}

    assert verdicts("kh") == {"KH": "best", "QH": "as good", "2H": "worse"}
    assert verdicts("2H") == {"KH": "better", "QH": "better", "2H": "best"}
    assert objections(set_at(LAST_TO_PLAY, ("steps", 0, "answer"), "KH"))
    good = [move for move, verdict in verdicts().items() if verdict != "worse"]
    assert not objections(set_at(LAST_TO_PLAY, ("steps", 0, "answer"), good))


def test_bids_are_judged_too():
    judged = good_moves(scene_of(steps(f"- {{{WHOLE}, task: bid}}")))
    assert judged[0].move in ("2", "3") and {each.move: each.verdict for each in judged}["nil"] == "worse"


@pytest.mark.parametrize("step", ["{say: Hi}", "{DEAL, leader: west}", "{DEAL, task: bid}"])
def test_a_position_that_cannot_be_judged_says_why(step):
    with pytest.raises(InputError, match="The coach"):
        good_moves(scene_of(steps(f"- {step}")))


def test_the_goals_of_a_position_are_found():
    goals = possible_goals(scene_of(FINESSE))
    assert [(goal.value, goal.can_be_missed) for goal in goals] == [
        ({"books": "2"}, True),
        ("make-contract", True),
        ("no-bags", False),
    ]
    for goal in goals:
        assert (not objections(set_at(FINESSE, ("steps", 0, "goal"), goal.value))) == goal.can_be_missed


@pytest.mark.parametrize(("step", "why"), [(f"{{{WHOLE}}}", "too big"), ("{say: Hi}", "needs cards")])
def test_a_position_with_no_goals_to_find_says_why(step, why, monkeypatch):
    monkeypatch.setattr("tutor.features.maker.possible_goals.MAX_EFFORT", 50_000)
    with pytest.raises(InputError, match=why):
        possible_goals(scene_of(steps(f"- {step}")))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("idea", "rules"),
    [("the-finesse", "standard"), ("bags", "classic"), ("setting-them", "kitchen-table"), ("solo", "solo")],
)
def test_a_dealt_step_passes_check_after_a_finished_hand(idea, rules):
    with think_at_once() as think:
        step = step_for_idea(idea, NAMED_RULES[rules], think, seed="test")
    before = steps("- {bids: {n: 3, e: 3, s: 3, w: 3}, books: {n: 4, e: 3, s: 3, w: 3}, task: score}")
    text = insert_at(set_at(before, ("rules",), rules), ("steps", 1), step)
    assert not objections(text)
    table = check_draft(text, SITE, 1, ()).scene.position.table
    assert (table.rules, any(table.scores)) == (NAMED_RULES[rules], idea == "bags")


def test_an_idea_that_the_rules_rule_out_is_refused():
    no_nil = replace(STANDARD, nil=None)
    assert {"nil", "jokers"} & set(ideas_for(no_nil)) == set() and "nil" in ideas_for(STANDARD)
    with think_at_once() as think, pytest.raises(InputError, match="under this lesson's rules"):
        step_for_idea("nil", no_nil, think)


def test_every_idea_about_a_card_or_a_plain_bid_is_offered_under_some_rules():
    offered = {name for rules in NAMED_RULES.values() for name in ideas_for(rules)}
    assert offered == IDEAS.keys() - {"blind-nil", "two-players", "tournament-rules"}


def test_listing_ideas_and_finding_goals_need_no_numpy():
    modules = "tutor.features.maker.idea_steps, tutor.features.maker.possible_goals"
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; assert 'numpy' not in sys.modules"], check=True)
