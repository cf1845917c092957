"""The history's tables, and the way from any older version to this one."""

import sqlite3

# Step n takes a database from version n to n + 1. To change the schema, add a step: users hold
# files that the earlier ones made.
STEPS: tuple[tuple[str, ...], ...] = (
    (
        # The large columns come last, so that a listing never reads them.
        """CREATE TABLE submissions (
            id INTEGER PRIMARY KEY, at REAL NOT NULL, problem TEXT NOT NULL,
            language TEXT NOT NULL, verdict TEXT NOT NULL, passed INTEGER NOT NULL,
            total INTEGER NOT NULL, watched INTEGER NOT NULL,
            source TEXT NOT NULL, report TEXT NOT NULL)""",
        "CREATE INDEX submissions_by_problem ON submissions (problem, verdict)",
        """CREATE TABLE reveals (
            id INTEGER PRIMARY KEY, at REAL NOT NULL, problem TEXT NOT NULL,
            kind TEXT NOT NULL, number INTEGER NOT NULL)""",
        """CREATE TABLE mocks (
            id INTEGER PRIMARY KEY, started REAL NOT NULL, deadline REAL NOT NULL, closed REAL,
            slugs TEXT NOT NULL)""",
    ),
)


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def upgrade(database: sqlite3.Connection, target: int) -> None:
    """In one transaction, so that a kill leaves the old version whole."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        # Read under the lock: another judge may have been first.
        for version in range(max(0, version_of(database)), target):
            for statement in STEPS[version]:
                database.execute(statement)
            database.execute(f"PRAGMA user_version = {version + 1}")
