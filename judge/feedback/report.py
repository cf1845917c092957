"""Turns an outcome into the report that front ends show."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from judge.cases.author import Author
from judge.cases.suite import reference_cost
from judge.judging.submission import Outcome
from judge.judging.trial import Trial, bench_for
from judge.messages.errors import JudgeError
from judge.model.display import clipped, printable
from judge.model.report import Report
from judge.workspace import Workspace

_KEEPS_STATE = (
    "This code keeps state between calls, in a static, global or class variable. It passes here, "
    "but would fail on LeetCode, which runs all cases in one process."
)


def reports_on(
    workspace: Workspace, outcome: Outcome, *, shrinking: bool = False, every_case: bool = False
) -> Iterator[Report]:
    """Three ever fuller reports, so that each can be shown before the work for the next is done.

    The first has the verdict; the second, the explanation; the third, what sanitizers find.
    """
    report = _verdict(workspace, outcome)
    yield report
    failure = outcome.failure
    with workspace.cache.scratch() as folder:
        if failure and shrinking:
            failure = _shrunk(workspace, outcome, failure, folder)
        if failure or every_case:
            report = _explained(workspace, outcome, report, failure, every_case)
        elif _keeps_state(workspace, outcome):
            report = structs.replace(report, notes=(*report.notes, _KEEPS_STATE))
        yield report
        report = diagnosed(workspace, outcome, report, failure)
    yield report


def diagnosed(
    workspace: Workspace, outcome: Outcome, report: Report, failure: Trial | None
) -> Report:
    """With the line at fault, if the sanitizers find one."""
    if failure is None:
        return report
    from judge.feedback.diagnosis import diagnose

    if not (found := printable(diagnose(workspace, outcome.submission, failure))):
        return report
    message = found if failure.verdict == "RE" else f"{report.message}\n{found}"
    return structs.replace(report, message=message, diagnosis=found)


def plain_report(workspace: Workspace, outcome: Outcome) -> Report:
    """The verdict and its reason, with no shrinking and no sanitizers."""
    report, failure = _verdict(workspace, outcome), outcome.failure
    return _explained(workspace, outcome, report, failure, False) if failure else report


def _verdict(workspace: Workspace, outcome: Outcome) -> Report:
    submission, trials = outcome.submission, outcome.trials
    return Report(
        problem=submission.problem.slug,
        language=submission.source.language.name,
        style=submission.style,
        isolation=workspace.sandbox.tier,
        verdict=outcome.verdict,
        passed=outcome.passed,
        total=len(outcome.cases),
        message=printable(outcome.message),
        cases=tuple(trial.result for trial in trials),
        notes=tuple(map(printable, _notes(workspace, outcome))),
        reference=reference_cost([trial.case for trial in trials])
        if outcome.verdict == "AC"
        else None,
        score=outcome.score,
    )


def _shrunk(workspace: Workspace, outcome: Outcome, failure: Trial, folder: Path) -> Trial:
    """Passing a limit is left alone: it takes too long, and a large input is its very cause."""
    problem = outcome.submission.problem
    if not (outcome.program and problem.signature and failure.verdict in ("WA", "RE")):
        return failure
    from judge.feedback.shrink import shrink

    with suppress(JudgeError):
        return shrink(workspace, problem, outcome.program, failure, folder)
    return failure


def _explained(
    workspace: Workspace, outcome: Outcome, report: Report, failure: Trial | None, every_case: bool
) -> Report:
    from judge.feedback.explain import explain

    problem = outcome.submission.problem
    with Author(workspace, problem) as author:
        if every_case:
            transcripts = tuple(explain(problem, author, trial)[1] for trial in outcome.trials)
            report = structs.replace(report, transcripts=transcripts)
        if not (failure and outcome.failure):
            return report
        message, transcript = explain(problem, author, failure)
        is_first = failure is outcome.trials[0]
        if is_first and failure.verdict == "WA" and not every_case and author.has_hook("explainer"):
            message += _second_opinion(workspace, outcome)
    transcript = structs.replace(
        transcript, case=outcome.failure.case.name, shrunk=failure is not outcome.failure
    )
    return structs.replace(report, message=message, failure=transcript)


def _second_opinion(workspace: Workspace, outcome: Outcome) -> str:
    """On the smallest input, different mistakes look alike. A sample tells them apart."""
    from judge.feedback.explain import explain

    sample = next((case for case in outcome.cases[1:] if case.name == "sample/01"), None)
    if not (sample and outcome.program):
        return ""
    with bench_for(workspace, outcome.submission.problem, outcome.program) as bench:
        if (trial := bench.attempt(sample)).verdict != "WA":
            return ""
        message, transcript = explain(bench.problem, bench.author, trial)
    return f"\nand for {clipped(transcript.input, 80)}: {message.splitlines()[0]}"


def _keeps_state(workspace: Workspace, outcome: Outcome) -> bool:
    if not (outcome.program and outcome.program.signature and outcome.trials):
        return False
    from judge.feedback.one_process import keeps_state

    problem = outcome.submission.problem
    # The verdict stands even if a checker cannot cope with what a second run returns.
    with suppress(JudgeError):
        return keeps_state(workspace, problem, outcome.program, outcome.trials)
    return False


def _is_sluggish(outcome: Outcome) -> bool:
    """Python alone can cost that factor, so it must use a fair share of the limit too."""
    if outcome.verdict != "AC" or not outcome.program or outcome.submission.sanitize:
        return False
    took = max((trial.result.cpu_ms for trial in outcome.trials), default=0)
    if 6 * took < outcome.program.budget.cpu_ms:
        return False
    reference = reference_cost([trial.case for trial in outcome.trials])
    return reference is not None and took > 100 * max(1, reference.cpu_ms)


def _notes(workspace: Workspace, outcome: Outcome) -> list[str]:
    submission = outcome.submission
    source = submission.source
    notes = list(source.notes)
    if submission.style == "function" and source.has_entry_point and source.reads_input:
        notes.append(
            "The function was judged, and not the code that reads standard input. "
            "`--style program` runs that."
        )
    if submission.sanitize and not source.language.sanitizers:
        notes.append(f"{source.language.title} has no sanitizers, so it ran as usual.")
    if _is_sluggish(outcome):
        notes.append(
            "It passes, but is over 100 times slower than the reference. Can you do better?"
        )
    if workspace.sandbox.tier == "none":
        notes.append("Isolation is off: this code ran with your own rights. See `judge doctor`.")
    return notes
