"""The documented JSON routes of an exam, and the bodies that its page sends too."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import NotFound

from judge.exam import admission
from judge.exam.submissions import Attempt
from judge.languages.registry import language_named
from judge.languages.source import Source
from judge.messages.errors import InputError
from judge.web.bodies import SourceBody, as_json, body_as, source_in
from judge.web.exam.context import StudentContext

routes = Blueprint("exam_api", __name__, url_prefix="/api")
MOST_SOURCE_BYTES = 128 << 10
_MOST_KEY = 200


@routes.post("/submit")
def submit(context: StudentContext) -> Response:
    number = submitted(context)
    response = as_json({"format": 1, "id": number}, 202)
    response.headers["Location"] = f"/api/submissions/{number}"
    return response


@routes.get("/submissions/<int:number>")
def submission(context: StudentContext, number: int) -> Response:
    attempt = own_attempt(context, number)
    waiting = "judging" if context.exam.dispatcher.is_judging(attempt) else "queued"
    state = "judged" if attempt.verdict else waiting
    return as_json({"format": 1, "id": number, "state": state, "verdict": attempt.verdict})


def submitted(context: StudentContext) -> int:
    body, key = body_as(SourceBody), request.headers.get("Idempotency-Key") or None
    if key and len(key) > _MOST_KEY:
        raise InputError("exam.long_key", most=_MOST_KEY)
    source = sent_source(body)
    return admission.submit(context.exam, context.student, body.problem, source, context.now, key)


def sent_source(body: SourceBody) -> Source:
    """Its style is told from its text, as in `judge grade`."""
    if body.size > MOST_SOURCE_BYTES:
        raise InputError("exam.source_too_large", kib=MOST_SOURCE_BYTES >> 10)
    return source_in(body, body.problem[:100], language_named(body.language))


def own_attempt(context: StudentContext, number: int) -> Attempt:
    """Another student's is like one that does not exist."""
    found = context.exam.submissions.numbered(number)
    if not found or found.student != context.student.number:
        raise NotFound
    return found
