"""The runs of solutions that an editorial shows, and editorial.json, which holds their results.

So reading a lesson needs no compiler, and `judge verify` can tell when one has gone stale.
"""

import hashlib
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct, structs

from judge.bank.advice import command_line
from judge.bank.files import read_text
from judge.messages.errors import InputError
from judge.model.bilingual import Bilingual
from judge.model.display import clipped
from judge.model.problem import Problem
from judge.model.report import Verdict

# An input or an output that is longer is not stored.
MOST_CHARACTERS = 4000


class Watch(Struct, frozen=True, omit_defaults=True):
    """A statement of a Python solution, and what to record whenever the run gets there."""

    # A part of the statement's first line.
    line: str
    when: Literal["before", "after"]
    # Python expressions. With none, the visits are only counted.
    show: tuple[str, ...] = ()


class Run(Struct, frozen=True, omit_defaults=True):
    file: str
    input: str
    watch: Watch | None = None

    @property
    def key(self) -> "Run":
        if len(self.input) <= MOST_CHARACTERS:
            return self
        digest = hashlib.sha256(self.input.encode(errors="surrogatepass")).hexdigest()
        return structs.replace(self, input=f"sha256:{digest}")


class Result(Struct, frozen=True, omit_defaults=True):
    verdict: Verdict
    # Values, or UNSET where there is none or it is too long.
    output: Any = msgspec.UNSET
    expected: Any = msgspec.UNSET
    # The judge's own words on a failure.
    reason: Bilingual | None = None
    count: int = 0
    steps: list[list[Any]] = []

    def agrees_with(self, other: "Result") -> bool:
        """A later release may word a reason differently."""
        return structs.replace(self, reason=None) == structs.replace(other, reason=None)


class _File(Struct, frozen=True):
    format: Literal[1]
    runs: list[tuple[Run, Result]]


Results = Callable[[Run], Result]


def results_path(problem: Problem) -> Path:
    return problem.folder / "editorial.json"


def read_results(problem: Problem) -> dict[Run, Result]:
    if not (path := results_path(problem)).exists():
        return {}
    try:
        return dict(msgspec.json.decode(read_text(path)[0], type=_File).runs)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("file.damaged", path=path, reason=error) from None


def results_text(results: Mapping[Run, Result]) -> bytes:
    """A run to a line, so that a change is easy to read."""
    lines = b",\n".join(map(msgspec.json.encode, results.items()))
    return b'{"format": 1, "runs": [\n' + lines + b"\n]}\n"


def stored_results(problem: Problem) -> Results:
    stored = cache(lambda: read_results(problem))

    def result_of(run: Run) -> Result:
        if run.key not in stored():
            command = command_line(problem, "generate", "--editorial")
            facts = {"file": run.file, "input": clipped(run.input, 80), "command": command}
            raise InputError("lesson.not_run", **facts)
        return stored()[run.key]

    return result_of
