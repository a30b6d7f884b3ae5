"""Packs: many files in one, compressed, and named by its hash. static/browser/files.js reads them."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from typing import NamedTuple

PACKS = "static/packs/"


class Pack(NamedTuple):
    path: str
    data: bytes

    @property
    def entry(self) -> dict[str, object]:
        """What the site's scripts are told of it."""
        return {"path": self.path, "size": len(self.data)}


def named_by_hash(name: str, data: bytes) -> Pack:
    stem, _, ending = name.rpartition(".")
    return Pack(f"{PACKS}{stem}-{hashlib.sha256(data).hexdigest()[:16]}.{ending}", data)


def pack(name: str, files: Mapping[str, bytes]) -> Pack:
    """One line of JSON that gives each name and length, and then those files' bytes."""
    names = sorted(files)
    index = json.dumps([(each, len(files[each])) for each in names]).encode()
    return named_by_hash(
        f"{name}.pack", gzip.compress(b"".join([index, b"\n", *map(files.__getitem__, names)]), 6, mtime=0)
    )


def group_of(path: str, is_compact: bool) -> str:
    """The start that a page shares with the others in its pack: a lesson, a run of drills, or a part of the site.

    A compact site fetches a pack to show a page, so each lesson's slides and handouts have their own. A whole site's
    packs are only ever fetched all together, and there it is the number of files that counts.
    """
    depth = {"lessons": 2, "drills": 3, "teach": 3 if is_compact else 2}.get(path.partition("/")[0], 1)
    return "".join(f"{folder}/" for folder in path.split("/")[:-1][:depth])
