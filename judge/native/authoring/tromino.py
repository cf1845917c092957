"""What a problem's cases.py imports, and its main(): the twin of cases_main.cpp.

It runs in a folder that judge/cases/script.py fills, where shapes.json gives the types.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from types import TracebackType
from typing import Any, NoReturn, TypeVar

_FOLDER = os.path.dirname(os.path.abspath(__file__))
sys.path.append(_FOLDER)

from judge.cases.random import Random  # noqa: E402

__all__ = ["Cases", "Random", "reject", "require", "tree"]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_ACCEPTED, _REJECTED = 42, 43


class _RejectionError(Exception):
    pass


def reject(*parts: object) -> NoReturn:
    """Ends a promise, checker or explainer. The parts, joined, are the reason."""
    raise _RejectionError("".join(map(str, parts)))


def require(condition: object, *parts: object) -> None:
    if not condition:
        reject(*parts)


def tree(values: list[int], root_of: Callable[[int, int], int]) -> list[int | None]:
    """The level order of a tree that holds `values` from left to right."""
    order: list[int | None] = []
    spans = [(0, len(values) - 1)]
    for first, last in spans:
        if first > last:
            order.append(None)
        else:
            root = root_of(first, last)
            order.append(values[root])
            spans += (first, root - 1), (root + 1, last)
    return order


class Cases:
    """Each method is a decorator."""

    def __init__(self) -> None:
        self._families: dict[str, tuple[int, Callable[..., Any]]] = {}
        self._hooks: dict[str, Callable[..., Any]] = {}

    def family(self, name: str, count: int) -> Callable[[_Function], _Function]:
        if name in self._families or name.split() != [name]:
            raise ValueError(f"a family needs one word of its own as its name, not {name!r}")

        def add(make: _Function) -> _Function:
            self._families[name] = count, make
            return make

        return add

    def promise(self, test: _Function) -> _Function:
        self._hooks["promise"] = test
        return test

    def checker(self, test: _Function) -> _Function:
        self._hooks["checker"] = test
        return test

    def explainer(self, test: _Function) -> _Function:
        self._hooks["explainer"] = test
        return test


def _read(shape: str, tokens: Iterator[bytes]) -> Any:
    if shape[0] in "[t":
        return [_read(shape[1:] or "i", tokens) for _ in range(int(next(tokens)))]
    if shape[0] == "#":
        rows, columns = int(next(tokens)), int(next(tokens))
        return [[_read(shape[1:], tokens) for _ in range(columns)] for _ in range(rows)]
    token = next(tokens).decode(errors="replace")
    if shape in "cs":
        return json.loads(token) if token.startswith('"') else token
    return float(token) if shape == "f" else json.loads(token) if token.isalpha() else int(token)


def _written(shape: str, value: Any) -> list[str]:
    if shape[0] in "[t":
        items = list(value)
        return [str(len(items)), *(t for item in items for t in _written(shape[1:] or "i", item))]
    if shape[0] == "#":
        if len({len(row) for row in value}) > 1:
            raise ValueError("a grid's rows differ in length")
        cells = [t for row in value for cell in row for t in _written(shape[1:], cell)]
        return [str(len(value)), str(len(value[0]) if value else 0), *cells]
    return [json.dumps(value)]


def _input_tokens(shapes: dict[str, Any], made: Any) -> list[str]:
    def arguments(listed: list[str], values: Any) -> list[str]:
        if not isinstance(values, tuple) or len(values) != len(listed):
            raise TypeError(f"a family must give a tuple of the {len(listed)} argument(s)")
        return [
            t for shape, value in zip(listed, values, strict=True) for t in _written(shape, value)
        ]

    if "methods" not in shapes:
        return arguments(shapes["arguments"], made)
    calls = [[name, *arguments(shapes["methods"][name], tuple(rest))] for name, *rest in made]
    return [str(len(calls)), *(token for call in calls for token in call)]


def _hook_values(shapes: dict[str, Any], hook: str) -> list[Any]:
    import re

    tokens = iter(re.findall(rb'"(?:[^"\\]|\\.)*"|\S+', sys.stdin.buffer.read()))
    if "methods" not in shapes:
        result = shapes["result"]
        after = {"promise": [], "checker": [result, result], "explainer": [result[1:]]}[hook]
        return [_read(shape, tokens) for shape in (*shapes["arguments"], *after)]
    calls = []
    for _ in range(int(next(tokens))):
        name = next(tokens).decode()
        calls.append((name, *(_read(shape, tokens) for shape in shapes["methods"][name])))
    return [calls]


def _serve(verb: str, *request: str) -> int:
    with open(f"{_FOLDER}/shapes.json", encoding="utf-8") as file:
        shapes = json.load(file)
    # The author's prints must not be taken for a case or a reason.
    output, sys.stdout, cases = sys.stdout, sys.stderr, Cases()
    __import__("cases").define(cases)
    if verb == "describe":
        lines = [f"family {name} {count}" for name, (count, _) in sorted(cases._families.items())]
        print(*lines, *(f"hook {name}" for name in cases._hooks), sep="\n", file=output)
        return 0
    if verb == "generate":
        made = cases._families[request[0]][1](Random(int(request[2])), int(request[1]))
        print(*_input_tokens(shapes, made), sep="\n", file=output)
        return 0
    try:
        if cases._hooks[verb](*_hook_values(shapes, verb)) is False:
            reject(f"the {verb} rejects it")
    except _RejectionError as rejection:
        output.write(str(rejection))
        output.flush()
        return _REJECTED
    return _ACCEPTED


def _report(_kind: object, error: BaseException, trace: TracebackType | None) -> None:
    """Shows the author's own frames alone."""
    import traceback

    for frame in traceback.extract_tb(trace)[-8:]:
        if frame.filename.endswith("/cases.py"):
            print(f"cases.py:{frame.lineno}: {frame.line}", file=sys.stderr)
    print(*traceback.format_exception_only(error), sep="", end="", file=sys.stderr)


if __name__ == "__main__":
    # cases.py must get this very module, whose exception _serve() catches.
    sys.modules["tromino"] = sys.modules["__main__"]
    sys.setrecursionlimit(100_000)
    sys.excepthook = _report
    sys.exit(_serve(*sys.argv[1:]))
