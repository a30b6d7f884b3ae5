"""Reading a lesson file's top level, and proving the lesson."""

from dataclasses import dataclass, replace
from pathlib import Path

from tutor.course.frames import Note
from tutor.course.model.lesson import Lesson
from tutor.course.proving.steps import StepReader
from tutor.course.proving.ways import Setting
from tutor.course.reading.documents import read_document
from tutor.course.reading.keys import LESSON_KEYS, file_fields
from tutor.course.reading.nodes import BLANK, Node
from tutor.course.reading.problems import Mistake, Report
from tutor.course.reading.prose import read_prose
from tutor.course.reading.rule_sets import read_rules

MAX_STEPS = 300


@dataclass(frozen=True)
class Draft:
    """A lesson that has been read but not proved. A site needs every draft's `teaches` before it proves any."""

    name: str
    fields: dict[str, Node]
    teaches: tuple[str, ...]
    report: Report


def draft_from(name: str, document: Node, report: Report) -> Draft | None:
    with report.at(document.line):
        fields = file_fields(document, LESSON_KEYS, "a lesson", report)
        teaches = tuple(word.text() for word in fields.get("teaches", BLANK).words())
        return Draft(name, fields, teaches, report)
    return None


def read_draft(name: str, path: Path, report: Report) -> Draft | None:
    with report.at(1):
        return draft_from(name, read_document(path, report), report)
    return None


def _steps(draft: Draft) -> tuple[Node, ...]:
    node = draft.fields.get("steps", BLANK)
    if not isinstance(node.value, tuple) or not node.value:
        mend = "Write steps: and under it each step, starting with a dash, like - say: Hello."
        raise Mistake(node.line, "A lesson needs a list of `steps`.", mend)
    if len(node.value) > MAX_STEPS:
        raise Mistake(node.line, f"This lesson has more than {MAX_STEPS} steps.", "Split it into several.")
    return node.value


def prove(draft: Draft, setting: Setting) -> Lesson | None:
    """The lesson, or None when its report has errors."""
    fields, report = draft.fields, draft.report
    title = summary = ""
    recap: list[Note] = []
    with report.at(1):
        if "title" not in fields:
            raise Mistake(1, "A lesson needs a `title`.", "Add a line like title: Following suit")
        title = read_prose(fields["title"])
    with report.at(1):
        summary = read_prose(fields.get("summary", BLANK))
    with report.at(1):
        recap = [Note(item.line, read_prose(item)) for item in fields.get("recap", BLANK).items()]
    with report.at(1):
        if "rules" in fields:
            setting = replace(setting, rules=read_rules(fields["rules"], setting.named_rules, report))
        reader = StepReader(setting, report)
        steps = tuple(step for node in _steps(draft) if (step := reader.read(node)))
        if not report.errors:
            points = tuple(note.text for note in recap)
            source = tuple(report.source)
            return Lesson(draft.name, report.file, source, title, summary, setting.rules, points, steps, tuple(recap))
    return None
