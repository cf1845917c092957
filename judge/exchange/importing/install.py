"""Builds the problem aside, tries it there, and only then moves it into the bank."""

import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from judge.bank.catalog import SLUG
from judge.bank.manifest import load
from judge.bank.solutions import solutions
from judge.bank.file_set import MOST_BYTES, FileSet, open_file_set
from judge.cases.lock import lock_for, write_lock
from judge.cases.suite import stored_cases
from judge.exchange.importing.calibrate import calibrated
from judge.exchange.importing.draft import Draft, Options, as_toml
from judge.exchange.importing.icpc import is_package, read_icpc
from judge.exchange.importing.plain import read_plain
from judge.installation import built_in_bank
from judge.messages.errors import InputError, located
from judge.model.encoding import plain_bytes
from judge.model.problem import Problem, RawProblem
from judge.model.report import Progress
from judge.workspace import Workspace

# problems/ comes last, since that is what makes a problem appear.
_PARTS = ("testdata", "solutions", "problems")


class Imported(NamedTuple):
    problem: Problem
    format: str
    cases: int
    solutions: int
    time_was_derived: bool
    warnings: list[str]


@contextmanager
def created(*folders: Path) -> Iterator[None]:
    """Makes the folders. If the work fails, those that were new go again."""
    made: list[Path] = []
    try:
        for folder in (each for last in folders for each in (*reversed(last.parents), last)):
            if not folder.is_dir():
                try:
                    folder.mkdir()
                except OSError as error:
                    raise InputError(f"cannot make the folder {folder}: {error.strerror}") from None
                made.append(folder)
        yield
    except BaseException:
        for folder in reversed(made):
            with suppress(OSError):
                folder.rmdir()
        raise


def import_package(workspace: Workspace, path: Path, bank: Path, options: Options) -> Imported:
    with located(path), open_file_set(path) as tree, _staging(bank) as stage:
        draft = (read_icpc if is_package(tree) else read_plain)(tree, options)
        slug = _slug(tree.name, options.name)
        _require_room(bank, slug, options.force)
        if (built_in_bank() / "problems" / slug).exists() and bank != built_in_bank():
            draft.warnings.append(f"it hides the built-in {slug}, unless you give another --name")
        written = _written(workspace, tree, draft, stage, slug)
        assert isinstance(written, RawProblem)
        problem = calibrated(workspace, written, draft)
        _write(problem.folder / "problem.toml", as_toml(problem.manifest).encode())
        cases = stored_cases(problem)
        write_lock(problem, lock_for(problem, cases))
        counts = len(cases), len(solutions(problem))
        _require_room(bank, slug, options.force)
        _move(stage, bank, slug)
    warnings = list(dict.fromkeys(draft.warnings))
    derived = bool(draft.timing) and not any(each.startswith("no time limit") for each in warnings)
    return Imported(structs.replace(problem, bank=bank), draft.format, *counts, derived, warnings)


@contextmanager
def _staging(bank: Path) -> Iterator[Path]:
    """Under problems/, which no sandbox can read, and from which a rename reaches the bank."""
    try:
        stage = Path(tempfile.mkdtemp(prefix=".import-", dir=bank / "problems"))
    except OSError as error:
        raise InputError(f"cannot write to the bank {bank}: {error.strerror}") from None
    try:
        yield stage
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _slug(name: str, chosen: str | None) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    slug = re.sub(r"[^\w-]+", "-", plain).strip("-_")[:100] if chosen is None else chosen
    if not SLUG.fullmatch(slug):
        rule = "ASCII letters, digits, - and _"
        raise InputError(f'"{chosen or name}" cannot name a problem. Give a --name of {rule}.')
    return slug


def _require_room(bank: Path, slug: str, force: bool) -> None:
    for place in (bank / part / slug for part in reversed(_PARTS)):
        if os.path.lexists(place) and not force:
            raise InputError(f"{place} exists. Give --force to replace it, or another --name.")


def _written(workspace: Workspace, tree: FileSet, draft: Draft, stage: Path, slug: str) -> Problem:
    if sum(tree.check(path).size for path in draft.data.values()) > MOST_BYTES:
        raise InputError(f"its cases are over the limit of {MOST_BYTES >> 30} GiB")
    for name, text in (draft.texts | {"problem.toml": as_toml(draft.manifest)}).items():
        _write(stage / "problems" / slug / name, text.encode(errors="replace"))
    try:
        problem = load(stage, slug)
    except InputError as error:
        reason = str(error).partition("problem.toml: ")[2]
        raise InputError(reason.replace("compare.arguments", "the validator's flags")) from None
    problem.solutions.mkdir(parents=True)
    for name, solution in draft.solutions.items():
        _write(problem.solutions / name, solution.text.encode(errors="replace"))
    for done, (name, path) in enumerate(draft.data.items()):
        workspace.notify(Progress("Copying the cases", done, len(draft.data)))
        if not name.isprintable():
            raise InputError(f"{path}: the name is not printable UTF-8")
        _write(problem.testdata / name, plain_bytes(tree.read(path)))
    return problem


def _write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise InputError(f"cannot write {path.name} to the bank: {error.strerror}") from None


def _move(stage: Path, bank: Path, slug: str) -> None:
    """All of it, or none: each rename is undone if a later one fails."""
    with created(*(bank / part for part in _PARTS)), ExitStack() as undo:
        old = [(bank / part / slug, stage / f"old-{part}") for part in reversed(_PARTS)]
        new = [(stage / part / slug, bank / part / slug) for part in _PARTS]
        for source, target in (*(each for each in old if os.path.lexists(each[0])), *new):
            source.rename(target)
            undo.callback(target.rename, source)
        undo.pop_all()
