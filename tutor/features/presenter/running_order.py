"""A lesson plan as the list of things that go on the projector, each with its time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tutor.coach.voice import Voice
from tutor.course.frames import Scene
from tutor.course.model.lesson import Lesson, Step, Way
from tutor.course.reading.problems import Report
from tutor.course.site.model import Site
from tutor.course.site.plans import Part, Plan
from tutor.course.tasks.read import ReadTask
from tutor.course.tasks.spec import Spec
from tutor.engine.seats import Seat
from tutor.features.presenter.puzzle_sets import choose_set, title_of


@dataclass(frozen=True)
class PlanItem:
    """A lesson, a sample book, a set of puzzles, or a slide that stays up while the class works at its tables."""

    plan: Plan
    number: int
    """Its place in the whole plan, from 1. The keys of its slides start with it."""
    part_number: int
    title: str
    source: str
    """Its folder in teach/. Empty for work at the tables."""

    @property
    def part(self) -> Part:
        return self.plan.parts[self.part_number - 1]

    @property
    def is_table_work(self) -> bool:
        return not self.source

    @property
    def starts(self) -> int:
        """The minute at which its part should start."""
        return sum(part.minutes for part in self.plan.parts[: self.part_number - 1])

    @property
    def ends(self) -> int:
        return self.starts + self.part.minutes


def _titles_and_sources(site: Site, plan: Plan, part: Part) -> Iterator[tuple[str, str]]:
    lessons = [name for name in part.present if name in site.listed]
    for name in lessons:
        yield site.outlines[name].title, f"present/{name}"
    if part.puzzles:
        seed = f"{plan.name}/{part.say}"
        yield title_of(part.puzzles.theme), f"puzzles/{choose_set(part.puzzles, site.rules, seed)}"
    if part.handout or not (lessons or part.puzzles):
        yield "Worksheet" if part.handout else "At your tables", ""


@lru_cache(maxsize=32)
def running_order(site: Site, plan: Plan) -> tuple[PlanItem, ...]:
    found = (
        (part_number, title, source)
        for part_number, part in enumerate(plan.parts, start=1)
        for title, source in _titles_and_sources(site, plan, part)
    )
    return tuple(PlanItem(plan, number, *each) for number, each in enumerate(found, start=1))


def presented_in(site: Site, plan: Plan, part_number: int) -> list[PlanItem]:
    """What one part of a plan has to present."""
    return [item for item in running_order(site, plan) if item.part_number == part_number and not item.is_table_work]


def table_work(site: Site, item: PlanItem) -> Lesson:
    """An item with nothing to present, as a lesson of one slide that has its part's words."""
    scene = Scene(Voice(site.rules, None), Seat.SOUTH, frozenset(), None, (), None)
    way = Way(ReadTask(scene, Spec(0, {}, Report(""))), previous=0, carried=None, how="")
    step = Step("work", 0, item.part.say, paper="", hints=(), after="", teacher="", ways=(way,), entries={}, texts=())
    return Lesson(item.plan.name, "", (), item.title, "", site.rules, recap=(), steps=(step,), texts=())
