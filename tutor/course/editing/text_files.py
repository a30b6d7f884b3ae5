"""An author's file as text to edit, and written back whole or not at all, in its own encoding and line ends."""

import hashlib
import os
import re
import secrets
import shutil
from collections import Counter
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from tutor.course.reading.documents import MAX_BYTES, decode, read_bytes
from tutor.course.reading.files import shown_path
from tutor.course.reading.problems import Mistake
from tutor.engine.typed import InputError

_BOM = "\ufeff"
_LINE_END = re.compile("(\r*\n|\r)")


class FileChanged(Exception):
    """A file no longer holds what it did when it was read."""


def text_of(data: bytes) -> str:
    """A file's text, with plain line ends and no byte order mark."""
    try:
        return _LINE_END.sub("\n", decode(data)[0].removeprefix(_BOM))
    except Mistake as mistake:
        raise InputError(mistake.message, mistake.mend) from None


def bytes_in(path: Path) -> bytes | None:
    """What a file holds, or None if there is none."""
    try:
        return read_bytes(path) if os.path.lexists(path) else None
    except Mistake as mistake:
        raise InputError(f"{shown_path(path)}: {mistake.message}", mistake.mend) from None


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _with_line_ends_of(old: str, text: str) -> str:
    """The text with the line ends of `old`. A line that is in both keeps its own, and a new one gets the commonest."""
    pieces, lines = _LINE_END.split(old), _LINE_END.split(text)[::2]
    old_lines, old_ends = pieces[::2], pieces[1::2]
    counted = Counter(old_ends or ["\n"])
    ends = [counted.most_common(1)[0][0]] * (len(lines) - 1)
    if len(counted) > 1:
        for was, now, size in SequenceMatcher(None, old_lines[:-1], lines[:-1]).get_matching_blocks():
            ends[now : now + size] = old_ends[was : was + size]
    return "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True))


def written_like(old: bytes | None, text: str) -> bytes:
    """The text in the encoding and line ends of a file. It is in UTF-8 if that encoding lacks a letter, such as ♥."""
    old_text, encoding = "", "utf-8"
    with suppress(Mistake):
        old_text, encoding = decode(old or b"")
    head = _BOM if old_text.startswith(_BOM) else ""
    text = head + _with_line_ends_of(old_text.removeprefix(_BOM), text.removeprefix(_BOM))
    for each in (encoding, "utf-8"):
        with suppress(UnicodeError, Mistake):
            if decode(data := text.encode(each))[0] == text and len(data) <= MAX_BYTES:
                return data
    raise InputError(f"This cannot be saved as a text file of at most {MAX_BYTES // 1000} kB.", "Shorten it.")


def write_whole(path: Path, data: bytes, replacing: bytes | None) -> None:
    """Put `data` in a file that holds `replacing`, or that is absent if that is None. If not, raises FileChanged."""
    temporary = path.with_name(f".{secrets.token_hex(8)}.saving")
    try:
        if replacing is not None and path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(0, "It is read-only")
        path.parent.mkdir(exist_ok=True)
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if bytes_in(path) != replacing:  # asked last, since the writing is what takes time
            raise FileChanged
        if replacing is not None:
            shutil.copymode(path, temporary)
        temporary.replace(path)
    except OSError as error:
        raise InputError(f"{shown_path(path)} cannot be saved: {error.strerror}.", "Nothing was changed.") from None
    finally:
        with suppress(OSError):
            temporary.unlink()
