"""Finds the calls that an endless recursion goes round."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from judge.model.trace import Call
from judge.tracing.events import Tally

_MOST_CALLS = 50
# How many of the innermost calls must keep to the cycle.
_EVIDENCE = 500
_LEVELS_SHOWN = 8


class Cycle(NamedTuple):
    calls: tuple[Call, ...]
    # Whether the arguments come round too, and not only the functions.
    is_exact: bool


def cut_at_cycle(tally: Tally) -> Cycle | None:
    """Folds the tree after the first rounds, since the rest says nothing new."""
    stack = tally.stack
    exact = _rounds([frame.key for frame in stack])
    if not (rounds := exact or _rounds([frame.site for frame in stack])):
        return None
    start, length = rounds
    last = stack[min(start + max(2 * length, _LEVELS_SHOWN * (not exact)), len(stack) - 1)]
    if last.call is last.holder:
        last.holder.children, last.holder.folded = [], tally.calls - last.number
    # Arguments that run away show best after a few rounds.
    for first in range(start if exact else start + _LEVELS_SHOWN * length, len(stack), length):
        calls = [frame.call for frame in stack[first : first + length] if frame.call]
        if len(calls) == length:
            bare = (structs.replace(call, children=[], folded=0) for call in calls)
            return Cycle(tuple(bare), bool(exact))
    return None


def _rounds(items: Sequence[object]) -> tuple[int, int] | None:
    """Where the items begin to go round, and the length of a round."""
    # The last few may be calls of helpers.
    end = len(items) - _LEVELS_SHOWN
    for length in range(1, _MOST_CALLS + 1):
        start = end - length
        while start > 0 and items[start - 1] == items[start - 1 + length]:
            start -= 1
        if end - start >= _EVIDENCE:
            return start, length
    return None
