"""Checks whether an accepted function would fail on LeetCode, where cases share one process."""

from collections.abc import Sequence

from judge.cases.referee import objection
from judge.judging.trial import Trial, bench_for
from judge.languages.build import Program
from judge.messages.errors import InputError
from judge.model.problem import Problem
from judge.model.text import Reader, read_input, write_output
from judge.workspace import Workspace

# Kept state shows within a few calls, so only small, quick cases are run again.
_MOST_CASES, _MOST_BYTES = 6, 4096


def keeps_state(
    workspace: Workspace, problem: Problem, program: Program, trials: Sequence[Trial]
) -> bool:
    signature, slowest = problem.typed, program.budget.cpu_ms // (8 * _MOST_CASES)
    start_up = min(trial.result.cpu_ms for trial in trials)
    quick = [trial.case for trial in trials[:50] if trial.result.cpu_ms - start_up <= slowest]
    small = [c for c in quick if c.input.stat().st_size + c.answer.stat().st_size <= _MOST_BYTES]
    cases = small[:: len(small) // _MOST_CASES + 1]
    cases += reversed(cases)
    if not cases:
        return False
    texts = [case.input.read_bytes() for case in cases]
    with bench_for(workspace, problem, program) as bench:
        if bench.executor.run(b"".join(texts)).verdict != "AC":
            return True
        reader = Reader(bench.executor.box.output())
        for case, text in zip(cases, texts, strict=True):
            values = read_input(signature, text)
            try:
                output = write_output(signature, values, reader.result(signature, values))
            except InputError:
                return True
            if objection(problem, bench.author, case, output) is not None:
                return True
    return False
