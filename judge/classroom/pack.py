"""Copies a problem into another bank with its cases, its sweep and its checker."""

import re
import shutil
from pathlib import Path

import tomli_w
from msgspec import structs

from judge.bank.files import read_text
from judge.bank.solutions import reference
from judge.bank.tables import parse_table
from judge.cases.case import Case, write_index
from judge.cases.lock import lock_for, write_lock
from judge.cases.script import Script
from judge.cases.script_build import script_of
from judge.cases.suite import fetch_cases
from judge.classroom.problem_set import Handout
from judge.judging.score import empty_subtasks
from judge.messages.errors import InputError
from judge.model.problem import Problem, TypedProblem
from judge.sweep.inputs import Inputs, write_inputs
from judge.sweep.store import fetch_sweep
from judge.workspace import Workspace

_PRIVATE = re.compile(r"[ \t]*(?://|#)[ \t]*handout: (begin|end) private[ \t]*")


def pack(
    workspace: Workspace,
    problem: Problem,
    bank: Path,
    salt: str = "",
    probes: bool = False,
    given: Handout = "all",
) -> Problem:
    """The copy, with all that judging needs. With `probes` that is the reference too."""
    packed = structs.replace(problem, bank=bank)
    packed.folder.mkdir(parents=True)
    shutil.copyfile(problem.folder / "problem.toml", manifest := packed.folder / "problem.toml")
    if not problem.manifest.windows_habits:
        # It may be the set that says so. Workers, autograders and handouts read it from here.
        table = parse_table(read_text(manifest)[0]) | {"windows_habits": False}
        manifest.write_text(tomli_w.dumps(table), encoding="utf-8")
    if isinstance(problem, TypedProblem) and problem.has_sweep and probes:
        copy_reference(problem, packed)
    elif isinstance(problem, TypedProblem):
        with workspace.scoped() as scope:
            script = Script(scope, problem)
            if problem.manifest.compare.checker or script.has_hook("explainer"):
                (packed.folder / script.path.name).write_bytes(_public(script.path).encode())
    elif problem.validators.is_dir():
        clutter, copy = shutil.ignore_patterns(".*", "__pycache__"), packed.folder / "validators"
        shutil.copytree(problem.validators, copy, ignore=clutter, copy_function=shutil.copyfile)
    own = fetch_cases(workspace, problem, salt)
    cases = [case.copied_to(packed.testdata) for case in own if is_given(problem, case, given)]
    packed.testdata.mkdir(parents=True, exist_ok=True)
    if len(cases) < len(own) and problem.is_scored and not _can_score(problem, cases):
        _remove_scores(packed.folder / "problem.toml")
    if problem.has_sweep:
        sweep = fetch_sweep(workspace, problem, own, salt=salt) if given != "samples" else None
        write_inputs(packed.testdata, sweep.inputs if sweep else Inputs())
    write_index(packed.testdata, cases)
    write_lock(packed, lock_for(problem, cases))
    return packed


def copy_reference(problem: Problem, packed: Problem) -> None:
    """With the whole script, so that the copy can check and answer any input."""
    packed.solutions.mkdir(parents=True)
    for path in filter(Path.exists, (reference(problem), script_of(problem))):
        shutil.copyfile(path, packed.bank / path.relative_to(problem.bank))


def is_given(problem: Problem, case: Case, given: Handout) -> bool:
    return (
        case.is_sample or given == "all" or (given == "generated" and not is_stored(problem, case))
    )


def is_stored(problem: Problem, case: Case) -> bool:
    """Whether it is a secret case that its author wrote down, so that no salt changes it."""
    if problem.signature:
        return case.family == "listed"
    return case.member is None and not case.is_sample


def _can_score(problem: Problem, some: list[Case]) -> bool:
    """A subtask is worth the same with fewer cases, but a group may not be."""
    return bool(problem.manifest.subtasks) and not empty_subtasks(problem, some)


def _remove_scores(manifest: Path) -> None:
    table = parse_table(read_text(manifest)[0])
    table.pop("subtasks", None)
    for group in table.get("groups", {}).values():
        group.pop("score", None)
    manifest.write_text(tomli_w.dumps(table), encoding="utf-8")


def require_working(workspace: Workspace, packed: Problem) -> None:
    """Raises JudgeError if cutting the private lines has broken the script."""
    if isinstance(packed, TypedProblem) and packed.manifest.compare.checker:
        with workspace.scoped() as scope:
            if not Script(scope, packed).has_hook("checker"):
                raise InputError("classroom.checker_is_private", slug=packed.slug)


def _public(script: Path) -> str:
    """Without the lines that its author marked, such as a promise that solves the problem."""
    kept, private = [], False
    for number, line in enumerate(read_text(script)[0].split("\n"), 1):
        if marker := _PRIVATE.fullmatch(line):
            if private == (marker[1] == "begin"):
                raise InputError("classroom.stray_marker", path=script, line=number, word=marker[1])
            private = not private
        elif not private:
            kept.append(line)
    if private:
        raise InputError("classroom.unclosed_marker", path=script)
    return "\n".join(kept)
