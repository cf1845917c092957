"""Checks an input against its bounds, and notes which of their ends it reaches."""

from collections.abc import Mapping
from itertools import pairwise

from judge.messages.errors import InputError
from judge.model.bounds import (
    PAIRS,
    UNBOUNDED,
    Bounds,
    Scope,
    alphabet,
    evaluate,
    item_path,
    item_type,
    walk,
)
from judge.model.notation import show_value
from judge.model.signature import Method, Signature, Type
from judge.model.values import Input, Value, in_order

# A path, a key of Bounds, and 0 for the low end or 1 for the high one.
Reach = tuple[str, str, int]
MEASURES = {
    "range": "{}",
    "length": "the length of {}",
    "rows": "the number of rows in {}",
    "columns": "the number of columns in {}",
}


def all_ends(signature: Signature, table: Mapping[str, Bounds]) -> set[Reach]:
    levels = [(path, bounds) for path, _, bounds in walk(signature, table)]
    if signature.call == "object":
        levels.append(("calls", table["calls"]))
    keyed = [(path, key) for path, bounds in levels for key in PAIRS if getattr(bounds, key)]
    return {(path, key, end) for path, key in keyed for end in (0, 1)}


def validate(signature: Signature, table: Mapping[str, Bounds], values: Input) -> set[Reach]:
    """The ends that the input reaches. Raises InputError if it breaks a bound."""
    validator = _Validator(table)
    if signature.call != "object":
        validator.check_call(signature.methods[0], [values])
        return validator.reached
    names = [call[0] for call in values]
    if names[:1] != [signature.owner] or signature.owner in names[1:]:
        raise InputError(f"the first call, and no other, must be {signature.owner}")
    validator.measure("calls", table["calls"], "length", [len(values) - 1], {})
    for method in signature.methods:
        validator.check_call(method, [call[1:] for call in values if call[0] == method.name])
    return validator.reached


class _Validator:
    """Takes all the values under one path together, so that long lists cost little."""

    def __init__(self, table: Mapping[str, Bounds]) -> None:
        self._table = table
        self.reached: set[Reach] = set()

    def check_call(self, method: Method, calls: list[Input]) -> None:
        for arguments in calls:
            scope: dict[str, Value] = {}
            for each, value in zip(method.parameters, arguments, strict=True):
                bounds = self._table.get(each.name, UNBOUNDED)
                self._check(each.name, each.type, bounds, [value], scope)
                scope[each.name] = value

    def measure(
        self, path: str, bounds: Bounds, key: str, found: list[Value], scope: Scope
    ) -> None:
        if not found or getattr(bounds, key) is None:
            return
        low, high = ends = bounds.ends(key, scope)
        for end, extreme in enumerate((min(found), max(found))):
            if not low <= extreme <= high:
                what = MEASURES[key].format(path)
                raise InputError(f"{what} is {extreme}, but must be from {low} to {high}")
            if extreme == ends[end]:
                self.reached.add((path, key, end))

    def _check(
        self, path: str, type_: Type, bounds: Bounds, values: list[Value], scope: Scope
    ) -> None:
        if type_.target:
            _check_reference(path, type_, values[0], scope[type_.target])
            return
        if type_.kind == "TreeNode":
            values = [[tree[position] for position in in_order(tree)] for tree in values]
        self.measure(path, bounds, "range", values, scope)
        if bounds.length:
            self.measure(path, bounds, "length", list(map(len, values)), scope)
        if bounds.chars and (strays := set("".join(values)) - set(alphabet(bounds.chars))):
            allowed = show_value(bounds.chars)
            raise InputError(f"{path} holds {show_value(min(strays))}, which is not in {allowed}")
        for value in values:
            if type_.kind == "grid":
                self.measure(path, bounds, "rows", [len(value)], scope)
                widths = [len(row) for row in value[:1]]
                self.measure(path, bounds, "columns", widths, {**scope, "rows": len(value)})
            elif type_.kind == "GraphNode":
                _check_graph(path, value)
            elif isinstance(value, list):
                _check_list(path, bounds, value, scope)
        if inner := item_type(type_):
            items = [item for value in values for item in value]
            if type_.kind == "grid":
                items = [cell for row in items for cell in row]
            self._check(item_path(type_, path), inner, bounds.inner, items, scope)


def _check_list(path: str, bounds: Bounds, items: list[Value], scope: Scope) -> None:
    if bounds.distinct and len(set(map(repr, items))) < len(items):
        raise InputError(f"the values in {path} must be distinct")
    if bounds.sorted and any(first > second for first, second in pairwise(items)):
        raise InputError(f"{path} must be sorted")
    if bounds.total is not None:
        total = sum(len(item) - (item.count(None) if type(item) is list else 0) for item in items)
        if total > (most := evaluate(bounds.total, scope)):
            raise InputError(f"the lengths in {path} add up to {total}, which is over {most}")


def _check_reference(path: str, type_: Type, value: int, target: list[Value]) -> None:
    if type_.kind == "cycle" and not -1 <= value < len(target):
        raise InputError(f"{path} is {value}, but must be -1 or an index into {type_.target}")
    if type_.kind == "node" and target.count(value) != 1:
        raise InputError(f"{path} is {value}, which must be in {type_.target} exactly once")


def _check_graph(path: str, graph: list[list[int]]) -> None:
    edges = [(node, other) for node, others in enumerate(graph, 1) for other in others]
    known = set(edges)
    if len(known) < len(edges) or any(a == b or (b, a) not in known for a, b in edges):
        raise InputError(f"{path} must list each edge once at both its ends, and have no loop")
    reached = [1] if graph else []
    seen = set(reached)
    for node in reached:
        reached += [other for other in graph[node - 1] if other not in seen]
        seen.update(graph[node - 1])
    if len(reached) < len(graph):
        raise InputError(f"{path} must be connected")
