"""An exam's folder as what `judge grade` takes. Its server may be running or not."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from judge.classroom.candidates import Answer
from judge.classroom.export import Export
from judge.classroom.folders import require_apart
from judge.classroom.grade import Download
from judge.classroom.grading import Grading
from judge.classroom.ledger import FileToGrade, LedgerEntry
from judge.classroom.matching import Handin
from judge.classroom.problem_set import Exercise, ProblemSet
from judge.classroom.roster import Roster
from judge.classroom.roster import Student as Graded
from judge.classroom.set_warnings import scoring_warnings
from judge.exam.database import MARKER, Database, database_in
from judge.exam.paper import basis_of
from judge.exam.standings import counted
from judge.exam.students import Students, roster_of
from judge.exam.submissions import Attempt, Submissions
from judge.messages.errors import InputError
from judge.workspace import Workspace

# Where the instructor's page has them written, in the exam's folder.
RESULTS = "results"


class HostedExam(Download):
    """As it stands when this is made. A student who never saw the problems is left out."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        database = Database(database_in(path))
        self._submissions, self._all = Submissions(database), Students(database).all()
        self._present = [each for each in self._all if each.started is not None]
        self._attempts = {each.id: self._submissions.of(each.number) for each in self._present}

    def require_apart(self, output: Path) -> None:
        require_apart(output, self.path / MARKER, "classroom.inside_submissions")

    @contextmanager
    def roster(
        self, work: ProblemSet, export: Export | None, groups: Path | None
    ) -> Iterator[Roster]:
        if groups:
            raise InputError("exam.no_groups")
        if not self._present:
            raise InputError("exam.nobody_started")
        yield roster_of(self._present)

    def absent(self) -> dict[str, str]:
        return {each.id: each.name for each in self._all if each.started is None}

    def grading(self, workspace: Workspace, work: ProblemSet, ledger: Path) -> Grading:
        return _ExamGrading(workspace, work, ledger, self._submissions, self._attempts)


class _Submitted(Answer, frozen=True):
    # The submission's id, if the exam holds its final result.
    settled: int | None = None


class _ExamGrading(Grading):
    """It judges only what the exam has no final result for, as the problem now is."""

    def __init__(
        self,
        workspace: Workspace,
        work: ProblemSet,
        ledger: Path,
        submissions: Submissions,
        attempts: dict[str, list[Attempt]],
    ) -> None:
        super().__init__(workspace, work, ledger)
        self._submissions, self._attempts = submissions, attempts
        self._bases = {each.slug: basis_of(each, self.packed[each.slug]) for each in work.exercises}
        self.warnings = scoring_warnings(work, self.packed)

    def handin(self, student: Graded) -> Handin:
        answers: dict[str, Answer] = {}
        for exercise in self.work.exercises:
            if found := self._candidates(student, exercise):
                results = [self._result(each, exercise) for each in found]
                chosen = found[counted(results, self.work.exam.counts)]
                answers[exercise.slug] = self._answer(chosen, exercise)
        return Handin(answers, [], late=False)

    def entry(self, answer: Answer) -> LedgerEntry:
        number = answer.settled if isinstance(answer, _Submitted) else None
        return (self._submissions.entry(number) if number else None) or super().entry(answer)

    def _judged_elsewhere(self, students: Sequence[Graded]) -> int:
        pairs = product(students, self.work.exercises)
        return sum(self._is_settled(each) for pair in pairs for each in self._candidates(*pair))

    def _files_of(self, student: Graded) -> list[FileToGrade]:
        return [
            self._submissions.file_for(each.id, exercise)
            for exercise in self.work.exercises
            for each in self._candidates(student, exercise)
            if not self._is_settled(each)
        ]

    def _candidates(self, student: Graded, exercise: Exercise) -> list[Attempt]:
        """Those that may be the one that counts."""
        own = [each for each in self._attempts.get(student.id, ()) if each.problem == exercise.slug]
        if self.work.exam.counts == "last":
            return own[-1:]
        accepted = (each for each in own if each.verdict == "AC" and self._is_settled(each))
        return [each for each in accepted if each.points(exercise) == exercise.points][:1] or own

    def _is_settled(self, attempt: Attempt) -> bool:
        is_current = attempt.basis == self._bases[attempt.problem]
        return is_current and attempt.stage == "final" and attempt.verdict != "JE"

    def _result(self, attempt: Attempt, exercise: Exercise) -> tuple[float, bool]:
        """One on which the judge failed might earn anything, so it leaves the mark open."""
        if self._is_settled(attempt):
            return attempt.points(exercise) or 0, attempt.verdict == "AC"
        report = self.entry(self._answer(attempt, exercise)).report
        points = exercise.earned(report)
        return exercise.points if points is None else points, report.verdict == "AC"

    def _answer(self, attempt: Attempt, exercise: Exercise) -> Answer:
        file = self._submissions.file_for(attempt.id, exercise)
        settled = attempt.id if self._is_settled(attempt) else None
        return _Submitted(file.name, file, late=False, is_dated=True, settled=settled)
