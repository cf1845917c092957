"""The bounds on a problem's parameters, and the expressions at their ends."""

import ast
import re
from collections.abc import Iterator, Mapping
from functools import cache

from msgspec import Struct

from judge.messages.errors import InputError
from judge.model.signature import INT, Signature, Type
from judge.model.values import Value

End = int | str
Pair = tuple[End, End]
# The arguments so far, which an expression may use.
Scope = Mapping[str, Value]
PAIRS = ("range", "length", "rows", "columns")


class Bounds(Struct, frozen=True, forbid_unknown_fields=True):
    range: Pair | None = None
    length: Pair | None = None
    rows: Pair | None = None
    columns: Pair | None = None
    chars: str | None = None
    items: "Bounds | None" = None
    distinct: bool = False
    sorted: bool = False
    total: End | None = None

    @property
    def inner(self) -> "Bounds":
        return self.items or UNBOUNDED

    def ends(self, key: str, scope: Scope) -> tuple[int, int]:
        low, high = getattr(self, key)
        return evaluate(low, scope), evaluate(high, scope)


UNBOUNDED = Bounds()


def item_type(type_: Type) -> Type | None:
    """What the key `items` bounds."""
    if type_.kind in ("ListNode", "TreeNode"):
        return INT
    return None if type_.target else type_.of


def item_path(type_: Type, path: str) -> str:
    """How statements and errors name any one item of `path`."""
    if type_.kind in ("ListNode", "TreeNode"):
        return f"{path}.val"
    for _ in range(2 if type_.kind == "grid" else 1):
        path += f"[{chr(ord('i') + path.count('['))}]"
    return path


def walk(signature: Signature, table: Mapping[str, Bounds]) -> Iterator[tuple[str, Type, Bounds]]:
    """Each bounded parameter and, after it, each level of its items, with their paths."""
    types = {each.name: each.type for method in signature.methods for each in method.parameters}
    if signature.call == "round_trip":
        types = {signature.parameters[0].name: signature.parameters[0].type}
    for path, outer in types.items():
        type_: Type | None = outer
        bounds = table.get(path, UNBOUNDED)
        while type_:
            yield path, type_, bounds
            path, type_, bounds = item_path(type_, path), item_type(type_), bounds.inner


@cache
def alphabet(chars: str) -> str:
    def expand(span: re.Match[str]) -> str:
        if span[1] > span[2]:
            raise InputError(f'the range "{span[0]}" runs backwards')
        return "".join(map(chr, range(ord(span[1]), ord(span[2]) + 1)))

    return "".join(sorted(set(re.sub(r"(?s)(.)-(.)", expand, chars))))


def evaluate(end: End, scope: Scope) -> int:
    return end if isinstance(end, int) else _value(_parse(end), scope)


def names_in(end: End) -> set[str]:
    nodes = () if isinstance(end, int) else ast.walk(_parse(end))
    return {node.id for node in nodes if isinstance(node, ast.Name)} - {"len"}


@cache
def _parse(text: str) -> ast.expr:
    if len(text) > 200:
        raise InputError("an expression is longer than 200 characters")
    try:
        return ast.parse(text.strip().replace("^", "**"), mode="eval").body
    except (SyntaxError, ValueError):
        raise InputError(f'"{text}" is not an expression') from None


def _value(node: ast.expr, scope: Scope) -> int:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id=name) if isinstance(scope.get(name), int):
            return int(scope[name])
        case ast.Call(func=ast.Name(id="len"), args=[ast.Name(id=name)]) if isinstance(
            scope.get(name), list | str
        ):
            return len(scope[name]) - (
                0 if isinstance(scope[name], str) else scope[name].count(None)
            )
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand, scope)
        case ast.BinOp(left=left, op=operator, right=right):
            first, second = _value(left, scope), _value(right, scope)
            match operator:
                case ast.Add():
                    return first + second
                case ast.Sub():
                    return first - second
                case ast.Mult():
                    return first * second
                case ast.Div() if second != 0:
                    return first // second
                case ast.Pow() if 0 <= second <= 64 and abs(first) <= 2**64:
                    return int(first**second)
    raise InputError(f"cannot evaluate `{ast.unparse(node).replace('**', '^')}`")
