"""The position keys for the rules of real tables."""

import pytest

from tutor.course.proving.export import lesson_from
from tutor.engine.scoring import score_hand
from tutor.engine.typed import InputError

BIDS = {"north": 3, "east": 3, "south": 4, "west": 3}
BOOKS = {"north": 3, "east": 4, "south": 3, "west": 3}
DEAL = {"north": "4H", "east": "3H", "south": "AH", "west": "7H"}


def tables(rules, *steps):
    lesson = lesson_from("tables", {"title": "Tables", "rules": rules, "steps": list(steps)})
    return [step.task.scene.position.table for step in lesson.steps]


def test_sets_carry_from_hand_to_hand_until_a_new_game():
    set_hand = {"task": "score", "bids": BIDS, "books": BOOKS}
    first, second, new_game = tables({"sets_lose": 2}, set_hand, set_hand, set_hand | {"first_hand": "yes"})
    assert (score_hand(first).winner, second.sets, score_hand(second).winner) == (None, (1, 0), 1)
    assert new_game.sets == new_game.scores == (0, 0)


def test_a_thrown_in_hand_can_be_scored_without_books():
    (table,) = tables({"min_table_bid": 11}, {"task": "score", "bids": dict.fromkeys(BIDS, 2)})
    assert score_hand(table).totals == (0, 0)


@pytest.mark.parametrize(
    ("rules", "step", "cause"),
    [
        ("standard", {"bids": BIDS, "books": BOOKS, "renege": "north"}, "name no penalty"),
        ({"first_hand": "bids-itself"}, {"first_hand": "yes", "bids": BIDS}, "has no bids"),
        ({"first_hand": "bids-itself"}, {"first_hand": "yes", "deal": DEAL, "task": "bid", "answer": 1}, "bids itself"),
        ({"min_table_bid": 11}, {"deal": DEAL, "bids": dict.fromkeys(BIDS, 2), "played": "AH"}, "thrown in"),
        ({"blind_bid": 6}, {"bids": {"south": "blind 6", "north": 3}}, "North makes no bid"),
        ("three-player", {"deal": DEAL}, "Nobody sits north in a three-player game"),
    ],
)
def test_a_step_that_the_rules_forbid_names_the_cause(rules, step, cause):
    with pytest.raises(InputError, match=cause):
        tables(rules, step)
