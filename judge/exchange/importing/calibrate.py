"""Runs a package's programs once: to derive a time limit, and to learn how wrong ones fail."""

import math
from functools import partial

from msgspec import structs

from judge.cases.suite import stored_cases
from judge.cases.validators import Validators
from judge.exchange.importing.draft import Draft
from judge.exchange.importing.submissions import free_name
from judge.judging.submission import Outcome, Submission, judge
from judge.languages.source import read_source
from judge.messages.errors import InputError, JudgeError, MissingToolError
from judge.model.problem import RawProblem
from judge.model.report import Progress
from judge.workspace import Workspace

_MEASURING_MS = 60_000
# The package format has no verdicts of its own for memory and output.
_AS_LABELLED = {"RE": "RTE", "MLE": "RTE", "OLE": "WA"}
_PREFIXES = {"WA": "wa_", "TLE": "tle_", "RE": "re_", "MLE": "mle_", "OLE": "ole_"}


def calibrated(workspace: Workspace, problem: RawProblem, draft: Draft) -> RawProblem:
    """The problem with its time limit. Renames solutions, and adds to the draft's warnings."""
    if problem.validators.exists():
        with workspace.scoped() as scope:
            try:
                _ = Validators(scope, problem).programs
            except JudgeError as error:
                raise InputError(_first_error(str(error))) from None
    if draft.timing:
        problem = _with_time(problem, _derived_ms(workspace, problem, draft))
    for name, solution in draft.solutions.items():
        unchecked = name.startswith("reference.") and not (draft.timing and solution.bounds_time)
        ambiguous = name.startswith("re_") or (
            name.startswith(("wa_", "tle_")) and len(solution.permitted) > 2
        )
        if (unchecked or ambiguous) and (outcome := _tried(workspace, problem, draft, name)):
            _rename(problem, name, outcome.verdict)
    return problem


def _derived_ms(workspace: Workspace, problem: RawProblem, draft: Draft) -> int:
    assert draft.timing
    times: list[float] = []
    for name, solution in sorted(draft.solutions.items(), key=lambda each: len(each[1].permitted)):
        # A wrong one that never ends must not hold the import up for a minute a case.
        most = (
            _MEASURING_MS
            if solution.permitted == {"AC"} or not times
            else 3000 + 10_000 * max(times)
        )
        patient = _with_time(problem, min(round(most), _MEASURING_MS))
        if solution.bounds_time and (solution.permitted == {"AC"} or "legacy" not in draft.format):
            outcome = _tried(workspace, patient, draft, name, keep_going=True)
            usages = [trial.execution.usage for trial in outcome.trials] if outcome else []
            times += [usage.cpu_us / 1e6 for usage in usages if not usage.stop]
    if not times:
        seconds = problem.manifest.limits.time_ms / 1000
        draft.warnings.append(
            f"no time limit is stated and no submission could be timed, so it is {seconds:g} s"
        )
        return problem.manifest.limits.time_ms
    steps = max(1, math.ceil(max(times) * draft.timing.multiplier / draft.timing.resolution))
    return min(max(round(1000 * steps * draft.timing.resolution), 10), 600_000)


def _tried(
    workspace: Workspace, problem: RawProblem, draft: Draft, name: str, keep_going: bool = False
) -> Outcome | None:
    """None, with a warning, if it does not do what its label says."""
    solution = draft.solutions[name]
    workspace.notify(Progress(f"Trying {solution.origin}"))
    try:
        submission = Submission(problem, read_source(problem.solutions / name), "program")
        outcome = judge(
            workspace, submission, partial(stored_cases, problem), keep_going=keep_going
        )
    except (InputError, MissingToolError) as error:
        draft.warnings.append(f"{solution.origin} was not run: {error}")
        return None
    if _AS_LABELLED.get(outcome.verdict, outcome.verdict) in solution.permitted:
        return outcome
    failure = outcome.failure
    where = f" on {failure.case.name}" if failure else ""
    reason = _first_error(str(failure.reason if failure else outcome.reason))
    draft.warnings.append(f"{solution.origin} gets {outcome.verdict}{where}: {reason}")
    return None


def _rename(problem: RawProblem, name: str, verdict: str) -> None:
    """A label may allow a first failure other than the one that it is named for."""
    if verdict == "AC" or name.startswith(_PREFIXES[verdict]):
        return
    prefix = "mle_" if verdict == "MLE" and name.startswith("re_") else "fail_"
    path, taken = problem.solutions / name, {each.name for each in problem.solutions.iterdir()}
    path.rename(path.with_name(free_name(prefix, path.stem, path.suffix, taken)))


def _with_time(problem: RawProblem, time_ms: int) -> RawProblem:
    limits = structs.replace(problem.manifest.limits, time_ms=time_ms)
    return structs.replace(problem, manifest=structs.replace(problem.manifest, limits=limits))


def _first_error(message: str) -> str:
    first, *rest = message.splitlines() or [""]
    errors = [line.strip() for line in rest if "error" in line.lower()] or rest
    return " ".join([first, *errors[:1]]) if first.endswith(":") else first
