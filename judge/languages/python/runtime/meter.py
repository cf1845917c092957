"""Times the calls that the driver makes, or counts their work. Loaded only to measure growth."""

from __future__ import annotations

import builtins
import sys
from time import perf_counter_ns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

# These hide a logarithm in one line, so each is charged for it. Time shows what else is hidden.
LOGARITHMIC = {
    "heapq": ("heappush", "heappop", "heappushpop", "heapreplace"),
    "bisect": ("bisect", "bisect_left", "bisect_right", "insort", "insort_left", "insort_right"),
}


class Stopwatch:
    total = 0

    def call(self, function: Callable[..., Any], arguments: list[Any]) -> Any:
        started = perf_counter_ns()
        result = function(*arguments)
        self.total += perf_counter_ns() - started
        return result

    def reading(self) -> str:
        total, self.total = self.total, 0
        return f"\x02{total}\x02"


class Counter:
    """A step is a line of the user's code that runs."""

    def __init__(self) -> None:
        self.steps = self.kept = self.most_kept = 0
        self.memory = __import__("_tracemalloc")
        for name, functions in LOGARITHMIC.items():
            module = __import__(name)
            vars(module).update({each: self.charged(vars(module)[each]) for each in functions})
        plain = sorted

        def charged_sorted(items: Any, /, **options: Any) -> list[Any]:
            return self.charge_sorting(plain(items, **options))

        vars(builtins)["sorted"] = charged_sorted

    def charged(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(items: Any, *arguments: Any, **options: Any) -> Any:
            self.steps += len(items).bit_length()
            return function(items, *arguments, **options)

        return call

    def charge_sorting(self, items: list[Any]) -> list[Any]:
        self.steps += len(items) * len(items).bit_length()
        return items

    def watch(self) -> None:
        def on_line(_frame: FrameType, _event: str, _argument: Any) -> Any:
            self.steps += 1
            return on_line

        def on_call(frame: FrameType, _event: str, _argument: Any) -> Any:
            return on_line if frame.f_code.co_filename.startswith("submission") else None

        def on_built_in(_frame: FrameType, event: str, function: Any) -> None:
            if event == "c_return" and function.__qualname__ == "list.sort":
                self.charge_sorting(function.__self__)

        sys.setprofile(on_built_in)
        sys.settrace(on_call)

    def call(self, function: Callable[..., Any], arguments: list[Any]) -> Any:
        self.memory.start()
        self.watch()
        result = function(*arguments)
        sys.settrace(None)
        sys.setprofile(None)
        held, peak = self.memory.get_traced_memory()
        self.memory.stop()
        self.most_kept = max(self.most_kept, self.kept + peak)
        self.kept += held
        return result

    def watch_program(self) -> None:
        __import__("atexit").register(lambda: __import__("posix").write(2, b"\2%d\2" % self.steps))
        self.watch()

    def reading(self) -> str:
        text = f"\x02{self.steps} {self.most_kept}\x02"
        self.steps = self.kept = self.most_kept = 0
        return text
