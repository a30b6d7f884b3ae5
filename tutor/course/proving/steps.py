"""Reading a lesson's steps."""

from dataclasses import dataclass, replace

from tutor.course.frames import Note, Scene
from tutor.course.model.lesson import Step
from tutor.course.proving.impossible import impossibilities
from tutor.course.proving.proofreading import news_among, proofread, task_notes
from tutor.course.proving.step_keys import read_task, require_content, spec_of
from tutor.course.proving.ways import Setting, scenes_of, ways_of
from tutor.course.reading.adapting import Adapter
from tutor.course.reading.blanks import (
    HAND_BLANKS,
    cannot_fill,
    filled,
    hand_values,
    names_in_blanks,
    refuse_unknown_blanks,
    with_blanks_filled,
)
from tutor.course.reading.keys import STEP_KEYS
from tutor.course.reading.nodes import BLANK, Node, read_each
from tutor.course.reading.own_words import with_own_words
from tutor.course.reading.positions import GAME_KEYS, sets_the_table
from tutor.course.reading.problems import Mistake, Problem, Report, errors_in
from tutor.course.reading.prose import read_prose
from tutor.course.reading.rule_sets import read_rules
from tutor.course.reading.step_ids import step_id
from tutor.course.reading.variants import applies, with_variants
from tutor.course.tasks.base import Task
from tutor.course.tasks.read import ReadTask
from tutor.course.tasks.spec import Spec
from tutor.engine.rules import STANDARD, Rules

_PROSE_KEYS = ("say", "paper", "after", "teacher")
_BESIDE_THE_CARDS = {"bids", *GAME_KEYS, "renege", "show"}
_TRY_STANDARD = "This lesson names no rules, so it has the site's. If it was written for ours, add rules: standard"


def _note(node: Node) -> Note:
    return Note(node.line, read_prose(node))


@dataclass
class _Reading:
    """What is known so far of the step being read."""

    spec: Spec
    kind: type[Task] | None = None
    rules: Rules | None = None
    """The rules of its hand."""
    before: Step | None = None
    was_tried: bool = False
    """Whether proving it began, as nothing that it rests on was in doubt."""


class StepReader:
    """Reads one lesson's steps, in order. It reports every mistake that does not rest on another."""

    def __init__(self, setting: Setting, report: Report) -> None:
        self._setting, self._report = setting, report
        self._adapter = Adapter(setting.rules) if setting.adapts else None
        self._ids: dict[str, int] = {}
        self._last: Step | None = None
        self._last_failed = False
        self._lessons_rules = self._hands_rules = setting.rules if setting.knows_rules else None
        self._latest: _Reading | None = None
        self.steps: list[Step] = []
        self.unproved_texts: list[Note] = []
        """The Markdown of the steps that are missing from `steps` because of a mistake."""
        self.was_left_out = False
        """Whether the latest step read does not apply under the rules."""

    def latest_scene(self) -> Scene | None:
        """Where the latest step read starts, if that much of it is sound."""
        if (latest := self._latest) is None or not latest.was_tried:
            return None
        if self._last is not None:
            return self._last.task.scene
        with (quiet := self._report.scratch()).at(1):
            spec = replace(latest.spec, report=quiet)
            return scenes_of(latest.kind or ReadTask, spec, latest.before, self._setting_after(latest))[0]
        return None

    def pass_over(self, node: Node) -> None:
        """Note the id of a step that need not be proved, so that a later step cannot have it too."""
        with (quiet := self._report.scratch()).at(1):
            fields = spec_of(node, quiet).fields
            if "id" in fields and applies(fields, self._setting.rules, quiet):
                step_id(fields, "", self._ids, node.line)

    def read(self, node: Node) -> Step | None:
        """The step, or None if it cannot be proved or does not apply."""
        step, report = None, self._report.scratch()
        self._latest, self.was_left_out = None, False
        with report.at(node.line):
            self._latest = _Reading(spec_of(node, report), before=self._last)
            step = self._step(self._latest)
        if self._setting.drops_misfits:
            step = None if step is None or report.errors or any(impossibilities(step)) else step
        elif step or self.was_left_out:
            self._report.take(report.problems)
        else:
            self._report.take(self._all_problems(node, report))
        if not self.was_left_out:
            self._last_failed = step is None
            self._last = self._last if self._last_failed and self._setting.drops_misfits else step
        if step and not report.errors:
            self.steps.append(step)
        elif step:
            self.unproved_texts += step.texts
        return step

    def _rules_of(self, spec: Spec) -> Rules | None:
        if "rules" in spec.fields:
            with spec.report.at(spec.line):
                return read_rules(spec.fields["rules"], self._setting.named_rules, spec.report)
            return None
        return self._lessons_rules if sets_the_table(spec.fields) else self._hands_rules

    def _with_rule_blanks(self, spec: Spec, warnings: Report | None) -> Spec:
        """The step with blanks such as {target} filled. A key with one that cannot be is reported, and unreadable."""
        fields = {key: Node.unreadable(node.line) for key, node in spec.fields.items()}
        for key, node in spec.fields.items():
            with spec.report.at(node.line):
                if self._adapter:
                    refuse_unknown_blanks(node)
                fields |= with_blanks_filled({key: node}, self._setting.rules, warnings)
        return replace(spec, fields=self._adapter.fit(fields) if self._adapter else fields)

    def _with_hand_blanks(self, kind: type[Task], spec: Spec, warnings: Report | None) -> Spec:
        """The step with blanks such as {our_points} filled, from the finished hand that it shows."""
        named = {name: line for node in spec.fields.values() for name, line in names_in_blanks(node)}
        if not (wanted := [name for name in named if name in HAND_BLANKS]):
            return spec
        scenes = scenes_of(kind, spec, self._last, self._setting)
        figures = [hand_values(scene.position.table, scene.you) if scene.position else {} for scene in scenes]
        for name in wanted:
            if name not in figures[0]:
                message = f"{{{name}}} needs a finished hand between two sides."
                mend = "Give the step every seat's `bids` and `books`."
            elif len({each.get(name) for each in figures}) > 1:
                message, mend = f"{{{name}}} depends on the learner's earlier answers.", "Do without it."
            else:
                continue
            cannot_fill(Mistake(named[name], message, mend), warnings)
            return spec
        return replace(spec, fields={key: filled(node, figures[0], warnings) for key, node in spec.fields.items()})

    def _setting_after(self, reading: _Reading) -> Setting:
        """The setting, with the players' names of the hand that the step goes on with."""
        if reading.before is None or sets_the_table(reading.spec.fields):
            return self._setting
        return replace(self._setting, names=reading.before.task.scene.voice.names)

    def _under_the_rules(self, spec: Spec) -> Spec | None:
        """The step as `instead` changes it. None if a mistake hides that, or hides whether the step applies."""
        rules, report, fields = self._setting.rules, spec.report, None
        with report.at(spec.line):
            fields = with_variants(spec.fields, STEP_KEYS, rules, report)
        if fields is not None:
            require_content(replace(spec, fields=fields))
        with report.at(spec.line):
            self.was_left_out = not applies(spec.fields, rules, report)
            return None if fields is None else replace(spec, fields=fields)
        return None

    def _step(self, reading: _Reading) -> Step | None:
        report, spec = reading.spec.report, self._under_the_rules(reading.spec)
        if self.was_left_out:
            return None
        kind = reading.kind = read_task(spec or reading.spec)
        if spec is None:
            self._hands_rules, quiet = None, report.scratch()
            reading.spec = self._with_rule_blanks(replace(reading.spec, report=quiet), quiet)
            return None
        written, warnings = spec.fields, None if self._setting.adapts else report
        reading.rules = self._hands_rules = self._rules_of(spec)
        rests_on_a_failure = self._last_failed and not sets_the_table(written)
        knows_rules = reading.rules is not None and self._setting.knows_rules
        is_in_doubt = rests_on_a_failure or spec.is_position_in_doubt or not knows_rules
        spec = reading.spec = self._with_rule_blanks(spec, warnings)
        reading.was_tried = not is_in_doubt
        name = ""
        with report.at(spec.line):
            name = step_id(written, (kind or ReadTask).name, self._ids, spec.line)
        if is_in_doubt or kind is None:
            return None  # anything that proving found might be an echo
        spec = self._with_hand_blanks(kind, spec, warnings)
        spec = spec if self._setting.is_ours else replace(spec, fields=with_own_words(spec.fields))
        fields, reading.spec = spec.fields, spec
        texts = {key: note for key in _PROSE_KEYS if key in fields for note in read_each([fields[key]], _note, report)}
        hint_notes = read_each(fields.get("hint", BLANK).items(), _note, report)
        ways, entries = ways_of(kind, spec, self._last, self._setting_after(reading))
        say, paper, after, teacher = (texts[key].text if key in texts else "" for key in _PROSE_KEYS)
        hints = tuple(note.text for note in hint_notes)
        markdown = (*texts.values(), *hint_notes, *ways[0].task.all_notes)
        return Step(name, spec.line, say or kind.prompt, paper, hints, after, teacher, ways, entries, markdown)

    def _errors_in_the_cards(self, reading: _Reading) -> list[Problem]:
        """What is wrong with the play of the cards, which a mistake in the bids or the score has hidden."""
        kind, spec = reading.kind, reading.spec
        fields = {key: node for key, node in spec.fields.items() if key not in _BESIDE_THE_CARDS}
        if not (reading.was_tried and kind and kind.is_about_cards_alone and ("played" in fields or kind.phase)):
            return []
        if len(fields) == len(spec.fields) or self.latest_scene():
            return []
        with (trial := spec.report.scratch()).at(spec.line):
            ways_of(kind, replace(spec, fields=fields, report=trial), reading.before, self._setting_after(reading))
        return errors_in(trial.problems)

    def _with_standard_suggested(self, node: Node, problems: list[Problem]) -> list[Problem]:
        """The problems, in which each error that standard rules would cure says so."""
        setting, trial = self._setting, self._report.scratch()
        if not (setting.takes_site_rules and setting.knows_rules and setting.rules != STANDARD):
            return problems
        reader = StepReader(replace(setting, rules=STANDARD), trial)
        reader.read(node)
        left, now = ({(each.line, each.message) for each in errors_in(found)} for found in (trial.problems, problems))
        if reader.was_left_out or not (left <= now or reader.latest_scene()):
            return problems
        cured = now - left
        return [
            replace(each, help=f"{each.help} {_TRY_STANDARD}".strip()) if (each.line, each.message) in cured else each
            for each in problems
        ]

    def _all_problems(self, node: Node, report: Report) -> list[Problem]:
        """The problems of a step that could not be proved: those that stopped it, and those that they hid."""
        if (reading := self._latest) is None:
            self._hands_rules = None
            return report.problems
        self._last, spec = None, reading.spec
        prose = [item for key in _PROSE_KEYS if (item := spec.fields.get(key))]
        self.unproved_texts += read_each([*prose, *spec.fields.get("hint", BLANK).items()], _note, report)
        self.unproved_texts += task_notes(replace(spec, report=report.scratch()))
        problems = list(report.problems)
        for found in (self._errors_in_the_cards(reading), proofread(reading.kind, spec, reading.rules)):
            problems += news_among(found, problems)
        has_cards_before = reading.before is not None and reading.before.task.scene.position is not None
        stands_alone = sets_the_table(spec.fields) or (reading.was_tried and not has_cards_before)
        return self._with_standard_suggested(node, problems) if stands_alone else problems
