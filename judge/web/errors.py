"""Puts any error into a status and one message."""

import os
import traceback

from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from judge.messages.errors import InputError, JudgeError, MissingToolError
from judge.model.display import clipped, printable
from judge.service.tasks import BusyError

MOST_REQUEST_BYTES = 4 << 20


def described(error: Exception) -> tuple[int, str]:
    match error:
        case RequestEntityTooLarge():
            status, text = 413, f"the request is over the limit of {MOST_REQUEST_BYTES >> 20} MiB"
        case HTTPException():
            status, text = error.code or 500, error.description or error.name
        case InputError() | MissingToolError():
            status, text = 400, str(error)
        case BusyError():
            status, text = 503, str(error)
        case JudgeError() | OSError():
            status, text = 500, str(error)
        case _:
            if os.environ.get("JUDGE_TRACEBACK"):
                traceback.print_exception(error)
            status, text = 500, f"the judge failed: {error!r}. Set JUDGE_TRACEBACK=1 to see where."
    return status, printable(clipped(text, 4000))
