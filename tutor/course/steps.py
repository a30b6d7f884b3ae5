"""Reading a lesson's steps, and proving each after every accepted answer to those before it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tutor.coach.voice import Voice
from tutor.course.deals import is_word, seat_at
from tutor.course.frames import Note, Scene
from tutor.course.keys import STEP_KEYS
from tutor.course.lesson import Step, Way
from tutor.course.nodes import Node
from tutor.course.positions import POSITION_KEYS, Past, PositionReader, starts_a_hand
from tutor.course.problems import Mistake, Problem, Report
from tutor.course.prose import read_prose
from tutor.course.scripts import play_script
from tutor.course.step_ids import step_id
from tutor.course.tasks import TASKS
from tutor.course.tasks.base import Spec, Task
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.typed import parse_name

MAX_WAYS = 500

_TASK_KEYS = {key for task in TASKS.values() for key in task.keys}


@dataclass(frozen=True)
class Setting:
    """What a lesson takes from its site."""

    rules: Rules
    named_rules: Mapping[str, Rules]
    untaught: frozenset[str] = frozenset()


@dataclass(frozen=True)
class _Arrival:
    way: int
    past: Past
    how: str


def left_behind(past: Past, end: Position | None) -> Past:
    return Past(end) if end is not None else Past(past.position, cleared=True)


def _face_up(node: Node | None, kind: type[Task], rules: Rules) -> frozenset[Seat]:
    if is_word(node, "all") or (node is None and kind.shows_all_hands):
        return frozenset(rules.seats)
    if node is None or is_word(node, "none"):
        return frozenset()
    names = (Node(item.line, name) for item in node.words() for name in item.text().split() if name.lower() != "and")
    return frozenset(name.read(lambda text: seat_at(text, rules)) for name in names)


def _scene(kind: type[Task], spec: Spec, past: Past, setting: Setting) -> Scene:
    fields = spec.fields
    position = before = PositionReader(fields, setting.rules, setting.named_rules, spec.report).read(past, kind.phase)
    rules = before.rules if before else setting.rules
    played = fields["played"].cards() if "played" in fields else ()
    if played:
        if before is None:
            raise Mistake(
                fields["played"].line, "There are no hands to play these cards from.", "Give the step a `deal`."
            )
        position = play_script(before, played, fields["played"].line, only_legal=not kind.allows_illegal_cards)
    you = fields["you"].read(lambda text: seat_at(text, rules)) if "you" in fields else Seat.SOUTH
    return Scene(
        Voice(rules, you, setting.untaught), you, _face_up(fields.get("show"), kind, rules), before, played, position
    )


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
            step = self._step(node)
        self._last, self._last_failed = step, step is None
        return step

    def _step(self, node: Node) -> Step | None:
        report, errors = self._report, self._report.errors
        if not node.is_mapping:
            raise Mistake(node.line, "A step needs keys.", "Start it like this: - say: Your words.")
        fields = node.fields(STEP_KEYS, "a step", report)
        kind = TASKS[
            fields["task"].read(lambda text: parse_name(text, TASKS, "a task")) if "task" in fields else "none"
        ]
        has_unknown_key = report.errors > errors
        for key in (
            sorted(fields.keys() & _TASK_KEYS - set(kind.keys)) if "task" in fields or not has_unknown_key else ()
        ):
            owner = f"the task {kind.name}" if "task" in fields else "a step with no task"
            users = ", ".join(name for name, task in TASKS.items() if key in task.keys)
            report.error(
                fields[key].line, f"`{key}` is not used by {owner}.", f"Remove it, or use one of these tasks: {users}."
            )
        if not fields.keys() & {"say", "task", "played", *POSITION_KEYS} and not has_unknown_key:
            raise Mistake(node.line, "This step is empty.", "Give it something to `say`.")
        texts = {key: self._texts(fields.get(key), many=key == "hint") for key in ("say", "hint", "after", "teacher")}
        name = ""
        with report.at(node.line):
            name = step_id(fields, kind.name, self._ids, node.line)
        if self._last_failed and not starts_a_hand(fields) and "deal" not in fields:
            return None  # it goes on from a broken step, so anything more would be an echo
        ways, entries = self._ways(kind, Spec(node.line, fields, report), quiet_about_gaps=has_unknown_key)
        if not ways:
            return None
        say, after, teacher = (" ".join(note.text for note in texts[key]) for key in ("say", "after", "teacher"))
        notes = [note for found in texts.values() for note in found] + list(ways[0].task.all_notes)
        hints = tuple(note.text for note in texts["hint"])
        return Step(name, node.line, say or kind.prompt, hints, after, teacher, ways, entries, tuple(notes))

    def _texts(self, node: Node | None, many: bool) -> list[Note]:
        notes = []
        for item in () if node is None else node.items() if many else (node,):
            with self._report.at(item.line):
                notes.append(Note(item.line, read_prose(item)))
        return notes

    def _arrivals(self, fields: Mapping[str, Node]) -> Iterator[_Arrival]:
        last = self._last
        fresh_score = starts_a_hand(fields) and all(is_word(fields.get(key), "0") for key in ("scores", "bags"))
        if last is None or fresh_score:
            yield _Arrival(0, Past(), "")
            return
        for index, way in enumerate(last.ways):
            if starts_a_hand(fields) and not way.task.can_finish_the_hand:
                yield _Arrival(index, Past(), "")
                continue
            for end, how in way.task.endings():
                yield _Arrival(
                    index, left_behind(way.past, end), f"{how} in the step on line {last.line}" if how else way.how
                )

    def _ways(
        self, kind: type[Task], spec: Spec, quiet_about_gaps: bool
    ) -> tuple[tuple[Way, ...], dict[tuple[int, Past], int]]:
        ways: list[Way] = []
        known: dict[tuple[Scene, Past], int] = {}
        entries: dict[tuple[int, Past], int] = {}
        found: dict[Problem, list[str]] = {}
        tried = 0
        for arrival in self._arrivals(spec.fields):
            trial = replace(spec, report=Report(spec.report.file, spec.report.source))
            with trial.report.at(spec.line):
                scene = _scene(kind, trial, arrival.past, self._setting)
                kept = arrival.past if scene.position is None else Past()
                if (scene, kept) not in known:
                    ways.append(Way(kind(scene, trial), arrival.way, kept, arrival.how))
                    known[scene, kept] = len(ways) - 1
                entries[arrival.way, arrival.past] = known[scene, kept]
            tried += 1
            for problem in trial.report.problems:
                found.setdefault(problem, []).append(arrival.how)
            if len(ways) > MAX_WAYS or len(found) > MAX_WAYS:
                message = f"The answers before this step lead to more than {MAX_WAYS} different positions."
                raise Mistake(spec.line, message, "Accept fewer answers in a row, or start a new `deal` sooner.")
        for problem, hows in found.items():
            if quiet_about_gaps and problem.message.startswith("This task needs"):
                continue
            only_sometimes = problem.severity == "error" and len(hows) < tried and hows[0] and ways
            message = f"{problem.message} This happens after {hows[0]}." if only_sometimes else problem.message
            (spec.report.error if problem.severity == "error" else spec.report.warn)(
                problem.line, message, problem.help
            )
        if any(problem.severity == "error" for problem in found):
            return (), {}
        return tuple(ways), entries if len(ways) > 1 else {}
