"""A problem's typed signature, and the one-string form that problem.toml gives it."""

import re
from typing import Literal

from msgspec import Struct, structs

from judge.messages.errors import InputError
from judge.messages.message import suggestion

SCALARS = ("int", "long", "float", "bool", "char", "string")
CONTAINERS = ("array", "list", "grid")
NODES = ("ListNode", "TreeNode", "GraphNode")
MAX_DEPTH = 8
_NAME = r"[A-Za-z][A-Za-z0-9_]*"


class Type(Struct, frozen=True):
    kind: str
    # What a container holds; for node<…> and cycle<…>, the type of the argument `target`.
    of: "Type | None" = None
    target: str = ""
    copy: bool = False

    @property
    def item(self) -> "Type":
        assert self.of is not None, f"{self.kind} holds nothing"
        return self.of

    @property
    def stored(self) -> "Type":
        """The plain type that is written the same way in test data."""
        return _STORED.get(self.kind, self)

    def parts(self) -> list["Type"]:
        """The types inside this one, innermost first, and then itself."""
        return [*(self.of.parts() if self.of else ()), self]

    def __str__(self) -> str:
        inner = self.target or self.of
        text = f"{self.kind}<{inner}>" if inner else self.kind
        return f"copy<{text}>" if self.copy else text


INT = Type("int")
_STORED = {
    "ListNode": Type("list", INT),
    "GraphNode": Type("list", Type("list", INT)),
    "node": INT,
    "cycle": INT,
}


class Parameter(Struct, frozen=True):
    name: str
    type: Type


class Method(Struct, frozen=True):
    name: str
    parameters: tuple[Parameter, ...]
    returns: Type | None

    @property
    def passed(self) -> tuple[Parameter, ...]:
        """The parameters that the function receives."""
        return tuple(each for each in self.parameters if each.type.kind != "cycle")

    def __str__(self) -> str:
        parameters = ", ".join(f"{each.name}: {each.type}" for each in self.parameters)
        return f"{self.name}({parameters})" + (f" -> {self.returns}" if self.returns else "")


class Signature(Struct, frozen=True):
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
        """The type of the output. An object has one for each call instead."""
        return self.methods[-1].returns or self.parameters[0].type

    @property
    def results(self) -> list[Type]:
        """Every type that an output can hold."""
        if self.call == "object":
            return [method.returns for method in self.methods if method.returns]
        return [self.result]

    @property
    def kinds(self) -> frozenset[str]:
        types = [each.type for method in self.methods for each in method.parameters]
        types += [method.returns for method in self.methods if method.returns]
        return frozenset(part.kind for each in types for part in each.parts())

    @property
    def has_program_style(self) -> bool:
        return self.call == "object" or not (self.call == "round_trip" or self.result.copy)

    def method(self, name: object) -> Method:
        for method in self.methods:
            if method.name == name:
                return method
        known = [method.name for method in self.methods]
        raise InputError(f'{self.owner} has no method "{name}".{suggestion(str(name), known)}')

    def __str__(self) -> str:
        return "\n".join(map(str, self.methods))


def parse_signature(text: str) -> Signature:
    methods = tuple(_method(part) for part in re.split(r"[;\n]", text) if part.strip())
    if not methods:
        raise InputError("the signature is empty")
    if len({method.name for method in methods}) < len(methods):
        raise InputError("two methods have one name")
    first = methods[0]
    if first.name[0].isupper():
        if first.returns or len(methods) < 2:
            raise InputError("an object needs a constructor with no result, then its methods")
        return Signature("object", methods)
    if len(methods) > 1:
        return _round_trip(methods)
    if not first.parameters:
        raise InputError(f"{first.name} needs at least one parameter")
    if not first.returns and first.parameters[0].type.kind not in CONTAINERS + NODES:
        raise InputError(f'{first.name} needs "-> TYPE", or a first argument to change in place')
    return Signature("value" if first.returns else "in_place", methods)


def _round_trip(methods: tuple[Method, ...]) -> Signature:
    takes = [[each.type for each in method.parameters] for method in methods]
    if len(methods) != 2 or takes != [[methods[1].returns], [methods[0].returns]]:
        raise InputError(
            "a round trip is two methods, each taking what the other returns; "
            "an object starts with its capitalised constructor"
        )
    return Signature("round_trip", methods)


def _method(text: str) -> Method:
    match = re.fullmatch(rf"({_NAME})\s*\(([^()]*)\)\s*(?:->(.+))?", text.strip())
    if not match:
        raise InputError(f'"{text.strip()}" is not of the form name(parameter: type) -> type')
    earlier: dict[str, Type] = {}
    for part in match[2].split(",") if match[2].strip() else ():
        name, colon, spelling = (piece.strip() for piece in part.partition(":"))
        if not colon or not re.fullmatch(_NAME, name):
            raise InputError(f'"{part.strip()}" is not of the form parameter: type')
        if name in earlier:
            raise InputError(f'two parameters are named "{name}"')
        earlier[name] = _outer_type(spelling, earlier, ("node", "cycle"))
    returns = _outer_type(match[3], earlier, ("node", "copy")) if match[3] else None
    return Method(match[1], tuple(Parameter(*each) for each in earlier.items()), returns)


def _outer_type(text: str, earlier: dict[str, Type], special: tuple[str, ...]) -> Type:
    text = "".join(text.split())
    if text.count("<") > MAX_DEPTH:
        raise InputError(f"a type nests more than {MAX_DEPTH} deep")
    kind, _, inner = text.removesuffix(">").partition("<")
    if kind not in special or not text.endswith(">"):
        return _plain_type(text)
    if kind == "copy":
        if inner not in NODES:
            raise InputError(f"{text}: only a node type can be copied")
        return structs.replace(Type(inner), copy=True)
    allowed = ("ListNode",) if kind == "cycle" else ("ListNode", "TreeNode")
    if inner not in earlier or earlier[inner].kind not in allowed:
        raise InputError(f'{text}: "{inner}" must be an earlier {" or ".join(allowed)}')
    return Type(kind, earlier[inner], inner)


def _plain_type(text: str) -> Type:
    if text in SCALARS + NODES:
        return Type(text)
    kind, bracket, inner = text.partition("<")
    if kind in CONTAINERS and bracket and inner.endswith(">"):
        return Type(kind, _plain_type(inner[:-1]))
    raise InputError(f'"{text}" is not a type here.{suggestion(text, SCALARS + NODES)}')
