"""Grades files a few at a time, on this machine's cores or on any other pool."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judge.classroom.ledger import FileToGrade, LedgerEntry
from judge.classroom.worker import failed, grade_file
from judge.messages.errors import JudgeError, described
from judge.settings import Settings

_PATIENCE_SECONDS = 60


class Pool(NamedTuple):
    submit: Callable[[FileToGrade], Future[LedgerEntry]]
    # How many files it can run at once, just now.
    width: Callable[[], int]


@contextmanager
def local_pool(settings: Settings, bank: Path, unisolated: bool) -> Iterator[Pool]:
    """Processes, since with many cores the judge's own Python would be the bottleneck."""
    context = multiprocessing.get_context("spawn")
    work = partial(grade_file, settings, bank, unisolated)
    with ProcessPoolExecutor(settings.cores, context, _follow_parent) as executor:
        try:
            yield Pool(partial(executor.submit, work), lambda: settings.cores)
        except BaseException as error:
            for child in context.active_children():
                child.terminate()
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
        running[pool.submit(file)] = file
        while len(running) >= (1 if alone else 2 * pool.width() + 1):
            yield from finished()
    while running:
        yield from finished()


def _follow_parent() -> None:
    """Ctrl-C is the parent's business, and a killed parent must leave nothing running."""
    signal.signal(signal.SIGINT, lambda *_: None)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
