"""What the instructor can do. These routes are private."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from judge.exam.admission import exercise_named
from judge.exam.exporting import ResultOptions, write_results, zipped_results
from judge.messages.message import Text, message
from judge.web.bodies import form_as, going_to
from judge.web.exam.context import ExamContext
from judge.web.exam.oversight import download, student_numbered
from judge.web.exam.views import TextForm

routes = Blueprint("actions", __name__, url_prefix="/ui/instructor")


class TimeForm(Struct, frozen=True):
    minutes: Annotated[float, Meta(ge=0, le=100_000)] = 0


class StudentForm(Struct, frozen=True):
    id: str = ""
    name: str = ""


class RejudgeForm(Struct, frozen=True):
    problem: str | None = None


@routes.post("/announce")
def announce(context: ExamContext) -> Response:
    context.exam.messages.announce(form_as(TextForm).text, context.now)
    return going_to("/instructor/messages")


@routes.post("/questions/<int(max=1000000000):number>")
def answer(context: ExamContext, number: int) -> Response:
    context.exam.messages.answer(number, form_as(TextForm).text, context.now)
    return going_to("/instructor/messages")


@routes.post("/students")
def add_student(context: ExamContext) -> Response:
    form = form_as(StudentForm)
    return going_to(f"/instructor/students/{context.exam.add_student(form.id, form.name).number}")


@routes.post("/students/<int:number>/time")
def extra_time(context: ExamContext, number: int) -> Response:
    student = student_numbered(context, number)
    context.exam.students.set_extra_time(student, form_as(TimeForm).minutes)
    return going_to(f"/instructor/students/{number}")


@routes.post("/students/<int:number>/code")
def replace_code(context: ExamContext, number: int) -> Response:
    context.exam.replace_code(student_numbered(context, number))
    return going_to(f"/instructor/students/{number}")


@routes.post("/time")
def time_for_all(context: ExamContext) -> str:
    context.exam.students.add_time_for_all(minutes := form_as(TimeForm).minutes)
    return _outcome(context, message("exam.time_added", minutes=minutes))


@routes.post("/rejudge")
def rejudge(context: ExamContext) -> str:
    if slug := form_as(RejudgeForm).problem:
        exercise_named(context.exam, slug)
    return _outcome(context, message("exam.requeued", count=context.exam.read_set(slug)))


@routes.post("/results")
def results(context: ExamContext) -> str:
    said = write_results(context.exam, form_as(ResultOptions), context.locale)
    return _outcome(context, said, has_results=True)


@routes.get("/files/results.zip")
def results_zip(context: ExamContext) -> Response:
    return download(zipped_results(context.exam), "results.zip")


def _outcome(context: ExamContext, said: Text, has_results: bool = False) -> str:
    return context.render("exam/outcome.html", said=said, has_results=has_results)
