"""A problem's cases, from the cache if they are there."""

from pathlib import Path

import msgspec

from judge.bank.advice import command_for
from judge.bank.files import read_bounded
from judge.bank.solutions import reference
from judge.cache import stamp
from judge.cases.case import Case, cases_in
from judge.cases.lock import lock_for, lock_path, mismatch, read_lock
from judge.cases.script import script_of
from judge.messages.errors import JudgeError
from judge.model.encoding import plain_bytes
from judge.model.problem import Problem
from judge.model.report import Cost
from judge.workspace import Workspace

_ORDER = "order.txt"


def fetch_cases(workspace: Workspace, problem: Problem, salt: str = "") -> list[Case]:
    """Smallest first. Unsalted generated cases are checked against the lock when they are made."""
    # A handout's bank has no solutions, and so it brings its cases.
    if problem.signature is None or (
        not problem.solutions.exists() and lock_path(problem).exists()
    ):
        return _cleaned(workspace, _complete(problem, stored_cases(problem)))

    def build(folder: Path) -> None:
        from judge.cases.generate import generate

        cases, locked = generate(workspace, problem, folder, salt), read_lock(problem)
        if locked and not salt and (reason := mismatch(problem, locked, lock_for(problem, cases))):
            raise JudgeError(reason)
        (folder / _ORDER).write_text("\n".join(case.name for case in cases))

    files = (
        script_of(problem),
        problem.extra_inputs,
        reference(problem),
        lock_path(problem),
    )
    texts = [read_bounded(path, 16 << 20) if path.exists() else None for path in files]
    generator = [stamp(Path(__file__).with_name(name)) for name in ("generate.py", "derive.py")]
    key = problem.slug, problem.manifest, texts, generator, salt
    folder = workspace.cache.folder("cases", key, build)
    return [Case(name, folder) for name in (folder / _ORDER).read_text().split()]


def _complete(problem: Problem, cases: list[Case]) -> list[Case]:
    """Stored cases cannot be made again, and judging on some of them would be too kind."""
    locked = read_lock(problem)
    if lost := sorted(locked.cases.keys() - {case.name for case in cases}) if locked else []:
        raise JudgeError(
            f"{problem.testdata}: {lost[0]}.in is in lock.json, but missing. Restore it; or, if "
            f"it was removed on purpose, run {command_for(problem, 'generate', '--relock')}."
        )
    return cases


def _cleaned(workspace: Workspace, cases: list[Case]) -> list[Case]:
    """A case that was saved with a byte-order mark or CRLF gives way to a clean copy."""

    def build(folder: Path) -> None:
        for case in cases:
            saved = case.input.read_bytes(), case.answer.read_bytes()
            if (clean := tuple(map(plain_bytes, saved))) != saved:
                Case(case.name, folder).write(*clean)

    key = [stamp(f"{case.folder}/{case.name}.{end}") for case in cases for end in ("in", "ans")]
    copies = {copy.name: copy for copy in cases_in(workspace.cache.folder("clean", key, build))}
    return [copies.get(case.name, case) for case in cases]


def reference_cost(cases: list[Case]) -> Cost | None:
    """As measured when the cases were generated."""
    if not cases or not cases[0].cost.exists():
        return None
    costs = [msgspec.json.decode(case.cost.read_bytes(), type=Cost) for case in cases]
    return Cost(max(each.cpu_ms for each in costs), max(each.memory_kib for each in costs))


def stored_cases(problem: Problem) -> list[Case]:
    """The cases that are files in the problem's bank."""
    cases = cases_in(problem.testdata)
    if not cases:
        raise JudgeError(f"{problem.testdata} has no .in file under sample/ or secret/")
    for case in cases:
        if not case.answer.is_file():
            raise JudgeError(f"{case.answer} is missing. `judge generate` asks the reference.")
    return sorted(cases, key=lambda case: case.input.stat().st_size)
