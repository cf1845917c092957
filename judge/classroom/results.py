"""A student's result, and the class's totals. The structures are grades.json: only add to them."""

from collections import Counter
from dataclasses import dataclass, field

from msgspec import Struct

from judge.classroom.grading import Grading
from judge.classroom.matching import Handin, Unjudged
from judge.classroom.roster import Student
from judge.model.report import Report


class Mark(Struct, frozen=True):
    # None after a fault of the judge.
    points: float | None
    # None if no file was judged for the problem.
    file: str | None = None
    report: Report | None = None
    late: bool = False
    repeated: bool = False


class Result(Struct, frozen=True):
    student: str
    id: str
    total: float | None
    late: bool
    page: str
    problems: dict[str, Mark]
    unjudged: list[Unjudged]


def result_of(grading: Grading, student: Student, handin: Handin, page: str = "") -> Result:
    marks = {}
    for task in grading.work.tasks:
        marks[task.slug] = Mark(0)
        if answer := handin.answers.get(task.slug):
            marking = grading.marking(task, answer)
            points = task.earned(marking.report)
            marks[task.slug] = Mark(points, answer.file, marking.report, answer.late, marking.alone)
    known = [mark.points for mark in marks.values() if mark.points is not None]
    total = round(sum(known), 6) if len(known) == len(marks) else None
    return Result(student.name, student.id, total, handin.late, page, marks, handin.unjudged)


@dataclass
class Tally:
    # By id.
    totals: dict[str, float | None] = field(default_factory=dict)
    late: int = 0
    unjudged: int = 0
    # By slug. The verdict "" counts those with no file.
    verdicts: dict[str, Counter[str]] = field(default_factory=dict)
    # By slug and case.
    failures: Counter[tuple[str, str]] = field(default_factory=Counter)
    first_error: str = ""

    def add(self, result: Result) -> None:
        self.totals[result.id] = result.total
        self.late += result.late
        self.unjudged += len(result.unjudged)
        for slug, mark in result.problems.items():
            report = mark.report
            self.verdicts.setdefault(slug, Counter())[report.verdict if report else ""] += 1
            if report:
                self.failures.update((slug, c.name) for c in report.cases if c.verdict != "AC")
            if report and report.verdict == "JE" and not self.first_error:
                # A checker's traceback ends with its cause.
                first, *rest = str(report.message).strip().split("\n")
                self.first_error = ": ".join([f"{result.student}, {mark.file}", first, *rest[-1:]])

    @property
    def students(self) -> int:
        return len(self.totals)

    @property
    def errors(self) -> int:
        return sum(verdicts["JE"] for verdicts in self.verdicts.values())

    @property
    def mean(self) -> float | None:
        known = [total for total in self.totals.values() if total is not None]
        return round(sum(known) / len(known), 2) if known else None

    @property
    def hardest_first(self) -> list[tuple[str, Counter[str]]]:
        return sorted(self.verdicts.items(), key=lambda pair: pair[1]["AC"])
