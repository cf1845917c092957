"""What the instructor sees. These routes are private."""

from pathlib import Path
from typing import IO

from flask import Blueprint, Response, request, send_file
from werkzeug.exceptions import NotFound

from judge.bank.catalog import fold
from judge.exam.clock import clock_of
from judge.exam.messages import MOST_CHARACTERS
from judge.exam.slips import CODES, SLIPS
from judge.exam.standings import standing_of
from judge.exam.students import Student
from judge.practice.drafts import current_drafts
from judge.web.bodies import as_json
from judge.web.exam.context import ExamContext
from judge.web.results import result_html

routes = Blueprint("oversight", __name__, url_prefix="/ui/instructor")
_PAGE_SIZE = 200


@routes.get("/")
def table(context: ExamContext) -> str:
    exam, search = context.exam, request.args.get("search", "")
    wanted = fold(search)
    found = [x for x in exam.students.all() if wanted in fold(f"{x.name} {x.id}")]
    pages = max(1, -(-len(found) // _PAGE_SIZE))
    page = min(max(1, request.args.get("page", 1, type=int)), pages)
    rows = [
        (
            standing_of(context.paper, each, exam.submissions.of(each.number)),
            clock_of(context.paper, each, context.now),
        )
        for each in found[(page - 1) * _PAGE_SIZE :][:_PAGE_SIZE]
    ]
    return context.render("exam/table.html", rows=rows, search=search, page=page, pages=pages)


@routes.get("/banner")
def banner(context: ExamContext) -> Response:
    exam, stages = context.exam, context.exam.submissions.stages()
    html = context.render(
        "exam/queue.html",
        waiting=stages["queued"] + stages["requeued"],
        repeats=stages["withheld"] + stages["provisional"],
        judged=stages["final"] + stages["provisional"] + stages["superseded"],
        dispatcher=exam.dispatcher,
        questions=exam.messages.open_count(),
    )
    return as_json({"html": html})


@routes.get("/students/<int:number>")
def student_page(context: ExamContext, number: int) -> str:
    student, paper = student_numbered(context, number), context.paper
    attempts, history = context.exam.submissions.of(number), context.drafts_of(student)
    return context.render(
        "exam/student.html",
        student=student,
        clock=clock_of(paper, student, context.now),
        standing=standing_of(paper, student, attempts),
        attempts=attempts,
        drafts=[each for slug in paper.exercises for each in current_drafts(history, slug)],
    )


@routes.get("/submissions/<int:number>")
def submission_page(context: ExamContext, number: int) -> str:
    stored = context.exam.submissions
    if not (attempt := stored.numbered(number)):
        raise NotFound
    exercise = context.paper.exercises[attempt.problem]
    entry = stored.entry(number) if attempt.verdict else None
    return context.render(
        "exam/handed_in.html",
        student=student_numbered(context, attempt.student),
        attempt=attempt,
        exercise=exercise,
        result=entry and result_html(context, exercise.problem, entry.report, number=number),
        source=stored.file(number).source,
    )


@routes.get("/messages")
def messages(context: ExamContext) -> str:
    posts, students = context.exam.messages.all(), context.exam.students
    askers = {each.student: students.numbered(each.student) for each in posts if each.student}
    return context.render("exam/questions.html", posts=posts, askers=askers, most=MOST_CHARACTERS)


@routes.get("/manage")
def manage(context: ExamContext) -> str:
    exam = context.exam
    context.warnings += exam.warnings()
    facts = {"link": exam.link, "has_gradebook": exam.class_list.is_gradebook}
    return context.render("exam/manage.html", **facts)


@routes.get(f"/files/<any('{CODES}', '{SLIPS}'):name>")
def codes(context: ExamContext, name: str) -> Response:
    context.exam.write_codes()
    return download(context.exam.plan.folder.resolve() / name, name)


def download(file: Path | IO[bytes], name: str) -> Response:
    response = send_file(file, as_attachment=True, download_name=name, conditional=False)
    response.headers["Cache-Control"] = "no-store"
    return response


def student_numbered(context: ExamContext, number: int) -> Student:
    if found := context.exam.students.numbered(number):
        return found
    raise NotFound
