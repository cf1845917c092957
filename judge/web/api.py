"""The documented JSON routes. Each gives what its command gives with --json."""

from typing import Literal

import msgspec
from flask import Blueprint, Response, request
from msgspec import Struct

from judge.messages.errors import InputError
from judge.messages.wording import Locale, wording
from judge.practice.listing import listing
from judge.practice.progress import overview
from judge.web.judging import RunOrder, SubmitOrder, request_in
from judge.web.visit import as_json, body, current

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
        raise InputError(f"the query: {error}") from None


@routes.get("/problems")
def problems() -> Response:
    visit, only = current(), filters()
    entries = visit.workspace.catalog.matching(only.list, only.tag, only.difficulty)
    known = visit.history.statuses() if only.status else visit.statuses()
    return as_json(listing(entries, known, only.locale, only.status))


@routes.post("/run")
def run() -> Response:
    return _judged(body(RunOrder))


@routes.post("/submit")
def submit() -> Response:
    return _judged(body(SubmitOrder))


@routes.get("/history")
def history() -> Response:
    attempts = current().history.attempts(request.args.get("problem"))
    return as_json({"format": 1, "submissions": attempts[::-1]})


@routes.get("/history/<int:number>")
def submission(number: int) -> Response:
    return as_json(current().history.stored(number).as_json(wording(filters().locale)))


@routes.get("/progress")
def progress() -> Response:
    visit = current()
    entries = visit.workspace.catalog.matching(filters().list)
    return as_json(overview(visit.history, entries, visit.now))


def _judged(order: RunOrder | SubmitOrder) -> Response:
    visit, words = current(), wording(filters().locale)
    judgement = visit.site.service.judge(request_in(visit, order)).result()
    return as_json(judgement.report.worded(words))
