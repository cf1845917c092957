"""Looks for a smaller input on which a submission fails in the same way."""

import time
from pathlib import Path

from msgspec import structs

from judge.cases.case import Case
from judge.feedback.candidates import smaller_inputs
from judge.judging.trial import Trial, bench_for
from judge.languages.build import Program
from judge.messages.errors import InputError, JudgeError
from judge.model.problem import Problem
from judge.model.report import Progress
from judge.model.text import read_input, write_input
from judge.workspace import Workspace


def shrink(
    workspace: Workspace, problem: Problem, program: Program, failure: Trial, folder: Path
) -> Trial:
    """The smallest failure found in the time allowed, with its files under `folder`."""
    workspace.notify(Progress("Looking for a smaller input"))
    signature, table = problem.typed, problem.manifest.bounds
    # A candidate on which the submission loops must not cost the whole time limit.
    cpu_ms = min(program.budget.cpu_ms, 200 + 2 * failure.result.cpu_ms)
    hurried = structs.replace(program, budget=structs.replace(program.budget, cpu_ms=cpu_ms))
    values = read_input(signature, failure.case.input.read_bytes())
    tried: set[int] = set()
    with bench_for(workspace, problem, hurried) as bench:
        bench.author.start()
        deadline = time.monotonic() + workspace.settings.shrink_ms / 1000
        candidates = smaller_inputs(signature, table, values)
        while time.monotonic() < deadline and (candidate := next(candidates, None)) is not None:
            text = write_input(signature, candidate)
            if hash(text) in tried:
                continue
            tried.add(hash(text))
            case = Case(f"{len(tried)}", folder)
            try:
                bench.author.admit(candidate)
                case.write(text, bench.author.answer(text, candidate))
            except (InputError, JudgeError):
                continue
            if (trial := bench.attempt(case)).verdict == failure.verdict:
                failure, candidates = trial, smaller_inputs(signature, table, candidate)
    return failure
