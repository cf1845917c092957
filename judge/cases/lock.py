"""lock.json: the SHA-256 of each case, which makes a change to the tests visible."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from judge.bank.advice import command_for
from judge.bank.files import read_text
from judge.cases.case import Case
from judge.messages.errors import InputError
from judge.model.problem import Problem


class Hashes(Struct, frozen=True):
    input: str
    # None for floats, whose last digits differ between platforms.
    answer: str | None


class Lock(Struct, frozen=True):
    format: Literal[1]
    cases: dict[str, Hashes]


def lock_path(problem: Problem) -> Path:
    return problem.testdata / "lock.json"


def lock_for(problem: Problem, cases: Iterable[Case]) -> Lock:
    def digest(path: Path) -> str:
        # Git may check the samples out with CRLF.
        data = path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else b""
        return hashlib.sha256(data).hexdigest()

    results = problem.signature.results if problem.signature else []
    floats = any(each.parts()[0].kind == "float" for each in results)
    ordered = sorted(cases, key=lambda case: case.name)
    hashes = {
        c.name: Hashes(digest(c.input), None if floats else digest(c.answer)) for c in ordered
    }
    return Lock(1, hashes)


def read_lock(problem: Problem) -> Lock | None:
    path = lock_path(problem)
    if not path.exists():
        return None
    try:
        return msgspec.json.decode(read_text(path, 16 << 20)[0], type=Lock)
    except msgspec.DecodeError as error:
        raise InputError(f"{path} is damaged, or from a newer judge: {error}") from None


def write_lock(problem: Problem, lock: Lock) -> None:
    path = lock_path(problem)
    aside = path.with_suffix(".new")
    aside.write_bytes(msgspec.json.format(msgspec.json.encode(lock)) + b"\n")
    aside.replace(path)


def mismatch(problem: Problem, locked: Lock, actual: Lock) -> str | None:
    names = sorted(locked.cases.keys() | actual.cases.keys())
    changed = [name for name in names if locked.cases.get(name) != actual.cases.get(name)]
    if not changed:
        return None
    more = f" and {len(changed) - 1} more" if len(changed) > 1 else ""
    return (
        f"{changed[0]}{more} of {problem.slug} no longer matches the hash in {lock_path(problem)}. "
        f"If the change is meant, run {command_for(problem, 'generate', '--relock')}."
    )
