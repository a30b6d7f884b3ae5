"""A lesson that is being made, open at one of its steps."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.course.editing.checking import CheckedDraft, check_draft
from tutor.course.editing.yaml_text import KeyPath, Value, read_at, remove_at, set_at
from tutor.course.frames import Scene
from tutor.course.reading.deals import is_word
from tutor.course.reading.keys import STEP_KEYS
from tutor.course.reading.nodes import Node, node_from
from tutor.course.reading.problems import AlreadyReported, Mistake, Report
from tutor.course.reading.rule_sets import read_rules
from tutor.course.reading.variants import with_variants
from tutor.course.site.model import Site
from tutor.course.tasks import TASKS
from tutor.engine.cards import Card
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat, Side
from tutor.engine.typed import InputError, parse_name, parse_yes_no, tidy
from tutor.web.thinking import Remembered, Thinker

_checked = Remembered(check_draft, size=12)


@contextmanager
def if_readable() -> Iterator[None]:
    """Pass over a value that cannot be read. Checking the draft reports it."""
    with suppress(Mistake, AlreadyReported, InputError):
        yield


def cards_in(value: Value | None) -> tuple[Card, ...]:
    with if_readable():
        return node_from(value or "").cards()
    return ()


def _initials(side_name: str) -> set[str]:
    """The seats in a key such as `N`, `ns` or `North and South`."""
    words = [word for word in re.findall("[a-z]+", tidy(side_name)) if word != "and"]
    return {initial for word in words for initial in (word if len(word) == 2 else word[0])}


@dataclass(frozen=True)
class LessonDraft:
    text: str
    index: int
    """The open step's place, from 0."""
    site: Site
    pages: frozenset[str]
    """The features' pages, which its words may link to."""
    think: Thinker

    def read(self, *path: str | int) -> Value | None:
        with suppress(InputError):
            return read_at(self.text, path)
        return None

    def write(self, path: KeyPath, value: object) -> "LessonDraft":
        """The draft with this value at a path. An empty value takes the key away."""
        return replace(self, text=set_at(self.text, path, value) if value else remove_at(self.text, path))

    @property
    def title(self) -> str:
        title = self.read("title")
        return title.strip() if isinstance(title, str) else ""

    @cached_property
    def steps(self) -> list[Value]:
        steps = self.read("steps")
        return steps if isinstance(steps, list) else []

    @property
    def has_controls(self) -> bool:
        """Whether the text is enough like a lesson to be changed by taps."""
        return bool(self.steps) and all(isinstance(step, dict) for step in self.steps)

    def at(self, index: int) -> "LessonDraft":
        return replace(self, index=max(min(index, len(self.steps) - 1), 0))

    def path(self, *keys: str | int) -> KeyPath:
        return ("steps", self.index, *keys)

    def get(self, key: str) -> Value | None:
        """One of the open step's values."""
        return self.read(*self.path(key))

    def has(self, *keys: str) -> bool:
        """Whether the open step gives any of these keys a value."""
        return any(map(self.get, keys))

    def node(self, key: str) -> Node:
        return node_from(self.get(key) or "")

    def says(self, key: str, word: str) -> bool:
        return is_word(self.node(key), word)

    def put(self, key: str, value: object) -> "LessonDraft":
        return self.write(self.path(key), value)

    def without(self, *keys: str) -> "LessonDraft":
        draft = self
        for key in keys:
            draft = draft.put(key, None)
        return draft

    def nearest(self, key: str) -> KeyPath:
        """The path of a key that a step may take from its lesson."""
        return self.path(key) if self.get(key) else (key,)

    def side_path(self, path: KeyPath, side: Side) -> KeyPath:
        """The path of a seat's or a team's entry in a mapping, however its key is spelled."""
        written = self.read(*path)
        keys = written if isinstance(written, dict) else ()
        return (*path, next((key for key in keys if _initials(key) == {seat[0] for seat in side}), "-".join(side)))

    @property
    def task(self) -> str:
        with if_readable():
            return self.node("task").read(lambda text: parse_name(text, TASKS, "a task"))
        return "none"

    @cached_property
    def checked(self) -> CheckedDraft:
        """The open step, proved."""
        return _checked(self.think, self.text, self.site, self.index, self.pages)

    @cached_property
    def checked_whole(self) -> CheckedDraft:
        return _checked(self.think, self.text, self.site, None, self.pages)

    @cached_property
    def scene(self) -> Scene | None:
        """Where the step starts. If it is still empty, or its played cards are wrong, where it would without them."""
        return self.checked.scene or self.without("played").put("say", "…").checked.scene

    def _rules_at(self, path: KeyPath) -> Rules:
        with if_readable():
            if written := self.read(*path):
                return read_rules(node_from(written), self.site.named_rules, Report(""))
        return self.site.rules

    @property
    def lesson_rules(self) -> Rules:
        return self._rules_at(("rules",))

    @cached_property
    def rules(self) -> Rules:
        """The open step's rules. One that goes on from the step before has that step's."""
        if not self.get("deal") and self.index and self.scene:
            return self.scene.voice.rules
        return self._rules_at(self.nearest("rules"))

    @cached_property
    def keys_fitted(self) -> set[str]:
        """The open step's keys that `instead` or `adapts` changes under the lesson's rules."""
        rules, report, keys = self.lesson_rules, Report(""), set()
        with if_readable():
            written = node_from(self.steps[self.index]).fields(STEP_KEYS, "a step", report)
            fitted = with_variants(written, STEP_KEYS, rules, report)
            keys = {
                key for key in STEP_KEYS.keys() - {"when", "unless", "instead"} if written.get(key) != fitted.get(key)
            }
        with if_readable():
            adapts = node_from(self.read("adapts") or "no").read(lambda text: parse_yes_no(text, "adapts"))
            if adapts and rules.deck.top_spades and not self.get("rules"):
                keys.add("deal")
        return keys

    def seat(self, key: str) -> Seat:
        """The seat in `you` or `leader`."""
        written = self.get(key)
        initials = _initials(written) if isinstance(written, str) else set()
        return next((seat for seat in self.rules.seats if {seat[0]} == initials), Seat.SOUTH)
