"""Looks for a smaller input on which a submission fails in the same way."""

import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from judge.cases.case import Case
from judge.cases.reference import Reference
from judge.cases.script import Script
from judge.feedback.candidates import smaller_inputs
from judge.judging.grader import grader_for
from judge.judging.trial import Trial
from judge.languages.build import Program
from judge.messages.errors import InputError, JudgeError
from judge.messages.message import message
from judge.model.problem import TypedProblem
from judge.model.report import Progress
from judge.values.constraints import Constraints
from judge.values.plain import Input
from judge.values.text import read_input
from judge.workspace import Workspace

_Failure = TypeVar("_Failure")


def smallest_failure(
    constraints: Constraints,
    values: Input,
    failure_on: Callable[[Input], _Failure | None],
    has_time: Callable[[], bool],
) -> _Failure | None:
    """Takes each smaller input that still fails, and goes on from it. No input is tried twice."""
    found, tried, candidates = None, {hash(repr(values))}, smaller_inputs(constraints, values)
    while has_time() and (candidate := next(candidates, None)) is not None:
        if (key := hash(repr(candidate))) not in tried:
            tried.add(key)
            if (failure := failure_on(candidate)) is not None:
                found, candidates = failure, smaller_inputs(constraints, candidate)
    return found


def shrink(
    workspace: Workspace, problem: TypedProblem, program: Program, failure: Trial, folder: Path
) -> Trial:
    """The smallest failure found in the time allowed, with its files under `folder`."""
    workspace.notify(Progress(message("progress.shrinking")))
    # A candidate on which the submission loops must not cost the whole time limit.
    cpu_ms = min(program.budget.cpu_ms, 200 + 2 * failure.result.cpu_ms)
    hurried = structs.replace(program, budget=structs.replace(program.budget, cpu_ms=cpu_ms))
    values, names = read_input(problem.signature, failure.case.input.read_bytes()), count()
    with workspace.scoped() as scope:
        script, reference = Script(scope, problem), Reference(scope, problem)
        grade = grader_for(scope, problem, hurried)

        def failure_on(candidate: Input) -> Trial | None:
            scope.cancellation.check()
            try:
                script.validate(candidate)
                case = reference.write(Case(str(next(names)), folder), problem.signature, candidate)
            except (InputError, JudgeError):
                return None
            return trial if (trial := grade(case)).verdict == failure.verdict else None

        # Building these two does not count against the time.
        _ = script.families, reference.executor
        deadline = time.monotonic() + workspace.settings.shrink_ms / 1000
        found = smallest_failure(
            problem.constraints, values, failure_on, lambda: time.monotonic() < deadline
        )
    return found or failure
