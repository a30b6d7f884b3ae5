"""A rule option has one entry in the engine and one of words, and these fail when a part is missing."""

import re

import pytest

from tutor.bundled import BUNDLED
from tutor.coach.option_words import OPTION_WORDS
from tutor.coach.rule_words import option_phrase
from tutor.engine.options import OPTIONS, option_text, with_options
from tutor.engine.rules import STANDARD


def test_every_option_has_words():
    assert sorted(OPTION_WORDS) == sorted(OPTIONS)


@pytest.mark.parametrize("option", OPTIONS)
def test_every_answer_has_a_phrase_of_its_own(option):
    answers, values = OPTION_WORDS[option].answers, OPTIONS[option]
    assert set(answers) >= {option_text(STANDARD, option), *getattr(values, "words", ())}
    phrases = {option_phrase(with_options(STANDARD, {option: answer}), option) for answer in answers}
    assert len(phrases) == len(answers)


@pytest.mark.parametrize("option", OPTIONS)
def test_the_rules_text_speaks_of_every_option(option):
    assert re.search(rf"[{{ ]{option}[:}}]", (BUNDLED / "content.yaml").read_text("utf-8"))
