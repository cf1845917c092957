"""What a piece of work uses: the catalog, cache and sandbox that the settings configure."""

import copy
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from judge.bank.catalog import Catalog
from judge.cache import Cache
from judge.installation import built_in_bank
from judge.model.report import Isolation, Progress
from judge.sandbox.cancellation import Cancellation
from judge.settings import Settings

if TYPE_CHECKING:
    from judge.sandbox.box import Sandbox

_Resource = TypeVar("_Resource")
_Result = TypeVar("_Result")
# For cancelled work to remove its files. It may be waiting for another judge instead.
_CLEANING_SECONDS = 0.15


class Workspace:
    def __init__(
        self,
        settings: Settings,
        listener: Callable[[Progress], None] = lambda _: None,
        cancellation: Cancellation | None = None,
    ) -> None:
        self.settings, self._listener = settings, listener
        self.cancellation = cancellation or Cancellation()
        self.cache = Cache(settings.cache, settings.cache_mib << 20)
        self.catalog = Catalog(settings.bank, built_in_bank(), self.cache.memo)
        # Set by work that went without something which is worth making for the next time.
        self.is_unprepared = threading.Event()
        # A plain attribute, so that the copies which scoped() makes share one probe.
        self._isolation = cache(self._probe)
        self._kept = ExitStack()

    def notify(self, progress: Progress) -> None:
        """Long work reports often, so this is also where it notices that it was cancelled."""
        self.cancellation.check()
        self._listener(progress)

    @property
    def sandbox(self) -> "Sandbox":
        from judge.sandbox.box import Sandbox

        return Sandbox(*self._isolation(), self.cancellation)

    def keep(self, resource: AbstractContextManager[_Resource]) -> _Resource:
        """Opens it until this workspace, or this scope of it, ends."""
        return self._kept.enter_context(resource)

    def scratch(self) -> Path:
        return self.keep(self.cache.scratch())

    @contextmanager
    def scoped(self) -> Iterator[Self]:
        """The same workspace for a part of the work, which ends, or is cancelled, on its own."""
        part = copy.copy(self)
        part.cancellation, part._kept = Cancellation(), ExitStack()
        self.cancellation.add(part.cancellation.cancel)
        try:
            with part._kept:
                yield part
        finally:
            self.cancellation.remove(part.cancellation.cancel)

    def beside(self, work: Callable[[Self], _Result]) -> Callable[[], _Result]:
        """Starts work that this scope cancels when it ends. Returns what waits for the result."""
        stop, ended = Cancellation(), threading.Event()

        def run() -> _Result:
            try:
                with self.scoped() as scope:
                    stop.add(scope.cancellation.cancel)
                    return work(scope)
            finally:
                ended.set()

        self._kept.callback(ended.wait, _CLEANING_SECONDS)
        self._kept.callback(stop.cancel)
        return in_thread(run)

    def unguarded(self) -> Self:
        """The same workspace with limits alone. Only for building the judge's own code."""
        part = copy.copy(self)
        part._isolation = cache(lambda: ("none", ()))
        return part

    def _probe(self) -> tuple[Isolation, tuple[str, ...]]:
        from judge.sandbox.probe import best_tier

        parts = ("problems", "solutions", "testdata")
        hidden = [bank / part for bank in self.catalog.banks for part in parts]
        hidden += [self.cache.root, self.settings.home, *self.settings.hidden]
        with self.cache.scratch() as scratch:
            tier = best_tier(self.settings.isolation, scratch)
        return tier, tuple(str(path.resolve()) for path in hidden)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._kept.close()
        self.cache.release()


def in_thread(work: Callable[[], _Result]) -> Callable[[], _Result]:
    """Returns what waits for the result. Not an executor's thread, which Ctrl-C would wait for."""
    results: list[_Result] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)

    def wait() -> _Result:
        thread.join()
        if errors:
            raise errors[0]
        return results[0]

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return wait
