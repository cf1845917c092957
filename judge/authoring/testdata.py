"""Writes a problem's cases and their lock into its bank."""

from judge.cases.author import Author
from judge.cases.case import Case, cases_in
from judge.cases.generate import generate
from judge.cases.lock import lock_for, mismatch, read_lock, write_lock
from judge.cases.suite import fetch_cases, stored_cases
from judge.installation import PACKAGE
from judge.messages.errors import InputError, JudgeError
from judge.model.encoding import plain_bytes
from judge.model.problem import Problem
from judge.workspace import Workspace


def write_testdata(workspace: Workspace, problem: Problem, relock: bool) -> int:
    """Returns the count of cases. An existing lock changes only with `relock`."""
    if problem.bank.is_relative_to(PACKAGE) and not relock:
        return len(fetch_cases(workspace, problem))
    require_writable(problem)
    if problem.signature is None:
        _answer_the_rest(workspace, problem)
    with workspace.cache.scratch() as folder:
        cases = generate(workspace, problem, folder) if problem.signature else stored_cases(problem)
        actual = lock_for(problem, cases)
        locked = None if relock else read_lock(problem)
        if locked and (reason := mismatch(problem, locked, actual)):
            raise JudgeError(reason)
        if problem.signature:
            for stale in cases_in(problem.testdata):
                if stale.name not in actual.cases:
                    stale.input.unlink()
                    stale.answer.unlink(missing_ok=True)
            for case in cases:
                Case(case.name, problem.testdata).write(
                    case.input.read_bytes(), case.answer.read_bytes()
                )
    if not locked:
        write_lock(problem, actual)
    return len(cases)


def require_writable(problem: Problem) -> None:
    if problem.bank.is_relative_to(PACKAGE):
        raise InputError(f"{problem.slug} is installed with the judge. Copy it to your own bank.")


def _answer_the_rest(workspace: Workspace, problem: Problem) -> None:
    """A raw problem's inputs that have no answer get the reference's."""
    with Author(workspace, problem) as author:
        for case in cases_in(problem.testdata):
            if not case.answer.exists():
                case.answer.write_bytes(author.answer(plain_bytes(case.input.read_bytes())))
