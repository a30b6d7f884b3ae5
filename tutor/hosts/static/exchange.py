"""Changing many files in a folder as one step, on systems that can exchange two folders."""

import ctypes
import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_AT_FDCWD = -100
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


def exchange(first: Path, second: Path) -> None:
    """Give each folder the other's name, both at once. Raises OSError where that cannot be done."""
    system = None if sys.platform == "win32" else ctypes.CDLL(None, use_errno=True)
    if call := getattr(system, "renameat2", None):
        failed = call(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _EXCHANGE)
    elif call := getattr(system, "renamex_np", None):
        failed = call(bytes(first), bytes(second), _EXCHANGE)
    else:
        raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS))
    if failed:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _beside(folder: Path) -> Path:
    return folder.parent / f".{folder.name}.spades-tutor-copy"


def remove_copy(folder: Path) -> None:
    shutil.rmtree(_beside(folder), ignore_errors=True)


@contextmanager
def out_of_sight(folder: Path, leave_out: str) -> Iterator[Path]:
    """Move the folder aside while a copy takes its place, and give its path. If that cannot be done, it stays put.

    The folder itself comes back, so it keeps its owner and permissions, and a shell or server that is in it goes on
    working. The copy is made of hard links, so a lock on one of its files holds in both.
    """
    aside, original = _beside(folder), folder.stat()

    def is_aside() -> bool:
        return not os.path.samestat(original, folder.stat())

    try:
        if sys.platform != "win32":
            with suppress(OSError):
                shutil.copytree(folder, aside, ignore=shutil.ignore_patterns(leave_out), copy_function=os.link)
                exchange(folder, aside)
        yield aside if is_aside() else folder
    finally:
        if is_aside():
            exchange(folder, aside)
        remove_copy(folder)
