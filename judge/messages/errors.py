"""The errors that a front end shows as one message, with no traceback.

Problem scripts and exported packages get a copy of this file, so it keeps to Python 3.9.
"""

from __future__ import annotations

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from judge.messages.message import Message, Text, message


class Error(Exception):
    def __init__(self, code: str | Message, /, **fields: object) -> None:
        """Takes a code with its fields, or a whole message."""
        self.message = code if isinstance(code, Message) else message(code, **fields)
        super().__init__(self.message)


class InputError(Error):
    """Wrong usage or unusable input, which the user can correct."""


class MissingToolError(Error):
    """A language's compiler or interpreter is not installed."""


class JudgeError(Error):
    """A fault of the judge, a checker or the test data."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Adds a place, such as a file or a key, to any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(error.message.at(place)) from None


def os_reason(error: OSError) -> Text:
    """The usual causes are in the catalogs. Any other keeps the system's words."""
    name = errno.errorcode.get(error.errno or 0)
    if name in ("ENOENT", "EACCES", "EISDIR", "ENOTDIR", "ENOSPC", "EROFS"):
        return message(f"os.{name}")
    return (error.strerror or str(error)).lower()


@contextmanager
def writing(path: object) -> Iterator[None]:
    """Turns an OSError into an InputError that names the file or folder."""
    try:
        yield
    except OSError as error:
        raise InputError("file.cannot_write", path=path, reason=os_reason(error)) from None


def described(error: Exception) -> Message:
    """What to tell a user about any exception."""
    if isinstance(error, Error):
        return error.message
    if isinstance(error, OSError):
        reason = message("verbatim", text=os_reason(error))
        return reason.at(error.filename) if error.filename else reason
    return message("unexpected_error", error=repr(error))
