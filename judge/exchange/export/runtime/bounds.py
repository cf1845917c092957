"""Accepts an input that is within its bounds and is spelt exactly as the judge writes it.

Runs on Python 3.8 and on PyPy. A rule is a type's kind with its bounds.
"""

from __future__ import annotations

import json
import math
import re
import sys
from typing import Any

LIMITS = {"int": 2**31, "long": 2**63}
SCALARS = ("int", "long", "float", "bool", "char", "string")
INT = {"kind": "int"}
BARE = re.compile(r"[!#-\[\]-~]+")


def require(condition: object, reason: str) -> None:
    if not condition:
        raise ValueError(reason)


def size(value: Any) -> int:
    """A tree's gaps do not count."""
    return len(value) - (value.count(None) if isinstance(value, list) else 0)


def spelling(value: Any) -> str:
    if isinstance(value, str) and BARE.fullmatch(value):
        return value
    return json.dumps(value).replace(" ", "\\u0020")


def scalar(kind: str, token: str) -> Any:
    if kind in LIMITS:
        require(len(token) <= 20 and -LIMITS[kind] <= int(token) < LIMITS[kind], "too large")
        return int(token)
    if kind == "float":
        require(math.isfinite(float(token)), "not a finite number")
        return float(token)
    if kind == "bool":
        return token == "true"
    text = json.loads(token) if token.startswith('"') else token
    require(kind == "string" or (len(text) == 1 and text.isascii()), "not one ASCII character")
    return text.encode().decode()


def in_order(tree: list[Any]) -> list[int]:
    """The values of a level order, from the leftmost to the rightmost."""
    nodes = [place for place, value in enumerate(tree) if value is not None]
    require(not tree or tree[-1] is not None, "a tree ends with a gap")
    require(all(place <= 2 * rank for rank, place in enumerate(nodes)), "a node has no parent")
    left = {place: 2 * rank + 1 for rank, place in enumerate(nodes)}
    pending: list[int] = []
    values, place = [], 0
    while place in left or pending:
        while place in left:
            pending.append(place)
            place = left[place]
        values.append(tree[pending[-1]])
        place = left[pending.pop()] + 1
    return values


def check_graph(graph: list[list[int]]) -> None:
    edges = [(node, other) for node, others in enumerate(graph, 1) for other in others]
    known = set(edges)
    require(len(known) == len(edges), "an edge is repeated")
    require(all(a != b and (b, a) in known for a, b in edges), "a loop, or an edge with one end")
    reached = [1] if graph else []
    seen = set(reached)
    for node in reached:
        reached += [other for other in graph[node - 1] if other not in seen]
        seen.update(graph[node - 1])
    require(len(reached) == len(graph), "the graph is not connected")


class Validator:
    def __init__(self, text: str) -> None:
        pieces = re.split(r"([ \n])", text)
        self.tokens, self.gaps = pieces[::2], ["\n", *pieces[1::2]]
        self.position = 0
        # The arguments so far, which a bound may use, and the one being read.
        self.scope: dict[str, Any] = {}
        self.name = "the input"
        self.ends: dict[str, int] = {}

    def take(self, gap: str) -> str:
        require(self.position < len(self.tokens) - 1, "the input ends early")
        self.skip(gap)
        require(self.tokens[self.position - 1], "there is too much whitespace")
        return str(self.tokens[self.position - 1])

    def skip(self, gap: str) -> None:
        require(self.gaps[self.position : self.position + 1] == [gap], "the whitespace is wrong")
        self.position += 1

    def finish(self) -> None:
        self.skip("\n")
        require(self.tokens[self.position - 1 :] == [""], "the input goes on past its end")

    def evaluate(self, end: Any) -> int:
        if isinstance(end, int):
            return end
        if end not in self.ends:
            expression = end.strip().replace("^", "**").replace("/", "//")
            self.ends[end] = eval(expression, {"__builtins__": {}, "len": size}, self.scope)
        return self.ends[end]

    def within(self, rule: Any, key: str, found: Any) -> None:
        if rule.get(key):
            low, high = map(self.evaluate, rule[key])
            if not low <= found <= high:
                raise ValueError(f"{found} is outside the {key} from {low} to {high}")

    def count(self, gap: str) -> int:
        number: int = self.value(INT, gap, " ")
        require(number >= 0, "a length is negative")
        return number

    def value(self, rule: Any, gap: str, inner: str) -> Any:
        """`gap` comes before the value, and `inner` before each row or list inside it."""
        kind = rule["kind"]
        if kind in SCALARS:
            token = self.take(gap)
            value = scalar(kind, token)
            require(spelling(value) == token, "a value is not in its one spelling")
            self.within(rule, "range", value)
            if kind in ("char", "string"):
                self.within(rule, "length", len(value))
                require(not value.strip(rule.get("chars", value)), "a character is not allowed")
            return value
        if kind in ("node", "cycle"):
            value, target = self.value(INT, gap, inner), self.scope[rule["target"]]
            fits = target.count(value) == 1 if kind == "node" else -1 <= value < len(target)
            require(fits, "it names no single node")
            return value
        return self.grid(rule, gap, inner) if kind == "grid" else self.series(rule, gap, inner)

    def grid(self, rule: Any, gap: str, inner: str) -> list[Any]:
        rows, columns = self.count(gap), self.count(" ")
        self.within(rule, "rows", rows)
        require(rows or not columns, "a grid with no rows has columns")
        if rows:
            outer = self.scope, self.ends
            self.scope, self.ends = {**self.scope, "rows": rows}, {}
            self.within(rule, "columns", columns)
            self.scope, self.ends = outer
        grid = []
        for _ in range(rows):
            if not columns:
                self.skip(inner)
                require(not self.tokens[self.position - 1], "an empty row holds something")
            gaps = (" " if column else inner for column in range(columns))
            grid.append([self.value(rule["items"], each, inner) for each in gaps])
        return grid

    def series(self, rule: Any, gap: str, inner: str) -> list[Any]:
        kind = rule["kind"]
        item = {"kind": "list", "items": INT} if kind == "GraphNode" else rule["items"]
        between = " " if item["kind"] in SCALARS else inner
        value: list[Any] = []
        for _ in range(self.count(gap)):
            if kind == "TreeNode" and self.tokens[self.position] == "null":
                self.take(" ")
                value.append(None)
            else:
                value.append(self.value(item, between, " "))
        items = in_order(value) if kind == "TreeNode" else value
        self.within(rule, "length", len(items))
        if kind == "GraphNode":
            check_graph(value)
        if "distinct" in rule:
            require(len(set(map(repr, items))) == len(items), "two values are equal")
        if "sorted" in rule:
            require(items == sorted(items), "the values are not sorted")
        if "total" in rule:
            require(sum(map(size, items)) <= self.evaluate(rule["total"]), "the total is too large")
        return value

    def arguments(self, parameters: Any, gap: str) -> None:
        self.scope, self.ends = {}, {}
        for name, rule in parameters:
            self.name = name
            self.scope[name] = self.value(rule, gap, gap)

    def input(self, methods: dict[str, Any], calls: Any) -> None:
        first = next(iter(methods))
        if calls is None:
            self.arguments(methods[first], "\n")
        else:
            count = self.count("\n")
            self.within({"length": calls}, "length", count - 1)
            for made in range(count):
                name = self.take("\n")
                require(name in methods and (name == first) == (made == 0), "a call is misplaced")
                self.arguments(methods[name], " ")
        self.finish()


def main(methods: dict[str, Any], calls: Any) -> None:
    """`calls` bounds the number of calls on an object, and is None for a function."""
    validator = Validator(sys.stdin.buffer.read().decode("ascii", "replace"))
    try:
        validator.input(methods, calls)
    except (ValueError, ArithmeticError) as error:
        sys.stderr.write(
            f"{validator.name}, near token {validator.position}: {str(error)[:200]!a}\n"
        )
        sys.exit(43)
    sys.exit(42)
