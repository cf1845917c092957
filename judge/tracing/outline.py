"""Walks, folds and spells a tree of calls, for every front end."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from msgspec import structs

from judge.model.display import clipped, printable
from judge.model.trace import Call, Trace
from judge.values.notation import show_value

_CALLS_SHOWN, _LEVELS_SHOWN = 100, 16


def walk(call: Call) -> Iterator[Call]:
    """In the order in which the calls began."""
    waiting = [call]
    while waiting:
        yield (call := waiting.pop())
        waiting += reversed(call.children)


def calls_below(call: Call) -> int:
    return sum(1 + each.folded for each in walk(call)) - 1


def recursive_functions(tree: Call) -> list[str]:
    """Those that are called, directly or not, by themselves."""
    found, waiting = {}, [(tree, frozenset[str]())]
    while waiting:
        call, callers = waiting.pop()
        if call.function in callers:
            found[call.function] = True
        waiting += [(child, callers | {call.function}) for child in reversed(call.children)]
    return list(found)


def topmost(tree: Call) -> set[int]:
    """The ids of the calls to show at first sight. The upper levels come first."""
    shown, waiting = set[int](), deque([(tree, 1)])
    while waiting and len(shown) < _CALLS_SHOWN:
        call, depth = waiting.popleft()
        shown.add(id(call))
        waiting += [(child, depth + 1) for child in call.children if depth < _LEVELS_SHOWN]
    return shown


def branches(call: Call, shown: set[int]) -> tuple[list[Call], int]:
    """The children that are shown, and how many calls are left out after them."""
    hidden = [child for child in call.children if id(child) not in shown]
    children = call.children[: len(call.children) - len(hidden)]
    return children, calls_below(structs.replace(call, children=hidden))


def levels_of(trace: Trace) -> str:
    counts = [f"{count:,}" for count in trace.levels[:_LEVELS_SHOWN]]
    return " · ".join(counts + ["…"] * (len(trace.levels) > _LEVELS_SHOWN))


def spelt(value: Any, most: int) -> str:
    """A description, which stands between ‹ and ›, is shown without quotes."""
    is_description = isinstance(value, str) and value[:1] + value[-1:] == "‹›"
    text = value if is_description else show_value(value).replace('"‹', "‹").replace('›"', "›")
    return clipped(printable(text[: most + 1]), most)


def arguments_of(call: Call, most: int) -> str:
    """In about `most` characters. The long values give way first."""
    values = [spelt(value, most) for value in call.arguments.values()]
    room = most - sum(len(name) + 3 for name in call.arguments)
    fitting = (n for n in range(most, 10, -1) if sum(min(len(x), n) for x in values) <= room)
    each = next(fitting, 10)
    pairs = zip(call.arguments, values, strict=True)
    return ", ".join(f"{printable(name)}={clipped(value, each)}" for name, value in pairs)


def heading(call: Call, most: int) -> str:
    return f"{printable(call.function)}({arguments_of(call, most - len(call.function) - 2)})"


def ending(call: Call, most: int) -> str:
    """Nothing for a call that gave no result."""
    return "" if call.result is None else f"→ {spelt(call.result, most)}"
