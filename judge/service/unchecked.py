"""Runs code on a user's own inputs, where neither the reference nor a checker may be asked."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import structs

from judge.cases.case import Case
from judge.feedback.causes import with_causes
from judge.feedback.report import verdict_report
from judge.judging.submission import Outcome, Submission
from judge.judging.trial import Trial
from judge.languages.context import CompileError
from judge.languages.executor import executor_for
from judge.languages.source import style_of
from judge.messages.errors import InputError
from judge.model.problem import Problem
from judge.model.report import Report, Transcript
from judge.service.judging import Request
from judge.service.typed_input import unanswered
from judge.values.notation import show_input, show_value
from judge.values.text import read_input, read_output
from judge.workspace import Workspace

_MOST_OUTPUT = 1 << 20


def unchecked_runs(request: Request, workspace: Workspace) -> Iterator[Report]:
    """The one report. Its AC says only that the code ended, and nothing is expected."""
    problem, source = request.problem, request.source
    cases = unanswered(workspace, problem, request.inputs)
    submission = Submission(problem, source, style_of(source, problem)).without_editor_lines()
    try:
        program = submission.build(workspace)
    except CompileError as error:
        yield verdict_report(workspace, Outcome(submission, "CE", error.message))
        return
    executor = executor_for(workspace, program)

    def tried(case: Case) -> Trial:
        ran = executor.run(case.input.read_bytes())
        output = executor.box.output(_MOST_OUTPUT) if ran.verdict == "AC" else b""
        return Trial(case, ran.verdict, ran.reason, ran, output)

    trials = [tried(case) for case in cases]
    shown = tuple(_transcript(problem, each) for each in trials)
    failed = next((each for each in trials if each.verdict != "AC"), None)
    verdict, reason = (failed.verdict, failed.reason) if failed else ("AC", None)
    report = verdict_report(workspace, Outcome(submission, verdict, reason, cases, trials, program))
    failure = shown[trials.index(failed)] if failed else None
    yield with_causes(submission, structs.replace(report, transcripts=shown, failure=failure))


def _transcript(problem: Problem, trial: Trial) -> Transcript:
    text = trial.case.input.read_bytes()
    typed, actual = (each.decode(errors="replace").rstrip("\n") for each in (text, trial.output))
    if signature := problem.signature:
        values = read_input(signature, text)
        typed = show_input(signature, values)
        with suppress(InputError):
            actual = show_value(read_output(signature, values, trial.output))
    return Transcript(trial.case.name, typed, "", actual, trial.execution.prints.rstrip("\n"))
