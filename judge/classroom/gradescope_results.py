"""Gradescope's results.json. It cannot leave a score open, so a 0 that is no mark says so."""

from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from judge.bank.files import read_bounded
from judge.classroom.adjusting import adjusted
from judge.classroom.grades import ProblemGrade, grade_of
from judge.classroom.grading import Grading, require_isolation
from judge.classroom.policy import Arrangement
from judge.classroom.problem_set import Exercise, ProblemSet
from judge.classroom.roster import student_in
from judge.messages.errors import InputError
from judge.messages.message import Message, Text, lines, message
from judge.messages.wording import Wording
from judge.model.display import number
from judge.workspace import Workspace


class _Assignment(Struct, frozen=True):
    due_date: datetime | None = None


class _User(Struct, frozen=True):
    # With this student's extension, if the metadata has one.
    assignment: _Assignment | None = None


class _Metadata(Struct, frozen=True):
    created_at: datetime
    assignment: _Assignment
    users: tuple[_User, ...] = ()


def not_graded(words: Wording, reason: Text) -> dict[str, object]:
    output = words.say(message("gradescope.not_graded").then(reason))
    return {"score": 0, "output": output, "output_format": "text", "extra_data": {"in_doubt": True}}


def results_for(
    workspace: Workspace, work: ProblemSet, root: Path, private: bool, unisolated: bool
) -> tuple[dict[str, object], list[Message]]:
    """And the judge's faults, for the instructor. `root` holds the submission and its metadata."""
    require_isolation(workspace, unisolated)
    own = _timing(root / "submission_metadata.json") if work.late else Arrangement("")
    grading, student = (
        Grading(workspace, work, workspace.scratch()),
        student_in(root / "submission"),
    )
    grading.run([student], unisolated, scheduler=None)
    words, handin = grading.words, grading.handin(student)
    graded = adjusted(work, words, grade_of(grading, student, handin), handin, own)
    grades = graded.problems
    tests = [
        {
            "name": exercise.slug,
            "score": grades[exercise.slug].points or 0,
            "max_score": exercise.points,
            "output": words.say(_feedback(exercise, grades[exercise.slug], private)),
            "output_format": "text",
            "visibility": "visible",
        }
        for exercise in work.exercises
    ]
    failed = {slug: grade for slug, grade in grades.items() if grade.points is None}
    notes = [message("gradescope.not_graded").at(slug) for slug in failed]
    notes += [message("gradescope.in_doubt", reason=each.reason) for each in graded.doubts]
    extra = {"in_doubt": bool(notes)}
    notes += [
        message("classroom.not_judged", file=e.file, reason=e.reason) for e in graded.unjudged
    ]
    results = {"output": words.say(lines(notes)), "output_format": "text", "extra_data": extra}
    faults = [
        message("verbatim", text=each.report.message).at(each.file)
        for each in failed.values()
        if each.report
    ]
    return {**results, "tests": tests}, faults


def _timing(path: Path) -> Arrangement:
    """The dates are Gradescope's own. A team has until its members' latest."""
    try:
        known = msgspec.json.decode(read_bounded(path, 256 << 20), type=_Metadata)
    except msgspec.DecodeError as error:
        raise InputError("file.damaged", path=path.name, reason=error) from None
    own = [user.assignment or known.assignment for user in known.users] or [known.assignment]
    dues = [each.due_date for each in own if each.due_date]
    if not dues:
        return Arrangement("", late=False)
    return Arrangement("", due=max(dues), handed_in=known.created_at)


def _feedback(exercise: Exercise, grade: ProblemGrade, private: bool) -> Text:
    if (report := grade.report) is None:
        return message("classroom.no_file")
    if grade.points is None:
        return message("gradescope.not_graded")
    verdict, failure = message(f"verdict.{report.verdict}"), report.failure
    passed = message("classroom.passed", verdict=verdict, passed=report.passed, count=report.total)
    heading = (passed if report.cases else verdict).at(grade.file)
    for group in report.score.groups if report.score else ():
        earned = " / ".join(number(each) for each in (group.points, group.most) if each is not None)
        heading = heading.then(
            message("verbatim", text=earned).at(group.name.removeprefix("secret/"))
        )
    if grade.broke_rule:
        heading = heading.then(exercise.stakes)
    if grade.penalty:
        heading = heading.then(message("late.penalty", percent=number(grade.penalty)))
    # Students may submit again, so a message or a print would hand them the hidden input.
    if private and failure and not failure.case.startswith("sample/"):
        return heading.then(message("classroom.hidden_case"))
    texts = {name: getattr(failure, name, "") for name in ("input", "expected", "actual", "prints")}
    shown = [(message(f"page.field.{name}"), text) for name, text in texts.items() if text]
    fields = (message("verbatim", text=text).at(name) for name, text in shown)
    return heading.then(report.message, *fields, *report.notes)
