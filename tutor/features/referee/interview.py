"""A dispute settled by a few questions in a row, each answered with one tap."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NoReturn

from tutor.course.frames import Button
from tutor.engine.typed import parse_name
from tutor.features.referee.outcomes import Outcome, Question, Ruling, Told
from tutor.web.form import Form


class _UnansweredError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Interview:
    """Gives the answers that a link already holds, and stops at the first that it lacks."""

    def __init__(self, form: Form, facts: Sequence[str]) -> None:
        self.form = form
        self._not_yet_asked = list(facts)
        self._told: list[Told] = []

    def ask(self, fact: str, text: str, answers: Mapping[str, str], help_: str = "", told: str = "{}") -> str:
        """The value that was chosen. `answers` gives each value's label, and `told` words it for the row above."""
        value = self.form.read(fact, lambda typed: parse_name(typed, answers, "an answer to this question"))
        self.form.check()
        if value is None:
            self.stop_at(Question(text, help_, tuple(Button(label, {fact: each}) for each, label in answers.items())))
        self.note(told.format(answers[value]), fact)
        return value

    def yes(self, fact: str, text: str, yes: str, no: str, help_: str = "") -> bool:
        return self.ask(fact, text, {"yes": yes, "no": no}, help_) == "yes"

    def note(self, label: str, *facts: str) -> None:
        """Reopening an answer also reopens those after it, which may no longer fit."""
        self._told.append(Told(label, (), {fact: "" for fact in self._not_yet_asked if fact in self.form.typed}))
        self._not_yet_asked = [each for each in self._not_yet_asked if each not in facts]

    def stop_at(self, question: Question) -> NoReturn:
        raise _UnansweredError(question)

    def conduct(self, script: Callable[["Interview"], Ruling]) -> Outcome:
        outcome: Outcome
        try:
            outcome = script(self)
        except _UnansweredError as stop:
            outcome = stop.question
        return replace(outcome, told=tuple(self._told))
