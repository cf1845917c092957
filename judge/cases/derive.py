"""Makes inputs from a signature and its bounds alone.

Locks hold the hashes of what this module makes, so a change to any draw is a change of format.
"""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from judge.cases.random import Random
from judge.messages.errors import InputError
from judge.model.bounds import UNBOUNDED, Bounds, Scope, alphabet, evaluate
from judge.model.signature import INT, Method, Signature, Type
from judge.model.values import Input, Value, trim_tree

Choice = Literal["low", "high", "any"]
# The sizes and the values of each boundary case.
BOUNDARIES: tuple[tuple[Choice, Choice], ...] = (
    ("low", "low"),
    ("low", "high"),
    ("high", "low"),
    ("high", "high"),
    ("high", "any"),
)
_EXHAUSTIVE = 100
# Where bounds multiply past this many items, inner lists are cut short.
_MOST_ITEMS = 10**6


def every_input(signature: Signature, table: Mapping[str, Bounds]) -> list[Input] | None:
    """All the inputs, if they are a few tuples of integers."""
    kinds = {each.type.kind for each in signature.parameters}
    if signature.call == "object" or not kinds <= {"int", "long"}:
        return None
    scopes: list[dict[str, int]] = [{}]
    for name in (each.name for each in signature.parameters):
        spans = [(scope, *table[name].ends("range", scope)) for scope in scopes]
        if sum(max(0, high - low + 1) for _, low, high in spans) > _EXHAUSTIVE:
            return None
        scopes = [{**scope, name: n} for scope, low, high in spans for n in range(low, high + 1)]
    return [list(scope.values()) for scope in scopes]


@dataclass(frozen=True)
class Maker:
    """Its inputs may still break a bound, such as `distinct` on strings: validate them."""

    random: Random
    sizes: Choice = "any"
    values: Choice = "any"
    # If set, sizes exceed their low end by at most this, and numbers stay this near to zero.
    small: int | None = None
    room: int = _MOST_ITEMS

    def input(self, signature: Signature, table: Mapping[str, Bounds]) -> Input:
        if signature.call != "object":
            return self._arguments(signature.methods[0], table)
        count = self._size(table["calls"], "length", {})
        methods = [self.random.pick(signature.methods[1:]) for _ in range(count)]
        each = replace(self, room=self.room // max(1, count))
        return [[m.name, *each._arguments(m, table)] for m in (signature.methods[0], *methods)]

    def _arguments(self, method: Method, table: Mapping[str, Bounds]) -> Input:
        scope: dict[str, Value] = {}
        for each in method.parameters:
            scope[each.name] = self._value(each.type, table.get(each.name, UNBOUNDED), scope)
        return list(scope.values())

    def _choose(self, choice: Choice, low: int, high: int) -> int:
        if low > high:
            raise InputError(f"the bounds {low} to {high} allow no value")
        return (
            self.random.between(low, high) if choice == "any" else low if choice == "low" else high
        )

    def _size(self, bounds: Bounds, key: str, scope: Scope) -> int:
        low, high = bounds.ends(key, scope)
        high = min(high, max(low, self.room), high if self.small is None else low + self.small)
        return self._choose(self.sizes, low, high)

    def _range(self, bounds: Bounds, scope: Scope, count: int = 1) -> tuple[int, int]:
        low, high = bounds.ends("range", scope)
        if self.small is None:
            return low, high
        centre, reach = min(max(0, low), high), self.small + count
        return max(low, centre - reach), min(high, centre + reach)

    def _text(self, bounds: Bounds, length: int) -> str:
        letters = alphabet(bounds.chars or "")
        last = min(len(letters) - 1, len(letters) if self.small is None else self.small)
        return "".join([letters[self._choose(self.values, 0, last)] for _ in range(length)])

    def _value(self, type_: Type, bounds: Bounds, scope: Scope) -> Value:
        match type_.kind:
            case "int" | "long":
                return self._choose(self.values, *self._range(bounds, scope))
            case "float":
                low, high = self._range(bounds, scope)
                return self._choose(self.values, 1000 * low, 1000 * high) / 1000
            case "bool":
                return bool(self._choose(self.values, 0, 1))
            case "char":
                return self._text(bounds, 1)
            case "cycle":
                return self._choose(self.values, -1, len(scope[type_.target]) - 1)
            case "node":
                present = [value for value in scope[type_.target] if value is not None]
                return present[self._choose("any", 0, len(present) - 1)]
            case "grid":
                rows = self._size(bounds, "rows", scope)
                columns = self._size(bounds, "columns", {**scope, "rows": rows})
                cells = self._items(type_.item, bounds, scope, rows * columns)
                return [cells[row * columns : (row + 1) * columns] for row in range(rows)]
        length = self._size(bounds, "length", scope)
        match type_.kind:
            case "string":
                return self._text(bounds, length)
            case "GraphNode":
                return self._graph(length)
            case "TreeNode":
                return self._tree(self._items(INT, bounds, scope, length))
        return self._items(type_.stored.item, bounds, scope, length)

    def _items(self, item: Type, bounds: Bounds, scope: Scope, count: int) -> list[Value]:
        if bounds.distinct and item.kind in ("int", "long"):
            low, high = self._range(bounds.inner, scope, count)
            count = min(count, high - low + 1)
            if self.values != "any":
                low, high = (
                    (low, low + count - 1) if self.values == "low" else (high - count + 1, high)
                )
            items: list[Value] = self.random.distinct(count, low, high)
        else:
            total = self.room if bounds.total is None else evaluate(bounds.total, scope)
            each = replace(self, room=min(total, self.room) // max(1, count))
            items = [each._value(item, bounds.inner, scope) for _ in range(count)]
            if bounds.distinct:
                items = list({repr(value): value for value in items}.values())
        return sorted(items) if bounds.sorted else items

    def _tree(self, in_order: list[int]) -> list[int | None]:
        """Low and high values give the two chains; any other, a random shape."""
        order: list[int | None] = []
        spans = deque([(0, len(in_order))])
        while spans:
            start, end = spans.popleft()
            if start == end:
                order.append(None)
                continue
            root = self._choose(self.values, start, end - 1)
            order.append(in_order[root])
            spans += (start, root), (root + 1, end)
        return trim_tree(order)

    def _graph(self, count: int) -> list[list[int]]:
        edges = {(self._choose(self.values, 0, node - 1), node) for node in range(1, count)}
        for _ in range(count if self.values == "any" and count > 1 else 0):
            first, second = sorted(self.random.distinct(2, 0, count - 1))
            edges.add((first, second))
        graph: list[list[int]] = [[] for _ in range(count)]
        for first, second in sorted(edges):
            graph[first].append(second + 1)
            graph[second].append(first + 1)
        return graph
