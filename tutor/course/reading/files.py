"""Finding a site's files, without ever leaving its folder."""

import hashlib
import os
import re
import unicodedata
from pathlib import Path

from tutor.course.reading.problems import Mistake
from tutor.course.reading.step_ids import slug

_ENDING = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)  # Notepad likes to add .txt


def lesson_name(text: str) -> str:
    """The name in addresses, for a file name or an entry in content.yaml."""
    stem = unicodedata.normalize("NFKD", _ENDING.sub("", text.strip()))
    plain = "".join(char for char in stem if not unicodedata.combining(char))
    if any(char.isalpha() and not char.isascii() for char in plain):  # addresses and built files keep to ASCII
        return f"{slug(plain) or 'lesson'}-{hashlib.sha256(plain.lower().encode()).hexdigest()[:6]}"
    return slug(plain)


def yaml_files(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if _ENDING.search(path.name) and path.name[0] not in ".~")
    except OSError:
        return []


def content_file(root: Path) -> Path | None:
    return next((path for path in yaml_files(root) if lesson_name(path.name) == "content"), None)


def subfolder(root: Path, name: str) -> Path:
    """A site's folder of this name, in any letter case, as on Windows."""
    spellings = (root / name, root / name.title(), root / name.upper())
    return next((path for path in spellings if path.is_dir()), root / name)


def is_inside(path: Path, root: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def require_inside(path: Path, root: Path) -> None:
    if not is_inside(path, root):
        raise Mistake(1, "This file is a link to a place outside the site.", "Copy the file into the site instead.")


def own_files(root: Path, name: str) -> dict[str, Path]:
    """The files under a site's `static` or `templates`, by their path within it."""
    folder = root / name
    found = (path for path in sorted(folder.rglob("*")) if path.is_file() and is_inside(path, root))
    return {path.relative_to(folder).as_posix(): path for path in found if not path.name.startswith(".")}


def shown_path(path: Path) -> str:
    """A path for a message, as short as it can be while still opening from the current folder."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)
