"""The queue of everything that runs code."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from werkzeug.exceptions import ServiceUnavailable

from judge.model.report import Progress
from judge.settings import Settings
from judge.workspace import Workspace

MOST_WAITING = 32
# Each run spreads over the cores. A second one costs less than the wall-clock limit allows for, and
# need not wait while the first one's failure is explained.
_AT_ONCE = 2
_Result = TypeVar("_Result")


class Runs:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._places = threading.Semaphore(MOST_WAITING)
        self._lanes = threading.Semaphore(_AT_ONCE)

    def start(self, work: Callable[[Workspace], Iterable[_Result]]) -> Iterator[_Result | Progress]:
        """The work goes on to its end even if nobody listens, so a closed tab loses nothing."""
        if not self._places.acquire(blocking=False):
            message = f"{MOST_WAITING} runs are under way or waiting. Try again in a moment."
            raise ServiceUnavailable(message, retry_after=5)
        events: queue.SimpleQueue[_Result | Progress | Exception | None] = queue.SimpleQueue()

        def run() -> None:
            if not self._lanes.acquire(blocking=False):
                events.put(Progress("Waiting for earlier runs"))
                self._lanes.acquire()
            ending = None
            try:
                with Workspace(self._settings, events.put) as workspace:
                    for result in work(workspace):
                        events.put(result)
            except Exception as error:
                ending = error
            self._lanes.release()
            self._places.release()
            events.put(ending)

        def listen() -> Iterator[_Result | Progress]:
            while (event := events.get()) is not None:
                if isinstance(event, Exception):
                    raise event
                yield event

        threading.Thread(target=run, daemon=True).start()
        return listen()

    def finish(self, work: Callable[[Workspace], Iterable[_Result]]) -> _Result:
        """Waits for the last result."""
        return [event for event in self.start(work) if not isinstance(event, Progress)][-1]
