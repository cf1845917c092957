"""Checks that a problem's data, bounds, checker, solutions and starters agree with each other."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from judge.authoring import data_checks, growth_check
from judge.authoring.check import Check, unless
from judge.authoring.lesson_runs import editorial_check
from judge.authoring.scaffold import placeholders
from judge.authoring.solution_checks import Extent, SolutionChecks
from judge.bank.growth_target import target_of
from judge.cases.case import Case
from judge.cases.script import Script
from judge.cases.suite import fetch_cases, is_generated
from judge.lessons.runs import results_path
from judge.messages.errors import InputError, JudgeError
from judge.messages.message import message
from judge.messages.wording import Wording
from judge.model.problem import Problem, TypedProblem
from judge.sweep.store import fetch_suite
from judge.workspace import Workspace


class Verification(Struct, frozen=True):
    problem: str
    ok: bool
    checks: list[Check]
    # The cases' names, smallest first, and "sweep" where that comes.
    cases: list[str]

    def worded(self, words: Wording) -> "Verification":
        """For JSON. Scripts find a check by its name, so that is English in every locale."""
        checks = [
            structs.replace(each, name=str(each.name), detail=words.say(each.detail))
            for each in self.checks
        ]
        return structs.replace(self, checks=checks)


def verify(workspace: Workspace, slug: str, extent: Extent) -> Verification:
    checks: list[Check] = []
    names: list[str] = []
    try:
        problem = workspace.catalog.find(slug)
        left = placeholders(problem)
        checks.append(unless(message("check.placeholders"), left, message("verify.no_placeholder")))
        if checks[0].ok:
            checks.append(data_checks.documents(workspace, problem))
            cases = fetch_cases(workspace, problem)
            names = [each.name for each in fetch_suite(workspace, problem)]
            # One by one, so that an error keeps the checks before it.
            for check in _on_cases(workspace, problem, cases, extent):
                checks.append(check)
    except (InputError, JudgeError) as error:
        checks.append(Check(message("check.problem"), False, error.message))
    finally:
        workspace.cache.release()
    ok = all(check.ok for check in checks)
    return Verification(slug, ok, checks, names)


def _on_cases(
    workspace: Workspace, problem: Problem, cases: Sequence[Case], extent: Extent
) -> Iterator[Check]:
    yield data_checks.lock(problem, cases)
    with workspace.scoped() as scope:
        compare = problem.manifest.compare
        if (isinstance(problem, TypedProblem) or is_generated(problem)) and not extent.is_quick:
            yield data_checks.repetition(scope, problem, cases)
        if isinstance(problem, TypedProblem):
            yield data_checks.bounds(scope, problem, cases)
            if problem.has_sweep:
                yield data_checks.sweep(scope, problem, cases)
            if target := target_of(problem):
                yield growth_check.growth(scope, problem, target)
        elif is_generated(problem) and Script(scope, problem).has_hook("promise"):
            yield data_checks.promise(scope, problem, cases)
        if problem.is_scored:
            yield data_checks.scoring(problem, cases)
        if compare.checker or compare.validator in ("custom", "testlib", "hustoj"):
            yield data_checks.checker(scope, problem, cases)
        yield from SolutionChecks(scope, problem, extent).all()
        if results_path(problem).exists():
            yield editorial_check(scope, problem)
