"""Values as Python holds them, and the check that one has its type.

A scalar is itself; a list, grid or node type is nested lists, as in LeetCode's notation.
An input is the list of arguments. An object's input is its calls, each [name, *arguments],
and its output is the list of their results.
"""

import math
from typing import Any

from judge.messages.errors import InputError
from judge.model.signature import INT, Signature, Type

# The signature, which is data, decides a value's type, so no static type can.
Value = Any
Input = list[Value]

INTEGER_LIMITS = {"int": 2**31, "long": 2**63}
_WANTED = {
    "int": "a 32-bit integer",
    "long": "a 64-bit integer",
    "float": "a finite number",
    "bool": "true or false",
    "char": "one ASCII character",
    "string": "a string",
}


def wanted(type_: Type) -> str:
    return _WANTED.get(type_.stored.kind, "a list")


def result_types(signature: Signature, calls: Input) -> list[Type | None]:
    """The type of each call's result on an object."""
    returns = {method.name: method.returns for method in signature.methods}
    return [returns[call[0]] for call in calls]


def conform(type_: Type, value: Value, path: str) -> Value:
    """The value in its canonical form, or an error that says which part has the wrong type."""
    type_ = type_.stored
    if not _fits(type_.kind, value):
        raise InputError(f"{path} must be {wanted(type_)}")
    if type_.kind == "float":
        return float(value)
    if not isinstance(value, list):
        return value
    if type_.kind == "TreeNode":
        order = [
            item if item is None else conform(INT, item, f"a node of {path}") for item in value
        ]
        return trim_tree(order)
    inner = Type("list", type_.item) if type_.kind == "grid" else type_.item
    items = [conform(inner, item, f"{path}[{index}]") for index, item in enumerate(value)]
    if type_.kind == "grid" and len({len(row) for row in items}) > 1:
        raise InputError(f"the rows of {path} must have one length")
    return items


def _fits(kind: str, value: Value) -> bool:
    match kind:
        case "int" | "long":
            return type(value) is int and -INTEGER_LIMITS[kind] <= value < INTEGER_LIMITS[kind]
        case "float":
            return type(value) in (int, float) and abs(value) < 2**1023 and not math.isnan(value)
        case "bool":
            return isinstance(value, bool)
        case "char":
            return isinstance(value, str) and len(value) == 1 and value.isascii()
        case "string":
            return isinstance(value, str) and not any("\ud800" <= c <= "\udfff" for c in value)
    return isinstance(value, list)


def trim_tree(order: list[int | None]) -> list[int | None]:
    """A level order without its final gaps."""
    places, end = 1, 0
    for index, value in enumerate(order):
        if value is not None:
            if places <= 0:
                raise InputError(f"the tree's node {value} has no parent")
            places, end = places + 2, index + 1
        places -= 1
    return order[:end]


def tree_children(order: list[int | None]) -> dict[int, tuple[int | None, int | None]]:
    """For the position of each node in a level order, the positions of its children."""
    nodes = [index for index, value in enumerate(order) if value is not None]

    def child(index: int) -> int | None:
        return index if index < len(order) and order[index] is not None else None

    return {node: (child(2 * rank + 1), child(2 * rank + 2)) for rank, node in enumerate(nodes)}


def in_order(order: list[int | None]) -> list[int]:
    """The positions of a level order's nodes, from the leftmost to the rightmost."""
    children = tree_children(order)
    positions: list[int] = []
    pending: list[int] = []
    node = 0 if children else None
    while node is not None or pending:
        while node is not None:
            pending.append(node)
            node = children[node][0]
        positions.append(pending.pop())
        node = children[positions[-1]][1]
    return positions
