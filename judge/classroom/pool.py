"""Runs jobs a few at a time, on this machine's cores or on any other pool."""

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

from judge.classroom.marking import Job, Marking, failed, mark
from judge.messages.errors import JudgeError
from judge.workspace import Workspace

RESUME = "What was judged is kept, so run the same command again."
_PATIENCE_SECONDS = 60


class Pool(NamedTuple):
    submit: Callable[[Job], Future[Marking]]
    # How many jobs it can run at once, just now.
    width: Callable[[], int]


@contextmanager
def local_pool(workspace: Workspace, bank: Path, unisolated: bool) -> Iterator[Pool]:
    """Processes, since with many cores the judge's own Python would be the bottleneck."""
    context = multiprocessing.get_context("spawn")
    work = partial(mark, workspace.settings, bank, unisolated)
    with ProcessPoolExecutor(workspace.settings.cores, context, _follow_parent) as executor:
        try:
            yield Pool(partial(executor.submit, work), lambda: workspace.settings.cores)
        except BaseException as error:
            for child in context.active_children():
                child.terminate()
            if isinstance(error, BrokenProcessPool):
                raise JudgeError(f"a grading process was killed. {RESUME}") from None
            raise


def run_all(
    pool: Pool, jobs: Iterable[tuple[str, Job]], alone: bool
) -> Iterator[tuple[str, Marking]]:
    """As they finish. Only the jobs under way are held in memory."""
    running: dict[Future[Marking], tuple[str, Job]] = {}

    def finished() -> Iterator[tuple[str, Marking]]:
        idle_since = time.monotonic()
        while not (done := wait(running, 1, FIRST_COMPLETED).done):
            if pool.width():
                idle_since = time.monotonic()
            elif time.monotonic() - idle_since > _PATIENCE_SECONDS:
                raise JudgeError(f"the cluster has had no worker for a minute. {RESUME}")
        for future in done:
            key, job = running.pop(future)
            yield key, _result(future, job)

    for key, job in jobs:
        running[pool.submit(job)] = key, job
        while len(running) >= (1 if alone else 2 * pool.width() + 1):
            yield from finished()
    while running:
        yield from finished()


def _result(future: Future[Marking], job: Job) -> Marking:
    if future.cancelled():
        raise JudgeError(f"the scheduler has gone. {RESUME}")
    error = future.exception()
    if isinstance(error, BrokenProcessPool):
        raise error
    return failed(job, f"judging it failed: {error!r}") if error else future.result()


def _follow_parent() -> None:
    """Ctrl-C is the parent's business, and a killed parent must leave nothing running."""
    signal.signal(signal.SIGINT, lambda *_: None)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
