"""A short journey through each main page, in Firefox and in WebKit."""

import os

import pytest

from tests.browser import other_browsers
from tests.records import RENEGE
from tutor.features.puzzles.collection import puzzles
from tutor.features.puzzles.puzzle import PuzzleKind


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other(request, tmp_path_factory):
    if lacking := other_browsers.missing(request.param):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {' and '.join(lacking)}.")
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


def test_a_beginner_learns(other, server):
    other.go(f"{server}lessons/following-suit/win-it.html")
    assert float(other.style("#hand .face", "width").removesuffix("px")) >= 40
    other.tap("#hand [data-card=KH]")
    other.find("#coach h2")
    other.go(f"{server}lessons/whole-hand-set-them/book-1.html")
    assert (other.style(".term", "textDecorationLine"), other.style(".term", "textDecorationStyle")) == (
        "underline",
        "dotted",
    )
    other.tap("#hand [data-card='4D']")
    other.find("#coach .right")
    other.go(server)
    other.find("#continue", "set them")
    other.go(f"{server}progress/")
    other.find("#units li", "First")
    other.go(f"{server}drills/")
    other.tap(".shelf .open", "Is this card legal?")
    other.tap("#player a", "Show me")
    other.find("#coach h2")
    puzzle = next(each for each in puzzles().values() if each.kind is PuzzleKind.BID)
    other.go(f"{server}puzzles/solve/?id={puzzle.id}")
    other.tap("#player a", "Show me")
    other.find("#coach h2")


def settle_a_dispute(other, home):
    other.go(f"{home}why/")
    for card, next_question in (("4S", "Which card was led?"), ("9H", "Any more")):
        other.tap(f"#card-{card}")
        other.find("h2", next_question)
    other.tap("a", "came next")
    other.find("h2", "Any hearts left")
    other.tap("a.button", "Yes")
    other.find("#coach", "Not allowed: follow suit")


def paste_a_hand(other):
    """From the referee by a link, which on a built site keeps Python running."""
    other.tap("a", "Paste a whole hand")
    other.paste("#hand-text", RENEGE)
    other.tap("button", "Rule on every card")
    other.find("#verdict", "1 card broke a rule")
    other.tap("#go-on")
    other.find("#coach", "Pim plays the")


def test_a_family_plays(other, server):
    settle_a_dispute(other, server)
    paste_a_hand(other)
    other.go(f"{server}score/?new=yes")
    other.tap("button", "Start the game")
    for key in "43334432":
        other.tap(f"#keys button[value='{key}']")
    other.tap("button", "Score this hand")
    other.find("h2", "Hand 2")
    other.go(f"{server}practice/")
    other.tap("button", "Deal a new game")
    other.tap("#hint")
    other.find("#coach", "I would bid")
    other.go(f"{server}house-rules/")
    other.tap("button", "Use these rules")
    other.find("h2", "Saved")


def test_a_teacher_teaches(other, server):
    other.go(f"{server}teach/present/book-first-break/?at=break.2")
    other.tap("a, button", "Next")
    other.find(".slide", "East plays")
    other.go(f"{server}teach/paper/book-renege/key.html")
    other.find(".answer", "The 3♠")


def test_a_teacher_makes_a_lesson(other, server):
    other.go(f"{server}teach/make/")
    other.tap("#card-AS")
    other.find(".placed [data-card=AS]")
    other.tap("button", "Deal the rest at random")
    other.tap("#go-ask")
    other.type("#field-say", "Which card wins?")
    other.tap("button", "Preview")
    other.find("#player .prompt", "Which card wins?")
    other.find("#hand [data-card=AS]")


def test_homework_is_set_done_and_taken_in(other, server):
    other.go(f"{server}teach/")
    other.tap("button", "Start a class")
    code = other.text("#join-code")
    other.tap("summary", "Set homework")
    other.tap("[name=lesson][value=following-suit]")
    other.tap("button", "Save homework")
    other.find("summary", "1 lesson set")
    other.go(f"{server}join/")
    other.type("#field-code", code)
    other.type("#field-nickname", "Ann")
    other.tap("button", "Join")
    other.tap("#own-code")
    personal_code = other.text(".personal-code")

    other.go(f"{server}lessons/following-suit/win-it.html")
    other.tap("#hand [data-card=KH]")
    other.find("#coach .right")
    other.go(f"{server}homework/")
    other.tap("summary", "Choose the lessons yourself")
    other.tap("#choices [value=following-suit]")
    other.type("#personal", personal_code)
    other.tap("button", "Make my hand-in code")
    hand_in_code = other.text("#hand-in-code")
    other.go(f"{server}teach/class/{code}/take-in")
    other.paste("#field-codes", hand_in_code)
    other.tap("button", "Take in")
    other.find(".receipt", "1 of")


def test_a_built_site_runs_python(other, built):
    settle_a_dispute(other, built)
    paste_a_hand(other)


def test_from_disk_firefox_alone_is_told_that_it_forgets(other, www):
    other.go((www / "cards" / "index.html").as_uri())
    other.find("#start")
    is_firefox = "Firefox" in other.run("return navigator.userAgent")
    assert other.run("return Boolean(document.getElementById('forgets'))") is is_firefox
