"""Puts any error into a status and one message."""

import os
import traceback

from flask import Response, request
from werkzeug.exceptions import HTTPException

from judge.messages.errors import Error, InputError, MissingToolError, described
from judge.messages.wording import Wording
from judge.model.display import clipped, printable
from judge.service.tasks import BusyError
from judge.web.bodies import as_json

MOST_REQUEST_BYTES = 4 << 20
# Of a deflated history. The server itself refuses anything larger.
MOST_UPLOAD_BYTES = 16 << 20
_STATUSES = {InputError: 400, MissingToolError: 400, BusyError: 503}
_LATER = {"Retry-After": "5"}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: _LATER, 503: _LATER}


def refusal(error: Exception, words: Wording) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        if error.code in (401, 403, 404, 405, 413):
            return error.code, words(f"page.http.{error.code}", mib=MOST_REQUEST_BYTES >> 20)
        return error.code or 500, error.description or error.name
    if os.environ.get("JUDGE_TRACEBACK") and not isinstance(error, Error | OSError):
        traceback.print_exception(error)
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
    return status, printable(clipped(words.say(described(error)), 4000))


def refusing(error: Exception, status: int, said: str) -> Response:
    response = as_json({"format": 1, "error": said}, status)
    response.headers.extend(_HEADERS.get(status, {}))
    if isinstance(error, HTTPException):
        response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def wants_page() -> bool:
    """Whether the request is a browser's own, and not a script's."""
    return request.method == "GET" and not request.path.startswith(("/api/", "/ui/"))
