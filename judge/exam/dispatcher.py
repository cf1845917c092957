"""Hands the waiting work to a pool, and stores each result.

Only a stored result takes a submission off the queue. So whatever is lost on the way, a process, a
worker or a write, the submission is still waiting and is tried again.
"""

import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from typing import Any

from judge.classroom.pool import Item, Pool
from judge.classroom.worker import StoppedError, Worker, failed
from judge.exam.backlog import REPEATED, RETRY_SECONDS, Backlog
from judge.exam.jobs import judge_file, repeat_file, run_file
from judge.exam.runs import Run, Runs
from judge.exam.submissions import Attempt, Stage
from judge.exam.turns import Ticket, Turns, has_room
from judge.messages.errors import JudgeError, MachineError, described
from judge.messages.message import Message, Text, message
from judge.sandbox.cancellation import Cancelled

_TICK_SECONDS = 0.5


@dataclass
class _Flight:
    work: Attempt | Run
    name: str
    future: Future[Any]
    started: float
    is_alone: bool
    is_stopping: bool = False

    @property
    def is_students(self) -> bool:
        """Whether it takes the student's turn. A rejudge or a repeat does not."""
        return isinstance(self.work, Run) or self.work.stage == "queued"


class Dispatcher:
    """A thread, for one paper. Leaving the block ends the jobs under way, which then wait again."""

    def __init__(
        self,
        backlog: Backlog,
        runs: Runs,
        open_pool: Callable[[], AbstractContextManager[Pool]],
        warn: Callable[[Text], None],
    ) -> None:
        self._backlog, self._runs = backlog, runs
        self._open_pool, self._warn = open_pool, warn
        self._flights: list[_Flight] = []
        self._turns, self._last_busy = Turns(), 0.0
        self._woken, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._keep_going, daemon=True)
        # What holds the judging up, until it next succeeds.
        self.trouble: Text = ""
        self.cores = 0

    def __enter__(self) -> "Dispatcher":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self.wake()
        self._thread.join()

    def wake(self) -> None:
        self._woken.set()

    def is_judging(self, attempt: Attempt) -> bool:
        works = (each.work for each in tuple(self._flights))
        return any(isinstance(each, Attempt) and each.id == attempt.id for each in works)

    def _keep_going(self) -> None:
        while not self._stopping.is_set():
            try:
                with suppress(Cancelled), self._open_pool() as pool:
                    self._serve(pool)
            except Exception as error:
                self._note(message("exam.pool_lost", reason=_cause(error)))
                for flight in self._flights:
                    if isinstance(flight.work, Attempt):
                        self._backlog.note_lost(flight.work)
            for flight in tuple(self._flights):
                self._land(flight)
            self._stopping.wait(RETRY_SECONDS)

    def _serve(self, pool: Pool) -> None:
        while not self._stopping.is_set():
            self._woken.clear()
            self.cores = pool.width()
            for step in (self._collect, lambda: self._fill(pool), lambda: self._make_way(pool)):
                try:
                    step()
                except MachineError as error:
                    self._note(error.message)
            self._woken.wait(_TICK_SECONDS)
        raise Cancelled

    def _collect(self) -> None:
        """A result that cannot be written yet stays among the flights. Runs need no disk."""
        done = [each for each in self._flights if each.future.done()]
        for flight in sorted(done, key=lambda each: isinstance(each.work, Attempt)):
            if flight.future.cancelled():
                raise JudgeError("classroom.scheduler_gone")
            error, work = flight.future.exception(), flight.work
            if isinstance(error, BrokenProcessPool):
                raise error
            reason = described(error) if isinstance(error, Exception) else None
            if isinstance(error, StoppedError):
                if isinstance(work, Attempt):
                    self._backlog.note_disturbed(work)
            elif isinstance(work, Run) and reason:
                work.result = failed(work.job.file, reason).report
            elif isinstance(work, Run):
                work.result = flight.future.result()
            else:
                judged = self._backlog.failure(work, reason) if reason else flight.future.result()
                self._backlog.settle(work, judged, flight.is_alone)
                report = judged.entry.report
                self._note(report.message if report.verdict == "JE" else "")
            self._land(flight)

    def _land(self, flight: _Flight) -> None:
        self._flights.remove(flight)
        if flight.is_students:
            self._last_busy = time.time()
            self._turns.end(flight.work.student, flight.started, self._last_busy)
        if isinstance(flight.work, Run):
            flight.work.is_running = False

    def _fill(self, pool: Pool) -> None:
        while True:
            now = time.time()
            starts = [each.started for each in self._flights if not each.future.done()]
            if not (has_room(starts, self.cores, now) and (work := self._next(now))):
                return
            if isinstance(work, Run):
                self._launch(pool, work, run_file, work.job)
                work.is_running = True
            elif file := self._backlog.take(work):
                self._launch(
                    pool, work, repeat_file if work.stage in REPEATED else judge_file, file
                )

    def _make_way(self, pool: Pool) -> None:
        running = [each for each in self._flights if not each.future.done()]
        for flight in running:
            if not flight.is_stopping and self._must_stop(flight.work, len(running) > self.cores):
                flight.is_stopping = True
                pool.stop(flight.name)

    def _must_stop(self, work: Attempt | Run, is_crowded: bool) -> bool:
        """A repeat that can only change points may take minutes, so it yields to any verdict."""
        if isinstance(work, Run):
            return not self._runs.is_wanted(work)
        if work.stage != "provisional":
            return False
        return is_crowded or bool(self._backlog.ready("withheld", time.time()))

    def _next(self, now: float) -> Attempt | Run | None:
        """Students' own work comes first, then a rejudge's, and repeats only when all is quiet."""

        def ready(stage: Stage) -> list[Attempt]:
            return [each for each in self._backlog.ready(stage, now) if not self.is_judging(each)]

        fresh: list[Attempt | Run] = [*ready("queued"), *self._runs.waiting(now)]
        if work := self._turns.first((Ticket(each.student, each.at), each) for each in fresh):
            return work
        if (old := ready("requeued")) or self._flights:
            return next(iter(old), None)
        repeats, quiet = (
            (each for stage in REPEATED for each in ready(stage)),
            now - self._last_busy,
        )
        return next((each for each in repeats if quiet >= self._backlog.quiet_needed(each)), None)

    def _launch(
        self, pool: Pool, work: Attempt | Run, job: Callable[[Worker, Item], object], item: Item
    ) -> None:
        name = secrets.token_hex(8)
        future = pool.submit(job, item, name)
        for other in self._flights:
            other.is_alone &= other.future.done()
        flight = _Flight(work, name, future, time.time(), is_alone=not self._flights)
        self._flights.append(flight)
        if flight.is_students:
            self._turns.begin(work.student)
        future.add_done_callback(lambda _: self.wake())

    def _note(self, trouble: Text) -> None:
        self.trouble = trouble
        if trouble:
            self._warn(trouble)


def _cause(error: Exception) -> Message:
    """A pool's own words tell the user to run the command again, and here nobody has to."""
    cause = described(error)
    own = {
        "classroom.process_killed": "exam.process_lost",
        "classroom.scheduler_gone": "exam.scheduler_gone",
    }
    return message(own[cause.code]) if cause.code in own else cause
