"""Reading a lesson's steps."""

from tutor.course.frames import Note
from tutor.course.model.lesson import Step
from tutor.course.proving.ways import Setting, ways_of
from tutor.course.reading.keys import STEP_KEYS
from tutor.course.reading.nodes import BLANK, Node, read_each
from tutor.course.reading.positions import POSITION_KEYS, Fields, starts_a_hand
from tutor.course.reading.problems import AlreadyReported, Mistake, Report
from tutor.course.reading.prose import read_prose
from tutor.course.reading.step_ids import step_id
from tutor.course.tasks import TASKS
from tutor.course.tasks.base import Task
from tutor.course.tasks.spec import Spec
from tutor.engine.typed import parse_name

_PROSE_KEYS = ("say", "paper", "after", "teacher")
_TASK_KEYS = {key for task in TASKS.values() for key in task.keys}


def _report_unused_keys(fields: Fields, kind: type[Task], report: Report) -> None:
    unused = [key for key in fields if key in _TASK_KEYS and key not in kind.keys]
    if unused and "task" not in fields:
        fitting = (name for name, task in TASKS.items() if set(unused) <= set(task.keys))
        message = f"This step has `{unused[0]}` but no `task`."
        report.error(fields[unused[0]].line, message, f"Add one, like task: {next(fitting, 'play')}")
        raise AlreadyReported
    for key in unused:
        users = ", ".join(name for name, task in TASKS.items() if key in task.keys)
        mend = f"Remove it, or use one of these tasks: {users}."
        report.error(fields[key].line, f"`{key}` is not used by the task {kind.name}.", mend)


def _note(node: Node) -> Note:
    return Note(node.line, read_prose(node))


class StepReader:
    """Reads one lesson's steps, in order."""

    def __init__(self, setting: Setting, report: Report) -> None:
        self._setting, self._report = setting, report
        self._ids: dict[str, int] = {}
        self._last: Step | None = None
        self._last_failed = False

    def read(self, node: Node) -> Step | None:
        step = None
        with self._report.at(node.line):
            step = self._step(self._spec(node))
        self._last, self._last_failed = step, step is None
        return step

    def _spec(self, node: Node) -> Spec:
        if not node.is_mapping:
            raise Mistake(node.line, "A step needs keys.", "Start it like this: - say: Your words.")
        errors = self._report.errors
        fields = node.fields(STEP_KEYS, "a step", self._report)
        spec = Spec(node.line, fields, self._report, has_unknown_key=self._report.errors > errors)
        if not fields.keys() & {"say", "task", "played", *POSITION_KEYS} and not spec.has_unknown_key:
            raise Mistake(node.line, "This step is empty.", "Give it something to `say`.")
        return spec

    def _step(self, spec: Spec) -> Step | None:
        fields, report = spec.fields, self._report
        task = fields.get("task", Node(spec.line, "none"))
        kind = TASKS[task.read(lambda text: parse_name(text, TASKS, "a task"))]
        if "task" in fields or not spec.has_unknown_key:
            _report_unused_keys(fields, kind, report)
        texts = {key: note for key in _PROSE_KEYS if key in fields for note in read_each([fields[key]], _note, report)}
        hint_notes = read_each(fields.get("hint", BLANK).items(), _note, report)
        name = ""
        with report.at(spec.line):
            name = step_id(fields, kind.name, self._ids, spec.line)
        if (self._last_failed or spec.has_unknown_key) and not starts_a_hand(fields) and "deal" not in fields:
            return None  # its position rests on something broken, so anything more would be an echo
        ways, entries = ways_of(kind, spec, self._last, self._setting)
        say, paper, after, teacher = (texts[key].text if key in texts else "" for key in _PROSE_KEYS)
        hints = tuple(note.text for note in hint_notes)
        markdown = (*texts.values(), *hint_notes, *ways[0].task.all_notes)
        return Step(name, spec.line, say or kind.prompt, paper, hints, after, teacher, ways, entries, markdown)
