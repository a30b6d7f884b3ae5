"""Replacing a built site so that it works at every moment, in a folder that may also hold someone else's files."""

import os
import shutil
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from pathlib import Path

from tutor.hosts.static.errors import PublishError
from tutor.hosts.static.exchange import out_of_sight, remove_copy
from tutor.hosts.static.lock import locked
from tutor.hosts.static.survey import ANY_SCRATCH, MANIFEST, SCRATCH, Survey, folders_of, manifest_of


class Output:
    def __init__(self, folder: Path, names: Iterable[str]) -> None:
        """`names` are the files known so far. Raises PublishError at once if something is in their way."""
        self._folder = folder
        Survey(folder, set(names))

    def write(self, files: Iterable[tuple[str, bytes]]) -> int:
        """Make these files the site, and give their size. Nothing is moved into place until all are made."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            folder = self._folder.resolve()
            with locked(folder):
                _tidy(folder)
                try:
                    return _write(folder, files)
                finally:
                    _tidy(folder)
        except OSError as error:
            raise PublishError(f"Cannot write to {self._folder}: {error.strerror}. It is as it was before.") from None


def _tidy(folder: Path) -> None:
    """Remove what this build, or one that was killed, worked in."""
    remove_copy(folder)
    for path in list(folder.iterdir()):
        if ANY_SCRATCH.fullmatch(path.name):
            shutil.rmtree(path, ignore_errors=True)


def _write(folder: Path, files: Iterable[tuple[str, bytes]]) -> int:
    # Not tempfile.mkdtemp: its folders are owner-only, and on Windows so is every file made in them.
    (folder / SCRATCH).mkdir()
    ours = Survey(folder, set()).our_files
    size, names, drafts = 0, set[str](), dict[str, str]()
    for name, data in files:
        if name in names:
            raise PublishError(f"The site has two files called {name}. Rename yours.")
        names.add(name)
        size += len(data)
        if name not in ours or (folder / name).read_bytes() != data:
            drafts[name] = f"{SCRATCH}/{len(drafts)}"
            (folder / drafts[name]).write_bytes(data)
    survey = Survey(folder, names)
    # Someone else's files are never moved, not even for a moment.
    with out_of_sight(folder, leave_out=SCRATCH) if survey.is_all_ours else nullcontext(folder) as place:
        _Replacement(place, survey).run(names, drafts)
    return size


def _steps(ours: set[str], names: set[str], changed: Iterable[str]) -> list[str]:
    """The files to add, replace or remove, in an order that never lets a visitor reach a link to a missing file.

    New files come first, while nothing points at them, and stale ones go last, when nothing does any more. Pages
    follow what they load, and the top folder, where visitors come in, follows the rest.
    """
    stale = ours - names
    # These hold a name that a new file or folder needs. Some systems ignore case.
    needed = {name.casefold() for name in (names - ours) | folders_of(names)}
    blocking = {name for name in stale if name.casefold() in needed}
    incoming = sorted(changed, key=lambda name: (name in ours, "/" not in name, name.endswith(".html"), name))
    outgoing = sorted(stale - blocking, key=lambda name: (not name.endswith(".html"), name))
    return [*sorted(blocking), *incoming, *outgoing]


class _Replacement:
    """Changes a folder one whole file at a time, and changes it back if a step fails."""

    def __init__(self, folder: Path, survey: Survey) -> None:
        self._folder, self._survey = folder, survey
        self._backups: dict[str, Path | None] = {}

    def run(self, names: set[str], drafts: dict[str, str]) -> None:
        ours = self._survey.our_files
        # Claimed before any move, so that after a kill the next build knows which files are its own.
        self._record(ours | names)
        try:
            for name in _steps(ours, names, drafts):
                self._backups[name] = self._back_up(name) if name in ours else None
                self._put(name, self._folder / drafts[name] if name in drafts else None)
            self._prune(self._survey.our_folders - folders_of(names))
            self._record(names)
        except BaseException:
            self._undo()
            raise

    def _back_up(self, name: str) -> Path:
        backup = self._folder / SCRATCH / f"old-{len(self._backups)}"
        try:
            os.link(self._folder / name, backup)
        except OSError:
            shutil.copyfile(self._folder / name, backup)
        return backup

    def _put(self, name: str, source: Path | None) -> None:
        target = self._folder / name
        if source is None:
            target.unlink(missing_ok=True)
        else:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)

    def _undo(self) -> None:
        for name, backup in reversed(self._backups.items()):
            with suppress(OSError):  # the step that failed may fail again, and the others must still be undone
                self._put(name, backup)
            self._prune(folders_of([name]))
        with suppress(OSError):
            self._record(self._survey.our_files | {name for name in self._backups if (self._folder / name).is_file()})

    def _record(self, names: set[str]) -> None:
        draft = self._folder / SCRATCH / MANIFEST
        draft.write_bytes(manifest_of(names))
        draft.replace(self._folder / MANIFEST)

    def _prune(self, folders: set[str]) -> None:
        """Remove those of the folders that are empty."""
        for folder in sorted(folders, reverse=True):
            with suppress(OSError):
                (self._folder / folder).rmdir()
