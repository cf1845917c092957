"""Lets any thread stop a piece of work, and with it every process that the work has started."""

import threading
from collections.abc import Callable


class Cancelled(BaseException):
    """Ends cancelled work. Like KeyboardInterrupt, no handler of errors mistakes it for one."""


class Cancellation:
    def __init__(self) -> None:
        self.is_cancelled = False
        self._lock = threading.Lock()
        self._callbacks: list[Callable[[], None]] = []

    def cancel(self) -> None:
        with self._lock:
            self.is_cancelled = True
            callbacks = list(self._callbacks)
        for callback in callbacks:
            callback()

    def check(self) -> None:
        if self.is_cancelled:
            raise Cancelled

    def add(self, callback: Callable[[], None]) -> None:
        """It is called when the work is cancelled, or at once if that has happened."""
        with self._lock:
            self._callbacks.append(callback)
        if self.is_cancelled:
            callback()

    def remove(self, callback: Callable[[], None]) -> None:
        with self._lock:
            self._callbacks.remove(callback)
