"""Listing, opening and saving a site's lessons. It works from the files, so a lesson with mistakes opens too."""

import os
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tutor.bundled import BUNDLED, IS_INSTALLED
from tutor.coach.vocabulary import as_written
from tutor.course.editing.text_files import FileChanged, bytes_in, text_of, version_of, write_whole, written_like
from tutor.course.editing.yaml_text import read_at
from tutor.course.reading.files import is_inside, lesson_name, shown_path, subfolder, yaml_files
from tutor.course.reading.step_ids import can_be_an_id
from tutor.course.site.model import Site
from tutor.engine.typed import InputError, did_you_mean, quoted

_REPLACING = "over-"
"""Marks the version of a file that the author has not seen, and has chosen to replace."""
_SAVING = threading.Lock()


class LessonFile(NamedTuple):
    name: str
    title: str
    is_own: bool
    """Whether the site has the file. If not it is one of ours, and saving it gives the site a copy."""
    unit: str


class OpenedLesson(NamedTuple):
    name: str
    text: str
    version: str
    """What `save_lesson` needs, to tell whether the file has changed since. Empty if the site has no such file."""
    is_own: bool


class SavedLesson(NamedTuple):
    name: str
    version: str
    file: str
    kept_as: str = ""
    """Where the text that it replaced is kept, if the author had not seen that."""


class ChangedMeanwhile(InputError):
    """The file is not as it was opened. Saving again with `version` replaces it, and keeps a copy of it."""

    def __init__(self, file: str, was_opened: bool, kept_as: str, version: str) -> None:
        why = "has changed since you opened it" if was_opened else "is there already"
        super().__init__(f"{file} {why}, so it was left as it is.", f"Your draft is kept in {kept_as}.")
        self.kept_as, self.version = kept_as, version


def _files_in(root: Path) -> dict[str, Path]:
    """Of two files with one name, the site takes the first."""
    return {lesson_name(path.name): path for path in reversed(yaml_files(subfolder(root, "lessons")))}


def _within_lessons(site: Site, path: Path) -> Path:
    """The file itself, past any link."""
    folder = subfolder(site.root, "lessons")
    if not (is_inside(folder, site.root) and is_inside(path, folder)):
        mend = "Put the file itself there."
        raise InputError(f"{shown_path(path)} is a link to a place outside the site's lessons folder.", mend)
    return Path(os.path.realpath(path))


def require_a_site_of_their_own(site: Site) -> None:
    if IS_INSTALLED and site.root.resolve() == BUNDLED:
        mend = "Start your own with spades-tutor new FOLDER, and serve that."
        raise InputError("This is the site that comes with Spades Tutor, and an upgrade would undo your work.", mend)


def open_lesson(site: Site, name: str) -> OpenedLesson:
    name, own, ours = lesson_name(name), _files_in(site.root), _files_in(BUNDLED)
    path = _within_lessons(site, own[name]) if name in own else ours.get(name)
    if path is None or (data := bytes_in(path)) is None:
        raise InputError(f"There is no lesson called {quoted(name)}.", did_you_mean(name, own | ours))
    return OpenedLesson(name, text_of(data), version_of(data) if name in own else "", name in own)


def _title(site: Site, name: str) -> str:
    with suppress(InputError):
        if name in site.outlines:
            return site.outlines[name].title
        if isinstance(title := read_at(open_lesson(site, name).text, ("title",)), str) and title.strip():
            return as_written(title.strip()) if name not in site.borrowed else title.strip()
    return as_written(name)


def list_lessons(site: Site) -> list[LessonFile]:
    """The site's own lessons and then ours, each in the order of the course."""
    own = _files_in(site.root)
    units = {name: unit.title for unit in (*site.units, *site.shelves) for name in unit.lessons}
    names = own.keys() | _files_in(BUNDLED).keys()
    in_order = [*(name for name in units if name in names), *sorted(names - units.keys())]
    files = (LessonFile(name, _title(site, name), name in own, units.get(name, "")) for name in in_order)
    return sorted(files, key=lambda file: not file.is_own)


def free_name(site: Site, title: str) -> str:
    """A name for a new lesson, which is neither one of the site's nor one of ours."""
    taken, stem = _files_in(site.root) | _files_in(BUNDLED), lesson_name(title)[:50].strip("-") or "lesson"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken and can_be_an_id(name))


def _keep_beside(path: Path, data: bytes) -> str:
    """Keep a text in a file that no site loads. It is named by what it holds, so a second try makes no second file."""
    for length in range(6, 17):
        kept = path.with_name(f"{lesson_name(path.name)}.kept-{version_of(data)[:length]}.txt")
        with suppress(FileChanged):
            if bytes_in(kept) != data:
                write_whole(kept, data, replacing=None)
            return shown_path(kept)
    raise InputError(f"There are too many kept copies of {shown_path(path)}.", "Delete some.")


def _path_to_save(site: Site, name: str) -> Path:
    require_a_site_of_their_own(site)
    if (path := _files_in(site.root).get(name)) is None:
        if not can_be_an_id(name):
            raise InputError(f"{quoted(name)} cannot name a lesson.", "Use a few plain words, like win-a-book.")
        path = subfolder(site.root, "lessons") / f"{name}.yaml"
    return _within_lessons(site, path)


def save_lesson(site: Site, name: str, text: str, version: str) -> SavedLesson:
    """Save a draft as lessons/<name>.yaml. `version` is from when it was opened or last saved, or empty if never."""
    name = lesson_name(name)
    with _SAVING:
        path = _path_to_save(site, name)
        old = bytes_in(path)
        data = written_like(old, text)
        saved = SavedLesson(name, version_of(data), shown_path(path))
        if data == old:
            return saved
        if old is None or version.removeprefix(_REPLACING) == version_of(old):
            kept_as = _keep_beside(path, old) if old and version.startswith(_REPLACING) else ""
            with suppress(FileChanged):
                write_whole(path, data, replacing=old)
                return saved._replace(kept_as=kept_as)
        now = _REPLACING + version_of(bytes_in(path) or b"")
        raise ChangedMeanwhile(saved.file, bool(version), _keep_beside(path, data), now)
