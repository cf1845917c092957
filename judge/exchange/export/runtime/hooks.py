"""Runs the promise or the checker of a problem's cases.py as a validator.

Runs on Python 3.9 and on PyPy. It exits 42 to accept and 43 to reject.
"""

from __future__ import annotations

import io
import json
import math
import os
import re
import sys
from typing import Any

TOKEN = re.compile(rb'"(?:[^"\\]|\\.)*"?\S*|\S+', re.DOTALL)
INTEGER = re.compile(rb"(-?)0*([1-9][0-9]{0,18}|0)")
FLOAT = re.compile(rb"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
# Empty rows take no text, so a short output could make a checker allocate without end.
MOST_EMPTY_ROWS = 1_000_000


def require(condition: object) -> None:
    if not condition:
        raise ValueError("malformed")


class Output:
    """Raises ValueError unless a text is one value of a shape, as in compare.hpp."""

    def __init__(self, text: bytes, shape: str) -> None:
        self.rest = TOKEN.finditer(text)
        self.tokens: list[bytes] = []
        self.empty_rows = 0
        self.value(shape)
        require(next(self.rest, None) is None)

    def take(self) -> bytes:
        for found in self.rest:
            self.tokens.append(found[0])
            return found[0]
        raise ValueError("the output ends early")

    def integer(self, token: bytes, bits: int) -> int:
        found = INTEGER.fullmatch(token)
        self.tokens[-1] = found[1] + found[2] if found else b""
        number = int(self.tokens[-1])
        require(-(2 ** (bits - 1)) <= number < 2 ** (bits - 1))
        return number

    def length(self) -> int:
        length = self.integer(self.take(), 32)
        require(length >= 0)
        return length

    def value(self, shape: str) -> None:
        if shape == "t":
            self.tree()
        elif shape[0] in "[#":
            rows = self.length()
            columns = self.length() if shape[0] == "#" else 1
            self.empty_rows += 0 if columns else rows
            require(self.empty_rows <= MOST_EMPTY_ROWS)
            for _ in range(rows * columns):
                self.value(shape[1:])
        else:
            self.scalar(shape, self.take())

    def tree(self) -> None:
        places = 1
        for _ in range(self.length()):
            if (token := self.take()) != b"null":
                self.integer(token, 32)
                require(places > 0)
                places += 2
            places -= 1

    def scalar(self, shape: str, token: bytes) -> None:
        if shape in "il":
            self.integer(token, 32 if shape == "i" else 64)
        elif shape == "f":
            require(FLOAT.fullmatch(token) and math.isfinite(float(token)))
        elif shape == "b":
            require(token in (b"true", b"false"))
        else:
            text = token.decode(errors="replace")
            text = json.loads(text) if text.startswith('"') else text
            require(len(text.encode()) == 1 or shape == "s")


def objection(modules: dict[str, str], shapes: Any, hook: str, values: bytes) -> str | None:
    for name, text in modules.items():
        module = sys.modules[name] = type(sys)(name)
        module.__file__ = f"{name}.py"
        exec(compile(text, module.__file__, "exec"), vars(module))
    tromino = sys.modules["tromino"]
    sys.setrecursionlimit(100_000)
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(values)), sys.stderr
    cases = tromino.Cases()
    sys.modules["cases"].define(cases)
    try:
        refused = cases._hooks[hook](*tromino._hook_values(shapes, hook)) is False
    except tromino._RejectionError as rejection:
        return str(rejection)
    return f"the {hook} rejects it" if refused else None


def promise(modules: dict[str, str], shapes: Any) -> int:
    try:
        reason = objection(modules, shapes, "promise", sys.stdin.buffer.read())
    except Exception as error:  # The input may be anything, and the bounds are checked elsewhere.
        reason = repr(error)
    if reason is None:
        return 42
    sys.stderr.write(f"{reason!a}\n")
    return 43


def checker(modules: dict[str, str], shapes: Any) -> int:
    with open(sys.argv[1], "rb") as given, open(sys.argv[2], "rb") as due:
        text, answer = given.read(), due.read()
    try:
        output = b" ".join(Output(sys.stdin.buffer.read(), shapes["result"]).tokens)
    except ValueError:
        reason: str | None = "the output is not in the format that the statement gives"
    else:
        reason = objection(modules, shapes, "checker", b"\n".join((text, output, answer)))
    if reason is None:
        return 42
    with open(os.path.join(sys.argv[3], "judgemessage.txt"), "wb") as message:
        message.write(reason[:4096].encode(errors="replace") + b"\n")
    return 43
