"""What a class sees of the bundled course's bid and choice questions."""

import pytest

from tests.features.classroom.support import PARTIAL, Teacher
from tests.support import app_for, text_of


@pytest.fixture
def teacher(site, tmp_path):
    return Teacher(app_for(site, data=tmp_path))


def answered(teacher, lesson, step, move):
    ann = teacher.admit("Ann")
    teacher.show(step, lesson, ask=1)
    ann.answer(move)
    return ann, teacher.show(f"{step}.1", lesson)


def test_a_wrong_bid_is_named_as_a_bid_and_told_every_right_one(teacher):
    ann, tally = answered(teacher, "counting-your-hand", "on-your-own", "1")
    assert "Bid 1 1" in text_of(tally)
    assert "Your answer: 1 · Right answer: 4 or 5" in text_of(ann.look())
    assert "Count again, looking at your aces, kings and spades." in text_of(ann.look())
    assert "Bid 1 from 1 pupil" in text_of(teacher.get())


def test_a_wrong_choice_is_listed_with_the_authors_reason_and_its_reveal_leaves_the_table_alone(teacher):
    answered(teacher, "the-table", "the-teams", "b")
    assert "Partners never sit side by side." in text_of(teacher.get())
    reveal = teacher.client.get("/teach/present/the-table/?at=the-teams.1", headers=PARTIAL)
    assert "The answer" in reveal.text and "spot empty" not in reveal.text
