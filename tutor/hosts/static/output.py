"""Replacing a built site all or nothing, in a folder that may also hold someone else's files."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tutor.hosts.static.errors import PublishError

MANIFEST = ".spades-tutor-files.json"
"""Lists the files that `build` wrote, which are the only ones it will ever replace or delete."""
_MANIFEST_FORMAT = 1


class Output:
    def __init__(self, folder: Path, names: Iterable[str]) -> None:
        self._folder, self._names = folder, set(names)
        try:
            self._present, self._folders, self._links = self._survey()
            self._ours = self._read_manifest()
        except OSError as error:
            raise PublishError(f"Cannot read {error.filename}: {error.strerror}.") from None
        parents = {name[:index] for name in self._names for index, char in enumerate(name) if char == "/"}
        foreign = (self._present - self._ours) | self._links
        if in_the_way := sorted((foreign & (self._names | parents)) | (self._folders & self._names)):
            raise PublishError(
                f"{folder / in_the_way[0]} is in the way, and `build` did not write it. Move it, or pick another --out."
            )

    def _survey(self) -> tuple[set[str], set[str], set[str]]:
        """Files, folders and links. Links are never followed, so nothing outside the folder is touched."""
        files, folders, links = set[str](), set[str](), set[str]()
        waiting = [""] if self._folder.exists() else []
        while waiting:
            prefix = waiting.pop()
            for entry in os.scandir(self._folder / prefix):
                name = prefix + entry.name
                if entry.is_symlink():
                    links.add(name)
                elif entry.is_dir():
                    folders.add(name)
                    waiting += [] if entry.name.startswith(".") and not prefix else [f"{name}/"]
                else:
                    files.add(name)
        return files, folders, links

    def _read_manifest(self) -> set[str]:
        if MANIFEST not in self._present:
            return set()
        try:
            return self._present.intersection(json.loads((self._folder / MANIFEST).read_bytes())["files"])
        except (ValueError, KeyError, TypeError):
            raise PublishError(f"{self._folder / MANIFEST} is damaged. Build into an empty folder.") from None

    def write(self, files: Iterable[tuple[str, bytes]]) -> int:
        """Everything is made in a scratch folder first, and only then moved into place."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            scratch = Path(tempfile.mkdtemp(prefix=".building-", dir=self._folder))
            try:
                size, changed = 0, dict[str, Path]()
                for name, data in files:
                    size += len(data)
                    if name not in self._ours or (self._folder / name).read_bytes() != data:
                        changed[name] = scratch / str(len(changed))
                        changed[name].write_bytes(data)
                self._swap(changed, scratch)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
        except OSError as error:
            raise PublishError(f"Cannot write to {self._folder}: {error.strerror}. It is as it was before.") from None
        return size

    def _record(self, names: set[str], scratch: Path) -> None:
        draft = scratch / MANIFEST
        draft.write_bytes(json.dumps({"format": _MANIFEST_FORMAT, "files": sorted(names)}, indent=0).encode())
        draft.replace(self._folder / MANIFEST)

    def _swap(self, changed: dict[str, Path], scratch: Path) -> None:
        stale = self._ours - self._names
        outgoing = sorted(stale | (self._ours & changed.keys()))
        moves = [(self._folder / name, scratch / f"old-{index}") for index, name in enumerate(outgoing)]
        moves += [(staged, self._folder / name) for name, staged in changed.items()]
        # Claimed before any move, so that even after a power cut the next build knows which files are its own.
        self._record(self._ours | self._names, scratch)
        done = []
        try:
            for parent in {target.parent for _, target in moves}:
                parent.mkdir(parents=True, exist_ok=True)
            for source, target in moves:
                source.replace(target)
                done.append((source, target))
            self._record(self._names, scratch)
        except BaseException:
            for source, target in reversed(done):
                target.replace(source)
            self._prune(changed)
            with suppress(OSError):
                self._record(self._ours, scratch)
            raise
        self._prune(stale)

    def _prune(self, names: Iterable[str]) -> None:
        """Remove the folders that these files have left empty."""
        for folder in sorted({parent for name in names for parent in Path(name).parents[:-1]}, reverse=True):
            with suppress(OSError):
                (self._folder / folder).rmdir()
