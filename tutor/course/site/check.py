"""The part of proving a site that loading leaves out: walking every state, and following every link."""

from collections.abc import Collection

from tutor.course.frames import Control, Note
from tutor.course.model.lesson import Lesson
from tutor.course.model.states import Address, walk_step
from tutor.course.proving.impossible import impossibilities
from tutor.course.reading.problems import Problem, Report
from tutor.course.site.contradictions import report_contradictions
from tutor.course.site.model import Site
from tutor.course.site.prose_check import ProseCheck


def check_lesson(lesson: Lesson, report: Report, addresses: list[Address] | None = None) -> None:
    for step in lesson.steps:
        with report.at(step.line):
            shown = set()
            for state in walk_step(lesson, step):
                shown |= {state.frame.note, state.frame.guide}
                if addresses is not None:
                    addresses.append(state.address)
            for note in set(step.task.all_notes) - shown:
                mend = "Name a move that the learner can make in this step."
                report.warn(note.line, "This note can never show.", mend)
            if (flaw := step.task.flaw()) and all(way.task.flaw() for way in step.ways):
                report.warn(flaw.line, flaw.message, flaw.mend)
            for reason in impossibilities(step):
                report.warn(reason.line, f"This cannot happen: {reason.message}", reason.mend)


def _check_lesson_words(lesson: Lesson, check: ProseCheck) -> None:
    check.markdown([*lesson.texts, *(note for step in lesson.steps for note in step.texts)], f"lessons/{lesson.name}/")
    check.plain([Note(1, lesson.title), Note(1, lesson.summary)])
    for step in (step for step in lesson.steps if "options" in step.task.keys):  # other tasks' options may be names
        options = next(walk_step(lesson, step)).frame.buttons_of(Control.OPTION)
        check.plain(Note(step.line, option.label) for option in options)


def _check_content_words(site: Site, check: ProseCheck) -> None:
    def given(key: str, *texts: str) -> list[Note]:
        return [Note(site.key_lines[key], text) for text in texts if key in site.key_lines]

    check.markdown(site.texts, "rules/")
    for page in site.pages.values() if "pages" in site.key_lines else ():
        check.markdown([page.say], page.path)
    # A site whose links here are dead has always been allowed to build.
    check.markdown(given("description", site.description), "", dead_links_fail=False)
    for plan in site.plans:
        texts = given("plans", plan.summary, *(part.say for part in plan.parts))
        check.markdown(texts, "teach/", dead_links_fail=False)
    check.plain(given("title", site.title) + given("headline", site.headline))
    check.plain(given("pages", *(page.title for page in site.pages.values())))
    check.plain(given("units", *(text for unit in site.units for text in (unit.title, unit.summary))))
    for note in given("logo", site.logo) if site.logo else ():
        check.picture(site.logo, note)


def check_site(site: Site, pages: Collection[str], walked: dict[str, list[Address]] | None = None) -> list[Problem]:
    """Every problem, those found on loading included. `pages` are the features' pages, which prose may link to.

    `walked` is filled in for `Site.walked`. Without it nothing is kept, so that memory does not grow with the steps.
    """
    report = Report(site.file, list(site.source))
    _check_content_words(site, ProseCheck(site, pages, report))
    report_contradictions(site, report)
    problems = [*site.problems, *report.problems]
    for lesson in (*site.own_lessons, *site.unsound):
        report = Report(lesson.file, list(lesson.source))
        check_lesson(lesson, report, None if walked is None else walked.setdefault(lesson.name, []))
        _check_lesson_words(lesson, ProseCheck(site, pages, report))
        problems += report.problems
    return sorted(problems)
