"""Makes ahead of time all that a first submit would wait for."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from judge.bank.growth_target import target_of
from judge.bank.solutions import solutions
from judge.cases.reference import read_solution
from judge.cases.suite import fetch_cases
from judge.cases.validator_build import build_validator
from judge.growth.ladder import fetch_ladder
from judge.judging.schedule import Schedule
from judge.judging.submission import Submission, starter_for
from judge.languages.context import CompileError
from judge.languages.registry import Language
from judge.languages.source import style_of, styles_in
from judge.messages.errors import InputError, JudgeError
from judge.messages.message import Message, message
from judge.model.problem import Problem, RawProblem, TypedProblem
from judge.model.report import Progress
from judge.sweep.store import fetch_sweep
from judge.workspace import Workspace, in_thread


def prepare(workspace: Workspace, problem: Problem, languages: Sequence[Language]) -> None:
    """What a right solution needs comes first, and what only explains a failure last."""
    data = in_thread(lambda: _prepare_data(workspace, problem))
    starters = [starter_for(problem, each) for each in languages if styles_in(each, problem)]
    for submission in starters:
        build_ahead(workspace, submission)
    data()
    references = [read_solution(problem, p) for p in solutions(problem) if p.stem == "reference"]
    own = [Submission(problem, source, style_of(source, problem)) for source in references]
    checked = [structs.replace(x, sanitize=True) for x in starters if x.source.language.sanitizers]
    for submission in (*starters, *own, *checked):
        submission.prepare(workspace)
    for submission in checked:
        build_ahead(workspace, submission)
    if isinstance(problem, TypedProblem) and references and (target := target_of(problem)):
        fetch_ladder(workspace, problem, target)


def prepare_all(
    workspace: Workspace, slugs: Sequence[str], languages: Sequence[Language]
) -> list[Message]:
    """On all cores. Returns what went wrong with any of the problems."""

    def start(scope: Workspace) -> Callable[[str], Message | None]:
        def work(slug: str) -> Message | None:
            # A workspace keeps a file open for each cache entry that it has used.
            with Workspace(scope.settings, cancellation=scope.cancellation) as own:
                try:
                    prepare(own, own.catalog.find(slug), languages)
                except (InputError, JudgeError) as error:
                    return error.message.at(slug)
            return None

        return work

    def report(done: int) -> None:
        workspace.notify(Progress(message("prepare.working"), done, len(slugs)))

    report(0)
    faults = Schedule(workspace, slugs, start, on_result=lambda _, done: report(len(done))).run()
    return [fault for fault in faults if fault]


def _prepare_data(workspace: Workspace, problem: Problem) -> None:
    cases = fetch_cases(workspace, problem)
    if problem.has_sweep:
        fetch_sweep(workspace, problem, cases)
    if isinstance(problem, RawProblem):
        for folder in filter(Path.is_dir, problem.validators.glob("[!.]*")):
            with suppress(CompileError):
                build_validator(workspace, folder)


def build_ahead(workspace: Workspace, submission: Submission) -> None:
    """For the runtime and the driver that it leaves in the cache."""
    with suppress(CompileError):
        submission.build(workspace)
