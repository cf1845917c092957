"""The parts of the problem page that edit and run code. These routes are private."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

import msgspec
from flask import Blueprint, Response, request
from msgspec import structs

from judge.languages.build import starter
from judge.languages.registry import all_languages, find_language, language_named
from judge.languages.source import possible_styles, styles_in
from judge.messages.errors import InputError
from judge.messages.message import Message, message
from judge.model.problem import Problem, TypedProblem
from judge.model.report import Progress
from judge.pictures.figure import Subject
from judge.practice.events import Draft
from judge.sandbox.cancellation import Cancelled
from judge.service.background import prepare_later
from judge.service.growth import growths
from judge.service.judging import Judgement
from judge.service.preparing import prepare_all
from judge.service.tasks import Task
from judge.service.tracing import traces
from judge.service.typed_input import custom_cases, solved
from judge.web.bodies import SourceBody, as_json, body_as, judging_request
from judge.web.context import RequestContext
from judge.web.errors import refusal
from judge.web.results import Pictures, growth_html, pictures, result_html
from judge.web.traces import trace_html
from judge.workspace import Workspace

routes = Blueprint("workbench", __name__, url_prefix="/ui")
_Event = TypeVar("_Event")


@routes.get("/problems/<problem>/code")
def code(context: RequestContext, problem: Problem) -> Response:
    """In the language and style asked for, or last used on this problem, or last chosen."""
    drafts = context.recalled(lambda history: history.drafts(problem.slug)) or []
    usable = {each.name: each for each in all_languages() if styles_in(each, problem)}
    wishes = [request.args.get("language"), *(each.language for each in drafts)]
    wishes += [request.cookies.get("judge-language"), "cpp"]
    language = next(usable[wish] for wish in wishes if wish in usable)
    sources = {each.style: each.source for each in drafts if each.language == language.name}
    styles, wishes = styles_in(language, problem), [request.args.get("style"), *sources]
    style = next((each for wish in wishes for each in styles if each == wish), styles[0])
    blank = starter(language, problem.signature, style)
    facts = {"language": language.name, "style": style, "styles": styles}
    return as_json({**facts, "starter": blank, "source": sources.get(style, blank)})


@routes.post("/draft")
def draft(context: RequestContext) -> Response:
    body = body_as(SourceBody)
    problem, language = context.workspace.catalog.find(body.problem), language_named(body.language)
    style = possible_styles(language, problem, body.style)[0]
    context.history.keep_draft(Draft(context.now, problem.slug, language.name, style, body.source))
    return Response(status=204)


@routes.post("/problems/<problem>/prepare")
def prepare(context: RequestContext, problem: Problem) -> Response:
    """Starts to make what a submit in that language needs, and does not wait."""
    prepare_later(context.workspace.settings, problem.slug, language_named(body_as(str)).name)
    return Response(status=202)


@routes.post("/prepare")
def prepare_listed(context: RequestContext) -> Response:
    """A line of JSON for each step, and one for the outcome. Hanging up cancels it."""
    slugs = [*dict.fromkeys(map(context.workspace.catalog.slug_of, body_as(list[str])))]
    language = find_language(request.cookies.get("judge-language", "")) or language_named("cpp")

    def work(workspace: Workspace) -> Iterator[Message]:
        faults = prepare_all(workspace, slugs, [language])
        yield message("prepare.done", count=len(slugs) - len(faults)).then(*faults)

    def lines() -> Iterator[object]:
        try:
            with context.site.service.start(work) as task:
                for event in task:
                    if isinstance(event, Progress):
                        yield {"done": event.done, "total": event.total}
                    else:
                        yield {"outcome": context.words.say(event)}
        except Exception as error:
            yield {"outcome": refusal(error, context.words)[1]}

    return _streamed(lines())


@routes.post("/<any(run, submit):verb>")
def judged(context: RequestContext, verb: str) -> Response:
    asked, previous = judging_request(context, verb), None

    def shown(judgement: Judgement) -> Iterator[object]:
        nonlocal previous
        if judgement.report != previous:
            previous = judgement.report
            html = result_html(context, asked.problem, previous, live=True)
            yield {"html": str(html), "verdict": previous.verdict}

    return _followed(context, context.site.service.judge(asked), shown)


@routes.post("/trace")
def trace(context: RequestContext) -> Response:
    asked = judging_request(context, "trace")
    task = context.site.service.start(partial(traces, asked))
    return _followed(context, task, lambda found: [{"html": trace_html(context, asked, found)}])


@routes.post("/growth")
def growth(context: RequestContext) -> Response:
    task = context.site.service.start(partial(growths, judging_request(context, "growth")))
    return _followed(context, task, lambda found: [{"html": growth_html(context, found)}])


def _followed(
    context: RequestContext, task: Task[_Event], shown: Callable[[_Event], Iterable[object]]
) -> Response:
    """A line of JSON for the run's id, each step, each case, and each fuller result."""
    run = secrets.token_hex(8)
    context.site.runs[run] = task

    def lines() -> Iterator[object]:
        """Only `stop` cancels the task: a submission must outlast its tab."""
        yield {"run": run}
        try:
            for event in task:
                if isinstance(event, Progress):
                    yield {"progress": structs.replace(event, step=context.words.say(event.step))}
                else:
                    yield from shown(event)
        except Cancelled:
            yield {"stopped": True}
        except Exception as error:
            yield {"error": refusal(error, context.words)[1]}

    return _streamed(lines())


def _streamed(lines: Iterator[object]) -> Response:
    encoded = (msgspec.json.encode(line) + b"\n" for line in lines)
    return Response(encoded, mimetype="application/x-ndjson")


@routes.post("/stop")
def stop(context: RequestContext) -> Response:
    if task := context.site.runs.get(body_as(str)):
        task.cancel()
    return Response(status=204)


@routes.post("/problems/<problem>/explore")
def explore(context: RequestContext, problem: Problem) -> str:
    """Draws the reference's answer to an input."""
    typed = body_as(str)
    if not (isinstance(problem, TypedProblem) and problem.manifest.picture):
        raise InputError("picture.nothing_to_draw", slug=problem.slug)

    def work(workspace: Workspace) -> Iterator[Pictures]:
        values, expected = solved(problem, *custom_cases(workspace, problem, [typed]))
        yield pictures(Subject(problem, values, expected, expected, context.words), most=12)

    drawn = context.site.service.start(work).result()
    return context.render("pictures.html", pictures=drawn, live=True)
