"""One build at a time in a folder. The system drops the lock when its process ends, however it ends."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tutor.hosts.static.errors import PublishError

LOCK = ".building-lock"

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _release(descriptor: int, path: Path) -> None:
        os.close(descriptor)
        with suppress(OSError):  # refused if the next build has already opened it
            path.unlink()

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _release(descriptor: int, path: Path) -> None:
        with suppress(OSError):
            path.unlink()
        os.close(descriptor)


def _take(descriptor: int, path: Path) -> bool:
    try:
        _lock(descriptor)
        # A build that was just ending may have removed the file since it was opened.
        return os.path.samestat(os.fstat(descriptor), path.stat())
    except (BlockingIOError, PermissionError, FileNotFoundError):
        return False
    except OSError:
        return True  # some network drives have no locks, and a build there is better than none


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    path = folder / LOCK
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o666)
    if not _take(descriptor, path):
        os.close(descriptor)
        raise PublishError(f"Another build is writing to {folder}. Try again when it has finished.")
    try:
        yield
    finally:
        _release(descriptor, path)
