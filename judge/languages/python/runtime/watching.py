"""Records the steps of a solution for a lesson, and prints them as the run ends."""

from __future__ import annotations

import json
import math
import sys
from collections import deque

import drive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

# It begins the printed line. judge/authoring/watching.py looks for it.
MARK = "\x02steps "
_steps: list[Any] = []
_count = 0


def visit() -> None:
    global _count
    _count += 1


def record(*values: Any) -> None:
    visit()
    _steps.append(_plain(values))


def depth() -> int:
    """How many calls of the caller's function are under way, besides this one."""
    own = sys._getframe(1)
    frame: FrameType | None = own
    calls = 0
    while frame:
        calls, frame = calls + (frame.f_code is own.f_code), frame.f_back
    return calls - 1


def step() -> int:
    return _count


def nodes(head: Any) -> list[Any]:
    """Those of a linked list, each once."""
    found: list[Any] = []
    while head is not None and head not in found:
        found.append(head)
        head = head.next
    return found


def level_order(root: Any) -> list[Any]:
    order = [root]
    for node in order:
        if node is not None:
            order += node.left, node.right
    while order and order[-1] is None:
        order.pop()
    return order


def _plain(value: Any) -> Any:
    """A copy that JSON can hold. A node stands for its value."""
    if isinstance(value, float) and math.isinf(value):
        return "∞" if value > 0 else "-∞"
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, dict):
        return {str(_plain(key)): _plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(_plain, value))
    if isinstance(value, list | tuple | deque | range):
        return [_plain(item) for item in value]
    return value.val


def _after_printing(finish: Callable[[list[str]], None]) -> Callable[[list[str]], None]:
    def printing(out: list[str]) -> None:
        print(f"\n{MARK}{json.dumps([_count, _steps], separators=(',', ':'))}", flush=True)
        finish(out)

    return printing


# The driver ends the process without Python's usual clean-up.
vars(drive)["finish"] = _after_printing(drive.finish)
