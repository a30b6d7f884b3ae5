"""The SQLite file: made on the first write, migrated when opened, and clear about what is wrong with it."""

import errno
import logging
import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from tutor.features.classroom import schema
from tutor.features.classroom.eraser import Eraser, empty_log

FILE_NAME = "classes.sqlite3"
MOST_WAITING = 3
"""How many requests may wait for a locked file. The rest are turned away, which leaves threads for other pages."""
BRIEF_LOCK_SECONDS = 0.25
"""Until a lock has lasted this long, all may wait. So a `classes` command turns nobody away."""

_FULL = "The server's disk is full, so nothing can be saved. Free some space, then try again."
_READ_ONLY = "The server's data folder cannot be written to. It may be read-only. Choose another with serve --data."
_DAMAGED = f"The server's {FILE_NAME} is damaged. Move it out of the data folder to start afresh."
_LOCKED = f"Another program is using the server's {FILE_NAME}. Close it, then try again."
_MISSING = f"The server's {FILE_NAME} has been moved or deleted. Put it back, or start a class to begin afresh."
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "The server's disk could not be written to. It may be full. Check it, then try again.",
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_ERROR: _DAMAGED,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
}


class StorageError(Exception):
    """Classes cannot be read or saved. The message is for the user."""


@contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def _migrate(connection: sqlite3.Connection) -> None:
    def version() -> int:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])

    if version() > len(schema.MIGRATIONS):
        raise StorageError("These classes were saved by a newer version of this program. Upgrade it to open them.")
    if version() < len(schema.MIGRATIONS):
        with _transaction(connection):
            for migration in schema.MIGRATIONS[version() :]:
                for statement in migration.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _connect(file: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(file, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        connection.execute("PRAGMA secure_delete = ON")
        _migrate(connection)
        # A commit reaches the operating system before it returns, so it outlives this process.
        for setting in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {setting}")
        connection.execute("SELECT count(*) FROM classes").fetchall()  # the first read makes the log's file
    except BaseException:
        connection.close()
        raise
    return connection


def _identity(file: Path) -> tuple[int, int] | None:
    """What tells a file from another of the same name. None if there is none."""
    try:
        status = file.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def _cause_of(error: OSError | sqlite3.DatabaseError) -> str | None:
    if isinstance(error, OSError):
        return _FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else _READ_ONLY
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


class Database:
    """The classes' file, behind one connection that the server's threads take in turn."""

    def __init__(self, folder: Path, patience: float = 1.0) -> None:
        """`patience` is how many seconds to wait while another program has the file locked."""
        self.file = folder / FILE_NAME
        self.eraser = Eraser(self.file, self._empty_log)
        self._log = folder / f"{FILE_NAME}-wal"
        self._patience = patience
        self._turn = threading.RLock()
        self._waiting_room = threading.Semaphore(MOST_WAITING)
        self._locked_since: float | None = None
        self._connection: sqlite3.Connection | None = None
        self._closers = ExitStack()
        weakref.finalize(self, self._closers.close)
        self._opened: object = None
        """The identities of the files that the connection has open."""
        self._expects_file = False
        self._last_logged = ""

    def _on_disk(self) -> object:
        return _identity(self.file), _identity(self._log)

    def _close(self) -> None:
        if self._connection:
            with suppress(sqlite3.DatabaseError):
                empty_log(self._connection)  # a file that was moved takes its latest changes with it
            self._closers.close()
            self._connection = None

    def _open(self, to_write: bool) -> sqlite3.Connection | None:
        """The connection to the file that is there now. None if there is nothing to read yet."""
        # SQLite would go on writing to a deleted file, and report success.
        if self._connection and self._on_disk() != self._opened:
            self._close()
        if self._connection is None:
            if not self.file.exists():
                if self._expects_file:
                    raise StorageError(_MISSING)
                if not to_write:
                    return None
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._connection = self._closers.enter_context(closing(_connect(self.file)))
            self._opened, self._expects_file = self._on_disk(), True
            with suppress(sqlite3.DatabaseError):
                empty_log(self._connection)  # the last program may have been stopped while it was erasing
        return self._connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.DatabaseError) as error:
            if (cause := _cause_of(error)) is None:
                raise
            if cause != self._last_logged:  # every phone meets the same trouble
                logging.getLogger(__name__).warning("%s: %s", self.file, error)
                self._last_logged = cause
            if cause == _DAMAGED:
                with self._turn:
                    self._close()  # Windows cannot move an open file
                    self._expects_file = False
            raise StorageError(cause) from error

    def _begin(self, to_write: bool, until_done: ExitStack) -> sqlite3.Connection:
        """Take the turn, and to write a transaction too. If that fails, nothing is held."""
        with ExitStack() as held:
            held.enter_context(self._turn)
            connection = self._open(to_write) or held.enter_context(closing(_connect(":memory:")))
            if to_write:
                held.enter_context(_transaction(connection))
                self._locked_since = None
            until_done.push(held.pop_all())
            return connection

    def _begin_patiently(self, to_write: bool, until_done: ExitStack) -> sqlite3.Connection:
        """Wait out another program's lock without holding the turn, so that reading goes on."""
        deadline, has_seat = time.monotonic() + self._patience, False
        try:
            while True:
                try:
                    return self._begin(to_write, until_done)
                except sqlite3.OperationalError as error:
                    now = time.monotonic()
                    if _cause_of(error) != _LOCKED or now >= deadline:
                        raise
                    self._locked_since = since = self._locked_since or now
                    has_seat = has_seat or self._waiting_room.acquire(blocking=False)
                    if not has_seat and now - since >= BRIEF_LOCK_SECONDS:
                        raise
                time.sleep(0.01)
        finally:
            if has_seat:
                self._waiting_room.release()

    def _under_way(self) -> sqlite3.Connection | None:
        """The connection, if this thread is in a transaction. Another thread's would have kept the turn."""
        with self._turn:
            return self._connection if self._connection and self._connection.in_transaction else None

    @contextmanager
    def _using(self, to_write: bool) -> Iterator[sqlite3.Connection]:
        if under_way := self._under_way():
            yield under_way
        else:
            with self._explained(), ExitStack() as until_done:
                yield self._begin_patiently(to_write, until_done)

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._using(to_write=False)

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction: all of it is saved, or none."""
        return self._using(to_write=True)

    @contextmanager
    def erasing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that leaves no copy of what it deletes or replaces, in the file or its log."""
        assert not self._under_way(), "erasing follows a commit, so it cannot be part of another transaction"
        with self.writing() as connection:
            before = connection.total_changes
            yield connection
            has_changed = connection.total_changes > before
        if has_changed:
            self.eraser.erase()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.reading() as connection:
            return connection.execute(query, values).fetchall()

    def count(self, table_and_condition: str, *values: object) -> int:
        return int(self.rows(f"SELECT count(*) FROM {table_and_condition}", *values)[0][0])

    def allow_new_file(self) -> None:
        """Stop waiting for a file that has gone missing, so that the next write makes another."""
        with self._turn, self._explained():
            if not self.file.exists():
                self._expects_file = False

    def _empty_log(self) -> bool:
        with self._turn:
            return self._connection is None or empty_log(self._connection)
