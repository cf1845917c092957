"""Smaller versions of an input, by its types, the boldest first. They may break its bounds."""

from collections import deque
from collections.abc import Iterator, Mapping

from judge.model.bounds import UNBOUNDED, Bounds, alphabet
from judge.model.signature import INT, Method, Signature, Type
from judge.model.values import Input, Value, tree_children, trim_tree


def smaller_inputs(
    signature: Signature, table: Mapping[str, Bounds], values: Input
) -> Iterator[Input]:
    if signature.call != "object":
        yield from _arguments(signature.methods[0], table, values)
        return
    for start, end in _cuts(len(values) - 1):
        yield values[: start + 1] + values[end + 1 :]
    for index, (name, *arguments) in enumerate(values):
        for smaller in _arguments(signature.method(name), table, arguments):
            yield _with(values, index, [name, *smaller])


def _arguments(method: Method, table: Mapping[str, Bounds], values: Input) -> Iterator[Input]:
    """Takes turns among the arguments, so that one long list cannot use up the budget."""

    def changing(index: int) -> Iterator[Input]:
        each = method.parameters[index]
        for smaller in _smaller(each.type, table.get(each.name, UNBOUNDED), values[index]):
            yield _with(values, index, smaller)

    turns = deque(
        [
            _in_step(method, values),
            _ranked_with_nodes(method, values),
            *map(changing, range(len(values))),
        ]
    )
    while turns:
        if (candidate := next(turns[0], None)) is None:
            turns.popleft()
        else:
            turns.rotate(-1)
            yield candidate


def _in_step(method: Method, values: Input) -> Iterator[Input]:
    """Cuts lists of one length at the same place, in case they must stay of one length."""
    kinds = [each.type.stored.kind for each in method.parameters]
    lists = [i for i, kind in enumerate(kinds) if kind in ("array", "list", "string")]
    if len(lists) > 1 and len({len(values[i]) for i in lists}) == 1:
        for start, end in _cuts(len(values[lists[0]])):
            yield [v[:start] + v[end:] if i in lists else v for i, v in enumerate(values)]


def _ranked_with_nodes(method: Method, values: Input) -> Iterator[Input]:
    """A node argument is written as its value, so it must change along with its structure."""
    named = {each.name: value for each, value in zip(method.parameters, values, strict=True)}
    nodes = [each for each in method.parameters if each.type.kind == "node"]
    if nodes and (ranks := _ranks(named[target := nodes[0].type.target])):
        named |= {
            each.name: ranks[named[each.name]] for each in nodes if each.type.target == target
        }
        yield list((named | {target: [ranks.get(n) for n in named[target]]}).values())


def _ranks(numbers: list[Value]) -> dict[Value, int]:
    """Small numbers that compare as these do. Nothing, if they would be no smaller."""
    ranks = {n: rank for rank, n in enumerate(sorted(set(numbers) - {None}), 1)}
    return ranks if sum(ranks.values()) < sum(map(abs, ranks)) else {}


def _with(items: list[Value], index: int, item: Value) -> list[Value]:
    return [*items[:index], item, *items[index + 1 :]]


def _cuts(length: int) -> Iterator[tuple[int, int]]:
    """Spans to remove: all, then halves, quarters and so on, each from the end."""
    size = length
    while size:
        for end in range(length, 0, -size):
            yield max(0, end - size), end
        size = (size + 1) // 2 if size > 1 else 0


def _smaller(type_: Type, bounds: Bounds, value: Value) -> Iterator[Value]:
    match type_.kind:
        case "int" | "long" | "node" | "cycle":
            step, sign = abs(value), 1 if value > 0 else -1
            yield from (n for n in (0, 1) if n < step)
            while step := step // 2:
                yield value - sign * step
        case "float":
            yield from (n for n in (0.0, float(int(value))) if n != value)
        case "bool":
            yield from [False] * value
        case "char":
            yield from (letter for letter in alphabet(bounds.chars or "")[:2] if letter < value)
        case "string":
            yield from (value[:start] + value[end:] for start, end in _cuts(len(value)))
            for letter in sorted(set(value), reverse=True):
                yield from (
                    value.replace(letter, low) for low in _smaller(Type("char"), bounds, letter)
                )
        case "TreeNode":
            yield from _smaller_trees(value)
        case "GraphNode":
            yield from _smaller_graphs(value)
        case "grid":
            yield from _smaller_grids(type_.item, bounds, value)
        case _:
            yield from (value[:start] + value[end:] for start, end in _cuts(len(value)))
            yield from _smaller_items(type_.stored.item, bounds, value)


def _smaller_items(item: Type, bounds: Bounds, items: list[Value]) -> Iterator[list[Value]]:
    if item.kind in ("int", "long") and (ranks := _ranks(items)):
        yield [ranks.get(n) for n in items]
    for index, value in enumerate(items):
        if value is not None:
            yield from (_with(items, index, each) for each in _smaller(item, bounds.inner, value))


def _smaller_grids(cell: Type, bounds: Bounds, grid: list[list[Value]]) -> Iterator[Value]:
    for start, end in _cuts(max(len(grid), len(grid[0]) if grid else 0)):
        shorter = grid[:start] + grid[end:]
        options = [[row[:start] + row[end:] for row in rows] for rows in (shorter, grid)]
        yield from (option for option in (*options, shorter) if option != grid)
    for index, row in enumerate(grid):
        yield from (_with(grid, index, each) for each in _smaller_items(cell, bounds, row))


def _smaller_trees(order: list[int | None]) -> Iterator[list[int | None]]:
    children = tree_children(order)

    def replaced(node: int, heir: int | None) -> list[int | None]:
        places: list[int | None] = [heir if node == 0 else 0]
        for place in places:
            places += (
                [heir if c == node else c for c in children[place]] if place is not None else []
            )
        return trim_tree([None if place is None else order[place] for place in places])

    # Cutting the level order short halves even a chain, which pruning does one node at a time.
    yield from (trim_tree(order[: len(order) >> n]) for n in (3, 1) if len(order) >> n)
    for node, pair in children.items():
        yield from (replaced(node, heir) for heir in dict.fromkeys((None, *pair)))
    yield from _smaller_items(INT, UNBOUNDED, order)


def _smaller_graphs(graph: list[list[int]]) -> Iterator[list[list[int]]]:
    for start, end in _cuts(len(graph)):
        kept = [node for node in range(1, len(graph) + 1) if not start < node <= end]
        number = {node: new for new, node in enumerate(kept, 1)}
        yield [[number[other] for other in graph[node - 1] if other in number] for node in kept]
    for node, others in enumerate(graph, 1):
        for edge in ({node, other} for other in others if node < other):
            yield [[b for b in row if {a, b} != edge] for a, row in enumerate(graph, 1)]
