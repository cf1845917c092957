"""Takes a student's submission or Run, or says why not."""

from collections.abc import Sequence

from judge.classroom.clues import is_starter
from judge.classroom.ledger import FileToGrade
from judge.classroom.problem_set import Exercise
from judge.exam.clock import clock_of
from judge.exam.exam import Exam
from judge.exam.jobs import RunJob
from judge.exam.paper import gives_answers
from judge.exam.runs import Run
from judge.exam.students import Student
from judge.exam.submissions import Attempt
from judge.languages.source import Source
from judge.messages.errors import Error, InputError

_MOST_WAITING, _MOST_INPUTS = 30, 10


class NotAllowedError(Error):
    pass


class TooOftenError(Error):
    pass


def begin(exam: Exam, student: Student, now: float) -> Student:
    """Starts the student's own time, if it has not started. Refuses outside that time."""
    match clock_of(exam.paper, student, now).phase:
        case "early":
            raise NotAllowedError("exam.early")
        case "over":
            raise NotAllowedError("exam.over")
        case "ready":
            return exam.students.start(student, now)
        case "running":
            return student


def exercise_named(exam: Exam, slug: str) -> Exercise:
    """The same refusal for any other name, so that it says nothing of the bank."""
    if found := exam.paper.exercises.get(slug):
        return found
    raise InputError("exam.no_problem", slug=slug[:60], slugs=[*exam.paper.exercises])


def submit(
    exam: Exam, student: Student, slug: str, source: Source, now: float, request_key: str | None
) -> int:
    """Returns its id, once it is on the disk. A request that is sent again gets the first id."""
    if earlier := exam.submissions.sent_with(student.number, request_key):
        return earlier.id
    begin(exam, student, now)
    if is_starter(source, _taking(exam, slug, source).problem.signature):
        raise InputError("exam.unchanged_starter")
    with exam.paper_lock, exam.database.transaction():
        if earlier := exam.submissions.sent_with(student.number, request_key):
            return earlier.id
        exercise = exercise_named(exam, slug)
        _require_room(exam, exam.submissions.of(student.number), slug, now)
        file = FileToGrade.of(slug, source, exercise.scoring == "cases")
        number = exam.submissions.add(student.number, file, now, request_key)
    exam.dispatcher.wake()
    return number


def run(
    exam: Exam, student: Student, slug: str, source: Source, inputs: tuple[str, ...], now: float
) -> Run:
    begin(exam, student, now)
    if len(inputs) > _MOST_INPUTS:
        raise InputError("input.too_many", most=_MOST_INPUTS)
    problem = _taking(exam, slug, source).problem
    is_checked = not inputs or gives_answers(exam.paper.work, problem)
    job = RunJob(FileToGrade.of(slug, source, every_case=True), inputs, is_checked)
    added = exam.runs.add(student.number, job, now)
    exam.dispatcher.wake()
    return added


def _taking(exam: Exam, slug: str, source: Source) -> Exercise:
    exercise = exercise_named(exam, slug)
    if source.language not in exercise.languages:
        allowed = [each.title for each in exercise.languages]
        facts = {"language": source.language.title, "slug": slug, "allowed": allowed}
        raise InputError("classroom.wrong_language", **facts)
    return exercise


def _require_room(exam: Exam, own: Sequence[Attempt], slug: str, now: float) -> None:
    rules = exam.paper.work.exam
    used = sum(each.problem == slug and each.verdict != "JE" for each in own)
    if rules.attempts and used >= rules.attempts:
        raise NotAllowedError("exam.no_attempts", count=rules.attempts)
    if sum(each.at > now - 60 for each in own) >= rules.submissions_per_minute:
        raise TooOftenError("exam.too_often", count=rules.submissions_per_minute)
    if sum(each.stage == "queued" for each in own) >= _MOST_WAITING:
        raise TooOftenError("exam.many_waiting", most=_MOST_WAITING)
