"""The students' Runs. They count for nothing, so they are only held in memory, and briefly."""

import secrets
import threading
from dataclasses import dataclass, field

from judge.exam.jobs import RunJob
from judge.messages.message import Message
from judge.model.report import Report

_KEPT_SECONDS = 120


@dataclass(eq=False)
class Run:
    student: int
    job: RunJob
    at: float
    # When its page last asked for it.
    wanted: float
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    is_running: bool = False
    result: Report | Message | None = None


class Runs:
    """A student's new one replaces the last."""

    def __init__(self) -> None:
        self._by_student: dict[int, Run] = {}
        self._lock = threading.Lock()

    def add(self, student: int, job: RunJob, now: float) -> Run:
        with self._lock:
            run = self._by_student[student] = Run(student, job, now, now)
        return run

    def find(self, student: int, name: str, now: float) -> Run | None:
        run = self._by_student.get(student)
        if not run or run.id != name:
            return None
        run.wanted = now
        return run

    def is_wanted(self, run: Run) -> bool:
        """False once it was stopped, replaced or forgotten."""
        return self._by_student.get(run.student) is run

    def drop(self, student: int, name: str) -> None:
        with self._lock:
            if (run := self._by_student.get(student)) and run.id == name:
                del self._by_student[student]

    def waiting(self, now: float) -> list[Run]:
        """It also forgets those that nobody asks for."""
        with self._lock:
            kept = [x for x in self._by_student.values() if now - x.wanted < _KEPT_SECONDS]
            self._by_student = {each.student: each for each in kept}
        return [each for each in kept if not each.is_running and each.result is None]
