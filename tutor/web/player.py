"""The player that lessons and drills share: one screen, made ready for templates/player/."""

from dataclasses import dataclass, field
from functools import cached_property

from flask import abort

from tutor.coach.rule_words import how_it_differs
from tutor.course.frames import Choice, Control, Status
from tutor.course.model.lesson import Lesson
from tutor.course.model.states import RECAP, Address, Screen, first_address, screen_at
from tutor.engine.rules import Rules
from tutor.web.drawing import Drawing, draw
from tutor.web.links import Links


def page_of(address: Address) -> str:
    """Every state of a lesson lies in one folder, so links stay right after htmx swaps one in."""
    return f"{address}.html"


def find_screen(lesson: Lesson, state: str) -> Screen:
    address = first_address(lesson) if state == "index" else Address.parse(state)
    if address is None or (screen := screen_at(lesson, address)) is None:
        abort(404, f"“{lesson.title}” has no such step. The link may be mistyped, or the lesson may have changed.")
    return screen


@dataclass(frozen=True)
class PlayerPage:
    lesson: Lesson
    screen: Screen
    kicker: str
    exit: str
    """Where "back" leads from the first step, and the way out on a phone."""
    after_last: str
    """Where "next" leads from the last step."""
    rules_summary: str = ""
    rules_note: str = ""
    progress: dict[str, str] = field(default_factory=dict)
    """Data attributes for static/progress.js."""

    @classmethod
    def of_lesson(cls, here: Links, lesson: Lesson, screen: Screen, own_rules: Rules) -> "PlayerPage":
        unit, rules = here.site.unit_of(lesson.name), screen.step.task.scene.voice.rules
        differs = how_it_differs(rules, own_rules) if rules != own_rules else ""
        return cls(
            lesson,
            screen,
            kicker=f"{unit.title + ' · step' if unit else 'Step'} {screen.number} of {len(lesson.steps)}",
            exit=here.to(""),
            after_last=f"{RECAP}.html",
            rules_summary="This lesson has its own rules" if differs else "",
            rules_note=f"Unlike your rules, this is played with {differs}.",
            progress={"lesson": lesson.name, "step": screen.step.id},
        )

    def href(self, choice: Choice) -> str:
        return page_of(self.screen.address.after(choice.moves))

    def controls(self, control: Control) -> list[Choice]:
        return [choice for choice in self.screen.frame.choices if choice.control == control]

    @cached_property
    def drawing(self) -> Drawing | None:
        diagram = self.screen.frame.diagram
        hrefs = {choice.label: self.href(choice) for choice in self.controls(Control.CARD)}
        return None if diagram is None else draw(diagram, hrefs)

    @property
    def solved(self) -> bool:
        return self.screen.frame.status is Status.SOLVED

    @property
    def helped(self) -> bool:
        return bool(self.screen.address.hint or self.screen.address.shown)

    @property
    def prompt(self) -> str:
        """A line's first card has both the step's words and its own; after that, only its own."""
        screen = self.screen
        opening = [] if screen.frame.guide and screen.address.moves else [screen.step.say]
        return " ".join([*opening, *([screen.frame.guide.text] if screen.frame.guide else [])])

    @property
    def notes(self) -> list[str]:
        note = self.screen.frame.note
        return [text for text in (note and note.text, self.solved and self.screen.step.after) if text]

    @property
    def next(self) -> str:
        return page_of(self.screen.next) if self.screen.next else self.after_last

    @property
    def leaves(self) -> bool:
        """Whether "next" opens another kind of page, which htmx must not swap in."""
        return self.screen.next is None
