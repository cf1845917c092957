"""Calls the native ICPC default validator, and says where the output differs."""

import ctypes
import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from judge.cases.case import Case
from judge.installation import binary
from judge.messages.errors import JudgeError
from judge.messages.message import Message, Text, message
from judge.model.display import clipped
from judge.model.flags import Flags, parse_flags
from judge.model.problem import RawProblem
from judge.model.ruling import Ruling


class _Flags(ctypes.Structure):
    _fields_ = (
        ("case_sensitive", ctypes.c_bool),
        ("space_change_sensitive", ctypes.c_bool),
        ("absolute_tolerance", ctypes.c_double),
        ("relative_tolerance", ctypes.c_double),
    )


def default_ruling(problem: RawProblem, case: Case, output: int) -> Ruling:
    return Ruling(
        first_difference(case.answer, output, parse_flags(problem.arguments_for(case.name)))
    )


def first_difference(answer: Path, output: int, flags: Flags) -> Message | None:
    """Why the open file `output` is wrong, or None if it is right."""
    tolerances = [-1 if each is None else each for each in (flags.absolute, flags.relative)]
    native = _Flags(flags.case_sensitive, flags.space_change_sensitive, *tolerances)
    places = (ctypes.c_size_t * 2)()
    with answer.open("rb") as file:
        status = _native()(file.fileno(), output, ctypes.byref(native), places)
        if status < 0:
            raise JudgeError("cases.comparer_failed")
        if status:
            return None
        expected, got = _piece(file.fileno(), places[0]), _piece(output, places[1])
    line = os.pread(output, places[1], 0).count(b"\n") + 1
    if not got:
        return message("output_ends_early", expected=expected)
    return message("wrong_token", line=line, expected=expected or message("the_end"), got=got)


def _piece(file: int, offset: int) -> Text:
    """The token or the whitespace that starts there."""
    found = re.match(rb"\s+|\S+", os.pread(file, 200, offset))
    if not found:
        return ""
    text = clipped(found[0].decode(errors="backslashreplace"), 60)
    return message("the_whitespace", text=repr(text)) if found[0].isspace() else f"`{text}`"


@cache
def _native() -> Callable[[int, int, object, object], int]:
    return ctypes.CDLL(str(binary("tromino-comparer.so"))).tromino_validate
