import pytest

from tests.features.classroom.support import QUESTION, REVEAL, found
from tests.support import text_of


def cards_on(page):
    return set(found(r'data-card="(..)"', page))


def test_a_phone_gets_nothing_until_it_is_shown(teacher):
    ann = teacher.admit("Ann")
    assert not cards_on(ann.look())
    teacher.show("cut.1", "book")
    assert cards_on(ann.look()) == {"AH", "KH", "2H"}
    teacher.show("cut.1", "book", show="e", hide="s")
    page = ann.look()
    assert cards_on(page) == {"AH", "3S", "QC"}
    assert "smallest spade" not in page.text and "Ask who expects" not in page.text
    teacher.post("clear")
    assert not cards_on(ann.look())


def test_a_poll_is_empty_until_the_teacher_moves(teacher):
    ann = teacher.admit("Ann")
    (seen,) = found(r'data-seen="(.*?)"', ann.look())
    assert ann.look(seen).status_code == 204
    teacher.show("win-it")
    assert "West leads" in ann.look(seen).text


def test_a_question_from_asking_to_the_reveal(teacher):
    ann, bo, cy, di = map(teacher.admit, ("Ann", "Bo", "Cy", "Di"))
    teacher.show(QUESTION)
    assert 'name="move"' not in ann.look().text
    teacher.show(QUESTION, ask=1)
    right, wrong = ann.answer("kh"), bo.answer("2h")
    cy.answer("kh")
    cy.answer("4s")
    for reply in (right, wrong):
        assert "Sent:" in reply.text and '<div id="coach"></div>' in reply.text
    tally = teacher.get("stage")
    assert "3 of 4 answered" in text_of(tally) and "Ann" not in tally.text and "data-right" not in tally.text
    assert teacher.show(REVEAL).text.count("data-right") == 1
    assert "That's right" in text_of(ann.look())
    assert "look who keeps" in bo.look().text
    assert "the 4♠ has to wait" in text_of(cy.look())
    assert "You did not answer" in di.look().text


def test_only_an_offered_move_counts_and_only_before_the_reveal(teacher):
    ann = teacher.admit("Ann")
    teacher.show(QUESTION, ask=1)
    asked = ann.round()
    assert "not one of the answers" in ann.answer("ah").text
    ann.answer("2h")
    teacher.show(REVEAL)
    assert "not counted" in ann.answer("kh", asked).text
    teacher.show(QUESTION)
    assert "not counted" in ann.answer("kh", asked).text
    assert "0 of 1 right" in teacher.get().text


def test_asking_twice_keeps_the_answers_and_asking_after_the_reveal_starts_afresh(teacher):
    ann = teacher.admit("Ann")
    teacher.show(QUESTION, ask=1)
    ann.answer("2h")
    teacher.show(f"{QUESTION}.if.4s")
    teacher.show(QUESTION, ask=1)
    assert teacher.votes() == [1]
    teacher.show(REVEAL)
    teacher.show(QUESTION, ask=1)
    assert teacher.votes() == []
    assert "Sent:" in ann.answer("kh").text


@pytest.mark.parametrize(
    ("lesson", "question", "reveal", "move", "words"),
    [
        ("one", "win", "win.1", "east", "Not quite"),
        ("one", "bid", "bid.1", "9", "too high"),
        ("one", "score", "score.1", "minus-167", "That's right"),
        ("one", "spot.7", "spot.8", "ks", "Well spotted"),
        ("one", "draw", "draw.1", "discard", "not the best"),
        ("one", "pass", "pass.1", "as", "A good card to pass"),
        ("one", "line", "line.1", "kh", "not our plan"),
        ("one", "q", "q.1", "a", "Not quite"),
        ("book", "cut.2.play", "cut.2.play.answer", "qc", "That's allowed"),
        ("book", "cut.3.who", "cut.3.who.answer", "west", "Not quite"),
    ],
)
def test_every_kind_of_question_can_be_put_to_the_class(teacher, lesson, question, reveal, move, words):
    ann = teacher.admit("Ann")
    teacher.show(question, lesson, ask=1)
    assert move in found(r'name="move" value="(.*?)"', ann.look())
    assert words not in text_of(ann.answer(move))
    teacher.show(reveal, lesson)
    assert words in text_of(ann.look())
