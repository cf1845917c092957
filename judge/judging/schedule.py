"""Works through a list on all cores, with the same results as if it had gone one by one."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from judge.sandbox.cancellation import Cancellation, Cancelled
from judge.workspace import Workspace

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Schedule(Generic[_Item, _Result]):
    """Each thread gets a scope of the workspace, from which `start` makes its worker.

    The first result that `is_last`, or the first error, in the items' order, ends the list. Work
    on later items is cancelled at once, and work on earlier ones is finished.
    """

    def __init__(
        self,
        workspace: Workspace,
        items: Sequence[_Item],
        start: Callable[[Workspace], Callable[[_Item], _Result]],
        is_last: Callable[[_Result], bool] = lambda _: False,
        # Told of each result as it comes, with its index and all so far, which it may change.
        on_result: Callable[[int, dict[int, _Result]], None] = lambda _index, _results: None,
    ) -> None:
        self._workspace, self._items, self._start = workspace, items, start
        self._is_last, self._on_result = is_last, on_result
        self._lock = threading.Lock()
        self._next = 0
        # Items from here on no longer matter.
        self._end = len(items)
        self._running: dict[Cancellation, int] = {}
        self._results: dict[int, _Result] = {}
        self._errors: dict[int, Exception] = {}

    def run(self) -> list[_Result]:
        count = min(self._workspace.settings.workers, len(self._items))
        threads = [threading.Thread(target=self._work, daemon=True) for _ in range(count)]
        try:
            for thread in threads:
                thread.start()
            for thread in threads:
                thread.join()
        except BaseException:
            self._cut(0)
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
            raise
        self._workspace.cancellation.check()
        if self._errors and min(self._errors) < self._end:
            raise self._errors[min(self._errors)]
        return [self._results[index] for index in range(self._end)]

    def _work(self) -> None:
        index = -1
        try:
            with suppress(Cancelled), self._workspace.scoped() as scope:
                work = self._start(scope)
                while (index := self._claim(scope.cancellation)) >= 0:
                    result = work(self._items[index])
                    with self._lock:
                        self._results[index] = result
                        self._on_result(index, self._results)
                    if self._is_last(result):
                        self._cut(index + 1)
        except Exception as error:
            self._errors[index] = error
            self._cut(index + 1)

    def _claim(self, worker: Cancellation) -> int:
        with self._lock:
            if self._next >= self._end or worker.is_cancelled:
                self._running.pop(worker, None)
                return -1
            self._running[worker] = self._next
            self._next += 1
            return self._next - 1

    def _cut(self, end: int) -> None:
        with self._lock:
            self._end = min(self._end, end)
            for worker, index in self._running.items():
                if index >= self._end:
                    worker.cancel()
