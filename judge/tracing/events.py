"""Reads a recorder's events, in bounded memory, into counts and a folded tree.

The events share descriptor 3 with a driver's result. Each is a line that starts with \\x1e:

    ( FUNCTION LINE KEY [DETAILS]  a call from LINE. Equal arguments give the same hexadecimal KEY
    = LINE JSON                    the result of the innermost call, if that came with details
    )                              it returns
    ^                              it is left by an exception or a yield
    > NUMBER                       the generator that began as that call goes on
"""

import mmap
from typing import Any, BinaryIO

import msgspec
from msgspec import Struct

from judge.model.trace import Call, Counts
from judge.tracing.repeats import Repeats

# A recorder ends the run at either of these.
MOST_CALLS, MOST_DEPTH = 2_000_000, 100_000
# The tree has the first calls and then, so that its top is whole, the first few of each level.
FIRST_CALLS, LEVELS, PER_LEVEL = 2000, 100, 10
# Such levels come again at every multiple of this depth, for the cycle of an endless recursion.
_PERIOD = 10_000
LIMITS = MOST_CALLS, MOST_DEPTH, FIRST_CALLS, LEVELS, PER_LEVEL, _PERIOD
_MOST_KEPT = FIRST_CALLS + LEVELS * PER_LEVEL
_MOST_LINE_BYTES = 1 << 18
_SLOTS = 1 << 22
_DETAILS = msgspec.json.Decoder(tuple[str, int, dict[str, Any], dict[str, Any]])


class Frame(Struct, gc=False):
    """A call that is under way."""

    # Its function, and the line that called it.
    site: tuple[int, int]
    key: int
    # Its place among all calls, from 1.
    number: int
    depth: int
    # The nearest call in the tree. That is its own, unless it is folded.
    holder: Call
    # None if it came without details.
    call: Call | None = None


class Tally:
    def __init__(self) -> None:
        self.calls = self.repeated = 0
        self.levels: list[int] = []
        self.repeats = Repeats()
        self._top = Call(function="", line=0, returned=True)
        self._bottom = Frame((0, 0), 0, 0, 0, self._top, self._top)
        self.stack: list[Frame] = []
        self._kept: dict[int, Frame] = {}
        # A hash table of keys. A set of as many would take four times the memory.
        self._seen = memoryview(mmap.mmap(-1, 8 * _SLOTS)).cast("Q")

    @property
    def counts(self) -> Counts:
        return Counts(self.calls, len(self.levels), self.repeated)

    @property
    def tree(self) -> Call | None:
        top = self._top
        return top if len(top.children) > 1 or top.folded else next(iter(top.children), None)

    def read(self, file: BinaryIO, output: bytearray | None = None) -> None:
        """Of one process. What is not an event is added to `output`."""
        earlier = self.calls
        while line := file.readline(_MOST_LINE_BYTES):
            rest, _, event = line.partition(b"\x1e")
            if output is not None:
                output += rest
            # The last line may be cut short, and the program can write here too.
            try:
                self._take(event, earlier)
            except (ValueError, IndexError, RecursionError):
                continue

    def _take(self, event: bytes, earlier: int) -> None:
        kind, stack = event[:1], self.stack
        if kind == b")":
            frame = stack.pop()
            if frame.call:
                frame.call.returned = True
                self.repeats.note(frame.key, frame.call, self.calls - frame.number)
        elif kind == b"^":
            stack.pop()
        elif kind == b"=" and (call := stack[-1].call):
            _, line, result = event.decode(errors="replace").split(" ", 2)
            call.returned_at, call.result = int(line), msgspec.json.decode(result)
        elif len(stack) >= MOST_DEPTH or self.calls >= MOST_CALLS or event[-1:] != b"\n":
            return
        elif kind == b"(":
            self._enter(*event.split(b" ", 4)[1:])
        elif kind == b">":
            caller, number = stack[-1] if stack else self._bottom, int(event[1:])
            unknown = Frame((0, 0), 0, self.calls, caller.depth + 1, caller.holder)
            stack.append(self._kept.get(number and earlier + number, unknown))

    def _enter(self, *fields: bytes) -> None:
        site, key = (int(fields[0]), int(fields[1])), int(fields[2], 16) % (1 << 64) or 1
        details = _DETAILS.decode(fields[3].decode(errors="replace")) if fields[3:] else None
        caller = self.stack[-1] if self.stack else self._bottom
        self.calls += 1
        self.repeated += (is_repeated := self._was_seen(key))
        frame = Frame(site, key, self.calls, caller.depth + 1, caller.holder)
        self.stack.append(frame)
        while len(self.levels) < frame.depth:
            self.levels.append(0)
        self.levels[frame.depth - 1] += 1
        if details:
            name, line, arguments, outer = details
            frame.call = Call(
                function=name,
                line=line,
                called_at=site[1] or None,
                arguments=arguments,
                outer=outer,
                repeated=is_repeated,
            )
        is_open = caller.call is caller.holder and not caller.holder.folded
        if frame.call and is_open and frame.depth <= LEVELS and len(self._kept) < _MOST_KEPT:
            caller.holder.children.append(frame.call)
            frame.holder, self._kept[frame.number] = frame.call, frame
        else:
            caller.holder.folded += 1

    def _was_seen(self, key: int) -> bool:
        seen, slot = self._seen, key % _SLOTS
        while (found := seen[slot]) and found != key:
            slot = (slot + 1) % _SLOTS
        seen[slot] = key
        return bool(found)
