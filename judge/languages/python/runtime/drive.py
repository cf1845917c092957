"""Calls a function-style submission: one codec for each type, and the loop over inputs."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import CodeType
    from typing import Any

    Tokens = Iterator[str]

# Tokens held longer would count against the submission's memory.
MOST_HELD = 10_000
RESULT = open(3, "wb", closefd=False)  # noqa: SIM115
ESCAPES = {code: f"\\u{code:04x}" for code in (*range(33), 34, 92, 127)}
# One of meter.py's, which launch.py sets when growth is measured.
meter: Any = None


class Fault(Exception):
    """Why there is no result to write: a code, then key=value fields. The judge words it."""


def unfit(value: object, expected: str) -> Fault:
    got = "None" if value is None else f"{type(value).__name__} {repr(value)[:40]}"
    return Fault("wrong_type", f"got={got}", f"expected={expected}")


class Codec:
    def bind(self, name: str, tokens: Tokens, arguments: dict[str, Any]) -> None:
        """Adds an argument to the earlier ones, which a link may use or change."""
        arguments[name] = self.read(tokens)

    def read(self, tokens: Tokens) -> Any:
        raise NotImplementedError

    def read_many(self, tokens: Tokens, count: int) -> list[Any]:
        return [self.read(tokens) for _ in range(count)]

    def write(self, value: Any, out: list[str]) -> None:
        raise NotImplementedError


class Int(Codec):
    def read(self, tokens: Tokens) -> int:
        return int(next(tokens))

    def read_many(self, tokens: Tokens, count: int) -> list[Any]:
        return [int(token) for _, token in zip(range(count), tokens, strict=False)]

    def write(self, value: Any, out: list[str]) -> None:
        if not isinstance(value, int):
            raise unfit(value, "integer")
        out.append(str(int(value)))


class Float(Codec):
    def read(self, tokens: Tokens) -> float:
        return float(next(tokens))

    def write(self, value: Any, out: list[str]) -> None:
        if not hasattr(value, "__float__"):
            raise unfit(value, "number")
        out.append(repr(float(value)))


class Bool(Codec):
    def read(self, tokens: Tokens) -> bool:
        return next(tokens) == "true"

    def write(self, value: Any, out: list[str]) -> None:
        # Pasted code returns `left and right`, which may be a node or None.
        out.append("true" if value else "false")


class String(Codec):
    def read(self, tokens: Tokens) -> str:
        token = next(tokens)
        if not token.startswith('"'):
            return token
        from _json import scanstring  # json itself takes longer to import than a case to run

        text: str = scanstring(token, 1, True)[0]
        return text

    def write(self, value: Any, out: list[str]) -> None:
        if not isinstance(value, str):
            raise unfit(value, "string")
        text = value.translate(ESCAPES)
        out.append(text if text == value and text else f'"{text}"')


def items_of(value: Any) -> list[Any]:
    if isinstance(value, (str, dict)) or not hasattr(value, "__iter__"):
        raise unfit(value, "list")
    return list(value)


class List(Codec):
    def __init__(self, item: Codec) -> None:
        self.item = item

    def read(self, tokens: Tokens) -> list[Any]:
        return self.item.read_many(tokens, int(next(tokens)))

    def write(self, value: Any, out: list[str]) -> None:
        items = items_of(value)
        out.append(str(len(items)))
        for item in items:
            self.item.write(item, out)
            if len(out) > MOST_HELD:
                send(out)


class Grid(List):
    def read(self, tokens: Tokens) -> list[Any]:
        rows, columns = int(next(tokens)), int(next(tokens))
        return [self.item.read_many(tokens, columns) for _ in range(rows)]

    def write(self, value: Any, out: list[str]) -> None:
        rows = [items_of(row) for row in items_of(value)]
        if len({len(row) for row in rows}) > 1:
            raise Fault("uneven_grid")
        out.append(f"{len(rows)} {len(rows[0]) if rows else 0}")
        for row in rows:
            for cell in row:
                self.item.write(cell, out)
            if len(out) > MOST_HELD:
                send(out)


class Method:
    def __init__(
        self, name: str, parameters: dict[str, Codec], returns: Any, watched: list[str]
    ) -> None:
        self.name, self.parameters, self.returns, self.watched = name, parameters, returns, watched

    def read(self, tokens: Tokens) -> dict[str, Any]:
        arguments: dict[str, Any] = {}
        for name, codec in self.parameters.items():
            codec.bind(name, tokens, arguments)
        return arguments

    def call(self, function: Callable[..., Any], tokens: Tokens, out: list[str], kind: str) -> None:
        arguments = self.read(tokens)
        if self.watched:
            self.returns.watch({name: arguments[name] for name in self.watched})
        result = invoke(function, arguments)
        try:
            if self.returns:
                self.returns.write(result, out)
            elif kind == "in_place":
                first = next(iter(arguments))
                self.parameters[first].write(arguments[first], out)
            else:
                out.append("null")
            if self.watched:
                self.returns.require_unchanged()
        except Fault as fault:
            code, *fields = fault.args
            forgot = self.returns and result is None and code == "wrong_type"
            fail("missing_return" if forgot else code, f"method={self.name}", *fields)


def invoke(function: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    return meter.call(function, [*arguments.values()]) if meter else function(*arguments.values())


def send(out: list[str], end: str = " ") -> None:
    RESULT.write((" ".join(out) + end).encode(errors="surrogatepass"))
    RESULT.flush()
    out.clear()


def finish(out: list[str]) -> None:
    import posix

    send(out, end="")
    posix._exit(0)


def fail(*parts: str) -> None:
    finish(["\x01" + "\t".join(parts) + "\x01"])


def serve(
    code: CodeType, names: dict[str, Any], kind: str, owner: str, methods: dict[str, Method]
) -> None:
    # str.split() would also split at the Unicode spaces inside an encoded string.
    tokens = iter([word.decode(errors="surrogatepass") for word in sys.stdin.buffer.read().split()])
    given, reloads = dict(names), "reload" in sys.argv[1:]
    exec(code, names)
    out: list[str] = []
    if owner not in names and not all(method.name in names for method in methods.values()):
        fail("missing_class", f"name={owner}")
    first, *others = methods.values()
    while tokens.__length_hint__():  # type: ignore[attr-defined]
        if kind == "object":
            calls = int(next(tokens))
            next(tokens)
            instance = invoke(names[owner], first.read(tokens))
            out.append("null")
            for _ in range(calls - 1):
                method = methods[next(tokens)]
                method.call(getattr(instance, method.name), tokens, out, kind)
        else:
            method = others[0] if sys.argv[1:2] == ["decode"] else first
            in_class = hasattr(names.get(owner), method.name) or method.name not in names
            function = getattr(names[owner](), method.name) if in_class else names[method.name]
            method.call(function, tokens, out, kind)
        send(out, end=meter.reading() + "\n" if meter else "\n")
        if reloads:
            names.clear()
            names.update(given)
            exec(code, names)
    finish(out)
