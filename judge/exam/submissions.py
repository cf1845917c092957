"""Every submission and its result. These rows are the queue too, so no kill can part the two."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

import msgspec
from msgspec import Struct, structs

from judge.classroom.ledger import FileToGrade, LedgerEntry
from judge.classroom.problem_set import Exercise
from judge.exam.database import Database
from judge.model.report import Verdict
from judge.model.saved_report import restored, saved

# "queued" and "requeued" wait for their turn; the second comes from a rejudge. "withheld" and
# "provisional" met a time limit, and wait to be run alone. Only the second shows its verdict.
# "superseded" was provisional, but another attempt counts whatever its points are.
Stage = Literal["queued", "requeued", "withheld", "provisional", "superseded", "final"]


class Attempt(Struct, frozen=True, array_like=True):
    """A submission, without its code and its report."""

    id: int
    student: int
    # When it arrived.
    at: float
    problem: str
    language: str
    stage: Stage
    verdict: Verdict | None
    share: float
    broke_rule: bool
    # A hash of the problem as it was judged.
    basis: str | None

    def points(self, exercise: Exercise) -> float | None:
        """None while it has no verdict, and after a fault of the judge."""
        return None if self.verdict in (None, "JE") else exercise.worth(self.share, self.broke_rule)


class Submissions(Struct, frozen=True):
    database: Database

    def add(self, student: int, file: FileToGrade, at: float, request_key: str | None) -> int:
        with self.database.transaction():
            number = self.database.write(
                "INSERT INTO submissions (student, at, problem, language, request_key) "
                "VALUES (?, ?, ?, ?, ?)",
                *(student, at, file.slug, file.language, request_key),
            ).lastrowid
            text = msgspec.json.encode(file).decode()
            self.database.write("INSERT INTO texts (submission, file) VALUES (?, ?)", number, text)
        assert number
        return number

    def sent_with(self, student: int, request_key: str | None) -> Attempt | None:
        return self._one("student = ? AND request_key = ?", student, request_key)

    def numbered(self, number: int) -> Attempt | None:
        return self._one("id = ?", number)

    def of(self, student: int) -> list[Attempt]:
        """Oldest first."""
        rest = "submissions WHERE student = ? ORDER BY at, id"
        return self.database.select(Attempt, rest, student)

    def firsts(self, stage: Stage) -> list[Attempt]:
        """Each student's oldest at that stage."""
        oldest = "SELECT min(id) FROM submissions WHERE stage = ? GROUP BY student"
        return self.database.select(Attempt, f"submissions WHERE id IN ({oldest})", stage)

    def stages(self) -> Counter[Stage]:
        query = "SELECT stage, count(*) FROM submissions GROUP BY stage"
        return Counter(dict(self.database.rows(query)))

    def students_before(self, attempt: Attempt) -> int:
        query = (
            "SELECT count(DISTINCT student) FROM submissions "
            "WHERE stage = 'queued' AND id < ? AND student != ?"
        )
        return int(self.database.rows(query, attempt.id, attempt.student)[0][0])

    def problems(self) -> set[str]:
        return {slug for (slug,) in self.database.rows("SELECT DISTINCT problem FROM submissions")}

    def file(self, number: int) -> FileToGrade:
        [[text]] = self.database.rows("SELECT file FROM texts WHERE submission = ?", number)
        return msgspec.json.decode(text, type=FileToGrade)

    def file_for(self, number: int, exercise: Exercise) -> FileToGrade:
        """As the set now asks for it to be judged."""
        return structs.replace(self.file(number), every_case=exercise.scoring == "cases")

    def entry(self, number: int) -> LedgerEntry | None:
        query = "SELECT report, alone FROM texts WHERE submission = ?"
        [[report, alone]] = self.database.rows(query, number)
        return LedgerEntry(restored(report), alone=bool(alone)) if report else None

    def record(
        self, number: int, stage: Stage, entry: LedgerEntry, exercise: Exercise, basis: str
    ) -> None:
        report = entry.report
        verdict = None if stage == "withheld" else report.verdict
        result = stage, verdict, exercise.share_passed(report), bool(report.broken_rules), basis
        with self.database.transaction():
            self.database.write(
                "UPDATE submissions SET (stage, verdict, share, broke_rule, basis) = "
                "(?, ?, ?, ?, ?) WHERE id = ?",
                *(*result, number),
            )
            statement = "UPDATE texts SET report = ?, alone = ? WHERE submission = ?"
            self.database.write(statement, saved(report), entry.alone, number)

    def supersede(self, number: int) -> None:
        self.database.write("UPDATE submissions SET stage = 'superseded' WHERE id = ?", number)

    def requeue_outdated(self, bases: Mapping[str, str]) -> int:
        """Those that got JE, or whose basis is not their problem's. Returns their count."""
        statement = (
            "UPDATE submissions SET stage = 'requeued', verdict = NULL, basis = NULL "
            "WHERE problem = ? AND (basis != ? OR verdict = 'JE')"
        )
        with self.database.transaction():
            # By new rules, they may count after all.
            self.database.write(
                "UPDATE submissions SET stage = 'provisional' WHERE stage = 'superseded'"
            )
            return sum(self.database.write(statement, *pair).rowcount for pair in bases.items())

    def _one(self, condition: str, *values: object) -> Attempt | None:
        found = self.database.select(Attempt, f"submissions WHERE {condition}", *values)
        return found[0] if found else None
