"""A problem's cases, from the cache if they are there."""

from pathlib import Path

import msgspec

from judge.bank.files import read_bounded
from judge.bank.solutions import reference
from judge.cache import stamp
from judge.cases.case import Case, cases_in
from judge.cases.script import script_of
from judge.model.errors import JudgeError
from judge.model.problem import Problem
from judge.model.report import Cost
from judge.services import Services

_ORDER = "order.txt"


def fetch_cases(services: Services, problem: Problem) -> list[Case]:
    """Smallest first. Generated cases are checked against the lock before they are stored."""
    if problem.signature is None:
        return stored_cases(problem)

    def build(folder: Path) -> None:
        from judge.cases.generate import generate
        from judge.cases.lock import lock_for, mismatch, read_lock

        cases, locked = generate(services, problem, folder), read_lock(problem)
        if locked and (reason := mismatch(problem, locked, lock_for(problem, cases))):
            raise JudgeError(reason)
        (folder / _ORDER).write_text("\n".join(case.name for case in cases))

    files = (
        script_of(problem),
        problem.extra_inputs,
        reference(problem),
        problem.testdata / "lock.json",
    )
    texts = [read_bounded(path, 16 << 20) if path.exists() else None for path in files]
    generator = [stamp(Path(__file__).with_name(name)) for name in ("generate.py", "derive.py")]
    key = problem.slug, problem.manifest, texts, generator
    folder = services.cache.folder("cases", key, build)
    return [Case(name, folder) for name in (folder / _ORDER).read_text().split()]


def reference_cost(cases: list[Case]) -> Cost | None:
    """As measured when the cases were generated."""
    if not cases or not cases[0].cost.exists():
        return None
    costs = [msgspec.json.decode(case.cost.read_bytes(), type=Cost) for case in cases]
    return Cost(max(each.cpu_ms for each in costs), max(each.memory_kib for each in costs))


def stored_cases(problem: Problem) -> list[Case]:
    """A raw problem's cases, which are the files in its bank."""
    cases = cases_in(problem.testdata)
    if not cases:
        raise JudgeError(f"{problem.testdata} has no .in file under sample/ or secret/")
    for case in cases:
        if not case.answer.is_file():
            raise JudgeError(f"{case.answer} is missing. `judge generate` asks the reference.")
    return sorted(cases, key=lambda case: case.input.stat().st_size)
