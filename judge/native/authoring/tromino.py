"""What a problem's cases.py imports, and its main(): the twin of cases_main.cpp.

It runs on copies of the judge's own codec, so it keeps to Python 3.9 as they do.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from io import FileIO
from types import TracebackType
from typing import Any, BinaryIO, NoReturn, TypeVar

from judge.values.plain import row_type
from judge.values.random import Random
from judge.values.signature import Parameter, Signature, parse_signature
from judge.values.text import Reader, write_input
from judge.values.types import Scalar, stored

__all__ = ["Cases", "Random", "any_shape", "bilingual", "reject", "require", "tree"]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_ACCEPTED, _REJECTED = 42, 43


class _RejectionError(Exception):
    """Holds the reason in English and in Chinese."""


class _Bilingual:
    def __init__(self, en: str, zh: str, values: tuple[object, ...]) -> None:
        self.texts, self.values = (en, zh), values

    def __str__(self) -> str:
        return _spelt(self, 0)


def bilingual(en: str, zh: str, *values: object) -> _Bilingual:
    """A part of a reason in both languages, with `{0}`, `{1}`, … for the values."""
    return _Bilingual(en, zh, values)


def _spelt(part: object, language: int) -> str:
    if not isinstance(part, _Bilingual):
        return str(part)
    return part.texts[language].format(*(_spelt(each, language) for each in part.values))


def reject(*parts: object) -> NoReturn:
    """Ends a promise, checker or explainer. The parts, joined, are the reason."""
    raise _RejectionError(*("".join(_spelt(part, each) for part in parts) for each in (0, 1)))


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


def any_shape(random: Random) -> Callable[[int, int], int]:
    """A `root_of` for one tree, which may be anything from bushy to nearly a chain."""
    thinness = random.between(0, 3)

    def root_of(first: int, last: int) -> int:
        is_thin = random.between(0, 3) < thinness
        return random.pick((first, last)) if is_thin else random.between(first, last)

    return root_of


class Cases:
    """The methods that take a function are decorators, and those with a name make one."""

    def __init__(self, constants: dict[str, str] | None = None) -> None:
        self._constants = constants or {}
        self._families: dict[str, tuple[int, Callable[..., Any]]] = {}
        self._sweeps: list[Callable[..., Any]] = []
        self._hooks: dict[str, Callable[..., Any]] = {}

    def low(self, name: str) -> int:
        """The low end of a bound, such as that of "n", "len(nums)" or "nums[i]"."""
        return int(self._constant(f"low {name}"))

    def high(self, name: str) -> int:
        return int(self._constant(f"high {name}"))

    def chars(self, name: str) -> str:
        return self._constant(f"chars {name}")

    def _constant(self, key: str) -> str:
        if key not in self._constants:
            raise LookupError(
                f'the bounds have no constant "{key}". They have: {", ".join(self._constants)}'
            )
        return self._constants[key]

    def family(self, name: str, count: int) -> Callable[[_Function], _Function]:
        if name in self._families or name.split() != [name]:
            raise ValueError(f"a family needs one word of its own as its name, not {name!r}")

        def add(make: _Function) -> _Function:
            self._families[name] = count, make
            return make

        return add

    def growth(self, name: str) -> Callable[[_Function], _Function]:
        """`make(random, n)` returns a tuple of arguments of the size n, for `judge growth`."""
        return self.family(f"growth:{name}", 0)

    def sweep(self, make: _Function) -> _Function:
        """`make(random)` returns a tuple of small arguments. The sweep calls it many times."""
        self._sweeps.append(make)
        return make

    def promise(self, test: _Function) -> _Function:
        self._hooks["promise"] = test
        return test

    def sweep_filter(self, test: _Function) -> _Function:
        self._hooks["sweep_filter"] = test
        return test

    def checker(self, test: _Function) -> _Function:
        self._hooks["checker"] = test
        return test

    def explainer(self, test: _Function) -> _Function:
        self._hooks["explainer"] = test
        return test


def _checked(parameters: tuple[Parameter, ...], values: Any) -> list[Any]:
    if not isinstance(values, tuple) or len(values) != len(parameters):
        raise TypeError(f"a family must give a tuple of the {len(parameters)} argument(s)")
    return list(values)


def _input_text(signature: Signature | None, made: Any) -> bytes:
    if signature is None:
        if not isinstance(made, str):
            raise TypeError(f"a family must give the input as a str, not {type(made).__name__}")
        return made.removesuffix("\n").encode() + b"\n"
    if signature.call != "object":
        return write_input(signature, _checked(signature.parameters, made))
    methods = {method.name: method.parameters for method in signature.methods}
    return write_input(signature, [[m, *_checked(methods[m], tuple(rest))] for m, *rest in made])


def defined(facts: str) -> tuple[Signature | None, Cases]:
    """A raw problem has no signature."""
    spelling, constants = json.loads(facts)
    # The author's prints must not be taken for a case or a reason.
    sys.stdout, cases = sys.stderr, Cases(constants)
    sys.setrecursionlimit(100_000)
    __import__("cases").define(cases)
    return parse_signature(spelling) if spelling else None, cases


def _arguments(signature: Signature | None, hook: str, text: bytes) -> list[Any]:
    if signature is None:
        return [text.decode(errors="surrogateescape")]
    reader, result = Reader(text), stored(signature.result)
    values = reader.input(signature)
    if signature.call == "object":
        values = [list(map(tuple, values))]
    elif hook == "checker":
        values += reader.read(result), reader.read(result)
    elif hook == "explainer" and not isinstance(result, Scalar):
        values.append(reader.read(row_type(result)))
    return values


def rejection(signature: Signature | None, cases: Cases, hook: str, text: bytes) -> tuple[str, ...]:
    """The hook's reason in both languages. Empty if it accepts."""
    values = _arguments(signature, hook, text)
    try:
        if cases._hooks[hook](*values) is False:
            reject(bilingual("the {0} rejects it", "未通过 {0} 的检查", hook))
    except _RejectionError as error:
        return error.args
    return ()


def main(facts: str, verb: str, *request: str) -> NoReturn:
    output, sys.excepthook = sys.stdout.buffer, _report
    signature, cases = defined(facts)

    def drawn(family: str, index: str, seed: str) -> bytes:
        random, at = Random(int(seed)), int(index)
        if not family:
            return _input_text(signature, cases._sweeps[at](random))
        # Defined afresh, so that a case is the same whether or not others were made before it.
        return _input_text(signature, defined(facts)[1]._families[family][1](random, at))

    def generated(record: bytes) -> bytes:
        index, seed, family = record.decode().split(" ")
        return drawn(family, index, seed) + b"\0"

    def tested(record: bytes) -> bytes:
        return b"0" if rejection(signature, cases, request[0], record) else b"1"

    status = 0
    if verb == "describe":
        lines = [f"family {name} {count}" for name, (count, _) in sorted(cases._families.items())]
        lines += [f"hook {name}" for name in cases._hooks] + ["sweep"] * len(cases._sweeps)
        output.write("\n".join(lines).encode())
    elif verb == "generate":
        output.write(drawn(*request))
    elif verb == "generate-each":
        _for_each_record(generated, b"\0", output)
    elif verb == "test-each":
        _for_each_record(tested, b"?", output)
    else:
        reasons = rejection(signature, cases, verb, sys.stdin.buffer.read())
        output.write("\0zh\0".join(each[:4096] for each in reasons).encode(errors="replace"))
        status = _REJECTED if reasons else _ACCEPTED
    output.flush()
    sys.exit(status)


def _for_each_record(respond: Callable[[bytes], bytes], fallback: bytes, output: BinaryIO) -> None:
    """Responds as the records come, since the judge may wait for that before it sends more."""
    pending, source = b"", FileIO(0)
    while chunk := source.read(1 << 20):
        *records, pending = (pending + chunk).split(b"\0")
        for record in records:
            try:
                output.write(respond(record))
            except Exception:
                output.write(fallback)
        output.flush()


def _report(_kind: object, error: BaseException, trace: TracebackType | None) -> None:
    """Shows the author's own frames alone."""
    import traceback

    for frame in traceback.extract_tb(trace)[-8:]:
        if frame.filename.rpartition("/")[2] == "cases.py":
            print(f"cases.py:{frame.lineno}: {frame.line}", file=sys.stderr)
    print(*traceback.format_exception_only(error), sep="", end="", file=sys.stderr)
