"""The text format of test data. The C++ twin is native/include/tromino/tokens.hpp."""

import json
import math
import re

from judge.messages.errors import InputError
from judge.model.signature import INT, SCALARS, Signature, Type
from judge.model.values import INTEGER_LIMITS, Input, Value, result_types, trim_tree, wanted

_TOKEN = re.compile(rb'"(?:[^"\\]|\\.)*+"?\S*|\S+', re.DOTALL)
_INTEGER = re.compile(rb"(-?)0*([0-9]{1,19})")
_FLOAT = re.compile(rb"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?")
_LITERAL = re.compile(rb'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"')
_ESCAPES = re.compile(rb"(?:\\u.{4}|\\.)+")
_BARE = re.compile(r"[!#-\[\]-~]+")
_STRING = Type("string")


class Reader:
    def __init__(self, text: bytes) -> None:
        self._tokens = _TOKEN.findall(text) if b'"' in text else text.split()
        self._position = 0

    def read(self, type_: Type | None) -> Value:
        if type_ is None:
            if self._take("null") != b"null":
                raise self._unexpected("null")
            return None
        type_ = type_.stored
        if type_.kind in SCALARS:
            value = _scalar(type_.kind, self._take(wanted(type_)))
            if value is None:
                raise self._unexpected(wanted(type_))
            return value
        count = self._length()
        if type_.kind == "TreeNode":
            return trim_tree([self._tree_entry() for _ in range(count)])
        if type_.kind == "grid":
            columns = self._length()
            if columns == 0 and count > 10**6:
                raise InputError(f"a grid has {count} empty rows")
            return [[self.read(type_.item) for _ in range(columns)] for _ in range(count)]
        return [self.read(type_.item) for _ in range(count)]

    def result(self, signature: Signature, values: Input) -> Value:
        if signature.call == "object":
            return [self.read(type_) for type_ in result_types(signature, values)]
        return self.read(signature.result)

    def finish(self) -> None:
        if self._position < len(self._tokens):
            self._position += 1
            raise self._unexpected("the end")

    def _tree_entry(self) -> Value:
        gap = self._tokens[self._position : self._position + 1] == [b"null"]
        return self.read(None if gap else INT)

    def _length(self) -> int:
        length = _scalar("int", self._take("a length"))
        if length is None or length < 0:
            raise self._unexpected("a length")
        return int(length)

    def _take(self, due: str) -> bytes:
        if self._position == len(self._tokens):
            raise InputError(f"it ends after {self._position} tokens, where {due} is due")
        self._position += 1
        token: bytes = self._tokens[self._position - 1]
        return token

    def _unexpected(self, due: str) -> InputError:
        token = self._tokens[self._position - 1]
        shown = token[:40].decode(errors="backslashreplace") + ("…" if len(token) > 40 else "")
        return InputError(f"token {self._position} is `{shown}`, where {due} is due")


def _scalar(kind: str, token: bytes) -> Value:
    """The token's value, or None if it is not of this kind."""
    if kind in INTEGER_LIMITS:
        match = _INTEGER.fullmatch(token)
        number = int(match[1] + match[2]) if match else None
        fits = number is not None and -INTEGER_LIMITS[kind] <= number < INTEGER_LIMITS[kind]
        return number if fits else None
    if kind == "float":
        return as_float(token)
    if kind == "bool":
        return {b"true": True, b"false": False}.get(token)
    text = _string(token)
    if kind == "char" and text is not None and (len(text) != 1 or not text.isascii()):
        return None
    return text


def as_float(token: bytes) -> float | None:
    """Finite decimals only: float() alone would take nan, inf and 1_0."""
    return float(token) if _FLOAT.fullmatch(token) and math.isfinite(float(token)) else None


def _string(token: bytes) -> str | None:
    if token.startswith(b'"'):
        if not _LITERAL.fullmatch(token):
            return None
        try:
            token = _ESCAPES.sub(lambda run: json.loads(b'"%s"' % run[0]).encode(), token[1:-1])
        except UnicodeEncodeError:
            return None
    return token.decode(errors="surrogateescape")


def write_value(type_: Type | None, value: Value) -> str:
    """A list of scalars takes one line, and any deeper value one line for each item."""
    if type_ is None or value is None:
        return "null"
    type_ = type_.stored
    match type_.kind:
        case "bool":
            return "true" if value else "false"
        case "char" | "string":
            return value if _BARE.fullmatch(value) else json.dumps(value).replace(" ", "\\u0020")
        case "int" | "long" | "float":
            return repr(value)
        case "TreeNode":
            return " ".join([str(len(value)), *(write_value(INT, item) for item in value)])
        case "grid":
            rows = [" ".join([write_value(type_.item, cell) for cell in row]) for row in value]
            return "\n".join([f"{len(value)} {len(value[0]) if value else 0}", *rows])
    gap = " " if type_.item.kind in SCALARS else "\n"
    items = [write_value(type_.item, item).replace("\n", " ") for item in value]
    return gap.join([str(len(value)), *items])


def read_input(signature: Signature, text: bytes) -> Input:
    reader = Reader(text)
    if signature.call == "object":
        values = []
        for _ in range(reader.read(INT)):
            method = signature.method(reader.read(_STRING))
            values.append([method.name, *(reader.read(each.type) for each in method.parameters)])
    else:
        values = [reader.read(each.type) for each in signature.parameters]
    reader.finish()
    return values


def write_input(signature: Signature, values: Input) -> bytes:
    if signature.call == "object":
        lines = [str(len(values))]
        for name, *arguments in values:
            pairs = zip(signature.method(name).parameters, arguments, strict=True)
            words = [name, *(write_value(each.type, value) for each, value in pairs)]
            lines.append(" ".join(words).replace("\n", " "))
    else:
        pairs = zip(signature.parameters, values, strict=True)
        lines = [write_value(each.type, value) for each, value in pairs]
    return _lines(lines)


def read_output(signature: Signature, values: Input, text: bytes) -> Value:
    reader = Reader(text)
    result = reader.result(signature, values)
    reader.finish()
    return result


def write_output(signature: Signature, values: Input, result: Value) -> bytes:
    if signature.call == "object":
        return _lines(list(map(write_value, result_types(signature, values), result)))
    return _lines([write_value(signature.result, result)])


def _lines(lines: list[str]) -> bytes:
    return ("\n".join(lines) + "\n").encode()
