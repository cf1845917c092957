"""An exam's SQLite file.

It has a write-ahead log, so that pages are read while a submission is written.
"""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from judge.messages.errors import InputError, MachineError

# The hidden folder that marks an exam's own, and holds its state.
MARKER = ".exam"
_Row = TypeVar("_Row", bound=Struct)
# To change it, add a step that upgrades version 1: instructors keep these files.
_SCHEMA = """
    BEGIN IMMEDIATE;
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE students (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        code TEXT NOT NULL UNIQUE, started REAL, extra_minutes REAL NOT NULL DEFAULT 0);
    CREATE TABLE submissions (
        id INTEGER PRIMARY KEY, student INTEGER NOT NULL, at REAL NOT NULL,
        problem TEXT NOT NULL, language TEXT NOT NULL, request_key TEXT,
        stage TEXT NOT NULL DEFAULT 'queued', verdict TEXT, share REAL NOT NULL DEFAULT 0,
        broke_rule INTEGER NOT NULL DEFAULT 0, basis TEXT, UNIQUE (student, request_key));
    CREATE INDEX submissions_by_stage ON submissions (stage, student);
    CREATE TABLE texts (
        submission INTEGER PRIMARY KEY, file TEXT NOT NULL, report TEXT,
        alone INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE messages (
        id INTEGER PRIMARY KEY, student INTEGER, question TEXT NOT NULL, at REAL NOT NULL,
        text TEXT NOT NULL);
    CREATE INDEX messages_by_student ON messages (student);
    PRAGMA user_version = 1;
    COMMIT;
"""


def database_in(folder: Path) -> Path:
    return folder / MARKER / "exam.db"


def drafts_in(folder: Path, student: int) -> Path:
    """The folder of a history that holds only that student's drafts and revealed hints."""
    return folder / MARKER / "drafts" / str(student)


class Database:
    """Any thread may call. A fault of the file or the disk raises MachineError."""

    def __init__(self, path: Path) -> None:
        self.path, self._threads = path, threading.local()
        # SQLite's own writers would sleep and try again, in no order.
        self._writer = threading.RLock()
        with self._using() as connection:
            found = connection.execute("PRAGMA user_version").fetchone()[0]
            if found > 1:
                raise InputError("exam.newer", path=path, found=found)
            if not found:
                connection.execute("PRAGMA journal_mode = WAL")
                connection.executescript(_SCHEMA)

    def rows(self, query: str, *values: object) -> list[Any]:
        """A number that is too large for SQLite is in no row."""
        with self._using() as connection, suppress(OverflowError):
            return connection.execute(query, values).fetchall()
        return []

    def select(self, kind: type[_Row], rest: str, *values: object) -> list[_Row]:
        """`kind` is array-like, and `rest` is what follows FROM."""
        rows = self.rows(f"SELECT {', '.join(kind.__struct_fields__)} FROM {rest}", *values)
        return [msgspec.convert(row, kind, strict=False) for row in rows]

    def write(self, statement: str, *values: object) -> sqlite3.Cursor:
        with self.transaction() as connection:
            return connection.execute(statement, values)

    def write_each(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        with self.transaction() as connection:
            connection.executemany(statement, rows)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it is on the disk when the outermost one ends, or none of it is."""
        with self._writer, self._using() as connection:
            if connection.in_transaction:
                yield connection
                return
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def fact(self, name: str) -> str | None:
        rows = self.rows("SELECT value FROM facts WHERE name = ?", name)
        return str(rows[0][0]) if rows else None

    def keep_fact(self, name: str, value: str) -> str:
        if self.fact(name) != value:
            self.write("REPLACE INTO facts VALUES (?, ?)", name, value)
        return value

    @contextmanager
    def _using(self) -> Iterator[sqlite3.Connection]:
        try:
            if not hasattr(self._threads, "connection"):
                connection = sqlite3.connect(self.path, isolation_level=None)
                connection.executescript("PRAGMA synchronous = FULL; PRAGMA cache_size = -256;")
                self._threads.connection = connection
            yield self._threads.connection
        except sqlite3.Error as error:
            raise MachineError("exam.cannot_store", path=self.path, reason=error) from None
