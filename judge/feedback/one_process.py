"""Checks whether an accepted function would fail on LeetCode, where cases share one process."""

from collections.abc import Sequence

from judge.cases.checker import checker_for, rejection
from judge.judging.trial import Trial
from judge.languages.build import Program
from judge.languages.executor import executor_for
from judge.messages.errors import InputError
from judge.model.problem import TypedProblem
from judge.values.text import Reader, read_input, write_output
from judge.workspace import Workspace

# Kept state shows within a few calls, so only small, quick cases are run again.
_MOST_CASES, _MOST_BYTES = 6, 4096


def keeps_state(
    workspace: Workspace, problem: TypedProblem, program: Program, trials: Sequence[Trial]
) -> bool:
    signature, slowest = problem.signature, program.budget.cpu_ms // (8 * _MOST_CASES)
    start_up = min(trial.result.cpu_ms for trial in trials)
    quick = [trial.case for trial in trials[:50] if trial.result.cpu_ms - start_up <= slowest]
    small = [c for c in quick if c.input.stat().st_size + c.answer.stat().st_size <= _MOST_BYTES]
    cases = small[:: len(small) // _MOST_CASES + 1]
    cases += reversed(cases)
    if not cases:
        return False
    texts = [case.input.read_bytes() for case in cases]
    with workspace.scoped() as scope:
        executor, checker = executor_for(scope, program), checker_for(scope, problem)
        if executor.run(b"".join(texts)).verdict != "AC":
            return True
        reader = Reader(executor.box.output())
        for case, text in zip(cases, texts, strict=True):
            values = read_input(signature, text)
            try:
                output = write_output(signature, values, reader.result(signature, values))
            except InputError:
                return True
            if rejection(scope, checker, case, output):
                return True
    return False
