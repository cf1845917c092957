"""Says how a wrong result differs from the right one."""

import re
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import zip_longest

from judge.model.display import clipped, counted
from judge.model.notation import show_value
from judge.model.problem import Problem
from judge.model.text import as_float
from judge.model.values import Input, Value, tree_children

# Why one item of a set of answers is invalid, if the problem can tell.
Explainer = Callable[[Value], str | None]


def brief(value: Value) -> str:
    return clipped(show_value(value), 120)


def difference(problem: Problem, values: Input, due: Value, got: Value, explain: Explainer) -> str:
    signature, any_order = problem.typed, problem.manifest.compare.any_order
    finder = _Finder(any_order, problem.tolerance)
    if signature.call == "object":
        for number, (call, *results) in enumerate(zip(values, due, got, strict=True)):
            if found := finder.find("the result", results[0], results[1], 1):
                return f"call {number}, {call[0]}({brief(call[1:])[1:-1]}): {found}"
        return ""
    if 1 in any_order:
        found = finder.sets("the result", due, got, 1, explain)
        searches = "backtracking" in problem.manifest.tags
        return found + (_search_advice(due, got, found) if searches else "")
    name = signature.parameters[0].name if signature.call == "in_place" else "the result"
    if signature.call == "in_place" and got == values[0]:
        return f"{name} is unchanged. Change it in place: what the function returns is ignored"
    if signature.result.kind == "TreeNode":
        return _tree_difference(due, got)
    return finder.find(name, due, got, 1)


def _search_advice(due: list[Value], got: list[Value], found: str) -> str:
    """What the pattern of a backtracking search's mistakes says about its cause."""
    if (
        len(got) > 1
        and isinstance(got[0], list)
        and got[0] not in due
        and got.count(got[0]) == len(got)
    ):
        return "\nall the items are the same: is one live list recorded each time, and not a copy?"
    if found and not re.search("invalid|not belong|duplicated", found):
        return (
            "\nevery item given is valid, so check what the search skips: is every choice "
            "offered? If you keep marks, does each mark stand for one thing, and is it undone "
            "after the recursive call?"
        )
    return ""


class _Finder:
    def __init__(self, any_order: tuple[int, ...], tolerance: float) -> None:
        self._any_order, self._tolerance = any_order, tolerance

    def find(self, path: str, due: Value, got: Value, depth: int) -> str:
        if due == got or (isinstance(due, float) and _close(due, got, self._tolerance)):
            return ""
        if not isinstance(due, list):
            return f"{path} is {brief(got)}, but should be {brief(due)}{_first_letter(due, got)}"
        if depth in self._any_order:
            return self.sets(path, due, got, depth, lambda _: None)
        size = f"{path} has {counted(len(got), 'item')}, but should have {len(due):,}"
        for index, pair in enumerate(zip(due, got, strict=False)):
            if found := self.find(
                f"{path.removeprefix('the ')}[{index}]", pair[0], pair[1], depth + 1
            ):
                return found if len(due) == len(got) else f"{size}; {found}"
        if len(due) == len(got):
            return ""
        which, longer = ("missing", due) if len(due) > len(got) else ("extra", got)
        return f"{size}; the first {which} one is {brief(longer[min(len(due), len(got))])}"

    def sets(
        self, path: str, due: list[Value], got: list[Value], depth: int, explain: Explainer
    ) -> str:
        def key(item: Value) -> Hashable:
            return self._key(item, depth + 1)

        wanted, given = Counter(map(key, due)), Counter(map(key, got))
        lost, surplus = wanted - given, given - wanted
        extra = [item for item in got if key(item) not in wanted]
        repeated = [item for item in got if key(item) in wanted and key(item) in surplus]
        missing = [item for item in due if key(item) in lost]
        parts = []
        if extra:
            reason = explain(extra[0])
            verdict = f"is invalid: {reason}" if reason else "does not belong"
            parts.append(f"{brief(extra[0])} {verdict}{_among(len(extra), 'wrong')}")
        if repeated:
            times = given[key(repeated[0])]
            parts.append(f"{brief(repeated[0])} is duplicated: it appears {times:,} times")
        if missing:
            parts.append(f"{brief(missing[0])} is missing{_among(lost.total(), 'missing')}")
        if parts and len(due) != len(got):
            parts.append(f"{path} has {counted(len(got), 'item')}, but should have {len(due):,}")
        prefix = f"in {path}, " if parts and depth > 1 else ""
        return prefix + "\n".join(parts)

    def _key(self, value: Value, depth: int) -> str:
        if not isinstance(value, list):
            return repr(value)
        keys = [self._key(item, depth + 1) for item in value]
        return f"[{','.join(sorted(keys) if depth in self._any_order else keys)}]"


def _among(count: int, word: str) -> str:
    return f" (the first of {count:,} {word})" if count > 1 else ""


def _close(due: float, got: float | None, tolerance: float) -> bool:
    return got is not None and abs(got - due) <= tolerance * max(1.0, abs(due))


def _first_letter(due: Value, got: Value) -> str:
    if not isinstance(due, str) or max(len(due), len(got)) < 20:
        return ""
    index = next(i for i, (first, second) in enumerate(zip_longest(due, got)) if first != second)
    return f"; they first differ at index {index}"


def _tree_difference(due: list[int | None], got: list[int | None]) -> str:
    due_children, got_children = tree_children(due), tree_children(got)
    places: list[tuple[str, int | None, int | None]] = [
        ("the root", 0 if due else None, 0 if got else None)
    ]
    for place, ours, theirs in places:
        values = [None if at is None else tree[at] for tree, at in ((due, ours), (got, theirs))]
        if values[0] != values[1]:
            return f"{place} is {brief(values[1])}, but should be {brief(values[0])}"
        if ours is not None and theirs is not None:
            sides = [f"the {side} child of {values[0]}" for side in ("left", "right")]
            places += zip(sides, due_children[ours], got_children[theirs], strict=True)
    return ""


def token_difference(answer: bytes, output: bytes, tolerance: float) -> str:
    """For free-form text."""
    words = (re.finditer(rb"\S+", text) for text in (answer, output))
    for due, got in zip_longest(*words):
        if not got:
            return f"the output ends where `{_shown(due[0])}` is due"
        number = as_float(due[0]) if due and tolerance else None
        if due and (
            due[0] == got[0] or (number is not None and _close(number, as_float(got[0]), tolerance))
        ):
            continue
        line = output.count(b"\n", 0, got.start()) + 1
        wanted = f"`{_shown(due[0])}`" if due else "the end"
        return f"line {line} has `{_shown(got[0])}`, where {wanted} is due"
    return ""


def _shown(token: bytes) -> str:
    return clipped(token[:200].decode(errors="backslashreplace"), 60)
