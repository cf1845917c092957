"""Chooses the figures for one input and its result."""

from judge.model.problem import Problem
from judge.model.signature import Type
from judge.model.values import Input, Value
from judge.pictures import boards, structures
from judge.pictures.figure import Figure, TooLargeError
from judge.pictures.river import river

_CAST = "(M monk, X monster)"


def scene(problem: Problem, values: Input, result: Value, due: Value, most: int) -> list[Figure]:
    """At most `most` answers of a set are drawn, wrong ones first. Raises TooLargeError."""
    signature, kind = problem.typed, problem.manifest.picture
    if signature.call == "object":
        return []
    if kind == "tiling":
        return [boards.tiling("tiling", result)]
    if kind == "choices":
        return [structures.choices("search tree", result, due)]
    if kind == "queens":
        return [boards.queens(*pair) for pair in answers(problem, result, due)[:most]]
    if kind == "river":
        return [
            river(f"{name} {_CAST}", values[0], values[1], values[2], plan)
            for name, plan in answers(problem, result, due)[:most]
        ]
    pairs = list(zip(signature.parameters, values, strict=True))
    cycles = {each.type.target: value for each, value in pairs if each.type.kind == "cycle"}
    figures = [
        f
        for each, value in pairs
        for f in _by_type(each.name, each.type, value, None, cycles.get(each.name, -1))
    ]
    exact = not (problem.manifest.compare.any_order or problem.manifest.compare.checker)
    return figures + _by_type("result", signature.result, result, due if exact else None, -1)


def answers(problem: Problem, result: Value, due: Value) -> list[tuple[str, Value]]:
    """The boards or plans of a result, each with a name. Wrong or missing ones come first."""
    noun = "board" if problem.manifest.picture == "queens" else "plan"
    if noun == "plan" and problem.manifest.compare.checker:
        return [(noun, result)]
    named = [(f"{noun} {n} of {len(result)}", each) for n, each in enumerate(result, 1)]
    right, given = set(map(repr, due)), set(map(repr, result))
    named.sort(key=lambda pair: repr(pair[1]) in right)
    if given <= right:
        named[:0] = [(f"missing {noun}", each) for each in due if repr(each) not in given][:1]
    return named


def is_pictorial(problem: Problem) -> bool:
    """Whether a picture adds to the notation."""
    kinds = {"grid", "TreeNode", "GraphNode", "cycle"}
    return bool(problem.manifest.picture or problem.typed.kinds & kinds)


def small_scene(
    problem: Problem, values: Input, result: Value, due: Value, lines: int
) -> list[Figure]:
    """A scene that fits in so many lines and adds to the notation, or else nothing."""
    if not is_pictorial(problem):
        return []
    try:
        figures = scene(problem, values, result, due, most=1)
    except TooLargeError:
        return []
    wide = any(len(line) > 80 for each in figures for line in each.lines)
    return [] if wide or sum(len(each.rows) + 2 for each in figures) > lines else figures


def _by_type(name: str, type_: Type, value: Value, due: Value, cycle: int) -> list[Figure]:
    match type_.kind:
        case "ListNode":
            return [structures.chain(name, value, cycle)]
        case "TreeNode":
            return [structures.tree(name, value)]
        case "GraphNode":
            return [structures.graph(name, value)]
        case "array" | "list" if type_.item.kind.endswith("Node"):
            if len(value) > 16:
                raise TooLargeError("more than 16 structures")
            each = [
                _by_type(f"{name}[{i}]", type_.item, item, None, -1) for i, item in enumerate(value)
            ]
            return [figure for figures in each for figure in figures]
        case "array" | "list" if not type_.item.of:
            return [structures.table(name, [value], None if due is None else [due])]
        case "array" | "list" | "grid":
            return [structures.table(name, value, due)]
    return []
