"""A problem's cases, from the cache if they are there."""

import os
from pathlib import Path

from msgspec import structs

from judge.bank.advice import command_line
from judge.bank.files import read_bounded
from judge.bank.solutions import reference, solutions
from judge.cache import stamp
from judge.cases.case import DRAWN, Case, cases_in, has_index, read_index, write_index
from judge.cases.lock import Lock, lock_for, lock_path, mismatch, read_lock
from judge.cases.script_build import has_raw_script, script_of
from judge.installation import INCLUDE, NATIVE, PACKAGE
from judge.messages.errors import JudgeError
from judge.messages.message import message
from judge.model.encoding import plain_bytes
from judge.model.problem import Problem, TypedProblem
from judge.model.report import Cost
from judge.workspace import Workspace

# All the judge's code that has a part in what a generated case holds.
GENERATOR_FOLDERS = PACKAGE / "cases", PACKAGE / "values", NATIVE / "authoring", INCLUDE / "tromino"


def fetch_cases(workspace: Workspace, problem: Problem, salt: str = "") -> list[Case]:
    """Smallest first. Unsalted generated cases are checked against the lock when they are made."""
    if not is_generated(problem):
        return _cleaned(workspace, _complete(problem, stored_cases(problem)))
    if isinstance(problem, TypedProblem):
        return _generated(workspace, problem, salt)
    cases = _beside_script(workspace, problem) + _generated(workspace, problem, salt)
    if not cases:
        raise JudgeError("cases.no_files", folder=problem.testdata)
    return sorted(cases, key=lambda case: case.size)


def make_cases(workspace: Workspace, problem: Problem, folder: Path, salt: str = "") -> list[Case]:
    """Generates them afresh. A raw problem's stored cases are not among them."""
    from judge.cases.generate import generate
    from judge.cases.generate_raw import generate_raw

    if isinstance(problem, TypedProblem):
        return generate(workspace, problem, folder, salt)
    return generate_raw(workspace, problem, folder, salt)


def fetch_samples(workspace: Workspace, problem: Problem) -> list[Case]:
    """By name. A problem whose lock shows that it is sound need not make its other cases first."""
    if (
        isinstance(problem, TypedProblem)
        and problem.manifest.examples
        and lock_path(problem).exists()
        and not is_packed(problem)
        and not workspace.cache.has("cases", made_from(problem, ""))
    ):
        from judge.cases.generate import generate

        workspace.is_unprepared.set()
        cases = generate(workspace, problem, workspace.scratch(), only_samples=True)
    elif not problem.signature and is_generated(problem):
        cases = _beside_script(workspace, problem)
    else:
        cases = fetch_cases(workspace, problem)
    return sorted((case for case in cases if case.is_sample), key=lambda case: case.name)


def is_generated(problem: Problem) -> bool:
    return bool(problem.signature or has_raw_script(problem)) and not is_packed(problem)


def is_packed(problem: Problem) -> bool:
    """Whether it is a copy for a handout or a grading, which brings its cases."""
    has_no_solutions = not problem.solutions.exists() and lock_path(problem).exists()
    return has_no_solutions or has_index(problem.testdata)


def stored_cases(problem: Problem) -> list[Case]:
    """The cases that are files in the problem's bank."""
    cases = cases_in(problem.testdata)
    if not cases:
        raise JudgeError("cases.no_files", folder=problem.testdata)
    return _described(problem, cases)


def own_cases(problem: Problem) -> list[Case]:
    """The stored cases of a raw problem with a script, without those that the script wrote."""
    cases = cases_in(problem.testdata)
    return _described(problem, [case for case in cases if not DRAWN.fullmatch(case.name)])


def _described(problem: Problem, cases: list[Case]) -> list[Case]:
    for case in cases:
        if not case.answer.is_file():
            raise JudgeError("cases.no_answer", path=case.answer)
    indexed = {case.name: case for case in read_index(problem.testdata)}
    cases = [structs.replace(case, size=case.input.stat().st_size) for case in cases]
    return [indexed.get(case.name, case) for case in sorted(cases, key=lambda case: case.size)]


def reference_cost(cases: list[Case]) -> Cost | None:
    """As measured when the cases were generated."""
    if not (costs := [case.cost for case in cases if case.cost]):
        return None
    return Cost(max(each.cpu_ms for each in costs), max(each.memory_kib for each in costs))


def _beside_script(workspace: Workspace, problem: Problem) -> list[Case]:
    return _cleaned(workspace, _complete(problem, own_cases(problem), has_script=True))


def _generated(workspace: Workspace, problem: Problem, salt: str) -> list[Case]:
    def build(folder: Path) -> None:
        cases, locked = make_cases(workspace, problem, folder, salt), read_lock(problem)
        if locked and not problem.signature:
            locked = Lock(1, {x: each for x, each in locked.cases.items() if DRAWN.fullmatch(x)})
        if locked and not salt and (reason := mismatch(problem, locked, lock_for(problem, cases))):
            raise JudgeError(reason)
        write_index(folder, cases)

    return read_index(workspace.cache.folder("cases", made_from(problem, salt), build))


def made_from(problem: Problem, salt: str) -> object:
    """All that decides the generated cases, as a key for the cache."""
    files = [script_of(problem), lock_path(problem)]
    if isinstance(problem, TypedProblem):
        files += problem.extra_inputs, reference(problem)
    else:
        # With no family yet, it needs no reference.
        files += [path for path in solutions(problem) if path.stem == "reference"]
    texts = [read_bounded(path, 16 << 20) if path.exists() else None for path in files]
    code = [
        entry.path for each in GENERATOR_FOLDERS for entry in os.scandir(each) if entry.is_file()
    ]
    return problem.slug, problem.manifest, texts, sorted(map(stamp, code)), salt


def _complete(problem: Problem, cases: list[Case], has_script: bool = False) -> list[Case]:
    """Stored cases cannot be made again, and judging on some of them would be too kind."""
    locked = read_lock(problem)
    missing = locked.cases.keys() - {case.name for case in cases} if locked else ()
    if lost := sorted(name for name in missing if not (has_script and DRAWN.fullmatch(name))):
        relock = command_line(problem, "generate", "--relock")
        raise JudgeError(message("cases.lost", case=lost[0], command=relock).at(problem.testdata))
    return cases


def _cleaned(workspace: Workspace, cases: list[Case]) -> list[Case]:
    """A case that was saved with a byte-order mark or CRLF gives way to a clean copy."""

    def build(folder: Path) -> None:
        for case in cases:
            saved = case.input.read_bytes(), case.answer.read_bytes()
            if (clean := tuple(map(plain_bytes, saved))) != saved:
                Case(case.name, folder).write(*clean)

    key = [stamp(f"{case.folder}/{case.name}.{end}") for case in cases for end in ("in", "ans")]
    folder = workspace.cache.folder("clean", key, build)
    copied = {copy.name for copy in cases_in(folder)}
    return [structs.replace(case, folder=folder) if case.name in copied else case for case in cases]
