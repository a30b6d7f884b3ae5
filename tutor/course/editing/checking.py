"""Proving a draft, or one step of it, within limits that keep a visitor's draft from hogging the server."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from tutor.ai.effort import TooMuchWork, effort_limit
from tutor.course.editing.field_problems import FieldProblem, by_field, with_paths
from tutor.course.frames import Scene
from tutor.course.model.lesson import Lesson, Step
from tutor.course.proving.loader import Draft, draft_from, read_heading, step_nodes
from tutor.course.proving.ways import Setting
from tutor.course.reading.keys import STEP_KEYS
from tutor.course.reading.nodes import BLANK, Node
from tutor.course.reading.positions import starts_a_hand
from tutor.course.reading.problems import Mistake, Report
from tutor.course.reading.salvage import salvage
from tutor.course.site.check import check_site
from tutor.course.site.model import Site
from tutor.engine.rules import Rules
from tutor.engine.typed import name_key

MAX_DRAFT = 50_000
"""In characters, both as written and with its aliases written out."""
MAX_EFFORT = 3_000_000
"""For proving, and as much again for visiting the states."""

_NAME = "draft"
_TOUCH_THE_SCORE = {"bids", "scores", "bags", "firsthand", "rules"}
_USE_CHECK = "The command spades-tutor check can take on more."


@dataclass(frozen=True)
class CheckedDraft:
    """What proving a draft, or one step of it, has found."""

    rules: Rules
    """The lesson's, or the site's if those cannot be read."""
    problems: tuple[FieldProblem, ...] = ()
    lesson: Lesson | None = None
    """None if it cannot be shown. When one step was checked, it ends with that step, and may lack earlier ones."""
    scene: Scene | None = None
    """Where the one step starts, even if its task has a mistake."""
    applies: bool = True
    """Whether the one step's `when` holds."""

    def at(self, *path: str | int) -> tuple[FieldProblem, ...]:
        """The problems at a path or under it."""
        return tuple(problem for problem in self.problems if problem.is_under(*path))


def _document(text: str, report: Report) -> Node:
    too_long = Mistake(1, f"This lesson is longer than {MAX_DRAFT:,} characters.", "Split it into several.")
    if len(text) > MAX_DRAFT:
        raise too_long
    document = salvage(text, report)
    if sum(len(str(piece.value)) + 1 for piece in document.texts()) > MAX_DRAFT:
        raise too_long
    return with_paths(document)


def _surely_deals(step: Node) -> bool:
    with (quiet := Report("")).at(1):
        fields = step.fields(STEP_KEYS, "a step", quiet)
        return starts_a_hand(fields) and not fields.keys() & {"when", "unless", "instead"}
    return False


def _bearing_on_the_last(steps: Sequence[Node]) -> set[int]:
    """The steps that the last one may rest on: those of its own hand, and of any hand that may change the score."""
    hands: list[list[int]] = []
    for index, step in enumerate(steps):
        if not hands or _surely_deals(step):
            hands.append([])
        hands[-1].append(index)

    def may_score(hand: list[int]) -> bool:
        return any(name_key(str(text.value)) in _TOUCH_THE_SCORE for index in hand for text in steps[index].texts())

    return {index for hand in hands if hand is hands[-1] or may_score(hand) for index in hand}


class _DraftChecker:
    def __init__(self, draft: Draft, site: Site, pages: Collection[str], for_a_class: bool) -> None:
        self._draft, self._site, self._pages, self._report = draft, site, pages, draft.report
        self._heading, self._reader = read_heading(
            draft, Setting(site.rules, site.named_rules, for_a_class=for_a_class)
        )
        self._reached = BLANK

    def _prove(self, node: Node) -> Step | None:
        self._reached = node
        with self._report.at(node.line):
            step = self._reader.read(node)
            for way in step.ways if step else ():
                way.task.frame(())  # a goal is worked out when it is first shown, and that must count too
            return step
        return None

    def _visit(self, steps: Sequence[Step]) -> None:
        """Report all that `check` finds by visiting these steps' states and following their links."""
        texts = (*self._heading.texts, *self._reader.unproved_texts)
        lessons = {_NAME: replace(self._heading, steps=tuple(steps), texts=texts)}
        site = replace(self._site, lessons=lessons, unsound=(), borrowed=frozenset(), problems=())
        site = replace(site, texts=(), key_lines={})
        try:
            with effort_limit(MAX_EFFORT):
                self._report.problems += (each for each in check_site(site, self._pages) if each.file == _NAME)
        except TooMuchWork:
            self._report.warn(self._reached.line, "There are too many states to visit them all here.", _USE_CHECK)

    def _whole(self) -> CheckedDraft:
        with effort_limit(MAX_EFFORT):
            steps = [step for node in step_nodes(self._draft) if (step := self._prove(node))]
        if not steps and not self._report.errors:
            line = self._draft.fields["steps"].line
            raise Mistake(line, "None of these steps applies under the lesson's rules.", "Change their `when`.")
        lesson = None if self._report.errors else replace(self._heading, steps=tuple(steps))
        self._visit(self._reader.steps)
        return CheckedDraft(self._heading.rules, lesson=lesson)

    def _one_step(self, index: int) -> CheckedDraft:
        report, reader, nodes = self._report, self._reader, step_nodes(self._draft)
        if not 0 <= index < len(nodes):
            raise Mistake(self._draft.fields["steps"].line, f"This lesson has no step {index + 1}.")
        heading_errors, needed, earlier = report.errors, _bearing_on_the_last(nodes[: index + 1]), []
        with effort_limit(MAX_EFFORT):
            for place, node in enumerate(nodes[:index]):
                if place not in needed:
                    reader.pass_over(node)
                elif step := self._prove(node):
                    earlier.append(step)
            errors = report.errors
            step = self._prove(nodes[index])
            scene = reader.latest_scene()
        is_sound = not heading_errors and report.errors == errors
        if step is None and is_sound and not reader.was_left_out:
            message = "This step goes on from an earlier one, which has a mistake."
            report.error(nodes[index].line, message, "Mend that first, or give this step a `deal`.")
        self._visit([step] if step and report.errors == errors else [])
        lesson = replace(self._heading, steps=(*earlier, step)) if step and is_sound else None
        return CheckedDraft(self._heading.rules, (), lesson, scene, applies=not reader.was_left_out)

    def check(self, index: int | None) -> CheckedDraft:
        with self._report.at(1):
            try:
                return self._whole() if index is None else self._one_step(index)
            except TooMuchWork:
                step = self._reached if index is None else step_nodes(self._draft)[index]
                mend = f"Deal fewer cards for a goal, or accept fewer answers in a row. {_USE_CHECK}"
                self._report.error(step.line, "The steps up to this one are too big to prove here.", mend)
        return CheckedDraft(self._heading.rules)


def _is_in_another_step(problem: FieldProblem, index: int | None) -> bool:
    in_a_step = problem.is_under("steps") and len(problem.path) > 1 and isinstance(problem.path[1], int)
    return index is not None and in_a_step and problem.path[1] != index


def check_draft(
    text: str, site: Site, step: int | None, pages: Collection[str], for_a_class: bool = False
) -> CheckedDraft:
    """A draft's problems: all of them, or those of its heading and of the step with this index.

    `pages` are the features' pages, which prose may link to. It never raises for anything in the text.
    """
    report, document, checked = Report(_NAME), None, CheckedDraft(site.rules)
    with report.at(1):
        document = _document(text, report)
    in_the_yaml = set(report.problems)  # these bar any change, so they are every step's business
    if document and (draft := draft_from(_NAME, document, report)):
        checked = _DraftChecker(draft, site, pages, for_a_class).check(step)
    found = {problem: by_field(problem, document) for problem in sorted(report.problems)}
    shown = (each for problem, each in found.items() if problem in in_the_yaml or not _is_in_another_step(each, step))
    return replace(checked, problems=tuple(shown))
