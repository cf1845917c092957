"""A student's Run and Submit, and their past submissions. These routes are private.

No request waits for a result. The last line of an answer says where and when to ask again.
"""

from flask import Blueprint, Response, request
from markupsafe import Markup

from judge.exam import admission
from judge.exam.disclosure import disclosed
from judge.exam.runs import Run
from judge.exam.standings import standing_of
from judge.exam.submissions import Attempt
from judge.languages.source import style_of
from judge.messages.errors import InputError
from judge.messages.message import Message, Text, lines, message
from judge.model.display import number as figure
from judge.model.problem import Problem
from judge.model.report import Progress, Report
from judge.web.bodies import SourceBody, as_json, as_lines, body_as
from judge.web.exam.api import own_attempt, sent_source, submitted
from judge.web.exam.context import StudentContext
from judge.web.results import error_marks, result_html

routes = Blueprint("workbench", __name__, url_prefix="/ui")
_Lines = list[dict[str, object]]


class RunBody(SourceBody, frozen=True):
    inputs: tuple[str, ...] = ()


@routes.post("/run")
def run(context: StudentContext) -> Response:
    body, exam, student = body_as(RunBody), context.exam, context.student
    added = admission.run(exam, student, body.problem, sent_source(body), body.inputs, context.now)
    return as_lines([{"run": added.id}, *_of_run(context, added)])


@routes.get("/runs/<name>")
def run_state(context: StudentContext, name: str) -> Response:
    if not (found := context.exam.runs.find(context.student.number, name, context.now)):
        raise InputError("exam.run_gone")
    return as_lines(_of_run(context, found))


@routes.post("/stop")
def stop(context: StudentContext) -> Response:
    context.exam.runs.drop(context.student.number, body_as(str))
    context.exam.dispatcher.wake()
    return Response(status=204)


@routes.post("/submit")
def submit(context: StudentContext) -> Response:
    return _followed(context, submitted(context))


@routes.post("/problems/<problem>/resume")
def resume(context: StudentContext, problem: Problem) -> Response:
    """For a tab that was reloaded while its submission waited."""
    return _followed(context, body_as(tuple[int, float])[0])


@routes.get("/submissions/<int:number>")
def submission_state(context: StudentContext, number: int) -> Response:
    return as_lines(_of_attempt(context, own_attempt(context, number)))


@routes.get("/submissions/<int:number>/source")
def submission_source(context: StudentContext, number: int) -> Response:
    attempt = own_attempt(context, number)
    source = context.exam.submissions.file(number).source
    style = style_of(source, context.problem(attempt.problem))
    return as_json(
        {"language": attempt.language, "source": source.text, "report": {"style": style}}
    )


@routes.get("/problems/<problem>/submissions")
def submissions(context: StudentContext, problem: Problem) -> str:
    exercise, stored = context.exercise(problem.slug), context.exam.submissions
    if (number := request.args.get("submission", type=int)) is None:
        own = [each for each in stored.of(context.student.number) if each.problem == problem.slug]
        cell = standing_of(context.paper, context.student, own).cells[problem.slug]
        return context.render("exam/submissions.html", attempts=own, cell=cell, exercise=exercise)
    attempt = own_attempt(context, number)
    report = _report(context, attempt)
    result = _html(context, attempt, report, number) if report else None
    source = stored.file(number).source
    return context.render("exam/submission.html", attempt=attempt, result=result, source=source)


def _followed(context: StudentContext, number: int) -> Response:
    attempt = own_attempt(context, number)
    return as_lines([{"run": number, "at": attempt.at}, *_of_attempt(context, attempt)])


def _of_attempt(context: StudentContext, attempt: Attempt) -> _Lines:
    if report := _report(context, attempt):
        return _shown(context, attempt.problem, report, _html(context, attempt, report))
    if attempt.stage == "withheld":
        step = message("exam.withheld")
    elif context.exam.dispatcher.is_judging(attempt):
        step = message("exam.judging")
    else:
        step = message("exam.stored", count=context.exam.submissions.students_before(attempt))
    return _later(context, step, f"/ui/submissions/{attempt.id}", attempt.at)


def _of_run(context: StudentContext, run: Run) -> _Lines:
    slug, report = run.job.file.slug, run.result
    if report is None:
        step = message("progress.running" if run.is_running else "exam.run_waits")
        return _later(context, step, f"/ui/runs/{run.id}", run.at)
    if isinstance(report, Message):
        raise InputError(report)
    if report.verdict == "JE":
        context.exam.warn(report.message)
    # Run meets no hidden case.
    report, is_unchecked = disclosed(report, "full"), bool(report.cases) and not run.job.is_checked
    facts = {
        "is_unchecked": is_unchecked,
        "remark": message("exam.unchecked") if is_unchecked else "",
    }
    html = result_html(context, context.problem(slug), report, is_run=True, number=0, **facts)
    return _shown(context, slug, report, html)


def _report(context: StudentContext, attempt: Attempt) -> Report | None:
    """The only way in which a stored report reaches a student."""
    entry = context.exam.submissions.entry(attempt.id) if attempt.verdict else None
    return disclosed(entry.report, context.rules.feedback) if entry else None


def _html(context: StudentContext, attempt: Attempt, report: Report, number: int = 0) -> Markup:
    exercise = context.exercise(attempt.problem)
    remarks: list[Text] = []
    if context.rules.feedback != "verdict" and (points := attempt.points(exercise)) is not None:
        facts = {"points": figure(points), "most": figure(exercise.points)}
        remarks += [message("exam.earns", **facts), exercise.stakes if attempt.broke_rule else ""]
    remarks += [message("exam.provisional")] * (attempt.stage in ("provisional", "superseded"))
    return result_html(context, exercise.problem, report, number=number, remark=lines(remarks))


def _shown(context: StudentContext, slug: str, report: Report, html: Markup) -> _Lines:
    marks = error_marks(context.words.say(report.message), context.problem(slug))
    return [{"html": str(html), "verdict": report.verdict, "marks": marks}]


def _later(context: StudentContext, step: Message, address: str, since: float) -> _Lines:
    """The longer the wait has been, the less often the page asks."""
    pause = min(5, max(0.3, (context.now - since) / 4))
    later = {"address": address, "ms": round(1000 * pause)}
    return [{"progress": Progress(context.words.say(step))}, {"later": later}]
