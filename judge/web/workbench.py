"""The parts of the problem page that edit and run code. These routes are private."""

from collections.abc import Iterator
from functools import partial

import msgspec
from flask import Blueprint, Response, request
from msgspec import structs

from judge.cases.suite import fetch_cases
from judge.languages.build import starter
from judge.languages.registry import all_languages, language_named
from judge.languages.source import possible_styles, styles_in
from judge.messages.errors import InputError, located
from judge.model.problem import TypedProblem
from judge.model.report import Progress
from judge.pictures.figure import Subject
from judge.practice.events import Draft
from judge.service.typed_input import solved
from judge.web.errors import described
from judge.web.judging import Order, RunOrder, SubmitOrder, request_in, within_limit
from judge.web.pictures import Pictures, pictures
from judge.web.results import result_html
from judge.web.visit import as_json, body, current
from judge.workspace import Workspace

routes = Blueprint("workbench", __name__, url_prefix="/ui")


@routes.get("/problems/<name>/code")
def code(name: str) -> Response:
    """In the language and style asked for, or last used on this problem, or last chosen."""
    visit, asked = current(), request.args
    problem = visit.problem(name)
    drafts = visit.recalled(lambda history: history.drafts(problem.slug)) or []
    usable = {each.name: each for each in all_languages() if styles_in(each, problem)}
    wishes = [asked.get("language"), *(each.language for each in drafts)]
    wishes += [request.cookies.get("judge-language"), "cpp"]
    language = next(usable[wish] for wish in wishes if wish in usable)
    sources = {each.style: each.source for each in drafts if each.language == language.name}
    styles = styles_in(language, problem)
    style = next((s for wish in (asked.get("style"), *sources) for s in styles if s == wish), None)
    style = style or styles[0]
    blank = starter(language, problem.signature, style)
    facts = {"language": language.name, "style": style, "styles": styles}
    return as_json({**facts, "starter": blank, "source": sources.get(style, blank)})


@routes.post("/draft")
def draft() -> Response:
    visit, order = current(), body(Order)
    problem, language = visit.problem(order.problem), language_named(order.language)
    style = possible_styles(language, problem, order.style)[0]
    with located("the draft"):
        source = within_limit(order.source)
    visit.history.keep_draft(Draft(visit.now, problem.slug, language.name, style, source))
    return Response(status=204)


@routes.post("/problems/<name>/prepare")
def prepare(name: str) -> Response:
    """Starts to generate the cases, and does not wait."""
    visit = current()
    visit.site.service.start(partial(fetch_cases, problem=visit.problem(name)))
    return Response(status=202)


@routes.post("/run")
def run() -> Response:
    return _streamed(body(RunOrder))


@routes.post("/submit")
def submit() -> Response:
    return _streamed(body(SubmitOrder))


@routes.post("/problems/<name>/explore")
def explore(name: str) -> str:
    """Draws the reference's answer to an input."""
    visit, typed = current(), body(str)
    problem = visit.problem(name)
    if not (isinstance(problem, TypedProblem) and problem.manifest.picture):
        raise InputError("picture.nothing_to_draw", slug=problem.slug)

    def work(workspace: Workspace) -> Iterator[Pictures]:
        values, expected = solved(workspace, problem, typed)
        yield pictures(Subject(problem, values, expected, expected, visit.words), most=12)

    return visit.render(
        "pictures.html", pictures=visit.site.service.start(work).result(), live=True
    )


def _streamed(order: RunOrder | SubmitOrder) -> Response:
    """A line of JSON for each step, each case, and each fuller result."""
    visit = current()
    asked = request_in(visit, order)
    events = visit.site.service.judge(asked)

    def messages() -> Iterator[object]:
        previous = None
        try:
            for event in events:
                if isinstance(event, Progress):
                    yield {"progress": structs.replace(event, step=visit.words.say(event.step))}
                elif event.report != previous:
                    previous = event.report
                    html = result_html(visit, asked.problem, previous, live=True)
                    yield {"html": str(html), "verdict": previous.verdict}
        except Exception as error:
            yield {"error": described(error)[1]}

    lines = (msgspec.json.encode(message) + b"\n" for message in messages())
    return Response(lines, mimetype="application/x-ndjson")
