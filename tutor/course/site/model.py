"""A site: its settings, its course and its lessons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tutor.coach.vocabulary import OUR_WORDS, Vocabulary
from tutor.course.frames import Note
from tutor.course.model.lesson import Lesson, Outline
from tutor.course.model.states import Address
from tutor.course.reading.problems import Problem
from tutor.course.site.colours import NAMED_COLOURS
from tutor.course.site.lazy import Lazy
from tutor.course.site.pages import SitePage
from tutor.course.site.pictures import own_pictures
from tutor.course.site.plans import Plan
from tutor.course.site.reference import Reference
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules


@dataclass(frozen=True)
class Unit:
    """A titled list of lessons: a unit of the course, or a shelf of sample books."""

    title: str
    summary: str
    lessons: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Site:
    root: Path
    title: str = "Spades Tutor"
    description: str = ""
    headline: str = "Learn Spades by playing it"
    logo: str = ""
    """The name of one of its `pictures`."""
    pages: Mapping[str, SitePage] = field(default_factory=dict)
    address: str = ""
    colours: Mapping[str, str] = field(default_factory=dict)
    rules: Rules = STANDARD
    named_rules: Mapping[str, Rules] = field(default_factory=lambda: NAMED_RULES)
    adapt_lessons: bool = False
    words: Vocabulary = OUR_WORDS
    units: tuple[Unit, ...] = ()
    shortcut: str = ""
    shelves: tuple[Unit, ...] = ()
    plans: tuple[Plan, ...] = ()
    reference: Reference = field(default_factory=Reference)
    lessons: Mapping[str, Lesson] = field(default_factory=dict)
    """Every sound lesson and sample book, listed or not. A bundled one is proved when first asked for."""
    outlines: Mapping[str, Outline] = field(default_factory=dict)
    unsound: tuple[Lesson, ...] = ()
    """As much as could be proved of each lesson with errors, so that `check` can find the rest of its problems."""
    faulty_keys: frozenset[str] = frozenset()
    """The keys of content.yaml that a mistake may have kept from being read in full."""
    borrowed: frozenset[str] = frozenset()
    """The lessons that come from the bundled course."""
    left_out: Mapping[str, Path] = field(default_factory=dict)
    """The file of each listed lesson whose `when` these rules fail. No unit or plan holds it."""
    listed_on: Mapping[str, int] = field(default_factory=dict)
    """The line of content.yaml that lists each lesson."""
    problems: tuple[Problem, ...] = ()
    file: str = ""
    source: tuple[str, ...] = ()
    texts: tuple[Note, ...] = ()
    """The Markdown that the site's own content.yaml has for the rules pages."""
    key_lines: Mapping[str, int] = field(default_factory=dict)
    """The line of each key that its content.yaml gives."""
    walked: Mapping[str, Sequence[Address]] = field(default_factory=dict)
    """The states of each lesson that has been checked, so that `build` need not walk it again to list its pages."""

    @cached_property
    def pictures(self) -> Mapping[str, Path]:
        return own_pictures(self.root)

    @property
    def felt(self) -> str:
        """The colour of the card table."""
        return self.colours.get("felt", NAMED_COLOURS["green"])

    @property
    def adapts_borrowed(self) -> bool:
        """Whether a borrowed lesson that `adapts` is fitted to this site's rules. Each is written for two teams."""
        return self.adapt_lessons and self.rules.has_partners and self.rules != STANDARD

    @cached_property
    def course(self) -> tuple[Lesson, ...]:
        return self.lessons_of(*self.units)

    @cached_property
    def books(self) -> tuple[Lesson, ...]:
        return self.lessons_of(*self.shelves)

    @cached_property
    def listed(self) -> Mapping[str, Lesson]:
        """The lessons and sample books in a unit or on a shelf, which are those that a built site holds."""
        return Lazy(self._names_in(*self.units, *self.shelves), self.lessons.__getitem__)

    @property
    def own_lessons(self) -> list[Lesson]:
        return [self.lessons[name] for name in self.lessons if name not in self.borrowed]

    def _names_in(self, *units: Unit) -> list[str]:
        return [name for unit in units for name in unit.lessons if name in self.lessons]

    def lessons_of(self, *units: Unit) -> tuple[Lesson, ...]:
        return tuple(self.lessons[name] for name in self._names_in(*units))

    def outlines_of(self, *units: Unit) -> list[Outline]:
        return [self.outlines[name] for name in self._names_in(*units)]

    def unit_of(self, name: str) -> Unit | None:
        return next((unit for unit in (*self.units, *self.shelves) if name in unit.lessons), None)

    def lesson_after(self, name: str) -> Outline | None:
        """The next lesson in the course, or the next sample book."""
        for names in (self._names_in(*self.units), self._names_in(*self.shelves)):
            if name in names[:-1]:
                return self.outlines[names[names.index(name) + 1]]
        return None
