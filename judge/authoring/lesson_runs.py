"""Makes the runs that an editorial shows, to store their results or to check them."""

from contextlib import suppress
from dataclasses import replace

import msgspec

from judge.authoring.check import Check, unless
from judge.authoring.testdata import require_writable
from judge.authoring.watching import recorded, watched
from judge.bank.advice import command_line
from judge.bank.solutions import allowed_verdicts
from judge.bank.staging import replacing
from judge.cases.case import Case
from judge.cases.reference import read_solution
from judge.feedback.explain import explain
from judge.judging.submission import Submission, judge
from judge.judging.trial import Trial
from judge.languages.source import style_of
from judge.lessons.editorial import editorial
from judge.lessons.medium import Medium
from judge.lessons.runs import (
    MOST_CHARACTERS,
    Result,
    Run,
    read_results,
    results_path,
    results_text,
)
from judge.messages.errors import InputError, MissingToolError
from judge.messages.message import message
from judge.messages.wording import LOCALES, wording
from judge.model.bilingual import Bilingual
from judge.model.display import clipped
from judge.model.problem import Problem, TypedProblem
from judge.service.typed_input import answered
from judge.values.notation import show_value
from judge.values.plain import Value
from judge.values.text import read_input, read_output
from judge.workspace import Workspace

# A watch slows a solution down, and a lesson may count the steps of a slow one.
_WATCHED_MS = 10_000


def write_results(workspace: Workspace, problem: Problem) -> int:
    """Returns the count of runs."""
    require_writable(problem)
    if results := _fresh_results(workspace, problem):
        with replacing(results_path(problem)) as aside:
            aside.write_bytes(results_text(results))
    else:
        results_path(problem).unlink(missing_ok=True)
    return len(results)


def editorial_check(workspace: Workspace, problem: Problem) -> Check:
    name = message("check.editorial")
    try:
        stored, fresh = read_results(problem), _fresh_results(workspace, problem)
    except MissingToolError as error:
        return Check(name, True, error.message, skipped=True)
    except InputError as error:
        return Check(name, False, error.message)
    command = command_line(problem, "generate", "--editorial")
    faults = [
        message("lesson.stale", file=run.file, input=clipped(run.input, 80), command=command)
        for run, result in fresh.items()
        if run not in stored or not result.agrees_with(stored[run])
    ]
    return unless(name, faults[:1], message("lesson.runs_agree", count=len(fresh)))


def _fresh_results(workspace: Workspace, problem: Problem) -> dict[Run, Result]:
    results: dict[Run, Result] = {}
    cases: dict[str, Case] = {}

    def result_of(run: Run) -> Result:
        if run.input not in cases:
            place = message("verbatim", text=clipped(run.input, 80))
            cases[run.input] = answered(workspace, problem, run.input, "editorial", place)
        if run.key not in results:
            results[run.key] = _result(workspace, problem, run, cases[run.input])
        return results[run.key]

    for locale in LOCALES if problem.has_editorial else ():
        editorial(problem, workspace.catalog, Medium(wording(locale)), result_of)
    return results


def _result(workspace: Workspace, problem: Problem, run: Run, case: Case) -> Result:
    trial = _trial(workspace, problem, run, case)
    reason = None
    if trial.verdict != "AC" and (said := explain(workspace, problem, trial)[0]):
        first = replace(said, places=(), more=())
        reason = Bilingual(*(wording(locale).say(first) for locale in LOCALES))
    is_right = "AC" in allowed_verdicts(problem.solutions / run.file)
    ended = trial.verdict in ("AC", "WA")
    if (is_right and trial.verdict == "WA") or (run.watch and not ended):
        facts = {"file": run.file, "input": clipped(run.input, 80), "verdict": trial.verdict}
        raise InputError("lesson.run_failed", reason=reason.text if reason else "", **facts)
    if run.watch:
        count, steps = recorded(trial.execution.prints)
        return Result(trial.verdict, count=count, steps=steps)
    output = _value(problem, case, trial.output) if ended else msgspec.UNSET
    is_wrong = trial.verdict == "WA"
    expected = _value(problem, case, case.answer.read_bytes()) if is_wrong else msgspec.UNSET
    return Result(trial.verdict, output, expected, reason)


def _trial(workspace: Workspace, problem: Problem, run: Run, case: Case) -> Trial:
    source = read_solution(problem, problem.solutions / run.file)
    style = style_of(source, problem)
    if run.watch and style != "function":
        raise InputError("lesson.bad_watch")
    if run.watch:
        problem, source = problem.with_time(_WATCHED_MS), watched(source, run.watch)
    submission = Submission(problem, source, style)
    outcome = judge(workspace, submission, lambda: [case], keep_outputs=True)
    if not outcome.trials or outcome.verdict == "JE":
        facts = {"file": run.file, "input": clipped(run.input, 80), "verdict": outcome.verdict}
        raise InputError("lesson.run_failed", reason=outcome.reason or "", **facts)
    return outcome.trials[0]


def _value(problem: Problem, case: Case, output: bytes) -> Value:
    """UNSET if the output is malformed or too long to show."""
    value: Value = output.decode(errors="replace").strip()
    if isinstance(problem, TypedProblem):
        value, values = msgspec.UNSET, read_input(problem.signature, case.input.read_bytes())
        with suppress(InputError):
            value = read_output(problem.signature, values, output)
    fits = value is not msgspec.UNSET and len(show_value(value)) <= MOST_CHARACTERS
    return value if fits else msgspec.UNSET
