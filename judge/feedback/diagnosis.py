"""Runs a failed case again under the sanitizers, to find the line at fault."""

from contextlib import suppress

from msgspec import structs

from judge.judging.submission import Submission
from judge.judging.trial import Trial
from judge.languages.executor import executing
from judge.languages.job import CompileError
from judge.messages.errors import JudgeError
from judge.workspace import Workspace


def diagnose(workspace: Workspace, submission: Submission, failure: Trial) -> str:
    """`file:line: cause`, or nothing. Where the sanitizers are not installed, nothing."""
    unexplained = failure.verdict in ("WA", "RE") and not failure.execution.line
    if not (unexplained and submission.source.language.sanitizers) or submission.sanitize:
        return ""
    if submission.problem.is_interactive:
        return ""
    with suppress(CompileError, JudgeError):
        program = structs.replace(submission, sanitize=True).build(workspace)
        with executing(workspace, program) as executor:
            execution = executor.run(failure.case.input.read_bytes())
        return execution.message if execution.line else ""
    return ""
