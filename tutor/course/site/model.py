"""A site: its settings, its course and its proved lessons."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tutor.course.frames import Note
from tutor.course.model.lesson import Lesson
from tutor.course.reading.problems import Problem
from tutor.course.site.plans import Plan
from tutor.course.site.reference import Reference
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules


@dataclass(frozen=True)
class Unit:
    """Also a shelf of sample books."""

    title: str
    summary: str
    lessons: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Site:
    root: Path
    title: str = "Spades Tutor"
    description: str = ""
    address: str = ""
    colours: Mapping[str, str] = field(default_factory=dict)
    rules: Rules = STANDARD
    named_rules: Mapping[str, Rules] = field(default_factory=lambda: NAMED_RULES)
    units: tuple[Unit, ...] = ()
    shortcut: str = ""
    shelves: tuple[Unit, ...] = ()
    plans: tuple[Plan, ...] = ()
    reference: Reference = field(default_factory=Reference)
    lessons: Mapping[str, Lesson] = field(default_factory=dict)
    """Every lesson and sample book that was proved, listed or not."""
    borrowed: frozenset[str] = frozenset()
    """Those that come from the bundled course."""
    problems: tuple[Problem, ...] = ()
    file: str = ""
    source: tuple[str, ...] = ()
    texts: tuple[Note, ...] = ()
    """The Markdown in the site's own content.yaml."""

    @cached_property
    def course(self) -> tuple[Lesson, ...]:
        return self.lessons_of(*self.units)

    @cached_property
    def books(self) -> tuple[Lesson, ...]:
        return self.lessons_of(*self.shelves)

    @cached_property
    def listed(self) -> Mapping[str, Lesson]:
        """What a built site holds."""
        return {lesson.name: lesson for lesson in (*self.course, *self.books)}

    def lessons_of(self, *units: Unit) -> tuple[Lesson, ...]:
        return tuple(self.lessons[name] for unit in units for name in unit.lessons if name in self.lessons)

    def unit_of(self, name: str) -> Unit | None:
        return next((unit for unit in (*self.units, *self.shelves) if name in unit.lessons), None)

    def lesson_after(self, name: str) -> Lesson | None:
        """The next in the course, or the next sample book."""
        for lessons in (self.course, self.books):
            names = [lesson.name for lesson in lessons]
            if name in names[:-1]:
                return lessons[names.index(name) + 1]
        return None
