"""Turns an outcome into the report that front ends show."""

from contextlib import suppress

from msgspec import structs

from judge.cases.case import Case
from judge.cases.script import Script
from judge.cases.suite import reference_cost
from judge.judging.grader import grader_for
from judge.judging.submission import Outcome
from judge.judging.trial import Trial
from judge.messages.errors import JudgeError
from judge.messages.message import Message, Text, lines, message
from judge.model.display import clipped
from judge.model.problem import TypedProblem
from judge.model.report import PROBE, Report, SweepResult
from judge.workspace import Workspace


def verdict_report(workspace: Workspace, outcome: Outcome) -> Report:
    """What can be said at once. The functions below add to it."""
    submission, trials, is_right = outcome.submission, outcome.trials, outcome.verdict == "AC"
    reason = outcome.failure.reason if outcome.failure else outcome.reason
    codes = {"AC": "accepted", "JE": "judge_error"}
    return Report(
        problem=submission.problem.slug,
        language=submission.source.language.name,
        style=submission.style,
        isolation=workspace.sandbox.tier,
        verdict=outcome.verdict,
        passed=outcome.passed,
        total=len(outcome.cases),
        code=codes.get(outcome.verdict) or _code(reason),
        message=outcome.reason or "",
        cases=tuple(trial.result for trial in trials),
        notes=tuple(_notes(workspace, outcome)),
        reference=reference_cost([trial.case for trial in trials]) if is_right else None,
        score=outcome.score,
        sweep=_sweep(outcome),
    )


def shrunk(workspace: Workspace, outcome: Outcome, failure: Trial) -> Trial:
    """Passing a limit is left alone: it takes too long, and a large input is its very cause."""
    problem = outcome.submission.problem
    if outcome.program and isinstance(problem, TypedProblem) and failure.verdict in ("WA", "RE"):
        from judge.feedback.shrink import shrink

        with suppress(JudgeError):
            return shrink(workspace, problem, outcome.program, failure, workspace.scratch())
    return failure


def with_failure(workspace: Workspace, outcome: Outcome, report: Report, failure: Trial) -> Report:
    """`failure` is the outcome's own, or a smaller one that was derived from it."""
    from judge.feedback.explain import explain

    reason, transcript = explain(workspace, outcome.submission.problem, failure)
    if (
        reason
        and failure is outcome.trials[0]
        and failure.verdict == "WA"
        and not report.transcripts
    ):
        reason = reason.then(_second_opinion(workspace, outcome))
    submission = outcome.submission
    is_program = submission.style == "program" and not submission.problem.is_interactive
    if reason and failure.verdict == "WA" and is_program:
        from judge.feedback.prompts import prompt_cause

        reason = reason.then(prompt_cause(workspace, submission, failure))
    first = outcome.failure or failure
    transcript = structs.replace(
        transcript, case=first.case.name, shrunk=failure.case != first.case
    )
    code = report.code if report.verdict == "JE" else _code(reason)
    return structs.replace(report, code=code, message=reason or "", failure=transcript)


def with_transcripts(workspace: Workspace, outcome: Outcome, report: Report) -> Report:
    from judge.feedback.explain import explain

    shown = [explain(workspace, outcome.submission.problem, each)[1] for each in outcome.trials]
    return structs.replace(report, transcripts=tuple(shown))


def with_diagnosis(
    workspace: Workspace, outcome: Outcome, report: Report, failure: Trial
) -> Report:
    """With the line at fault, if the sanitizers find one."""
    from judge.feedback.diagnosis import diagnose

    if not (found := diagnose(workspace, outcome.submission, failure)):
        return report
    whole = found if failure.verdict == "RE" else lines([report.message, found])
    return structs.replace(report, message=whole, diagnosis=found)


def with_state_check(workspace: Workspace, outcome: Outcome, report: Report) -> Report:
    """With a note, if an accepted function keeps state between calls. A sweep has shown that."""
    problem, program = outcome.submission.problem, outcome.program
    if report.sweep or any(trial.keeps_state for trial in outcome.trials):
        return report
    if isinstance(problem, TypedProblem) and program and program.signature and outcome.trials:
        from judge.feedback.one_process import keeps_state

        # The verdict stands even if a checker cannot cope with what a second run returns.
        with suppress(JudgeError):
            if keeps_state(workspace, problem, program, outcome.trials):
                return structs.replace(report, notes=(*report.notes, message("note.keeps_state")))
    return report


def plain_report(workspace: Workspace, outcome: Outcome) -> Report:
    """The verdict and its reason, with no shrinking and no sanitizers."""
    report, failure = verdict_report(workspace, outcome), outcome.failure
    return with_failure(workspace, outcome, report, failure) if failure else report


def _sweep(outcome: Outcome) -> SweepResult | None:
    return next((trial.sweep for trial in outcome.trials if trial.sweep), None)


def _code(reason: Message | None) -> str:
    return reason.code if reason else ""


def _second_opinion(workspace: Workspace, outcome: Outcome) -> Text:
    """On the smallest input, different mistakes look alike. A sample tells them apart."""
    from judge.feedback.explain import explain

    problem = outcome.submission.problem
    later = (case for case in outcome.cases[1:] if isinstance(case, Case))
    sample = next((case for case in later if case.name == "sample/01"), None)
    if not (sample and outcome.program and isinstance(problem, TypedProblem)):
        return ""
    with workspace.scoped() as scope:
        if not Script(scope, problem).has_hook("explainer"):
            return ""
        trial = grader_for(scope, problem, outcome.program)(sample)
    reason, transcript = explain(workspace, problem, trial)
    if not reason or trial.verdict != "WA":
        return ""
    return reason.first_line.at(message("place.other_input", input=clipped(transcript.input, 80)))


def _is_sluggish(outcome: Outcome) -> bool:
    """Python alone can cost that factor, so it must use a fair share of the limit too."""
    if outcome.verdict != "AC" or not outcome.program or outcome.submission.sanitize:
        return False
    took = max((trial.result.cpu_ms for trial in outcome.trials), default=0)
    if 6 * took < outcome.program.budget.cpu_ms:
        return False
    reference = reference_cost([trial.case for trial in outcome.trials])
    return reference is not None and took > 100 * max(1, reference.cpu_ms)


def _notes(workspace: Workspace, outcome: Outcome) -> list[Text]:
    submission = outcome.submission
    source = submission.source
    notes: list[Text] = list(source.notes)
    if source.others:
        names = [part.name for part in source.other_parts.values()]
        notes.append(message("note.other_files", name=source.name, others=names))
    if submission.sanitize and not source.language.sanitizers:
        notes.append(message("note.no_sanitizers", language=source.language.title))
    if outcome.failure and outcome.failure.case.name == PROBE:
        notes.append(message("note.probe"))
    if outcome.verdict == "AC" and any(trial.keeps_state for trial in outcome.trials):
        notes.append(message("note.keeps_state"))
    if (sweep := _sweep(outcome)) and sweep.skipped:
        why = "out_of_time" if sweep.is_out_of_time else "no_shared_process"
        notes.append(message(f"note.sweep.{why}", count=sweep.skipped))
    if _is_sluggish(outcome):
        notes.append(message("note.sluggish"))
    if workspace.sandbox.tier == "none":
        notes.append(message("note.no_isolation"))
    return notes
