"""Loading a whole site from its folder, or one lesson in the setting of its site."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from tutor.bundled import BUNDLED
from tutor.course.proving.loader import Draft, prove, read_draft
from tutor.course.proving.ways import Setting
from tutor.course.reading.files import content_file, lesson_name, require_inside, shown_path, subfolder, yaml_files
from tutor.course.reading.problems import Report
from tutor.course.site.content import ContentReader
from tutor.course.site.model import Site
from tutor.engine.rules import NAMED_RULES, STANDARD


def _lesson_files(root: Path, reports: list[Report]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in yaml_files(subfolder(root, "lessons")):
        if (first := files.setdefault(lesson_name(path.name), path)) != path:
            reports.append(Report(shown_path(path)))
            reports[-1].error(1, f"This file and {first.name} are the same lesson by name.", "Rename or remove one.")
    return files


@cache
def _bundled_content() -> Site:
    return ContentReader(_lesson_files(BUNDLED, []), Report("")).read(BUNDLED / "content.yaml", Site(BUNDLED))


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


def _draft(site: Site, name: str, path: Path, reports: list[Report]) -> Draft | None:
    reports.append(report := Report(shown_path(path)))
    with report.at(1):
        require_inside(path, BUNDLED if name in site.borrowed else site.root)
        return read_draft(name, path, report)
    return None


def _setting(site: Site, name: str, untaught: frozenset[str]) -> Setting:
    is_sample_book = any(name in shelf.lessons for shelf in site.shelves)
    if name in site.borrowed:  # a bundled lesson keeps the rules it was written for
        return Setting(STANDARD, NAMED_RULES, untaught, is_sample_book)
    return Setting(site.rules, site.named_rules, untaught, is_sample_book)


def _with_problems(site: Site, reports: list[Report]) -> Site:
    return replace(site, problems=tuple(sorted(problem for report in reports for problem in report.problems)))


def load_site(root: Path = BUNDLED) -> Site:
    """Never raises for anything in the files: see the site's `problems`."""
    reports: list[Report] = []
    site, files = _read_content(root, reports)
    content_is_sound = not reports[-1].errors
    course = [name for unit in site.units for name in unit.lessons]
    listed = course + [name for shelf in site.shelves for name in shelf.lessons]
    unlisted = sorted(files.keys() - site.borrowed - set(listed))
    drafts = {name: draft for name in listed + unlisted if (draft := _draft(site, name, files[name], reports))}
    untaught: dict[str, frozenset[str]] = {}
    later = frozenset[str]()
    for name in reversed(course):
        taught_here = frozenset(drafts[name].teaches if name in drafts else ())
        untaught[name] = later - taught_here
        later |= taught_here
    lessons = {}
    for name, draft in drafts.items():
        if name in unlisted and content_is_sound:
            draft.report.warn(
                1, "This lesson is in no unit, so learners won't find it.", f"List {name} in content.yaml."
            )
        if lesson := prove(draft, _setting(site, name, untaught.get(name, frozenset()))):
            lessons[name] = lesson
    return _with_problems(replace(site, lessons=lessons), reports)


def load_lesson_file(path: Path) -> Site:
    """A site that holds only this lesson, with the rules of the site it lies in, if it lies in one."""
    root = path.absolute().parent.parent
    in_a_site = path.absolute().parent.name.lower() == "lessons" and content_file(root) is not None
    reports: list[Report] = []
    site = _read_content(root, [])[0] if in_a_site else _bundled_content()
    name = lesson_name(path.name)
    reports.append(Report(shown_path(path)))
    draft = read_draft(name, path, reports[-1])
    lesson = draft and prove(draft, Setting(site.rules, site.named_rules))
    return _with_problems(
        replace(site, lessons={name: lesson} if lesson else {}, borrowed=frozenset(), texts=()), reports
    )
