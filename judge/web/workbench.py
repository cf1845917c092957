"""The parts of the problem page that run code. These routes are private."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from flask import Blueprint, Response, request
from msgspec import structs

from judge.languages.registry import find_language, language_named
from judge.messages.errors import InputError
from judge.messages.message import Message, message
from judge.model.problem import Problem, TypedProblem
from judge.model.report import Progress
from judge.pictures.figure import Subject
from judge.sandbox.cancellation import Cancelled
from judge.service.background import prepare_later
from judge.service.growth import growths
from judge.service.judging import Judgement
from judge.service.preparing import prepare_all
from judge.service.tasks import Task
from judge.service.tracing import traces
from judge.service.typed_input import custom_cases, solved
from judge.web.bodies import as_lines, body_as, judging_request
from judge.web.context import RequestContext
from judge.web.errors import refusal
from judge.web.results import Pictures, error_marks, growth_html, pictures, result_html
from judge.web.traces import trace_html
from judge.workspace import Workspace

routes = Blueprint("workbench", __name__, url_prefix="/ui")
_Event = TypeVar("_Event")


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

    return as_lines(lines())


@routes.post("/<any(run, submit):verb>")
def judged(context: RequestContext, verb: str) -> Response:
    asked, previous = judging_request(context, verb), None

    def shown(judgement: Judgement) -> Iterator[object]:
        nonlocal previous
        if judgement.report != previous:
            previous = judgement.report
            html = result_html(context, asked.problem, previous, is_run=verb == "run")
            marks = error_marks(context.words.say(previous.message), asked.problem)
            yield {"html": str(html), "verdict": previous.verdict, "marks": marks}

    return _followed(context, context.site.service.judge(asked), shown)


@routes.post("/problems/<problem>/resume")
def resume(context: RequestContext, problem: Problem) -> Response:
    """For a tab that was reloaded while its submission was judged. The history has the result."""
    run, at = body_as(tuple[str, float])

    def lines() -> Iterator[object]:
        yield {"run": run, "at": at}
        if task := context.site.runs.get(run):
            yield {"progress": Progress(context.words("page.still_judging"))}
            task.ended.wait()
        if not (found := context.history.attempts_between(at, at)):
            raise InputError("page.no_verdict")
        report = context.history.stored(found[0].id, problem.slug).report
        yield {"html": str(result_html(context, problem, report)), "verdict": report.verdict}

    return as_lines(_with_error(context, lines()))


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
        yield {"run": run, "at": context.now}
        for event in task:
            if isinstance(event, Progress):
                yield {"progress": structs.replace(event, step=context.words.say(event.step))}
            else:
                yield from shown(event)

    return as_lines(_with_error(context, lines()))


def _with_error(context: RequestContext, lines: Iterator[object]) -> Iterator[object]:
    """The status has gone out already, so an error is the last line."""
    try:
        yield from lines
    except Cancelled:
        yield {"stopped": True}
    except Exception as error:
        yield {"error": refusal(error, context.words)[1]}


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
