"""Checks on a problem's documents, cases and checker."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from judge.authoring.check import Check, unless
from judge.bank.advice import command_line
from judge.bank.documents import editorial, statement
from judge.cases.case import Case, cases_in
from judge.cases.checker import checker_for, rejection
from judge.cases.generate import generate
from judge.cases.lock import Lock, lock_for, lock_path, mismatch, read_lock
from judge.cases.script import Script
from judge.cases.script_build import script_of
from judge.messages.errors import InputError, JudgeError
from judge.model.problem import Problem, TypedProblem
from judge.values.plain import Value
from judge.values.text import read_input, read_output, write_output
from judge.values.validation import all_ends, measured
from judge.workspace import Workspace

_DAMAGED_CASES = 12


def documents(problem: Problem) -> Check:
    try:
        for locale in ("en", "zh"):
            statement(problem, locale)
            if (problem.folder / f"editorial.{locale}.md").exists():
                editorial(problem, locale)
    except InputError as error:
        return Check("documents", False, str(error))
    return Check("documents", True, "they render")


def lock(problem: Problem, cases: Sequence[Case]) -> Check:
    locked = read_lock(problem)
    if locked is None:
        advice = f"Run `{command_line(problem, 'generate')}`."
        return Check("lock", False, f"{lock_path(problem)} is missing. {advice}")
    # Secret cases need not be on disk, but those that are must be the locked ones.
    on_disk = lock_for(problem, cases_in(problem.testdata))
    generated = {case.name for case in cases if problem.signature and not case.is_sample}
    hashes = {name: locked.cases[name] for name in generated & locked.cases.keys()} | on_disk.cases
    reason = mismatch(problem, locked, Lock(1, hashes))
    return Check(
        "lock", not reason, str(reason) if reason else f"{len(cases)} cases match their hashes"
    )


def repetition(
    workspace: Workspace, problem: TypedProblem, cases: Sequence[Case], folder: Path
) -> Check:
    first, second = (
        lock_for(problem, each).cases for each in (cases, generate(workspace, problem, folder))
    )
    changed = sorted(name for name in first.keys() | second if first.get(name) != second.get(name))
    advice = f"{script_of(problem).name} and the reference may draw only from the Random they get"
    faults = [f"{name} comes out differently a second time: {advice}" for name in changed[:1]]
    return unless("generation", faults, "it repeats")


def bounds(workspace: Workspace, problem: TypedProblem, cases: Sequence[Case]) -> Check:
    script, unreached = Script(workspace, problem), all_ends(problem.constraints)
    manifest, faults = problem.folder / "problem.toml", []
    if problem.manifest.promises and not script.has_hook("promise"):
        faults.append(f"{manifest}: promises: {script_of(problem).name} enforces none")
    for case in (*cases, *(case for case in cases_in(problem.testdata) if case.is_sample)):
        try:
            unreached -= script.validate(read_input(problem.signature, case.input.read_bytes()))
        except InputError as error:
            faults.append(f"{case.name} is out of bounds: {error}")
    for path, key, end in sorted(unreached):
        what, which = measured(path, key), ("lower", "upper")[end]
        faults.append(f"{manifest}: bounds: no case takes {what} to its {which} bound")
    return unless("bounds", faults, "all hold, and each end is reached")


def checker(workspace: Workspace, problem: Problem, cases: Sequence[Case]) -> Check:
    """One damaged answer may happen to be right, so a kind of damage fails only if all do."""
    accepted: dict[str, list[bool]] = {}
    check = checker_for(workspace, problem)
    chosen = cases[: 2 * _DAMAGED_CASES : 1 + len(cases) // (2 * _DAMAGED_CASES)]
    for case in chosen:
        others = {other.answer.read_bytes() for other in chosen[:4]} - {case.answer.read_bytes()}
        damaged = _damaged_texts(problem, case)
        for kind, text in (*damaged, *(("the answer to another case", other) for other in others)):
            try:
                verdict = rejection(workspace, check, case, text)
            except JudgeError as error:
                return Check("checker", False, f"on {case.name}, given {kind}: {error}")
            accepted.setdefault(kind, []).append(verdict is None)
    lax = [kind for kind, results in accepted.items() if all(results)]
    place = script_of(problem) if isinstance(problem, TypedProblem) else problem.validators
    faults = [f"{place}: the checker always accepts {kind}" for kind in lax]
    rejected = sum(results.count(False) for results in accepted.values())
    return unless("checker", faults, f"it rejects {rejected} damaged answers")


def _damaged_texts(problem: Problem, case: Case) -> list[tuple[str, bytes]]:
    signature, text = problem.signature, case.answer.read_bytes()
    if signature is None:
        return [("an empty output", b"")] * bool(text.strip()) + [("nonsense", b"~ -99999 ~\n")]
    values = read_input(signature, case.input.read_bytes())
    answer = read_output(signature, values, text)
    return [(kind, write_output(signature, values, each)) for kind, each in _damaged(answer)]


def _damaged(answer: Value) -> Iterator[tuple[str, Value]]:
    if isinstance(answer, list | str) and answer:
        yield from (("an answer that is cut short", each) for each in (answer[:-1], answer[:0]))
    changes: list[Callable[[Value], Value]] = [
        lambda n: n + 1,
        lambda n: -1 - n,
        lambda _: 2**31 - 1,
    ]
    for change in changes:
        for end in (0, -1):
            if (changed := _with_leaf(answer, end, change)) != answer:
                yield "an answer with a changed value", changed


def _with_leaf(value: Value, end: int, change: Callable[[Value], Value]) -> Value:
    if isinstance(value, list):
        items = list(value)
        if items:
            items[end] = _with_leaf(items[end], end, change)
        return items
    if isinstance(value, str):
        return "~" + value[1:]
    return value if value is None else not value if isinstance(value, bool) else change(value)
