"""Runs a submission and an interactive validator against each other, each in its own sandbox.

Two pipes join them directly. Each runner holds its side's ends open until that side's exit has
been noted here, so the other never meets the end of its input first, and the order is certain.
"""

import os
import select
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import TypeVar

from msgspec import structs

from judge.cases.case import Case
from judge.cases.validator_build import BUDGET
from judge.cases.validators import ACCEPTED, Validators
from judge.judging.trial import Trial
from judge.languages.build import Program
from judge.languages.executor import Execution, Executor
from judge.messages.errors import JudgeError
from judge.messages.message import message
from judge.model.problem import RawProblem
from judge.model.ruling import DIFFERS
from judge.model.usage import Usage
from judge.sandbox.box import Box
from judge.workspace import Workspace

_T = TypeVar("_T")
# A rejected submission gets this long to end by itself, so that its prints can be shown.
_GRACE_MS = 500
_CUT_SHORT = Execution("WA", DIFFERS, Usage("wall", 0, 0, 1000 * _GRACE_MS, 0, 0, 0), "")


class InteractiveGrader:
    def __init__(self, workspace: Workspace, problem: RawProblem, program: Program) -> None:
        self._workspace, self._program = workspace, program
        self._validators = Validators(workspace, problem)

    def __call__(self, case: Case) -> Trial:
        budget = self._program.budget
        trial, validator_ms = self._converse(case, self._program)
        # Waiting for a slow validator is not the submission's fault.
        slept = trial.verdict == "TLE" and trial.execution.usage.stop == "wall"
        if slept and validator_ms > budget.wall_ms / 10:
            patient = structs.replace(budget, wall_ms=budget.wall_ms + BUDGET.cpu_ms)
            trial, _ = self._converse(case, structs.replace(self._program, budget=patient))
        return trial

    def _converse(self, case: Case, program: Program) -> tuple[Trial, float]:
        """With the CPU time that the validator took."""
        validator, sandbox = self._validators.programs[0], self._workspace.sandbox
        command = validator.command_for(case)
        budget = structs.replace(BUDGET, wall_ms=BUDGET.wall_ms + 2 * program.budget.wall_ms)
        ended: list[Box] = []

        def side(box: Box, reads: int, run: Callable[[], _T]) -> _T:
            try:
                return run()
            finally:
                ended.append(box)
                box.cancel()
                _drain(reads)

        with ExitStack() as stack:
            scratch = stack.enter_context(self._workspace.cache.scratch())
            pool = stack.enter_context(ThreadPoolExecutor(1))
            with ExitStack() as writers:
                down, up = _pipe(stack, writers), _pipe(stack, writers)
                ours = Box(sandbox, validator.readable, validator.scratch, pipes=(up[0], down[1]))
                stack.enter_context(ours)
                theirs = Box(sandbox, program.command.readable, scratch, pipes=(down[0], up[1]))
                stack.enter_context(theirs)
            grace = threading.Timer(_GRACE_MS / 1000, theirs.cancel)
            stack.callback(grace.cancel)

            def validate() -> tuple[Usage, bytes]:
                usage, prints = ours.run(command, budget)
                if usage.status != ACCEPTED and not ended:
                    grace.start()
                return usage, prints

            pending = pool.submit(side, ours, up[0], validate)
            executor = Executor(self._workspace, program, theirs)
            try:
                execution = side(theirs, down[0], lambda: executor.run(b""))
            except JudgeError:
                if grace.ident is None:
                    raise
                execution = _CUT_SHORT
            usage, prints = pending.result()
        try:
            reason, award = validator.ruling(usage, budget, prints, ours.files)
        except JudgeError as error:
            return Trial(case, "JE", error.message, execution), 0
        # Whatever a submission does once it has been rejected follows from that.
        if reason and (ended[0] is ours or execution.verdict in ("AC", "WA")):
            return Trial(case, "WA", reason, execution), 0
        reason = execution.reason
        if reason and execution.usage.stop == "wall" and ended[0] is theirs:
            reason = reason.then(message("advice.flush"))
        return Trial(
            case, execution.verdict, reason, execution, b"", None if reason else award
        ), usage.cpu_us / 1000


def _pipe(readers: ExitStack, writers: ExitStack) -> tuple[int, int]:
    reader, writer = os.pipe()
    readers.callback(os.close, reader)
    writers.callback(os.close, writer)
    return reader, writer


def _drain(reader: int) -> None:
    """Reads for a side that has ended, so that the other is neither blocked nor sent SIGPIPE."""
    waits = select.poll()
    waits.register(reader, select.POLLIN)
    while waits.poll():
        # The program that shared this end may have made it non-blocking.
        with suppress(BlockingIOError):
            if not os.read(reader, 1 << 16):
                return
