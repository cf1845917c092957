"""Decides whether an output is right: by the native comparer, or by the problem's checker."""

import ctypes
import os
from collections.abc import Callable
from functools import cache

from judge.cases.author import Author
from judge.cases.case import Case
from judge.installation import binary
from judge.messages.errors import JudgeError
from judge.model.problem import Problem
from judge.model.ruling import Ruling
from judge.model.shape import shape_of

_SAME_BYTES_LIMIT = 1 << 16


def equal(answer: int, output: int, shape: str, tolerance: float) -> bool | None:
    """Compares two open files. None if the answer is not of the shape."""
    status = _native()(answer, output, shape.encode(), tolerance)
    if status < -1:
        raise JudgeError("the comparer failed")
    return bool(status) if status >= 0 else None


def ruling(problem: Problem, author: Author, case: Case, output: int) -> Ruling:
    """On an open file."""
    if problem.manifest.compare.validator:
        return author.validators.ruling(case, output)
    return Ruling(_objection(problem, author, case, output))


def objection(problem: Problem, author: Author, case: Case, text: bytes) -> str | None:
    """None if the text is right. Otherwise the checker's reason, or ""."""
    with author.workspace.cache.scratch() as folder, (folder / "output").open("w+b") as file:
        file.write(text)
        file.seek(0)
        return ruling(problem, author, case, file.fileno()).objection


def _objection(problem: Problem, author: Author, case: Case, output: int) -> str | None:
    size = os.fstat(output).st_size
    if problem.manifest.compare.checker:
        if not equal(output, output, shape_of(problem.typed.result), 0):
            return ""
        texts = case.input.read_bytes(), os.pread(output, size, 0), case.answer.read_bytes()
        return author.objection("checker", b"\n".join(texts))
    with case.answer.open("rb", buffering=0) as answer:
        if size < _SAME_BYTES_LIMIT and os.pread(output, size, 0) == answer.read(size + 1):
            return None
        right = equal(answer.fileno(), output, _shape(problem, case), problem.tolerance)
    if right is None:
        raise JudgeError(f"the answer of {problem.slug} {case.name} is malformed")
    return None if right else ""


def _shape(problem: Problem, case: Case) -> str:
    signature = problem.signature
    if signature is None:
        return "*"
    if signature.call != "object":
        return shape_of(signature.result, problem.manifest.compare.any_order)
    shapes = {method.name.encode(): shape_of(method.returns) for method in signature.methods}
    calls = case.input.read_bytes().splitlines()[1:]
    return "".join([shapes[line.partition(b" ")[0]] for line in calls])


@cache
def _native() -> Callable[[int, int, bytes, float], int]:
    function = ctypes.CDLL(str(binary("tromino-comparer.so"))).tromino_compare
    function.argtypes = ctypes.c_int, ctypes.c_int, ctypes.c_char_p, ctypes.c_double
    return function
