"""A student's grades, and the class's totals. The structures are grades.json: only add to them."""

from collections import Counter
from dataclasses import dataclass, field

from msgspec import Struct, structs

from judge.classroom.doubts import Doubt
from judge.classroom.gradebook import Mark
from judge.classroom.grading import Grading
from judge.classroom.matching import Handin, Unjudged
from judge.classroom.problem_set import Exercise, ProblemSet
from judge.classroom.roster import Student
from judge.classroom.worker import MOST_CHARACTERS
from judge.messages.message import Message, Text, message
from judge.messages.wording import Wording
from judge.model.display import clipped, number, printable
from judge.model.report import Report


class ProblemGrade(Struct, frozen=True):
    # None after a fault of the judge.
    points: float | None
    # None if no file was judged for the problem.
    file: str | None = None
    report: Report | None = None
    late: bool = False
    repeated: bool = False
    # The percentage that lateness has cost. `points` are what is left.
    penalty: float = 0
    by_hand: bool = False
    # Whether breaking a required follow-up rule has cost points.
    broke_rule: bool = False


class StudentGrade(Struct, frozen=True):
    student: str
    id: str
    total: float | None
    late: bool
    page: str
    problems: dict[str, ProblemGrade]
    unjudged: list[Unjudged]
    # While there is one, the points are provisional.
    doubts: list[Doubt] = []
    # The instructor's own words, for the gradebook.
    comment: str = ""
    # Whether the total is the instructor's, and not the sum.
    by_hand: bool = False


def grade_of(grading: Grading, student: Student, handin: Handin, page: str = "") -> StudentGrade:
    """With every text worded."""
    words, grades, causes = grading.words, {}, list(handin.doubts)
    for exercise in grading.work.exercises:
        slug = exercise.slug
        grades[slug] = ProblemGrade(0)
        if answer := handin.answers.get(slug):
            entry = grading.entry(answer)
            said = clipped(words.say(entry.report.message), MOST_CHARACTERS)
            report = structs.replace(entry.report, message=said).worded(words)
            points = exercise.earned(report)
            facts = points, answer.name, report, answer.late, entry.alone
            grades[slug] = ProblemGrade(*facts, broke_rule=exercise.is_marked_down(report))
            if exercise.may_break_rule(report):
                causes.append(Doubt(message("follow_up.doubt", file=answer.name), slug))
            if report.score and exercise.scoring == "cases":
                lacks_full = not report.score.most and report.verdict != "AC"
                fault = message("score.no_full") if lacks_full else grading.unsound.get(slug)
                causes += [Doubt(fault, slug)] if fault else []
    known = [grade.points for grade in grades.values() if grade.points is not None]
    total = round(sum(known), 6) if len(known) == len(grades) else None
    unjudged = [Unjudged(each.file, printable(words.say(each.reason))) for each in handin.unjudged]
    doubts = [Doubt(printable(words.say(each.reason)), each.slug) for each in causes]
    whole = total, handin.late, page, grades, unjudged, doubts
    return StudentGrade(student.name, student.id, *whole)


def _comment(work: ProblemSet, words: Wording, graded: StudentGrade) -> str:
    def part(exercise: Exercise) -> str:
        grade = graded.problems[exercise.slug]
        penalty = f" (-{number(grade.penalty)}%)" if grade.penalty else ""
        why = f" ({words('follow_up.not_met')})" if grade.broke_rule else ""
        earned = f"{number(grade.points or 0)}/{number(exercise.points)}"
        return f"{exercise.slug}: {earned}{why}{penalty}"

    return ". ".join(filter(None, ["; ".join(map(part, work.exercises)), graded.comment]))


@dataclass
class ClassSummary:
    work: ProblemSet
    # How many files were judged, repeated and reused.
    effort: Message
    warnings: list[Message]
    unjudged: int
    written: list[Message] = field(default_factory=list)
    # By id. None after a fault of the judge, or in a doubt.
    totals: dict[str, float | None] = field(default_factory=dict)
    # By id, for the gradebook.
    marks: dict[str, Mark] = field(default_factory=dict)
    # About the whole class.
    doubts: list[Doubt] = field(default_factory=list)
    # By name and id: each reason, with the problems that it concerns.
    doubted: dict[tuple[str, str], dict[str, list[str]]] = field(default_factory=dict)
    late: int = 0
    # The students who lost points for a follow-up rule.
    marked_down: list[str] = field(default_factory=list)
    # By slug. The verdict "" counts those with no file.
    verdicts: dict[str, Counter[str]] = field(default_factory=dict)
    # By slug and case.
    failures: Counter[tuple[str, str]] = field(default_factory=Counter)
    errors: int = 0
    first_error: str = ""

    def add(self, graded: StudentGrade, words: Wording) -> None:
        total = self.totals[graded.id] = None if graded.doubts else graded.total
        if total is not None:
            self.marks[graded.id] = Mark(total, _comment(self.work, words, graded))
        for doubt in graded.doubts:
            reasons = self.doubted.setdefault((graded.student, graded.id), {})
            reasons.setdefault(str(doubt.reason), []).extend(filter(None, [doubt.slug]))
        self.late += graded.late
        if any(grade.broke_rule for grade in graded.problems.values()):
            self.marked_down.append(graded.student)
        self.unjudged += len(graded.unjudged)
        for slug, grade in graded.problems.items():
            report = grade.report
            self.verdicts.setdefault(slug, Counter())[report.verdict if report else ""] += 1
            if report:
                self.failures.update((slug, c.name) for c in report.cases if c.verdict != "AC")
            if report and grade.points is None and not graded.by_hand:
                # A checker's traceback ends with its cause.
                first, *rest = str(report.message).strip().split("\n")
                error = ": ".join([f"{graded.student}, {grade.file}", first, *rest[-1:]])
                self.errors, self.first_error = self.errors + 1, self.first_error or error

    @property
    def doubt_lines(self) -> list[Text]:
        found = [each.reason for each in self.doubts]
        for (name, key), reasons in self.doubted.items():
            who = name if key == name else f"{name} ({key})"
            for reason, slugs in reasons.items():
                found.append(message("verbatim", text=reason).at(", ".join([who, *slugs])))
        return found

    @property
    def doubt_heading(self) -> Message:
        if count := len(self.doubted):
            return message("classroom.in_doubt", count=count)
        return message("classroom.class_in_doubt")

    @property
    def headline(self) -> Message:
        facts = {"count": len(self.totals), "late": self.late, "most": number(self.work.most)}
        if known := [total for total in self.totals.values() if total is not None]:
            mean = number(round(sum(known) / len(known), 2))
            return message("classroom.mean", mean=mean, **facts)
        return message("classroom.no_mean", **facts)
