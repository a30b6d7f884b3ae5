"""Opening a site's lessons and saving into it, which only its author may do, under `serve --watch`."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tutor.coach.phrases import count
from tutor.coach.vocabulary import as_written
from tutor.course.editing.lesson_files import (
    ChangedMeanwhile,
    LessonFile,
    free_name,
    list_lessons,
    open_lesson,
    save_lesson,
)
from tutor.course.editing.units import list_in_unit, unit_titles
from tutor.engine.typed import InputError, one_line
from tutor.features.maker.codes import require_size
from tutor.features.maker.workbench import Workbench
from tutor.web.author import require_the_author
from tutor.web.host import host, site


def open_from_site(bench: Workbench, name: str) -> None:
    require_the_author()
    opened = open_lesson(site(), name)
    require_size(opened.text)
    bench.draft, bench.stage = replace(bench.draft, text=opened.text, index=0), "ask"
    bench.file, bench.version = opened.name, opened.version
    bench.settle()


def save(bench: Workbench, over_version: str) -> ChangedMeanwhile | None:
    """Save the draft and list it. `over_version` is that of a changed file which the author has chosen to replace."""
    require_the_author()
    draft, bench.stage = bench.draft, "share"
    errors = sum(problem.severity == "error" for problem in draft.checked_whole.problems)
    if draft.checked_whole.lesson is None:
        raise InputError(f"Not saved: the lesson has {count(errors, 'mistake')}, which would stop the site.")
    name = bench.file if bench.version else bench.boxes.get("name") or bench.file or free_name(site(), draft.title)
    try:
        saved = save_lesson(site(), name, draft.text, over_version or bench.version)
    except ChangedMeanwhile as clash:
        bench.boxes["name"] = name
        return clash
    bench.file, bench.version = saved.name, saved.version
    bench.news.append(f"Saved as {as_written(saved.file)}.")
    if errors:  # such as a dead link, which `serve` puts up with
        bench.news.append("Mend what is marked before you build the site.")
    if saved.kept_as:
        bench.news.append(f"What it replaced is kept in {as_written(saved.kept_as)}.")
    host().reload_site()
    unit = one_line(bench.boxes.get("new-unit", "")) or bench.boxes.get("unit")
    if unit and site().unit_of(saved.name) is None:
        list_in_unit(site(), saved.name, unit)
        bench.news.append(f"It is listed in “{as_written(unit)}”.")
        host().reload_site()
    return None


@dataclass(frozen=True)
class SavePanel:
    """What the editor shows the site's author."""

    bench: Workbench
    clash: ChangedMeanwhile | None = None

    @property
    def shelves(self) -> dict[str, list[LessonFile]]:
        """The lessons to open, by heading."""
        shelves: dict[str, list[LessonFile]] = {}
        for lesson in list_lessons(site()):
            shelves.setdefault("Your site's lessons" if lesson.is_own else "Copy one of ours", []).append(lesson)
        return shelves

    @property
    def units(self) -> list[str]:
        return unit_titles(site())

    @property
    def unit(self) -> str:
        """The title of the unit that lists the lesson already."""
        unit = site().unit_of(self.bench.file)
        return unit.title if unit else ""

    @property
    def usual_name(self) -> str:
        return self.bench.file or free_name(site(), self.bench.draft.title)

    @property
    def is_saved(self) -> bool:
        with suppress(InputError):
            return bool(self.bench.version) and open_lesson(site(), self.bench.file).text == self.bench.draft.text
        return False
