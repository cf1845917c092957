"""Says how a wrong result differs from the right one."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest

from judge.messages.message import Message, Text, message
from judge.model.display import clipped
from judge.model.problem import TypedProblem
from judge.values.notation import show_value
from judge.values.plain import Input, Value, path_of, tree_children
from judge.values.text import as_float
from judge.values.types import Copy, IndexOf, Structure

# Why one item of a set of answers is invalid, if the problem can tell.
Explainer = Callable[[Value], Message | None]


def brief(value: Value) -> str:
    return clipped(show_value(value), 120)


def difference(
    problem: TypedProblem, values: Input, expected: Value, got: Value, explain: Explainer
) -> Message | None:
    signature, any_order = problem.signature, problem.manifest.compare.any_order
    name = signature.parameters[0].name if signature.call == "in_place" else message("the_result")
    finder = _Finder(name, any_order, problem.tolerance, explain)
    if signature.call == "object":
        for number, (call, right, given) in enumerate(zip(values, expected, got, strict=True)):
            if found := finder.find(right, given):
                text = f"{call[0]}({brief(call[1:])[1:-1]})"
                return found.at(message("place.call", number=number, call=text))
        return None
    if 1 in any_order:
        found, searches = finder.find(expected, got), "backtracking" in problem.manifest.tags
        return found.then(_search_advice(expected, got, found)) if found and searches else found
    if signature.call == "in_place" and got == values[0]:
        advice = message("advice.in_place", name=name)
        return message("unchanged", name=name).then(finder.find(expected, got) or "", advice)
    if signature.result in (Structure.TREE_NODE, Copy(Structure.TREE_NODE)):
        return _tree_difference(expected, got)
    if isinstance(signature.result, IndexOf):
        nodes = [_node_at(signature.result.target, index) for index in (expected, got)]
        return message("wrong_node", expected=nodes[0], got=nodes[1])
    return finder.find(expected, got)


def _node_at(target: str, index: int) -> Text:
    return "null" if index < 0 else message("the_node_at", target=target, index=index)


def _search_advice(expected: list[Value], got: list[Value], found: Message) -> Text:
    """What the pattern of a backtracking search's mistakes says about its cause."""
    all_alike = len(got) > 1 and isinstance(got[0], list) and got.count(got[0]) == len(got)
    if all_alike and got[0] not in expected:
        return message("advice.live_list")
    # Wrong and repeated items are named first, so this means that there are none.
    return message("advice.skipped_choice") if found.code == "missing_item" else ""


@dataclass(frozen=True)
class _Finder:
    name: Text
    any_order: tuple[int, ...]
    tolerance: float
    explain: Explainer

    def find(self, expected: Value, got: Value, indices: tuple[int, ...] = ()) -> Message | None:
        if expected == got or (type(expected) is float and _close(expected, got, self.tolerance)):
            return None
        path = path_of(self.name, indices)
        if not isinstance(expected, list):
            found = message("wrong_value", expected=brief(expected), got=brief(got)).at(path)
            return found.then(_first_letter(expected, got))
        size = message("wrong_length", count=len(expected), got=len(got)).at(path)
        if len(indices) + 1 in self.any_order:
            if not (faults := self._set_faults(expected, got, len(indices) + 1)):
                return None
            first = faults[0].at(path) if indices else faults[0]
            return first.then(*faults[1:], size if len(expected) != len(got) else "")
        for index, (right, given) in enumerate(zip(expected, got, strict=False)):
            if inner := self.find(right, given, (*indices, index)):
                return inner if len(expected) == len(got) else size.then(inner)
        if len(expected) > len(got):
            return size.then(message("detail.first_missing", item=brief(expected[len(got)])))
        if len(expected) < len(got):
            return size.then(message("detail.first_extra", item=brief(got[len(expected)])))
        return None

    def _set_faults(self, expected: list[Value], got: list[Value], depth: int) -> list[Message]:
        def key(item: Value) -> str:
            return self._key(item, depth + 1)

        wanted, given = Counter(map(key, expected)), Counter(map(key, got))
        lost, surplus = wanted - given, given - wanted
        extra = [item for item in got if key(item) not in wanted]
        repeated = [item for item in got if key(item) in wanted and key(item) in surplus]
        missing = [item for item in expected if key(item) in lost]
        faults = []
        if extra:
            reason = self.explain(extra[0]) if depth == 1 else None
            among = message("detail.among_wrong", total=len(extra)) if extra[1:] else ""
            code = "invalid_item" if reason else "extra_item"
            faults.append(message(code, item=brief(extra[0]), reason=reason or "", among=among))
        if repeated:
            times = given[key(repeated[0])]
            faults.append(message("repeated_item", item=brief(repeated[0]), times=times))
        if missing:
            among = message("detail.among_missing", total=lost.total()) if lost.total() > 1 else ""
            faults.append(message("missing_item", item=brief(missing[0]), among=among))
        return faults

    def _key(self, value: Value, depth: int) -> str:
        if not isinstance(value, list):
            return repr(value)
        keys = [self._key(item, depth + 1) for item in value]
        return f"[{','.join(sorted(keys) if depth in self.any_order else keys)}]"


def _close(expected: float, got: float | None, tolerance: float) -> bool:
    return got is not None and abs(got - expected) <= tolerance * max(1.0, abs(expected))


def _first_letter(expected: Value, got: Value) -> Text:
    if not isinstance(expected, str) or max(len(expected), len(got)) < 20:
        return ""
    index = next(
        i for i, (first, second) in enumerate(zip_longest(expected, got)) if first != second
    )
    return message("detail.first_letter", index=index)


def _tree_difference(expected: list[int | None], got: list[int | None]) -> Message | None:
    right_children, given_children = tree_children(expected), tree_children(got)
    places: list[tuple[Message, int | None, int | None]] = [
        (message("place.root"), 0 if expected else None, 0 if got else None)
    ]
    for place, right, given in places:
        values = [
            None if at is None else tree[at] for tree, at in ((expected, right), (got, given))
        ]
        if values[0] != values[1]:
            return message("wrong_value", expected=brief(values[0]), got=brief(values[1])).at(place)
        if right is not None and given is not None:
            sides = [message(code, parent=values[0]) for code in ("place.left", "place.right")]
            places += zip(sides, right_children[right], given_children[given], strict=True)
    return None


def token_difference(answer: bytes, output: bytes, tolerance: float) -> Message | None:
    """For free-form text."""
    words = (re.finditer(rb"\S+", text) for text in (answer, output))
    for expected, got in zip_longest(*words):
        if not got:
            return message("output_ends_early", expected=_shown(expected[0]))
        number = as_float(expected[0]) if expected and tolerance else None
        is_close = number is not None and _close(number, as_float(got[0]), tolerance)
        if not (expected and (expected[0] == got[0] or is_close)):
            line = output.count(b"\n", 0, got.start()) + 1
            wanted = _shown(expected[0]) if expected else message("the_end")
            return message("wrong_token", line=line, expected=wanted, got=_shown(got[0]))
    return None


def _shown(token: bytes) -> str:
    return f"`{clipped(token[:200].decode(errors='backslashreplace'), 60)}`"
