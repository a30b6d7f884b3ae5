"""`choice`: answer a question from a list of options."""

import re

from tutor.coach.explanation import Explanation, Tone
from tutor.coach.phrases import with_stop
from tutor.course.frames import Button, Frame, Scene, Status
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.course.tasks.base import OneMoveTask, not_quite
from tutor.course.tasks.spec import Spec
from tutor.course.tasks.traits import About, Presenting, Printing, Slides
from tutor.engine.typed import did_you_mean, quoted, tidy
from tutor.engine.view import View

_LETTERS = "abcdefghijkl"


def _key(text: str) -> str:
    return re.sub(r"[.!]+$", "", tidy(text))


class ChoiceTask(OneMoveTask):
    name = "choice"
    printing = Printing(About.ANYTHING, lists_options=True, coach_explains=False)
    presenting = Presenting(Slides.ASKED_ONCE, repeats_question=True)
    keys = (*OneMoveTask.keys, "options", "answer")
    prompt = "Which is right?"
    usual_hint = "Read each answer, and cross off the ones that break a rule you know."

    def __init__(self, scene: Scene, spec: Spec) -> None:
        super().__init__(scene, spec)
        options = spec.required("options", "[Yes, No]")
        if not 2 <= len(options.items()) <= len(_LETTERS):
            mend = "Put each on a line of its own, after a dash, or list them like [Yes, No]."
            raise Mistake(options.line, f"A question needs 2 to {len(_LETTERS)} options.", mend)
        self._options: dict[str, str] = {}
        self._letters: dict[str, str] = {}
        for letter, option in zip(_LETTERS, options.items(), strict=False):
            if option.is_blank:
                raise Mistake(option.line, "This option is empty.", "Write it, or remove its dash.")
            if self._letters.setdefault(_key(option.text()), letter) != letter:
                raise Mistake(option.line, f"The option {quoted(option.text())} is repeated.", "Remove one of them.")
            self._options[letter] = option.text()
        self.notes = spec.notes(lambda key: [self._letters.get(_key(key.text()), f"no option {key.text()}")])
        answer = spec.required("answer", "Yes")
        self._answers = [self._letter(item) for item in answer.items()]
        if not self._answers:
            raise Mistake(answer.line, "The answer names no option.", "Copy the text of the right one.")

    def _letter(self, node: Node) -> str:
        if (letter := self._letters.get(_key(node.text()))) is None:
            listed = f"Use one of: {', '.join(map(quoted, self._options.values()))}."
            mend = did_you_mean(node.text(), self._options.values()) or listed
            raise Mistake(node.line, f"The answer {quoted(node.text())} is not one of the options.", mend)
        return letter

    def ask(self) -> Frame:
        buttons = tuple(Button(text, (letter,)) for letter, text in self._options.items())
        return Frame(Status.OPEN, self.scene.opening_diagram(), buttons=buttons, answer=(self._answers[0],))

    def reply(self, move: str, asking: Frame) -> Frame:
        if move in self._answers:
            coach = Explanation(Tone.RIGHT, "That's right", quote=with_stop(self._options[move]))
            return Frame(Status.SOLVED, asking.at_rest().diagram, coach, end=self.scene.position)
        coach = not_quite() if move in self.notes else not_quite("That is not the one. Have another look.")
        return asking.at_rest().missed(coach)

    def printed_view(self, view: View) -> View:
        return view  # the question may be about any of it
