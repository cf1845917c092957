"""Joins the routes of `judge host` and their guards."""

from functools import partial

from flask import Flask, Response, g, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, Unauthorized

from judge.exam.admission import NotAllowedError, TooOftenError
from judge.exam.clock import clock_of
from judge.messages.errors import InputError, MachineError, described
from judge.practice.events import HistoryDiskError
from judge.web import drafts
from judge.web.errors import refusal, refusing, wants_page
from judge.web.exam import actions, api, oversight, views, workbench
from judge.web.exam.api import MOST_SOURCE_BYTES
from judge.web.exam.context import ExamContext, Hall, StudentContext
from judge.web.exam.guard import require_own_site
from judge.web.guard import is_same
from judge.web.shell import OPEN, chosen_locale, new_app, shell_page

USUAL_PORT = 8352
_MOST_REQUEST_BYTES, _MOST_DRAFTS_BYTES = 1 << 20, 32 << 20
SERVER_LIMITS = {
    # No request waits for a verdict, but some wait for the disk.
    "threads": 12,
    # Up to here, the application gives its own, clearer refusal.
    "max_request_body_size": 4 * _MOST_REQUEST_BYTES,
    "max_request_header_size": 32 << 10,
    "connection_limit": 4000,
    # Each open connection slows every request, so idle ones are closed soon.
    "channel_timeout": 5,
    "cleanup_interval": 1,
}
# So many bytes of a request cost as much as one more request.
_BYTES_PER_REQUEST = 4096
_INSTRUCTORS = {oversight.routes.name, actions.routes.name}
_PAGES = (
    "/",
    "/messages",
    "/scoreboard",
    "/problems/<name>",
    "/instructor",
    "/instructor/<path:name>",
)


def create_app(hall: Hall) -> Flask:
    modules = actions, api, drafts, oversight, views, workbench
    app = new_app((each.routes for each in modules), _MOST_REQUEST_BYTES)
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 600
    for path in _PAGES:
        app.get(path, endpoint="shell")(_shell)
    app.before_request(partial(_admit, hall))
    app.register_error_handler(Exception, _refuse)
    return app


def _admit(hall: Hall) -> None:
    """A route behind a key is given `context`, and the problem that `<problem>` names."""
    g.context = ExamContext(hall, chosen_locale(hall.locale))
    require_own_site(request, hall.exam.link)
    if request.endpoint in OPEN or (arguments := request.view_args) is None:
        return
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    key = key if scheme.lower() == "bearer" else ""
    if request.blueprint in _INSTRUCTORS:
        if not is_same(key, hall.exam.instructor_key):
            raise _wrong_key(hall)
    else:
        g.context = _student(hall, key)
    arguments["context"] = g.context
    if "problem" in arguments:
        arguments["problem"] = g.context.problem(arguments["problem"])


def _student(hall: Hall, code: str) -> StudentContext:
    """A right code passes whatever others have tried from its address."""
    exam, now = hall.exam, g.context.now
    if not (student := exam.students.with_code(code)):
        raise _wrong_key(hall)
    cost = 1 + (request.content_length or 0) / _BYTES_PER_REQUEST
    if request.content_length and request.content_length > _MOST_REQUEST_BYTES:
        raise RequestEntityTooLarge
    # A script's wait for a verdict costs less to answer than to refuse.
    if request.endpoint != "exam_api.submission" and not hall.requests.allows(student.number, cost):
        raise TooOftenError("exam.many_requests")
    if not g.context.rules.minutes and clock_of(exam.paper, student, now).phase == "ready":
        student = exam.students.start(student, now)
    context = StudentContext(hall, g.context.locale, student)
    context.now = now
    if request.endpoint == "drafts.draft":
        path = context.history.path
        if path.exists() and path.stat().st_size > _MOST_DRAFTS_BYTES:
            raise NotAllowedError("exam.many_drafts", mib=_MOST_DRAFTS_BYTES >> 20)
    return context


def _wrong_key(hall: Hall) -> Exception:
    is_few = hall.wrong_codes.allows(request.remote_addr)
    return Unauthorized() if is_few else TooOftenError("exam.many_wrong_codes")


def _shell(name: str = "", is_missing: bool = False) -> Response:
    role = "instructor" if request.path.startswith("/instructor") else "student"
    return shell_page("exam/shell.html", is_missing, role=role, most_bytes=MOST_SOURCE_BYTES)


def _refuse(error: Exception) -> Response:
    words = g.context.words
    status, said = refusal(error, words)
    match error:
        case Unauthorized():
            said = words("exam.wrong_code")
        case RequestEntityTooLarge():
            said = words("page.http.413", mib=_MOST_REQUEST_BYTES >> 20)
        case HTTPException() if status == 404 and wants_page():
            return _shell(is_missing=True)
        case NotAllowedError():
            status = 403
        case TooOftenError():
            status = 429
        case HTTPException() | InputError():
            pass
        case _:
            status = 503 if isinstance(error, MachineError | HistoryDiskError) else 500
            g.context.exam.warn(described(error))
            # The cause may name the instructor's files.
            if request.blueprint not in _INSTRUCTORS:
                said = words("exam.server_fault")
    return refusing(error, status, said)
