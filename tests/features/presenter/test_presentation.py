from itertools import pairwise

import pytest

from tutor.ai.solver import Solver
from tutor.coach.vocabulary import as_written
from tutor.course.model.states import Address
from tutor.engine.moves import force
from tutor.features.presenter.presentation import Presentation, answer_key


@pytest.fixture(scope="module")
def every_task(small):
    return Presentation(small.lessons["one"])


@pytest.fixture(scope="module")
def book(small):
    return Presentation(small.lessons["book"])


def cards_down(slide):
    return [play.card for play in slide.diagram.view.table.plays]


def right_answers(presentation, key):
    slide = presentation.place(key).slide
    verdicts = {each.name: presentation.place(answer_key(slide, each)).slide for each in slide.buttons}
    assert all(verdict.coach for verdict in verdicts.values())
    return {move for move, verdict in verdicts.items() if verdict.is_right}


@pytest.mark.slow
def test_every_bundled_lesson_goes_card_by_card_and_pauses_at_each_exercise(site):
    for lesson in site.listed.values():
        presentation = Presentation(lesson)
        slides = presentation.slides
        assert {slide.step.id for slide in slides if slide.asks} == {step.id for step in lesson.exercises}
        for slide, following in pairwise(slides):
            assert presentation.place(slide.key).next == following.key
            assert presentation.place(following.key).back == slide.key
            assert following.reveals == slide.asks
            if slide.step is following.step and slide.diagram:
                assert len(cards_down(following)) - len(cards_down(slide)) <= 1, (lesson.name, slide.key)


def test_a_choice_keeps_its_question_on_show_with_the_answer(every_task):
    asked, revealed = (slide for slide in every_task.slides if slide.step.task.name == "choice")
    assert revealed.reveals and revealed.prompt == asked.prompt == asked.step.say


def test_the_cards_before_a_question_are_laid_one_at_a_time(every_task):
    slides = [slide for slide in every_task.slides if slide.step.id == "win-it"]
    assert [" ".join(cards_down(slide)) for slide in slides] == ["7H", "7H 9H", "7H 9H JH", "7H 9H JH KH"]
    assert slides[0].prompt == "West leads the 7♥."
    assert [slide.asks for slide in slides] == [False, False, True, False]


@pytest.mark.parametrize(
    ("key", "moves"),
    [
        ("win-it.2", {"kh"}),
        ("win", {"south"}),
        ("bid", {"2", "3"}),
        ("score", {"minus-167"}),
        ("spot.7", {"ks"}),
        ("draw", {"keep"}),
        ("pass", {"as", "9s", "kh", "qc"}),
        ("line", {"ac"}),
        ("q", {"b"}),
    ],
)
def test_each_answer_has_a_verdict(every_task, key, moves):
    assert right_answers(every_task, key) == moves


@pytest.mark.slow
def test_the_right_cards_of_bundled_goals_are_those_that_the_solver_accepts(site):
    slips = 0
    for lesson in site.course:
        presentation = Presentation(lesson)
        for slide in (each for each in presentation.slides if each.asks and each.step.task.name == "goal"):
            goal, position = slide.step.task.goal, slide.position
            safe = {card.lower() for card in position.legal_cards if Solver(goal, force(position, card)).can_reach()}
            assert right_answers(presentation, slide.key) == safe, (lesson.name, slide.key)
            slips += len(position.legal_cards) - len(safe)
    assert slips


def test_what_if_takes_any_card_and_leads_back_to_the_line(book):
    renege = book.place("cut.1.if.4c")
    assert (renege.slide.coach.tone, cards_down(renege.slide), renege.next) == ("illegal", ["AH"], "cut.1")
    onward = book.place("cut.2.if.qc.kh")
    assert cards_down(onward.slide) == ["AH", "9H", "QC", "KH"]
    assert "West wins" in onward.slide.coach.text
    assert (onward.back, onward.next) == ("cut.2.if.qc", "cut.2")


def test_a_wrong_card_gets_the_authors_note(every_task):
    assert every_task.place("win-it.2.if.2h").slide.notes == (
        as_written("That follows suit, but look who keeps the book."),
    )


def test_a_watched_card_can_be_made_a_question(book):
    assert right_answers(book, "cut.1.play") == {"9h"}
    assert right_answers(book, "cut.2.play") == {"3s", "qc"}
    assert right_answers(book, "cut.3.who") == {"east"}
    assert book.place("cut.2.play.answer").slide.notes == ("The smallest spade is enough.",)
    assert book.place("cut.2.play.answer").next == "cut.4"


@pytest.mark.parametrize(
    "key",
    [
        "nope",
        "cut.9",
        "cut.0",
        "cut.if.2h",
        "cut.1.if.4c.9h",
        "cut.2.who",
        "cut.4.play",
        "cut.1.try.card-1",
        "last.if.2h",
    ],
)
def test_a_key_that_names_nothing(book, key):
    assert book.place(key) is None


@pytest.mark.parametrize(
    ("state", "key", "move"),
    [
        ("win-it.2h", "win-it.2.if.2h", "2♥"),
        ("win.east", "win.try.east", "East"),
        ("line.kh", "line.if.kh", "K♥"),
        ("pass.3c.as", "pass.try.3c.as", "3♣"),
    ],
)
def test_the_keys_in_links_and_in_the_database_keep_their_meaning(every_task, state, key, move):
    assert every_task.key_of(Address.parse(state)) == key
    assert (every_task.place(key).move, every_task.place(key).slide.is_right) == (move, False)


def test_who_takes_it_can_be_asked_when_the_last_card_is_the_next_steps(site):
    cut = Presentation(site.lessons["book-cut"])
    assert (cut.pause_at("ace.3", "who"), cut.pause_at("ace.3", "play")) == ("ace.3.who", "cut")
    assert right_answers(cut, "ace.3.who") == {"south"}
    answer = cut.place("ace.3.who.answer")
    assert answer.slide.notes == ("The lowest spade in the deck has beaten an ace.",)
    assert answer.next == "must-follow"  # the lesson's own question on that card has been answered


def test_a_hand_that_is_asked_about_is_on_show_even_if_the_teacher_hid_it(client):
    assert 'class="slide hide-top hide-right' in client.get("/teach/present/book/?at=cut.1&hide=n").text
    page = client.get("/teach/present/book/?at=cut.1.play&hide=n").text
    assert "hide-top" not in page and 'id="turn-north"' not in page
