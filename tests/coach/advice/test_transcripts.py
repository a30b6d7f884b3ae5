"""What the coach advises in each position of tests/data/advice.yaml, and how it judges other moves, word for word.

`make transcripts` rewrites the words in __snapshots__. They record what is said, whether or not it is the best advice.
"""

from dataclasses import replace

import pytest
import yaml

from tests.support import DATA
from tutor.coach.advice import Tactic, advise, judge
from tutor.coach.advice.judging import Grade
from tutor.course.proving.position_file import decision_point, read_position_file
from tutor.course.reading.positions import POSITION_KEYS
from tutor.course.reading.problems import Report
from tutor.engine.decisions import Choice, Decision, decision_due
from tutor.engine.moves import enter, must, pass_cards
from tutor.engine.notation import parse_bid, parse_card, parse_cards
from tutor.engine.seats import Seat
from tutor.engine.table import Phase
from tutor.engine.view import view_of

pytestmark = pytest.mark.slow  # advice comes from simulation

CASES = yaml.load((DATA / "advice.yaml").read_text("utf-8"), yaml.BaseLoader)


def view_in(case, path):
    """The view of the player to move. The position is read as `spades-tutor advise` reads it, from a file."""
    path.write_text(yaml.safe_dump({key: case[key] for key in (*POSITION_KEYS, "played") if key in case}), "utf-8")
    report = Report(path.name)
    file = read_position_file(path, report)
    assert not report.problems
    now = decision_point(file)
    if now.passes_due:
        now = enter(now, Phase.PASS)
    if "passed" in case:
        now = must(pass_cards(now, parse_cards(case["passed"])))
    if "unseen" in case:
        now = replace(now, face_down=frozenset({now.actor}))
    return view_of(now, now.actor, tuple(map(Seat, case.get("show", []))))


def move_of(text, view):
    if text in tuple(Choice):
        return Choice(text)
    match decision_due(view):
        case Decision.CARD:
            return parse_card(text)
        case Decision.PASS:
            return parse_cards(text)
        case _:
            return parse_bid(text, view.rules)


def words(said):
    about = ", ".join(filter(None, [said.tone, said.topic and said.topic.lesson, *said.proof]))
    return [f"{said.headline} ({about})", *said.verdict, *(block.text for block in said.blocks)]


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    """For each case, the advice and the judgement of each move tried."""
    path, found = tmp_path_factory.mktemp("advice") / "position.yaml", {}
    for name, case in CASES.items():
        view = view_in(case, path)
        found[name] = advise(view), {text: judge(view, move_of(text, view)) for text in case["tries"]}
    return found


@pytest.mark.parametrize("name", CASES)
def test_the_advice(name, answers, snapshot):
    advice, judgements = answers[name]
    lines = words(advice.explanation)
    for text, judgement in judgements.items():
        lines += [f"Tried {text}: {judgement.grade}", *(f"  {line}" for line in words(judgement.explanation))]
    assert "\n".join(lines) == snapshot


def test_the_positions_cover_every_decision_tactic_and_grade(answers):
    assert {advice.decision for advice, _ in answers.values()} == set(Decision)
    assert {advice.tactic for advice, _ in answers.values()} == {*Tactic, None}
    assert {each.grade for _, judgements in answers.values() for each in judgements.values()} == set(Grade)
