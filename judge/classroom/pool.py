"""Judges files a few at a time, on this machine's cores or on any other pool."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager
from multiprocessing.connection import Connection
from typing import Protocol, TypeVar

from msgspec import structs

from judge.classroom.ledger import FileToGrade, LedgerEntry
from judge.classroom.worker import Worker, ask_to_stop, failed, grade_file
from judge.messages.errors import JudgeError, MissingToolError, described

_PATIENCE_SECONDS = 60
Item = TypeVar("Item")
Result = TypeVar("Result")


class Pool(Protocol):
    def submit(
        self, job: Callable[[Worker, Item], Result], item: Item, name: str = ""
    ) -> Future[Result]: ...

    def stop(self, name: str) -> None:
        """It does not wait. The job of that name soon raises StoppedError, unless it ends first."""

    def width(self) -> int:
        """How many cores it has, just now."""


class _LocalPool:
    def __init__(self, executor: ProcessPoolExecutor, worker: Worker) -> None:
        self._executor, self._worker = executor, worker

    def submit(
        self, job: Callable[[Worker, Item], Result], item: Item, name: str = ""
    ) -> Future[Result]:
        return self._executor.submit(job, structs.replace(self._worker, job_name=name), item)

    def stop(self, name: str) -> None:
        ask_to_stop(self._worker.bank, name)

    def width(self) -> int:
        return self._worker.settings.cores


def open_pool(
    worker: Worker, scheduler: str | None, jobs_per_core: int = 1, niceness: int = 0
) -> AbstractContextManager[Pool]:
    """Leaving it with an exception ends the jobs that are under way."""
    if scheduler is None:
        return _local_pool(worker, jobs_per_core, niceness)
    try:
        from judge.classroom.cluster import cluster_pool
    except ImportError:
        raise MissingToolError("classroom.needs_dask") from None
    return cluster_pool(scheduler, worker)


@contextmanager
def _local_pool(worker: Worker, jobs_per_core: int, niceness: int) -> Iterator[Pool]:
    """Processes, since with many cores the judge's own Python would be the bottleneck."""
    context = multiprocessing.get_context("spawn")
    size = jobs_per_core * worker.settings.cores
    lifeline, held = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(size, context, _follow_parent, (lifeline, niceness))
    with lifeline, held, executor:
        try:
            yield _LocalPool(executor, worker)
        except BaseException as error:
            held.close()
            if isinstance(error, BrokenProcessPool):
                raise JudgeError("classroom.process_killed") from None
            raise


def run_all(
    pool: Pool, files: Iterable[FileToGrade], alone: bool
) -> Iterator[tuple[FileToGrade, LedgerEntry]]:
    """As they finish. Only the files under way are held in memory."""
    running: dict[Future[LedgerEntry], FileToGrade] = {}

    def finished() -> Iterator[tuple[FileToGrade, LedgerEntry]]:
        idle_since = time.monotonic()
        while not (done := wait(running, 1, FIRST_COMPLETED).done):
            if pool.width():
                idle_since = time.monotonic()
            elif time.monotonic() - idle_since > _PATIENCE_SECONDS:
                raise JudgeError("classroom.no_worker")
        for future in done:
            if future.cancelled():
                raise JudgeError("classroom.scheduler_gone")
            file = running.pop(future)
            try:
                entry = future.result()
            except BrokenProcessPool:
                raise
            except Exception as error:
                entry = failed(file, described(error))
            yield file, entry

    for file in files:
        running[pool.submit(grade_file, file)] = file
        while len(running) >= (1 if alone else 2 * pool.width() + 1):
            yield from finished()
    while running:
        yield from finished()


def _follow_parent(lifeline: Connection, niceness: int) -> None:
    """Ctrl-C is the parent's business, and a killed parent must leave nothing running."""
    signal.signal(signal.SIGINT, lambda *_: None)
    os.nice(niceness)

    def watch() -> None:
        lifeline.poll(None)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
