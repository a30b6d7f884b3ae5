"""Lesson plans: a timed string of lessons, sample books and handouts."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.course.reading.nodes import BLANK, Node, read_each
from tutor.course.reading.problems import Report
from tutor.course.reading.prose import read_prose
from tutor.course.reading.step_ids import slug
from tutor.engine.typed import parse_number

PLAN_KEYS = {"title": "The plan's name.", "summary": "Who it is for, and what to bring.", "parts": "In order."}
PART_KEYS = {
    "minutes": "How long this part takes.",
    "say": "What the teacher does. Markdown.",
    "present": "Lessons or sample books to show.",
    "handout": "Lessons or sample books to print.",
}


@dataclass(frozen=True)
class Part:
    minutes: int
    say: str
    present: tuple[str, ...]
    handout: tuple[str, ...]


@dataclass(frozen=True)
class Plan:
    title: str
    summary: str
    parts: tuple[Part, ...]

    @property
    def name(self) -> str:
        return slug(self.title)

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)

    @property
    def lessons(self) -> set[str]:
        return {name for part in self.parts for name in (*part.present, *part.handout)}


def read_plans(node: Node, find: Callable[[Node], str], report: Report) -> tuple[Plan, ...]:
    """The plans in content.yaml. `find` turns an entry into a lesson's name."""

    def part(item: Node) -> Part:
        fields = item.record(PART_KEYS, ["minutes", "say"], "a part of a plan", report)
        present, handout = (tuple(map(find, fields.get(key, BLANK).words())) for key in ("present", "handout"))
        minutes = fields["minutes"].read(lambda text: parse_number(text, 1, 600, "minutes"))
        return Part(minutes, read_prose(fields["say"]), present, handout)

    def plan(item: Node) -> Plan:
        fields = item.record(PLAN_KEYS, ["title", "parts"], "a plan", report)
        summary = read_prose(fields.get("summary", BLANK))
        return Plan(fields["title"].text(), summary, tuple(map(part, fields["parts"].items())))

    return read_each(node.items(), plan, report)
