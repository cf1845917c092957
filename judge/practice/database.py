"""Runs one statement on the history's file, whatever state that file is in.

Each statement has a connection and a transaction of its own, so any thread may call. The rollback
journal is SQLite's default: for a process that writes once it is quicker than a write-ahead log,
and it works in a read-only folder.
"""

import fcntl
import os
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from judge.practice import schema
from judge.practice.events import HistoryError

Row = tuple[Any, ...]
_PATIENCE_SECONDS = 10
_BROKEN_SCHEMA = re.compile("no such (table|column)|has no column|already exists|unsupported file")


class _DamageError(Exception):
    pass


def execute(
    path: Path, statement: str, values: Sequence[object], warn: Callable[[str], None]
) -> tuple[list[Row], int]:
    """The rows, and the id of the row that it inserted, or 0. A damaged file is replaced."""
    try:
        with suppress(FileExistsError):
            path.parent.mkdir(mode=0o700, parents=True)
        with _locked(path.parent, fcntl.LOCK_SH), suppress(_DamageError):
            return _execute(path, statement, values)
        with _locked(path.parent, fcntl.LOCK_EX):
            try:
                # Another judge may have replaced it by now.
                return _execute(path, statement, values)
            except _DamageError as damage:
                from judge.practice.rescue import replace_damaged

                try:
                    kept, rescued = replace_damaged(path)
                except (OSError, sqlite3.Error):
                    raise damage from None
                warn(
                    f"the history was damaged ({damage}). It is kept as {kept}, "
                    f"and a new one holds what could be read: {rescued}."
                )
            return _execute(path, statement, values)
    except _DamageError as damage:
        raise HistoryError(f"the history in {path} is damaged ({damage}). Move it away.") from None
    except (OSError, sqlite3.Error) as error:
        reason = str(error.strerror if isinstance(error, OSError) else error).lower()
        raise HistoryError(
            f"cannot use the history in {path}: {reason}. JUDGE_HOME chooses its folder."
        ) from None


def _execute(path: Path, statement: str, values: Sequence[object]) -> tuple[list[Row], int]:
    try:
        with closing(sqlite3.connect(path, _PATIENCE_SECONDS, isolation_level=None)) as database:
            database.text_factory = lambda data: data.decode(errors="replace")
            found, current = schema.version_of(database), len(schema.STEPS)
            if found > current:
                raise HistoryError(
                    f"the history in {path} is from a newer judge (version {found}; this one "
                    f"reads {current}), and is left as it is. Upgrade tromino-judge to use it."
                )
            if found < current:
                schema.upgrade(database, current)
            cursor = database.execute(statement, values)
            return cursor.fetchall(), cursor.lastrowid or 0
    except UnicodeDecodeError:
        # SQLite's complaint quoted the damaged bytes.
        raise _DamageError("malformed database schema") from None
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        faults = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
        if code in faults or _BROKEN_SCHEMA.search(str(error)):
            raise _DamageError(str(error)) from None
        raise


@contextmanager
def _locked(folder: Path, how: int) -> Iterator[None]:
    """SQLite orders the writers. This only keeps the file from being replaced while it is open."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        # Some network file systems cannot lock a folder.
        with suppress(OSError):
            fcntl.flock(descriptor, how)
        yield
    finally:
        os.close(descriptor)
