"""Runs a failed case again under the sanitizers, to find the line at fault."""

from contextlib import suppress

from msgspec import structs

from judge.judging.submission import Submission
from judge.judging.trial import Trial
from judge.languages.context import CompileError
from judge.languages.executor import executor_for
from judge.messages.errors import JudgeError
from judge.messages.message import Message
from judge.workspace import Workspace


def diagnose(workspace: Workspace, submission: Submission, failure: Trial) -> Message | None:
    """`file:line: cause`, or nothing. Where the sanitizers are not installed, nothing."""
    unexplained = failure.verdict in ("WA", "RE") and not failure.execution.line
    if not (unexplained and submission.source.language.sanitizers) or submission.sanitize:
        return None
    if submission.problem.is_interactive:
        return None
    with suppress(CompileError, JudgeError):
        program = structs.replace(submission, sanitize=True).build(workspace)
        with workspace.scoped() as scope:
            execution = executor_for(scope, program).run(failure.case.input.read_bytes())
        return execution.reason if execution.line else None
    return None
