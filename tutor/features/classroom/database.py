"""The SQLite file: made on the first write, migrated when opened, and clear about what is wrong with it."""

import errno
import logging
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tutor.features.classroom import schema

FILE_NAME = "classes.sqlite3"

_FULL = "The server's disk is full, so nothing can be saved. Free some space, then try again."
_READ_ONLY = "The server's data folder cannot be written to. It may be read-only. Choose another with serve --data."
_DAMAGED = f"The server's {FILE_NAME} is damaged. Move it out of the data folder to start afresh."
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "The server's disk could not be written to. It may be full. Check it, then try again.",
    sqlite3.SQLITE_BUSY: f"Another program is using the server's {FILE_NAME}. Close it, then try again.",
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
    connection = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
    try:
        _migrate(connection)
        # A commit reaches the operating system before it returns, so it outlives this process.
        for setting in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")
    except BaseException:
        connection.close()
        raise
    return connection


class Database:
    """The classes' file, behind one connection that the server's threads take in turn."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / FILE_NAME
        self._turn = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._connection = _connect(self.file)
            weakref.finalize(self, self._connection.close)
        return self._connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self._turn:
                yield
        except (OSError, sqlite3.DatabaseError) as error:
            if isinstance(error, OSError):
                cause: str | None = _FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else _READ_ONLY
            else:
                cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if cause is None:
                raise
            logging.getLogger(__name__).warning("%s: %s", self.file, error)
            raise StorageError(cause) from error

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            if self._connection or self.file.exists():
                yield self._open()
            else:
                with closing(_connect(":memory:")) as empty:
                    yield empty

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction: all of it is saved, or none."""
        with self._explained(), _transaction(connection := self._open()):
            yield connection

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.reading() as connection:
            return connection.execute(query, values).fetchall()

    def count(self, table_and_condition: str, *values: object) -> int:
        return int(self.rows(f"SELECT count(*) FROM {table_and_condition}", *values)[0][0])

    def erase(self, statement: str, *values: object) -> None:
        """Delete rows, and leave no copy of them in the file or its log."""
        with self.writing() as connection:
            connection.execute(statement, values)
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
