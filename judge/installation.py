"""Where the files that ship with the judge are, in a checkout or in an installed wheel."""

from pathlib import Path
from typing import TYPE_CHECKING

from judge.messages.errors import JudgeError

if TYPE_CHECKING:
    from judge.model.problem import Problem

PACKAGE = Path(__file__).resolve().parent
NATIVE = PACKAGE / "native"
INCLUDE = NATIVE / "include"


def built_in_bank() -> Path:
    shipped = PACKAGE / "_bank"
    return shipped if shipped.is_dir() else PACKAGE.parent


def is_shipped(problem: "Problem") -> bool:
    return problem.bank == built_in_bank()


def primer_bank() -> Path:
    return built_in_bank() / "primers"


def binary(name: str) -> Path:
    path = NATIVE / "bin" / name
    if not path.is_file():
        raise JudgeError("installation.missing_file", path=path)
    return path
