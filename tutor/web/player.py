"""The player that lessons and drills share: one state, made ready for templates/player/."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from flask import abort

from tutor.coach.rule_words import how_it_differs
from tutor.course.frames import Button, Control, Moves, Status
from tutor.course.model.lesson import Lesson
from tutor.course.model.states import RECAP, Address, State, first_address, state_at
from tutor.engine.options import rules_code
from tutor.engine.rules import Rules
from tutor.engine.typed import did_you_mean, quoted
from tutor.web.drawing import Drawing, draw
from tutor.web.fragments import CardLinks
from tutor.web.host import host, site
from tutor.web.links import EMBED_CODES, Links


def page_of(address: Address) -> str:
    """A state's file name. All of a lesson's lie in one folder, so links stay right after htmx swaps one in."""
    return f"{address}.html"


def find_state(lesson: Lesson, page: str) -> State:
    address = first_address(lesson) if page == "index" else Address.parse(page)
    if address is None or (state := state_at(lesson, address)) is None:
        abort(404, f"“{lesson.title}” has no such step. The link may be mistyped, or the lesson may have changed.")
    return state


@lru_cache(maxsize=128)
def _compared(rules: Rules, own_rules: Rules) -> tuple[str, dict[str, str]]:
    """How a step's rules differ from the visitor's, and the codes by which a built page's script compares them."""
    return how_it_differs(rules, own_rules), {"rules": rules_code(rules), "site-rules": rules_code(own_rules)}


class Heading(NamedTuple):
    """What stands above the table, in every state of a step."""

    kicker: str
    title: str
    number: int
    last: int
    exit: str
    embed_code: str
    rules_summary: str
    rules_note: str


class Answer(NamedTuple):
    """An option or a bid, as a button."""

    id: str
    label: str
    href: str
    is_tried: bool


class Actions(NamedTuple):
    """The links in the row under the table. One that is not on offer is None."""

    exit: str
    back: str | None
    hint: str | None
    show_me: str | None
    retry: str | None
    retry_label: str
    go_on: str | None
    go_on_label: str
    next: str
    leaves: bool
    is_solved: bool


@dataclass(frozen=True)
class PlayerPage:
    """One state, with the words and links around it."""

    lesson: Lesson
    state: State
    kicker: str
    exit: str
    """Where "back" leads from the first step, and the way out on a phone."""
    after_last: str
    """Where "next" leads from the last step."""
    rules_summary: str = ""
    rules_note: str = ""
    progress: dict[str, str] = field(default_factory=dict)
    """Data attributes for the page's scripts."""
    embed_code: str = ""
    """The link to this step's code for other websites."""

    @classmethod
    def of_lesson(cls, here: Links, lesson: Lesson, state: State, own_rules: Rules) -> "PlayerPage":
        unit = here.site.unit_of(lesson.name)
        rules = state.step.task.scene.voice.rules
        differs, codes = _compared(rules, own_rules)
        progress = {"lesson": lesson.name, "step": state.step.id, "steps": " ".join([each.id for each in lesson.steps])}
        return cls(
            lesson,
            state,
            kicker=f"{unit.title + ' · step' if unit else 'Step'} {state.number} of {len(lesson.steps)}",
            exit=here.to(""),
            after_last=f"{RECAP}.html",
            rules_summary="This lesson has its own rules" if differs else "",
            rules_note=f"Unlike your rules, this is played with {differs}.",
            progress=progress if host().makes_any_page else progress | codes,
            embed_code=f"{EMBED_CODES}.html#step-{state.number}",
        )

    def link_to(self, address: Address) -> str:
        """The link to another state. A page whose states are not files overrides this and `href`."""
        return page_of(address)

    def href(self, button: Button[Moves]) -> str:
        return page_of(self.state.address.after(button.to))

    @property
    def heading(self) -> Heading:
        return Heading(
            kicker=self.kicker,
            title=self.lesson.title,
            number=self.state.number,
            last=len(self.lesson.steps),
            exit=self.exit,
            embed_code=self.embed_code,
            rules_summary=self.rules_summary,
            rules_note=self.rules_note,
        )

    @property
    def answers(self) -> list[tuple[Control, list[Answer]]]:
        """The options and the bids, each in a group if there are any."""
        tried = self.state.address.moves

        def numbered(button: Button[Moves], number: int) -> Answer:
            return Answer(f"{button.control}-{number}", button.label, self.href(button), button.to == tried)

        groups = ((control, self.state.frame.buttons_of(control)) for control in (Control.OPTION, Control.BID))
        return [(control, list(map(numbered, buttons, count(1)))) for control, buttons in groups if buttons]

    @property
    def actions(self) -> Actions:
        state = self.state
        go_on = next(iter(state.frame.buttons_of(Control.GO_ON)), None)

        def link(address: Address | None) -> str | None:
            return self.link_to(address) if address else None

        return Actions(
            exit=self.exit,
            back=link(state.back),
            hint=link(state.hint),
            show_me=link(state.show_me),
            retry=link(state.retry),
            retry_label=state.step.task.retry_label,
            go_on=self.href(go_on) if go_on else None,
            go_on_label=go_on.label if go_on else "",
            next=self.next,
            leaves=self.leaves,
            is_solved=self.solved,
        )

    @property
    def card_links(self) -> CardLinks:
        return tuple([(card.label, self.href(card)) for card in self.state.frame.buttons_of(Control.CARD)])

    @property
    def drawing(self) -> Drawing | None:
        """The table, for sites that keep a copy of an earlier partial.html."""
        diagram = self.state.frame.diagram
        return None if diagram is None else draw(diagram, dict(self.card_links))

    @property
    def solved(self) -> bool:
        return self.state.frame.status is Status.SOLVED

    @property
    def helped(self) -> bool:
        return bool(self.state.address.hint or self.state.address.shown)

    @property
    def next(self) -> str:
        return page_of(self.state.next) if self.state.next else self.after_last

    @property
    def leaves(self) -> bool:
        """Whether "next" opens another kind of page, which htmx must not swap in."""
        return self.state.next is None


def find_lesson(name: str) -> Lesson:
    lessons = site().lessons
    if name not in lessons:
        abort(404, f"There is no lesson called {quoted(name)}. {did_you_mean(name, lessons)}")
    return lessons[name]
