"""Values as Python holds them, and the check that one has its type.

A scalar is itself; a list, grid or node type is nested lists, as in LeetCode's notation.
An input is the list of arguments. An object's input is its calls, each [name, *arguments],
and its output is the list of their results.
"""

from __future__ import annotations

from typing import Any

from judge.messages.errors import InputError
from judge.messages.message import Message, Text, message
from judge.values.signature import Signature
from judge.values.types import Grid, ListOf, Scalar, Structure, Type, stored, unreachable

# The signature, which is data, decides a value's type, so no static type can.
Value = Any
Input = list[Value]


def kind_of(type_: Type) -> Message:
    """What a value of this type is, as an error says it."""
    plain = stored(type_)
    return message(f"kind.{plain.name.lower() if isinstance(plain, Scalar) else 'list'}")


def result_types(signature: Signature, calls: Input) -> list[Type | None]:
    """The type of each call's result on an object."""
    returns = {method.name: method.returns for method in signature.methods}
    return [returns[call[0]] for call in calls]


def length_of(value: str | list[Value]) -> int:
    """A tree's gaps do not count."""
    return len(value) - (0 if isinstance(value, str) else value.count(None))


def conform(type_: Type, value: Value, name: Text, indices: tuple[int, ...] = ()) -> Value:
    """The value in its canonical form, or an error that says which part has the wrong type."""
    plain = stored(type_)
    if not (fits(plain, value) if isinstance(plain, Scalar) else isinstance(value, list)):
        raise InputError("value.wrong_type", path=path_of(name, indices), kind=kind_of(plain))
    if isinstance(plain, Scalar):
        return float(value) if plain is Scalar.FLOAT else value
    inner = row_type(plain)
    items = [conform(inner, item, name, (*indices, index)) for index, item in enumerate(value)]
    if isinstance(plain, Grid) and len({len(row) for row in items}) > 1:
        raise InputError("value.ragged", path=path_of(name, indices))
    return trim_tree(items) if plain is Structure.TREE_NODE else items


def path_of(name: Text, indices: tuple[int, ...]) -> Message:
    return message("joined", parts=[name, *(f"[{index}]" for index in indices)])


def row_type(container: ListOf | Grid | Structure) -> Type:
    """The type of each item of the Python list that holds a stored container."""
    if isinstance(container, Structure):
        return Scalar.INT_OR_NULL
    return ListOf(container.item) if isinstance(container, Grid) else container.item


def fits(scalar: Scalar, value: Value) -> bool:
    if scalar is Scalar.INT or scalar is Scalar.LONG:
        limit = 2**31 if scalar is Scalar.INT else 2**63
        return type(value) is int and -limit <= value < limit
    if scalar is Scalar.INT_OR_NULL:
        return value is None or fits(Scalar.INT, value)
    if scalar is Scalar.FLOAT:
        return type(value) in (int, float) and abs(value) < 2**1023
    if scalar is Scalar.BOOL:
        return isinstance(value, bool)
    if scalar is Scalar.CHAR:
        return isinstance(value, str) and len(value) == 1 and value.isascii()
    if scalar is Scalar.STRING:
        return isinstance(value, str) and not any("\ud800" <= c <= "\udfff" for c in value)
    return unreachable(scalar)


def trim_tree(order: list[int | None]) -> list[int | None]:
    """A level order without its final gaps."""
    places, end = 1, 0
    for index, value in enumerate(order):
        if value is not None:
            if places <= 0:
                raise InputError("value.orphan", value=value)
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
