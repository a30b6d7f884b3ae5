"""Loading a whole site from its folder, or one lesson in the setting of its site."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from tutor.bundled import BUNDLED
from tutor.coach.vocabulary import as_written
from tutor.course.model.lesson import Lesson, Outline
from tutor.course.proving.loader import Draft, draft_from, prove, prove_in_part, read_draft
from tutor.course.proving.ways import Setting
from tutor.course.reading.blanks import with_blanks_filled
from tutor.course.reading.documents import LOADER, decode, read_bytes
from tutor.course.reading.files import content_file, lesson_name, require_inside, shown_path, subfolder, yaml_files
from tutor.course.reading.nodes import node_from
from tutor.course.reading.problems import AlreadyReported, Mistake, Report
from tutor.course.reading.salvage import salvage
from tutor.course.reading.variants import CONDITION_KEYS, applies
from tutor.course.site.content import ContentReader
from tutor.course.site.lazy import Lazy
from tutor.course.site.model import Site, Unit
from tutor.course.tasks import TASKS
from tutor.engine.rules import STANDARD
from tutor.engine.typed import InputError, name_key, quoted


def _lesson_files(root: Path, reports: list[Report]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in yaml_files(subfolder(root, "lessons")):
        if (first := files.setdefault(lesson_name(path.name), path)) != path:
            reports.append(Report(shown_path(path)))
            reports[-1].error(1, f"This file and {first.name} are the same lesson by name.", "Rename or remove one.")
    return files


@cache
def _bundled_content() -> Site:
    return load_settings(BUNDLED)


def _read_content(root: Path, reports: list[Report]) -> tuple[Site, dict[str, Path]]:
    """The site without its lessons, and the file of each lesson that it could list."""
    own = _lesson_files(root, reports)
    is_ours = root.resolve() == BUNDLED
    files = own if is_ours else _lesson_files(BUNDLED, []) | own
    path = content_file(root) or root / "content.yaml"
    reports.append(Report(shown_path(path)))
    fallback = Site(root) if is_ours else replace(_bundled_content(), root=root)
    site = ContentReader(files, reports[-1]).read(path, fallback)
    return replace(site, borrowed=frozenset(files.keys() - own.keys())), files


def _with_problems(site: Site, reports: list[Report]) -> Site:
    return replace(site, problems=tuple(sorted(problem for report in reports for problem in report.problems)))


class _Library:
    """A site's lesson files, each read once, when first needed."""

    def __init__(self, site: Site, files: dict[str, Path], known_left_out: Collection[str] | None) -> None:
        self._site, self._files, self._known_left_out = site, files, known_left_out
        self.is_ours = site.root.resolve() == BUNDLED
        self.course = [name for unit in site.units for name in unit.lessons]
        self.books = [name for shelf in site.shelves for name in shelf.lessons]
        self.reports = Lazy(files, lambda name: Report(shown_path(files[name])))
        self.drafts = Lazy(files, self._read)
        self._headings = Lazy(files, self._read_heading)

    def _is_bundled(self, name: str) -> bool:
        return self.is_ours or name in self._site.borrowed

    def _read(self, name: str) -> Draft | None:
        with self.reports[name].at(1):
            require_inside(self._files[name], BUNDLED if name in self._site.borrowed else self._site.root)
            return read_draft(name, self._files[name], self.reports[name])
        return None

    def _read_heading(self, name: str) -> Draft | None:
        """A draft that may lack its steps. Our files end with them, and they are nearly all of the reading."""
        if not self._is_bundled(name):
            return self.drafts[name]
        with (report := Report(name)).at(1):
            text, _ = decode(read_bytes(self._files[name]))
            return draft_from(name, salvage(text.partition("\nsteps:")[0], report), report)
        return None

    def is_adapted(self, name: str) -> bool:
        """Whether this is a bundled lesson that teaches the site's rules."""
        if not (name in self._site.borrowed and self._site.adapts_borrowed):
            return False
        return (draft := self._headings[name]) is not None and draft.adapts

    def _setting(self, name: str) -> Setting:
        is_adapted, is_a_book = self.is_adapted(name), name in self.books
        site = Site(BUNDLED) if name in self._site.borrowed and not is_adapted else self._site
        is_ours = self._is_bundled(name)
        return Setting(site.rules, site.named_rules, for_a_class=is_a_book, drops_misfits=is_adapted, is_ours=is_ours)

    def is_left_out(self, name: str) -> bool:
        if self._known_left_out is not None:
            return name in self._known_left_out
        setting = self._setting(name)
        if self._is_bundled(name) and setting.rules == STANDARD:
            return False  # known without reading the file
        return (draft := self.drafts[name]) is not None and not draft.applies_in(setting)

    def _taught_in(self, *names: str) -> set[str]:
        """The words that these lessons teach, in every form that our glossary has for them."""
        drafts = [draft for name in names if (draft := self._headings[name])]
        typed = {name_key(word) for draft in drafts for word in draft.teaches(self._setting(draft.name))}
        typed |= set(map(self._site.words.ours_for, typed))
        terms = ((term.word, *term.also) for term in _bundled_content().reference.glossary)
        return {form.lower() for forms in terms if typed.intersection(map(name_key, forms)) for form in forms}

    def _untaught(self, name: str) -> frozenset[str]:
        """The words of later lessons, and of those that are left out."""
        if name not in self.course:
            return frozenset()
        so_far = [each for each in self.course[: self.course.index(name) + 1] if not self.is_left_out(each)]
        return frozenset(self._taught_in(*set(self.course).difference(so_far)) - self._taught_in(*so_far))

    def prove(self, name: str) -> Lesson | None:
        draft = self.drafts[name]
        return prove(draft, replace(self._setting(name), untaught=self._untaught(name))) if draft else None

    def prove_own(self, name: str) -> Lesson | None:
        """As much of the lesson as can be proved. A mistake in the site's rules is not held against it."""
        if (draft := self.drafts[name]) is None:
            return None
        setting = replace(self._setting(name), untaught=self._untaught(name))
        if self._site.faulty_keys & {"rules", "named_rules"}:
            trial = replace(draft, report=draft.report.scratch())
            setting = replace(setting, knows_rules=prove(trial, setting) is not None)
        return prove_in_part(draft, setting)

    def sound_lesson(self, name: str) -> Lesson:
        if lesson := self.prove(name):
            return lesson
        raise InputError(f"The lesson {quoted(name)} has a mistake in its file.", "Run spades-tutor check to find it.")

    def bundled_outline(self, name: str) -> Outline:
        """An outline from a plain reading, in a tenth of the time. Our files are tidy, and give every step an id."""
        if self.is_adapted(name) or self._setting(name).rules != STANDARD:
            return self.sound_lesson(name).outline
        try:
            lesson, report = yaml.load(self._files[name].read_bytes(), LOADER), Report(name)
            words = {key: node_from(lesson[key]) for key in ("title", "summary")}
            title, summary = (node.text() for node in with_blanks_filled(words, STANDARD).values())
            steps = {
                step["id"]: TASKS[step.get("task", "none")].is_exercise
                for step in lesson["steps"]
                if applies({key: node_from(step[key]) for key in CONDITION_KEYS if key in step}, STANDARD, report)
            }
            return Outline(name, title, summary, tuple(steps), tuple(filter(steps.get, steps)))
        except (yaml.YAMLError, LookupError, TypeError, Mistake, AlreadyReported):  # someone has edited it
            return self.sound_lesson(name).outline


def _without(site: Site, left_out: dict[str, Path]) -> Site:
    """The site with these lessons taken out of its units, shelves, plans and shortcut."""

    def kept(units: tuple[Unit, ...]) -> tuple[Unit, ...]:
        return tuple(
            replace(unit, lessons=names)
            for unit in units
            if (names := tuple(name for name in unit.lessons if name not in left_out)) or not unit.lessons
        )

    plans = tuple(plan for plan in site.plans if plan.lessons.isdisjoint(left_out))
    shortcut = "" if site.shortcut in left_out else site.shortcut
    site = replace(site, units=kept(site.units), shelves=kept(site.shelves))
    return replace(site, plans=plans, shortcut=shortcut, left_out=left_out)


def load_site(
    root: Path = BUNDLED, prove_bundled: bool = True, is_checked: bool = False, left_out: Collection[str] | None = None
) -> Site:
    """A site with its own lessons proved. It never raises for anything in the files: see the site's `problems`.

    A borrowed lesson waits until it is asked for. Without `prove_bundled`, so do those of the bundled site itself,
    and so do all those of a site that `is_checked` already. Given the lessons that are `left_out`, it need not read
    each file to find them.
    """
    reports: list[Report] = []
    site, files = _read_content(root, reports)
    content_is_sound = not reports[-1].errors
    library = _Library(site, files, left_out)
    listed = library.course + library.books
    unlisted = sorted(files.keys() - site.borrowed - set(listed))
    site = _without(site, {name: files[name] for name in listed if library.is_left_out(name)})
    reports += [library.reports[name] for name in site.left_out]
    listed = [name for name in listed if name not in site.left_out]
    unlisted = [name for name in unlisted if not library.is_left_out(name)]
    ours = set(listed) if library.is_ours else site.borrowed
    waiting = set(listed) if is_checked else site.borrowed if prove_bundled else ours
    proved, unsound = {}, []
    for name in (name for name in listed + unlisted if name not in waiting):
        reports.append(library.reports[name])
        if name in unlisted and content_is_sound and library.drafts[name]:
            mend = f"List {as_written(name)} in content.yaml."
            reports[-1].warn(1, "This lesson is in no unit, so learners won't find it.", mend)
        if (lesson := library.prove_own(name)) and lesson.steps and not reports[-1].errors:
            proved[name] = lesson
        elif lesson:
            unsound.append(lesson)
    names = [name for name in listed + unlisted if name in proved or name in waiting]
    lessons = Lazy(names, lambda name: proved.get(name) or library.sound_lesson(name))
    outlines = Lazy(
        names, lambda name: library.bundled_outline(name) if name in ours - proved.keys() else lessons[name].outline
    )
    return _with_problems(replace(site, lessons=lessons, outlines=outlines, unsound=tuple(unsound)), reports)


def load_settings(root: Path) -> Site:
    """What content.yaml says of a site, such as its rules and words, with no lesson read. Mistakes are passed over."""
    return _read_content(root, [])[0]


def folder_of_site(lesson: Path) -> Path | None:
    """The folder of the site that has this file among its lessons, if any has."""
    folder = lesson.absolute().parent
    return folder.parent if folder.name.lower() == "lessons" and content_file(folder.parent) else None


def load_lesson_file(path: Path) -> Site:
    """A site that holds only this lesson, with the rules of the site it lies in, if it lies in one."""
    site = load_settings(root) if (root := folder_of_site(path)) else _bundled_content()
    name, report = lesson_name(path.name), Report(shown_path(path))
    draft = read_draft(name, path, report)
    setting = Setting(site.rules, site.named_rules)
    if draft and not draft.applies_in(setting):
        report.warn(1, "This lesson is left out under its rules, so it was not proved.", "See its `when` or `unless`.")
        draft = None
    lesson = prove_in_part(draft, setting) if draft else None
    lessons = {name: lesson} if lesson and not report.errors else {}
    site = replace(site, unsound=(lesson,) if lesson and report.errors else ())
    return _with_problems(replace(site, lessons=lessons, borrowed=frozenset(), texts=(), key_lines={}), [report])
