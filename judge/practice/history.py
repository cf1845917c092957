"""Reads and writes the events under JUDGE_HOME."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec import Struct

from judge.messages.errors import InputError
from judge.messages.wording import Wording
from judge.model.report import Report
from judge.model.saved_report import restored, saved
from judge.practice.events import Attempt, Draft, HistoryError, Mock, Reveal, Status

if TYPE_CHECKING:
    from judge.practice.database import Row

_Event = TypeVar("_Event", Attempt, Draft, Reveal, Mock)


class Stored(Struct, frozen=True):
    attempt: Attempt
    source: str
    report: Report

    def as_json(self, words: Wording) -> dict[str, object]:
        whole = {"source": self.source, "report": self.report.worded(words)}
        return {"format": 1, **msgspec.structs.asdict(self.attempt), **whole}


class History(Struct, frozen=True):
    """Holds nothing open, so threads may share one. Any method may raise HistoryError."""

    home: Path
    # Told of damage that was worked round, and of what could not be stored.
    warn: Callable[[str], None] = lambda _: None

    @property
    def path(self) -> Path:
        return self.home / "history.db"

    def damaged_copies(self) -> list[Path]:
        return sorted(self.home.glob("history.damaged-*.db"))

    def add(self, source: str, report: Report, at: float, watched: bool = False) -> int:
        facts = report.problem, report.language, report.verdict, report.passed, report.total
        return self._write(
            "INSERT INTO submissions (at, problem, language, verdict, passed, total, watched, "
            "source, report) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (at, *facts, watched, source.encode(errors="replace").decode(), saved(report)),
        )

    def amend(self, number: int, report: Report) -> None:
        """Gives a submission its fuller report."""
        # After a rescue, the id may have gone to another submission.
        self._write(
            "UPDATE submissions SET report = ? WHERE id = ? AND problem = ? AND verdict = ?",
            (saved(report), number, report.problem, report.verdict),
        )

    def attempts(self, problem: str | None = None, since: float = 0) -> list[Attempt]:
        """Oldest first."""
        where, values = ("AND problem = ?", [problem]) if problem else ("", [])
        rest = f"submissions WHERE at >= ? {where} ORDER BY at, id"
        return self._events(Attempt, rest, [since, *values])

    def stored(self, number: int, problem: str | None = None) -> Stored:
        """With `problem`, a submission of another one is refused."""
        fits = 0 < number < 1 << 63
        found = self._events(Attempt, "submissions WHERE id = ?", [number]) if fits else []
        if not found:
            raise InputError(f"no submission {number}. `judge history` lists them.")
        if problem not in (None, found[0].problem):
            raise InputError(f"submission {number} is of {found[0].problem}, not of {problem}")
        rows = self._read("SELECT source, report FROM submissions WHERE id = ?", [number])
        source, report = map(str, rows[0]) if rows else ("", "")
        try:
            return Stored(found[0], source, restored(report))
        except msgspec.DecodeError:
            raise HistoryError(f"submission {number} is damaged in {self.path}") from None

    def statuses(self) -> dict[str, Status]:
        """A problem that is missing here is "new"."""
        rows = self._read(
            "SELECT problem, max(verdict = 'AC') FROM submissions WHERE verdict != 'JE' "
            "GROUP BY problem"
        )
        return {slug: "solved" if solved else "attempted" for slug, solved in rows}

    def add_reveal(self, reveal: Reveal) -> None:
        self._write(
            "INSERT INTO reveals (at, problem, kind, number) VALUES (?, ?, ?, ?)",
            msgspec.structs.astuple(reveal),
        )

    def reveals(self, problem: str | None = None) -> list[Reveal]:
        where, values = ("WHERE problem = ?", [problem]) if problem else ("", [])
        return self._events(Reveal, f"reveals {where} ORDER BY at, id", values)

    def keep_draft(self, draft: Draft) -> None:
        """It replaces the one for the same problem, language and style."""
        self._write(
            "INSERT INTO drafts (at, problem, language, style, source) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (problem, language, style) "
            "DO UPDATE SET at = excluded.at, source = excluded.source",
            msgspec.structs.astuple(draft),
        )

    def drafts(self, problem: str) -> list[Draft]:
        """Newest first."""
        return self._events(Draft, "drafts WHERE problem = ? ORDER BY at DESC", [problem])

    def add_mock(self, problems: Sequence[str], started: float, deadline: float) -> bool:
        """False if another is still open."""
        return bool(
            self._write(
                "INSERT INTO mocks (started, deadline, slugs) SELECT ?, ?, ? WHERE NOT EXISTS "
                "(SELECT 1 FROM mocks WHERE closed IS NULL AND id = (SELECT max(id) FROM mocks))",
                (started, deadline, " ".join(problems)),
            )
        )

    def close_mock(self, number: int, at: float) -> None:
        self._write("UPDATE mocks SET closed = ? WHERE id = ? AND closed IS NULL", (at, number))

    def last_mock(self) -> Mock | None:
        return next(iter(self._events(Mock, "mocks ORDER BY id DESC LIMIT 1")), None)

    def _events(self, kind: type[_Event], rest: str, values: Sequence[object] = ()) -> list[_Event]:
        fields = kind.__struct_fields__
        rows = self._read(f"SELECT {', '.join(fields)} FROM {rest}", values)
        events = []
        for row in rows:
            with suppress(msgspec.ValidationError):
                named = dict(zip(fields, row, strict=True))
                events.append(msgspec.convert(named, kind, strict=False))
        if len(events) < len(rows):
            self.warn(f"{self.path} has damaged entries, which are passed over.")
        return events

    def _read(self, statement: str, values: Sequence[object] = ()) -> "list[Row]":
        """Creates nothing, and until there is a history does not even load SQLite."""
        try:
            os.stat(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise HistoryError(f"cannot read {self.path}: {error.strerror}") from None
        return self._execute(statement, values)[0]

    def _write(self, statement: str, values: Sequence[object]) -> int:
        return self._execute(statement, values)[1]

    def _execute(self, statement: str, values: Sequence[object]) -> "tuple[list[Row], int]":
        try:
            from judge.practice.database import execute
        except ImportError as error:
            raise HistoryError(f"the history needs a Python with sqlite3: {error}.") from None
        return execute(self.path, statement, values, self.warn)
