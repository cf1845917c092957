"""Tells what the repeated calls mean: wasted work, state outside the arguments, or nothing."""

from collections import defaultdict
from enum import Enum, auto

from judge.messages.message import Message, message
from judge.model.trace import Call
from judge.tracing.outline import recursive_functions

_MOST_REMEMBERED = 20_000


class _Repeat(Enum):
    # It made as many calls as the first time, for the same result.
    SAME_WORK = auto()
    # It gave the same result without a call.
    AT_ONCE = auto()
    OTHER = auto()


class Repeats:
    """It sees only the calls that came with details."""

    def __init__(self) -> None:
        self._first: dict[int, tuple[int, int]] = {}
        self._kinds: dict[str, set[_Repeat]] = defaultdict(set)

    def note(self, key: int, call: Call, calls_below: int) -> None:
        result = hash(repr(call.result))
        if key not in self._first:
            if len(self._first) < _MOST_REMEMBERED:
                self._first[key] = result, calls_below
            return
        first_result, first_below = self._first[key]
        kinds = self._kinds[call.function]
        if result != first_result or calls_below not in (0, first_below):
            kinds.add(_Repeat.OTHER)
        elif calls_below:
            kinds.add(_Repeat.OTHER if call.result is None else _Repeat.SAME_WORK)
        elif first_below:
            kinds.add(_Repeat.AT_ONCE)

    def advice(self, tree: Call) -> list[Message]:
        """Only for recursive functions, since only there do repeats multiply."""
        notes = []
        for name in recursive_functions(tree):
            kinds = self._kinds.get(name)
            if kinds == {_Repeat.SAME_WORK}:
                notes.append(message("trace.remember", name=name))
            elif kinds == {_Repeat.AT_ONCE}:
                notes.append(message("trace.cheap_repeats", name=name))
            elif kinds:
                notes.append(message("trace.outside_state", name=name))
        return notes
