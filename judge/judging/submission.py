"""A submission's way from source to verdict."""

import queue
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct, structs

from judge.bank.solutions import solutions
from judge.cases.author import Author
from judge.cases.case import Case
from judge.cases.suite import fetch_cases
from judge.judging.schedule import Schedule
from judge.judging.trial import Trial
from judge.languages.build import Program, build
from judge.languages.job import CompileError
from judge.languages.source import Source, possible_styles
from judge.messages.errors import InputError, JudgeError, located
from judge.model.notation import parse_input
from judge.model.problem import Problem, Style
from judge.model.report import Score, Transcript, Verdict
from judge.model.text import write_input
from judge.workspace import Workspace

_MOST_RERUN = 600


class Submission(Struct, frozen=True):
    problem: Problem
    source: Source
    style: Style
    sanitize: bool = False

    def build(self, workspace: Workspace) -> Program:
        signature = self.problem.signature if self.style == "function" else None
        return build(workspace, self.source, signature, self.problem.manifest.limits, self.sanitize)


class Outcome(Struct, frozen=True):
    submission: Submission
    verdict: Verdict
    # Why no case ran, for CE and JE.
    message: str = ""
    cases: Sequence[Case] = ()
    trials: Sequence[Trial] = ()
    program: Program | None = None
    score: Score | None = None

    @property
    def passed(self) -> int:
        return sum(trial.verdict == "AC" for trial in self.trials)

    @property
    def failure(self) -> Trial | None:
        return deciding(self.trials)


def deciding(trials: Sequence[Trial]) -> Trial | None:
    """The first case that failed. Its verdict is the submission's."""
    return next((trial for trial in trials if trial.verdict != "AC"), None)


def judge(
    workspace: Workspace,
    submission: Submission,
    fetch: Callable[[], Sequence[Case]],
    *,
    keep_going: bool = False,
    keep_outputs: bool = False,
) -> Outcome:
    """A scored problem goes on past a failure. With `keep_outputs`, it gets no score."""
    cases: Sequence[Case] = ()
    scored, score = submission.problem.is_scored and not keep_outputs, None
    try:
        fetched = _in_background(fetch)
        try:
            program = submission.build(workspace)
        except CompileError:
            cases = fetched()
            raise
        cases = fetched()
        trials = Schedule(
            workspace,
            submission.problem,
            program,
            cases,
            keep_going=keep_going or scored,
            keep_outputs=keep_outputs,
        ).run()
        if scored:
            from judge.judging.score import score_of

            score = score_of(submission.problem, trials)
    except CompileError as error:
        return Outcome(submission, "CE", str(error), cases)
    except JudgeError as error:
        return Outcome(submission, "JE", str(error), cases)
    failure = deciding(trials)
    verdict = failure.verdict if failure else "AC"
    return Outcome(submission, verdict, "", cases, trials, program, score)


def in_likelier_style(submission: Submission, judged: Callable[[Submission], Outcome]) -> Outcome:
    """For a style that was guessed: a leftover main() that waits for a key looks like a program."""
    outcome, problem, source = judged(submission), submission.problem, submission.source
    if submission.style == "function" or outcome.verdict in ("AC", "JE"):
        return outcome
    if len(possible_styles(source.language, problem, None)) < 2 or not source.holder(problem.typed):
        return outcome
    other = judged(structs.replace(submission, style="function"))
    return other if other.passed > outcome.passed else outcome


def _in_background(fetch: Callable[[], Sequence[Case]]) -> Callable[[], Sequence[Case]]:
    """Not an executor's thread, which Ctrl-C would have to wait for."""
    results: queue.SimpleQueue[Sequence[Case] | Exception] = queue.SimpleQueue()

    def work() -> None:
        try:
            results.put(fetch())
        except Exception as error:
            results.put(error)

    def wait() -> Sequence[Case]:
        if isinstance(result := results.get(), Exception):
            raise result
        return result

    threading.Thread(target=work, daemon=True).start()
    return wait


def why_no_custom_case(problem: Problem) -> str:
    if problem.is_interactive:
        return f"{problem.slug} is interactive, so it runs only on its own cases"
    if all(path.stem != "reference" for path in solutions(problem)):
        return f"{problem.slug} has no reference to answer it"
    return ""


def can_rerun(problem: Problem, failure: Transcript) -> bool:
    """Whether its input is worth offering, to be typed in."""
    if failure.case == "custom" or len(failure.input) > _MOST_RERUN or why_no_custom_case(problem):
        return False
    # Typed input belongs to no group, and a rerun must be judged as the case was.
    return problem.arguments_for(failure.case) == problem.arguments_for("custom")


def cases_to_try(
    workspace: Workspace, problem: Problem, typed: str | None, folder: Path
) -> list[Case]:
    """The samples, unless the user has typed an input."""
    if typed is not None:
        return [custom_case(workspace, problem, typed, folder)]
    if samples := [case for case in fetch_cases(workspace, problem) if case.is_sample]:
        return sorted(samples, key=lambda case: case.name)
    raise InputError(f"{problem.slug} has no samples. Give --input.")


def custom_case(workspace: Workspace, problem: Problem, typed: str, folder: Path) -> Case:
    """A case from what a user typed, answered by the reference."""
    if reason := why_no_custom_case(problem):
        raise InputError(f"--input: {reason}")
    case = Case("custom", folder)
    with Author(workspace, problem) as author:
        if problem.signature is None:
            text, values = typed.encode(errors="surrogateescape").rstrip(b"\n") + b"\n", None
        else:
            with located("--input"):
                values = parse_input(problem.signature, typed)
                author.admit(values)
            text = write_input(problem.signature, values)
        case.write(text, author.answer(text, values))
    return case
