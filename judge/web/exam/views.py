"""The parts of a student's pages. These routes are private."""

from flask import Blueprint, Response, request
from msgspec import Struct
from werkzeug.exceptions import NotFound

from judge.exam.admission import begin
from judge.exam.messages import MOST_CHARACTERS
from judge.exam.standings import Standing, standing_of
from judge.model.problem import Problem
from judge.practice.hints import reveal_hint, revealed_hints
from judge.web.bodies import as_json, body_as, form_as, going_to
from judge.web.exam.context import StudentContext

routes = Blueprint("views", __name__, url_prefix="/ui")
_MOST_PLACES = 200


class TextForm(Struct, frozen=True):
    text: str = ""


@routes.get("/")
def home(context: StudentContext) -> str:
    standing = _standing(context) if context.sees_problems else None
    return context.render("exam/home.html", standing=standing, clock=context.clock)


@routes.post("/start")
def start(context: StudentContext) -> Response:
    begin(context.exam, context.student, context.now)
    return going_to("/")


@routes.get("/banner")
def banner(context: StudentContext) -> Response:
    """The page counts the seconds down by itself, so its own clock may be wrong."""
    clock, posts = context.clock, context.exam.messages.seen_by(context.student)
    latest = next((each for each in posts if each.text), None)
    html = context.render("exam/banner.html", student=context.student, clock=clock, latest=latest)
    seconds = None if clock.until is None else clock.until - context.now
    return as_json({"html": html, "seconds": seconds})


@routes.get("/messages")
def messages(context: StudentContext) -> str:
    posts = context.exam.messages.seen_by(context.student)
    return context.render("exam/messages.html", posts=posts, most=MOST_CHARACTERS)


@routes.post("/messages")
def ask(context: StudentContext) -> Response:
    context.exam.messages.ask(context.student, form_as(TextForm).text, context.now)
    return going_to("/messages")


@routes.get("/scoreboard")
def scoreboard(context: StudentContext) -> str:
    if context.rules.scoreboard == "off":
        raise NotFound
    context.require_problems()
    places, own = context.hall.places(context.now), context.student.number
    shown = [
        x for n, x in enumerate(places) if n < _MOST_PLACES or x.standing.student.number == own
    ]
    return context.render("exam/scoreboard.html", places=shown, own=own)


@routes.get("/problems/<problem>")
def problem_page(context: StudentContext, problem: Problem) -> str:
    statement = context.paper.statements[problem.slug][context.locale]
    counted = _standing(context).cells[problem.slug].counted
    tabs = {
        "statement": True,
        "hints": "hints" in context.rules.allow and problem.manifest.hints,
        "editorial": statement.editorial,
        "submissions": True,
    }
    return context.render(
        "exam/problem.html",
        problem=problem,
        slug=problem.slug,
        owner=f"{context.exam.id}:{context.student.number}:",
        statement=statement.html,
        program_format=statement.program_format,
        status="solved" if counted and counted.verdict == "AC" else "new",
        languages=context.languages(problem),
        tabs=[name for name, is_shown in tabs.items() if is_shown],
        takes_input=not problem.is_interactive,
        is_scratch=False,
        saved=(),
    )


@routes.route("/problems/<problem>/hints", methods=["GET", "POST"])
def hints(context: StudentContext, problem: Problem) -> str:
    if "hints" not in context.rules.allow:
        raise NotFound
    if request.method == "POST":
        shown = reveal_hint(context.history, problem, context.now, body_as(int))
    else:
        shown = revealed_hints(context.history, problem, context.now)
    return context.render("hints.html", hints=shown, total=len(problem.manifest.hints))


@routes.get("/problems/<problem>/editorial")
def editorial(context: StudentContext, problem: Problem) -> str:
    if not (text := context.paper.statements[problem.slug][context.locale].editorial):
        raise NotFound
    return context.render("editorial.html", text=text)


def _standing(context: StudentContext) -> Standing:
    student = context.student
    return standing_of(context.paper, student, context.exam.submissions.of(student.number))
