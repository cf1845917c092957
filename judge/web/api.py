"""The documented JSON routes. Each gives what its command gives with --json."""

from functools import partial
from typing import Literal

import msgspec
from flask import Blueprint, Response, request
from msgspec import Struct

from judge.messages.errors import InputError
from judge.messages.wording import Locale
from judge.practice.listing import listing
from judge.practice.progress import overview
from judge.service.growth import growths
from judge.service.tracing import traces
from judge.web.bodies import as_json, judging_request
from judge.web.context import RequestContext

routes = Blueprint("api", __name__, url_prefix="/api")


class Filters(Struct, frozen=True):
    list: str | None = None
    tag: str | None = None
    difficulty: Literal["easy", "medium", "hard"] | None = None
    status: Literal["solved", "unsolved", "attempted", "new"] | None = None
    locale: Locale = "en"


def filters() -> Filters:
    try:
        return msgspec.convert({key: text for key, text in request.args.items() if text}, Filters)
    except msgspec.ValidationError as error:
        raise InputError("page.bad_query", reason=error) from None


@routes.get("/problems")
def problems(context: RequestContext) -> Response:
    only = filters()
    entries = context.shelf.matching(only.list, only.tag, only.difficulty)
    known = context.history.statuses() if only.status else context.statuses()
    return as_json(listing(entries, known, only.locale, only.status, only.list))


@routes.post("/<any(run, submit):verb>")
def judged(context: RequestContext, verb: str) -> Response:
    judgement = context.site.service.judge(judging_request(context, verb)).result()
    return as_json(judgement.report.worded(context.words))


@routes.post("/trace")
def trace(context: RequestContext) -> Response:
    task = context.site.service.start(partial(traces, judging_request(context, "trace")))
    return as_json(task.result().worded(context.words))


@routes.post("/growth")
def growth(context: RequestContext) -> Response:
    task = context.site.service.start(partial(growths, judging_request(context, "growth")))
    return as_json(task.result().worded(context.words))


@routes.get("/history")
def history(context: RequestContext) -> Response:
    attempts = context.history.attempts(request.args.get("problem"))
    return as_json({"format": 1, "submissions": attempts[::-1]})


@routes.get("/history/<int:number>")
def submission(context: RequestContext, number: int) -> Response:
    return as_json(context.history.stored(number).as_json(context.words))


@routes.get("/progress")
def progress(context: RequestContext) -> Response:
    entries = context.shelf.matching(filters().list)
    return as_json(overview(context.history, entries, context.now))
