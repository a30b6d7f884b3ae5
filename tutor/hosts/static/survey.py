"""What an output folder holds, and which of it `build` wrote."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from tutor.hosts.static.errors import PublishError
from tutor.hosts.static.lock import LOCK

MANIFEST = ".spades-tutor-files.json"
"""Lists the files that `build` wrote, which are the only ones it will ever replace or delete."""
_MANIFEST_FORMAT = 1

SCRATCH = ".building-newfiles"
ANY_SCRATCH = re.compile(r"\.building-[a-z0-9_]{8}")
"""Earlier releases ended the name with eight random characters."""


def manifest_of(names: set[str]) -> bytes:
    return json.dumps({"format": _MANIFEST_FORMAT, "files": sorted(names)}, indent=0).encode()


def folders_of(names: Iterable[str]) -> set[str]:
    return {name[:index] for name in names for index, char in enumerate(name) if char == "/"}


class Survey:
    def __init__(self, folder: Path, names: set[str]) -> None:
        """Raises PublishError if anything that `build` did not write is in the way of files with these names."""
        self._folder, needed = folder, folders_of(names)
        try:
            files, folders, links = self._walk(needed)
            listed = self._read_manifest() if MANIFEST in files else set()
        except OSError as error:
            raise PublishError(f"Cannot read {error.filename}: {error.strerror}.") from None
        self.our_files, self.our_folders = files & listed, folders & folders_of(listed)
        foreign = (files - listed - {MANIFEST}) | links
        self.is_all_ours = not foreign and folders == self.our_folders
        if in_the_way := sorted((foreign & (names | needed)) | (folders & names)):
            raise PublishError(
                f"{folder / in_the_way[0]} is in the way, and `build` did not write it. Move it, or pick another --out."
            )

    def _walk(self, needed: set[str]) -> tuple[set[str], set[str], set[str]]:
        """Files, folders and links. Links are never followed, so nothing outside the folder is touched."""
        files, folders, links = set[str](), set[str](), set[str]()
        waiting = [""] if self._folder.exists() else []
        while waiting:
            prefix = waiting.pop()
            for entry in list(os.scandir(self._folder / prefix)):
                name = prefix + entry.name
                if name == LOCK or ANY_SCRATCH.fullmatch(name):
                    continue
                if entry.is_symlink():
                    links.add(name)
                elif entry.is_dir():
                    folders.add(name)
                    if name in needed or not name.startswith("."):
                        waiting.append(f"{name}/")
                else:
                    files.add(name)
        return files, folders, links

    def _read_manifest(self) -> set[str]:
        try:
            return set(map(str, json.loads((self._folder / MANIFEST).read_bytes())["files"]))
        except (ValueError, KeyError, TypeError):
            raise PublishError(f"{self._folder / MANIFEST} is damaged. Build into an empty folder.") from None
