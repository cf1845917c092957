"""Runs cases on all cores, with the same first failure as if they had run one by one."""

import threading
from collections.abc import Sequence

from msgspec import structs

from judge.cases.case import Case
from judge.judging.trial import Bench, Trial, bench_for
from judge.languages.build import Program
from judge.model.problem import Problem
from judge.model.report import Progress
from judge.workspace import Workspace


class Schedule:
    def __init__(
        self,
        workspace: Workspace,
        problem: Problem,
        program: Program,
        cases: Sequence[Case],
        *,
        keep_going: bool,
        keep_outputs: bool,
    ) -> None:
        self._workspace, self._problem, self._program, self._cases = (
            workspace,
            problem,
            program,
            cases,
        )
        self._keep_going, self._keep_outputs = keep_going, keep_outputs
        self._lock = threading.Lock()
        self._next = 0
        # Cases from here on no longer matter.
        self._end = len(cases)
        self._running: dict[Bench, int] = {}
        self._trials: dict[int, Trial] = {}
        self._first_failure = len(cases)
        self._errors: dict[int, Exception] = {}

    def run(self) -> list[Trial]:
        count = min(self._workspace.settings.workers, len(self._cases))
        threads = [threading.Thread(target=self._work) for _ in range(count)]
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
        if self._errors and min(self._errors) < self._end:
            raise self._errors[min(self._errors)]
        return [self._trials[index] for index in range(self._end)]

    def _work(self) -> None:
        index = -1
        try:
            with bench_for(self._workspace, self._problem, self._program) as bench:
                while (index := self._claim(bench)) >= 0:
                    self._record(index, bench.attempt(self._cases[index], self._keep_outputs))
        except Exception as error:
            # A cancelled case ends here too, and run() passes over it.
            self._errors[index] = error
            self._cut(index + 1)

    def _claim(self, bench: Bench) -> int:
        with self._lock:
            if self._next >= self._end:
                self._running.pop(bench, None)
                return -1
            self._running[bench] = self._next
            self._next += 1
            return self._next - 1

    def _record(self, index: int, trial: Trial) -> None:
        with self._lock:
            self._trials[index] = trial
            if not self._keep_outputs:
                earlier = self._first_failure
                if trial.verdict != "AC" and index < earlier:
                    self._first_failure = index
                # Only the first failure is shown, and a thousand outputs would fill memory.
                spare = earlier if self._first_failure == index else index
                if spare in self._trials:
                    self._trials[spare] = _without_text(self._trials[spare])
            done = len(self._trials)
        self._workspace.notify(Progress("Running cases", done, len(self._cases), trial.verdict))
        if trial.verdict != "AC" and not self._keep_going:
            self._cut(index + 1)

    def _cut(self, end: int) -> None:
        with self._lock:
            self._end = min(self._end, end)
            for bench, index in self._running.items():
                if index >= self._end:
                    bench.cancel()


def _without_text(trial: Trial) -> Trial:
    return structs.replace(trial, output=b"", execution=structs.replace(trial.execution, prints=""))
