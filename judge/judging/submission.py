"""A submission's way from source to verdict."""

import queue
import threading
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from judge.cases.case import Case
from judge.judging.grader import grader_for
from judge.judging.schedule import Schedule
from judge.judging.trial import Trial
from judge.languages.build import Program, build
from judge.languages.context import CompileError
from judge.languages.source import Source
from judge.messages.errors import JudgeError
from judge.messages.message import Message, message
from judge.model.problem import Problem
from judge.model.report import Progress, Score, Style, Verdict
from judge.workspace import Workspace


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
    reason: Message | None = None
    cases: Sequence[Case] = ()
    trials: Sequence[Trial] = ()
    program: Program | None = None
    score: Score | None = None

    @property
    def passed(self) -> int:
        return sum(trial.verdict == "AC" for trial in self.trials)

    @property
    def failure(self) -> Trial | None:
        """The first case that failed. Its verdict is the submission's."""
        return next((trial for trial in self.trials if trial.verdict != "AC"), None)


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
        trials = _tried(
            workspace, submission.problem, program, cases, keep_going or scored, keep_outputs
        )
        if scored:
            from judge.judging.score import score_of

            score = score_of(submission.problem, trials)
    except CompileError as error:
        return Outcome(submission, "CE", error.message, cases)
    except JudgeError as error:
        return Outcome(submission, "JE", error.message, cases)
    verdict: Verdict = next((trial.verdict for trial in trials if trial.verdict != "AC"), "AC")
    return Outcome(submission, verdict, None, cases, trials, program, score)


def _tried(
    workspace: Workspace,
    problem: Problem,
    program: Program,
    cases: Sequence[Case],
    keep_going: bool,
    keep_outputs: bool,
) -> list[Trial]:
    step, first_failure = message("progress.running"), len(cases)

    def on_trial(index: int, trials: dict[int, Trial]) -> None:
        nonlocal first_failure
        # Only the first failure is shown, and a thousand outputs would fill memory.
        spare = index
        if trials[index].verdict != "AC" and index < first_failure:
            spare, first_failure = first_failure, index
        if spare in trials and not keep_outputs:
            trials[spare] = trials[spare].without_text()
        workspace.notify(Progress(step, len(trials), len(cases), trials[index].verdict))

    def is_last(trial: Trial) -> bool:
        return trial.verdict != "AC" and not keep_going

    start = partial(grader_for, problem=problem, program=program, keep_outputs=keep_outputs)
    return Schedule(workspace, cases, start, is_last, on_trial).run()


def _in_background(fetch: Callable[[], Sequence[Case]]) -> Callable[[], Sequence[Case]]:
    """Not an executor's thread, which Ctrl-C would have to wait for."""
    results: queue.SimpleQueue[Sequence[Case] | BaseException] = queue.SimpleQueue()

    def work() -> None:
        try:
            results.put(fetch())
        except BaseException as error:
            results.put(error)

    def wait() -> Sequence[Case]:
        if isinstance(result := results.get(), BaseException):
            raise result
        return result

    threading.Thread(target=work, daemon=True).start()
    return wait
