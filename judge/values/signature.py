"""A problem's typed signature, and the one-string form that problem.toml gives it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from judge.messages.errors import InputError
from judge.messages.message import suggestion
from judge.values.types import Copy, IndexOf, Link, Scalar, Structure, Type, parse_type, parts

_NAME = r"[A-Za-z][A-Za-z0-9_]*"


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type


@dataclass(frozen=True)
class Method:
    name: str
    parameters: tuple[Parameter, ...]
    returns: Type | None

    @property
    def passed(self) -> tuple[Parameter, ...]:
        """The parameters that the function receives."""
        return tuple(p for p in self.parameters if not isinstance(p.type, Link) or p.type.is_passed)

    def __str__(self) -> str:
        parameters = ", ".join(f"{each.name}: {each.type}" for each in self.parameters)
        return f"{self.name}({parameters})" + (f" -> {self.returns}" if self.returns else "")


@dataclass(frozen=True)
class Signature:
    call: Literal["value", "in_place", "object", "round_trip"]
    methods: tuple[Method, ...]

    @property
    def owner(self) -> str:
        """The class that a function-style submission defines."""
        if self.call == "object":
            return self.methods[0].name
        return "Codec" if self.call == "round_trip" else "Solution"

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return self.methods[0].parameters

    @property
    def result(self) -> Type:
        """The type of the output. An object has one for each call, and this is only the last."""
        if self.call == "object":
            return self.results[-1] if self.results else Scalar.INT_OR_NULL
        return self.methods[-1].returns or self.parameters[0].type

    @property
    def results(self) -> list[Type]:
        """Every type that an output can hold."""
        if self.call == "object":
            return [method.returns for method in self.methods if method.returns]
        return [self.result]

    @property
    def types(self) -> frozenset[Type]:
        """Every type that it uses, at any depth."""
        outer = [each.type for method in self.methods for each in method.parameters]
        outer += [method.returns for method in self.methods if method.returns]
        return frozenset(part for each in outer for part in parts(each))

    @property
    def gives_floats(self) -> bool:
        return any(Scalar.FLOAT in parts(each) for each in self.results)

    @property
    def has_program_style(self) -> bool:
        """A program has no nodes of its own to show, so for some it would only echo its input."""
        if any(each is Structure.RANDOM_LIST_NODE or type(each) is IndexOf for each in self.types):
            return False
        if self.call == "object":
            return True
        return self.call != "round_trip" and not isinstance(self.result, Copy)

    def method(self, name: object) -> Method:
        for method in self.methods:
            if method.name == name:
                return method
        hint = suggestion(str(name), [method.name for method in self.methods])
        raise InputError("signature.no_method", owner=self.owner, name=name, hint=hint)

    def __str__(self) -> str:
        return "\n".join(map(str, self.methods))


def parse_signature(text: str) -> Signature:
    methods = tuple(_method(part) for part in re.split(r"[;\n]", text) if part.strip())
    if not methods:
        raise InputError("signature.empty")
    if len({method.name for method in methods}) < len(methods):
        raise InputError("signature.repeated_method")
    first = methods[0]
    if first.name[0].isupper():
        if first.returns or len(methods) < 2:
            raise InputError("signature.bad_object")
        return Signature("object", methods)
    if len(methods) > 1:
        takes = [[each.type for each in method.parameters] for method in methods]
        if takes != [[methods[1].returns], [methods[0].returns]]:
            raise InputError("signature.bad_round_trip")
        return Signature("round_trip", methods)
    if not first.parameters:
        raise InputError("signature.no_parameter", name=first.name)
    if not first.returns and isinstance(first.parameters[0].type, Scalar):
        raise InputError("signature.no_result", name=first.name)
    return Signature("value" if first.returns else "in_place", methods)


def _method(text: str) -> Method:
    match = re.fullmatch(rf"({_NAME})\s*\(([^()]*)\)\s*(?:->(.+))?", text.strip())
    if not match:
        raise InputError("signature.bad_method", text=text.strip())
    earlier: dict[str, Type] = {}
    # A comma inside <…> belongs to the type.
    for part in re.split(r",(?![^<:]*>)", match[2]) if match[2].strip() else ():
        name, colon, spelling = (piece.strip() for piece in part.partition(":"))
        if not colon or not re.fullmatch(_NAME, name):
            raise InputError("signature.bad_parameter", text=part.strip())
        if name in earlier:
            raise InputError("signature.repeated_parameter", name=name)
        earlier[name] = parse_type(spelling, "parameter", earlier)
    returns = parse_type(match[3], "result", earlier) if match[3] else None
    return Method(match[1], tuple(Parameter(*each) for each in earlier.items()), returns)
