"""Checks on a problem's documents, cases and checker."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

from judge.authoring.check import Check, unless
from judge.bank.advice import command_line
from judge.bank.documents import statement
from judge.cases.case import Case, cases_in
from judge.cases.checker import checker_for, rejection
from judge.cases.lock import Lock, lock_for, lock_path, mismatch, read_lock
from judge.cases.script import Script
from judge.cases.script_build import script_of
from judge.cases.subtasks import subtasks_of
from judge.cases.suite import is_packed, make_cases
from judge.judging.score import scoring_faults, sure_full_score
from judge.lessons.editorial import editorial
from judge.lessons.medium import Medium
from judge.messages.errors import InputError, JudgeError
from judge.messages.message import Message, message
from judge.messages.wording import wording
from judge.model.problem import Problem, RawProblem, Subtask, TypedProblem
from judge.sweep.store import fetch_sweep
from judge.values.bounds import End, Measure
from judge.values.constraints import Constraints
from judge.values.plain import Value
from judge.values.text import read_input, read_output, write_output
from judge.values.validation import all_ends, measured, validate
from judge.workspace import Workspace

_DAMAGED_CASES = 12


def documents(workspace: Workspace, problem: Problem) -> Check:
    try:
        for locale in ("en", "zh"):
            statement(problem, locale)
            if (problem.folder / f"editorial.{locale}.md").exists():
                editorial(problem, workspace.catalog, Medium(wording(locale)))
    except InputError as error:
        return Check(message("check.documents"), False, error.message)
    return Check(message("check.documents"), True, message("verify.documents_render"))


def lock(problem: Problem, cases: Sequence[Case]) -> Check:
    name, locked = message("check.lock"), read_lock(problem)
    if locked is None:
        run = command_line(problem, "generate")
        return Check(name, False, message("verify.no_lock", path=lock_path(problem), command=run))
    # Secret cases need not be on disk, but those that are must be the locked ones.
    on_disk = lock_for(problem, cases_in(problem.testdata))
    generated = {case.name for case in _generated(problem, cases) if not case.is_sample}
    hashes = {each: locked.cases[each] for each in generated & locked.cases.keys()} | on_disk.cases
    reason = mismatch(problem, locked, Lock(1, hashes))
    return Check(name, not reason, reason or message("verify.hashes_match", count=len(cases)))


def repetition(workspace: Workspace, problem: Problem, cases: Sequence[Case]) -> Check:
    made = _generated(problem, cases), make_cases(workspace, problem, workspace.scratch())
    first, second = (lock_for(problem, each).cases for each in made)
    changed = sorted(name for name in first.keys() | second if first.get(name) != second.get(name))
    script = script_of(problem).name
    faults = [message("verify.not_repeated", case=name, script=script) for name in changed[:1]]
    return unless(message("check.generation"), faults, message("verify.repeated"))


def _generated(problem: Problem, cases: Sequence[Case]) -> list[Case]:
    return [case for case in cases if problem.signature or case.member is not None]


def promise(workspace: Workspace, problem: RawProblem, cases: Sequence[Case]) -> Check:
    """Generated cases were checked as they were made."""
    script, faults = Script(workspace, problem), []
    for case in (case for case in cases if case.member is None):
        if reason := script.rejection("promise", case.input.read_bytes()):
            faults.append(reason.at(problem.testdata / f"{case.name}.in"))
    return unless(message("check.promise"), faults, message("verify.promise_holds"))


def bounds(workspace: Workspace, problem: TypedProblem, cases: Sequence[Case]) -> Check:
    script, unreached = Script(workspace, problem), all_ends(problem.constraints)
    manifest, faults = problem.folder / "problem.toml", []
    if problem.manifest.promises and not script.has_hook("promise"):
        faults.append(message("verify.no_promise", script=script.path.name).at(manifest))
    # The promises were checked as the cases were made, but the stored samples may have been edited.
    stored = [(case, script.validate) for case in cases_in(problem.testdata) if case.is_sample]
    within = script.validate if is_packed(problem) else partial(validate, problem.constraints)
    for case, check in (*((case, within) for case in cases), *stored):
        try:
            unreached -= check(read_input(problem.signature, case.input.read_bytes()))
        except InputError as error:
            faults.append(message("verify.out_of_bounds", case=case.name, reason=error.message))
    for path, key, end in sorted(unreached):
        which = ("lower", "upper")[end]
        faults.append(message(f"verify.unreached.{which}", what=measured(path, key)).at(manifest))
    return unless(message("check.bounds"), faults, message("verify.bounds_hold"))


def scoring(problem: Problem, cases: Sequence[Case]) -> Check:
    faults = scoring_faults(problem, cases)
    if isinstance(problem, TypedProblem):
        faults += [
            x for each in problem.manifest.subtasks for x in _unreached(problem, each, cases)
        ]
    most = sure_full_score(problem, cases)
    success = message("verify.full_score_is", most=most) if most else message("score.no_full")
    placed = (each.at(problem.folder / "problem.toml") for each in faults)
    return unless(message("check.scoring"), placed, success)


def _unreached(problem: TypedProblem, subtask: Subtask, cases: Sequence[Case]) -> Iterator[Message]:
    """The ends that the subtask sets itself, and that none of its cases reaches."""
    constraints = problem.constraints_in(subtask)
    ends = {end[:3] for end in _ends(constraints) - _ends(problem.constraints)}
    for case in cases:
        if ends and subtask.name in subtasks_of(problem, case):
            ends -= validate(constraints, read_input(problem.signature, case.input.read_bytes()))
    for path, key, end in sorted(ends):
        fault = message(f"verify.unreached.{('lower', 'upper')[end]}", what=measured(path, key))
        yield fault.at(message("subtask.named", name=subtask.name))


def _ends(constraints: Constraints) -> set[tuple[str, Measure, int, End]]:
    levels = [("calls", constraints.calls), *((x.path, x.bounds) for x in constraints.levels)]
    pairs = [(path, *pair) for path, bounds in levels for pair in bounds.pairs.items()]
    return {(path, key, end, pair[end]) for path, key, pair in pairs for end in (0, 1)}


def sweep(workspace: Workspace, problem: TypedProblem, cases: Sequence[Case]) -> Check:
    """Each input was validated as it was drawn. This shows how varied the answers are."""
    name, script = message("check.sweep"), Script(workspace, problem)
    if not (found := fetch_sweep(workspace, problem, cases)):
        return Check(name, True, message("verify.no_other_input"))
    draws = [("", index, seed) for index in range(script.sweep_functions) for seed in range(20)]
    if script.generate_each(draws) != script.generate_each(draws[::-1])[::-1]:
        return Check(name, False, message("verify.sweep_differs", script=script.path.name))
    (_, commonest), count = Counter(found.inputs.answers).most_common(1)[0], len(found.inputs)
    return Check(name, True, message("verify.sweep", count=count, percent=100 * commonest // count))


def checker(workspace: Workspace, problem: Problem, cases: Sequence[Case]) -> Check:
    """One damaged answer may happen to be right, so a kind of damage fails only if all do."""
    accepted: dict[str, list[bool]] = {}
    name, check = message("check.checker"), checker_for(workspace, problem)
    script = Script(workspace, problem)
    chosen = cases[: 2 * _DAMAGED_CASES : 1 + len(cases) // (2 * _DAMAGED_CASES)]
    for case in chosen:
        others = {other.answer.read_bytes() for other in chosen[:4]} - {case.answer.read_bytes()}
        for kind, text in (*_damaged_texts(problem, case), *(("other", each) for each in others)):
            record = b"\n".join((case.input.read_bytes(), text, case.answer.read_bytes()))
            try:
                is_refused = script.quick_ruling("checker", record) is False
                is_accepted = not (is_refused or rejection(workspace, check, case, text))
            except JudgeError as error:
                given = message("verify.given", case=case.name, damage=message(f"damage.{kind}"))
                return Check(name, False, error.message.at(given))
            accepted.setdefault(kind, []).append(is_accepted)
    lax = [message(f"damage.{kind}") for kind, results in accepted.items() if all(results)]
    place = script_of(problem) if isinstance(problem, TypedProblem) else problem.validators
    faults = [message("verify.lax_checker", damage=each).at(place) for each in lax]
    rejected = sum(results.count(False) for results in accepted.values())
    return unless(name, faults, message("verify.checker_rejects", count=rejected))


def _damaged_texts(problem: Problem, case: Case) -> list[tuple[str, bytes]]:
    signature, text = problem.signature, case.answer.read_bytes()
    if signature is None:
        return [("empty", b"")] * bool(text.strip()) + [("nonsense", b"~ -99999 ~\n")]
    values = read_input(signature, case.input.read_bytes())
    answer = read_output(signature, values, text)
    return [(kind, write_output(signature, values, each)) for kind, each in _damaged(answer)]


def _damaged(answer: Value) -> Iterator[tuple[str, Value]]:
    if isinstance(answer, list | str) and answer:
        yield from (("short", each) for each in (answer[:-1], answer[:0]))
    for change, end in product((lambda n: n + 1, lambda n: -1 - n, lambda _: 2**31 - 1), (0, -1)):
        if (changed := _with_leaf(answer, end, change)) != answer:
            yield "changed", changed


def _with_leaf(value: Value, end: int, change: Callable[[Value], Value]) -> Value:
    if isinstance(value, list):
        items = list(value)
        if items:
            items[end] = _with_leaf(items[end], end, change)
        return items
    if isinstance(value, str):
        return "~" + value[1:]
    return value if value is None else not value if isinstance(value, bool) else change(value)
