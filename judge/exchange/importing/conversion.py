"""A package in a bank's terms, before anything is written or run."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from judge.messages.message import Text
from judge.model.problem import Manifest


class ImportOptions(NamedTuple):
    name: str | None = None
    checker: Path | None = None
    testlib: Path | None = None
    force: bool = False


class LabelledSolution(NamedTuple):
    # Its path in the package.
    origin: str
    text: str
    # In the package format's terms: AC, WA, TLE and RTE.
    permitted: set[str]
    bounds_time: bool


class Timing(NamedTuple):
    """The limit is the slowest run times `multiplier`, rounded up to `resolution` seconds."""

    multiplier: float
    resolution: float


@dataclass
class Conversion:
    format: str
    manifest: Manifest
    # From a path under testdata/<slug> to the package's file.
    data: dict[str, str]
    # From a path under problems/<slug> to its text.
    texts: dict[str, str]
    warnings: list[Text]
    solutions: dict[str, LabelledSolution] = field(default_factory=dict)
    # None unless the time limit is derived from the solutions.
    timing: Timing | None = None
