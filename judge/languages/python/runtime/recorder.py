"""Records the calls of the user's own functions, as the events of judge/tracing/events.py."""

from __future__ import annotations

import marshal
import os
import sys
import threading
from collections import Counter
from inspect import CO_NEWLOCALS, CO_VARARGS, CO_VARKEYWORDS
from opcode import opname
from types import CodeType, FrameType
from typing import Any

from recorded_values import SCALARS, frozen, spelt, spelt_all

FILE = "submission.py"
MOST_CALLS, MOST_DEPTH, FIRST_CALLS, LEVELS, PER_LEVEL, PERIOD = map(
    int, os.environ["TROMINO_TRACE"].split()
)
MOST_HELD = 500


class Function:
    def __init__(
        self, code: CodeType, number: int, lambdas: dict[int, str], headings: dict[int, int]
    ) -> None:
        self.number, self.name = number, code.co_name
        self.line = headings.get(code.co_firstlineno, code.co_firstlineno)
        owner = ["", *code.co_qualname.split(".")][-2]
        if self.name == "<lambda>":
            self.name = lambdas.get(self.line, "lambda")
        elif self.name == "__init__":
            self.name = owner
        starred = bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
        has_receiver = owner not in ("", "<locals>") and names[:1] in (("self",), ("cls",))
        self.parameters = names[has_receiver:]


def is_function(code: CodeType) -> bool:
    """Modules, class bodies and comprehensions have code of their own too."""
    is_named = code.co_name == "<lambda>" or not code.co_name.startswith("<")
    return is_named and bool(code.co_flags & CO_NEWLOCALS)


def is_asked_for(frame: FrameType) -> bool:
    """Whether the input asks for this call. Loading the file and making a Solution do not count."""
    caller = frame.f_back
    while caller and caller.f_code.co_filename != FILE:
        if caller.f_globals.get("__name__") == "drive":
            return caller.f_code.co_name == "invoke"
        caller = caller.f_back
    return False


def outer_variables(frame: FrameType) -> dict[str, Any]:
    code, own = frame.f_code, frame.f_locals
    around = frame.f_globals | getattr(own.get("self"), "__dict__", {})
    used = {name: own[name] for name in code.co_freevars if name in own and name != "self"}
    return used | {name: around[name] for name in code.co_names if name in around}


class Recorder:
    def __init__(
        self, has_driver: bool, with_outer: bool, lambdas: dict[int, str], headings: dict[int, int]
    ) -> None:
        self.has_driver, self.with_outer = has_driver, with_outer
        # By line: the name that a lambda is assigned to, and the `def` below a decorator.
        self.lambdas, self.headings = lambdas, headings
        self.functions: dict[int, Function | None] = {}
        self.calls = self.depth = 0
        self.levels: Counter[int] = Counter()
        self.held: list[str] = []

    def on_call(self, frame: FrameType, *_: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE:
            return None
        # Only a generator that has run before has a trace function already.
        if watcher := frame.f_trace:
            self.depth += 1
            self.held.append(f"\x1e> {getattr(watcher, 'number', 0)}\n")
            return watcher
        if id(code) not in self.functions:
            made = Function(code, len(self.functions), self.lambdas, self.headings)
            self.functions[id(code)] = made if is_function(code) else None
        function = self.functions[id(code)]
        if not function or (self.has_driver and not self.depth and not is_asked_for(frame)):
            return None
        frame.f_trace_lines = False
        return self.enter(frame, function)

    def enter(self, frame: FrameType, function: Function) -> Any:
        self.calls += 1
        self.depth = depth = self.depth + 1
        own, caller = frame.f_locals, frame.f_back
        values = [own[name] for name in function.parameters]
        if not SCALARS.issuperset(map(type, values)):
            values = [frozen(each) for each in values]
        key = hash(marshal.dumps((function.number, values), 2))
        while caller and depth > 1 and caller.f_code.co_filename != FILE:
            caller = caller.f_back
        line = caller.f_lineno if caller and caller.f_code.co_filename == FILE else 0
        event = f"\x1e( {function.number} {line or 0} {key:x}"
        if depth % PERIOD <= LEVELS:
            self.levels[depth] += 1
        is_detailed = self.calls <= FIRST_CALLS or 0 < self.levels.get(depth, 0) <= PER_LEVEL
        if is_detailed:
            arguments = spelt_all({name: own[name] for name in function.parameters})
            outer = spelt_all(outer_variables(frame) if self.with_outer else {})
            event += f" [{spelt(function.name)},{function.line},{arguments},{outer}]"
        self.held.append(event + "\n")
        is_last = self.calls >= MOST_CALLS or depth >= MOST_DEPTH
        if is_detailed or is_last or len(self.held) > MOST_HELD:
            self.flush()
        if is_last:
            os._exit(0)
        return Watcher(self, self.calls) if is_detailed else self.on_event

    def on_event(
        self, frame: FrameType, event: str, result: Any, is_detailed: bool = False
    ) -> None:
        if event != "return":
            return
        self.depth -= 1
        # A yield and an exception leave a frame too.
        has_returned = opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
        if has_returned and is_detailed:
            self.held.append(f"\x1e= {frame.f_lineno} {spelt(result)}\n")
        self.held.append("\x1e)\n" if has_returned else "\x1e^\n")
        if is_detailed or not self.depth or len(self.held) > MOST_HELD:
            self.flush()

    def flush(self) -> None:
        data = "".join(self.held).encode(errors="replace")
        self.held.clear()
        while data:
            data = data[os.write(3, data) :]


class Watcher:
    """The trace function of a call that is recorded in detail."""

    def __init__(self, recorder: Recorder, number: int) -> None:
        self.recorder, self.number = recorder, number

    def __call__(self, frame: FrameType, event: str, result: Any) -> None:
        self.recorder.on_event(frame, event, result, is_detailed=True)


def start(*settings: Any) -> None:
    """They are those of a Recorder."""
    # The recorder's own frames must not be what passes a limit that the code has set.
    sys.setrecursionlimit(3 * MOST_DEPTH)
    vars(sys)["setrecursionlimit"] = lambda limit: None
    on_call = Recorder(*settings).on_call
    threading.settrace(on_call)
    sys.settrace(on_call)
