"""What judging reports. These structures are the JSON of `run` and `submit`: only add to them."""

from typing import Literal

from msgspec import Struct

from judge.model.problem import Style

Verdict = Literal["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"]
VERDICT_TITLES = {
    "AC": "Accepted",
    "WA": "Wrong answer",
    "TLE": "Time limit exceeded",
    "MLE": "Memory limit exceeded",
    "OLE": "Output limit exceeded",
    "RE": "Runtime error",
    "CE": "Compile error",
    "JE": "Judge error",
}
Isolation = Literal["full", "partial", "none"]


class CaseResult(Struct, frozen=True):
    name: str
    verdict: Verdict
    cpu_ms: int
    wall_ms: int
    memory_kib: int


class Transcript(Struct, frozen=True):
    """One case, in the notation that people read."""

    case: str
    input: str
    expected: str
    actual: str
    prints: str
    # Whether the input is a smaller one that was derived from the case.
    shrunk: bool = False
    # A drawing of the actual result in plain text, if a small one can be made.
    picture: str = ""


class Cost(Struct, frozen=True):
    """The most that any one case took."""

    cpu_ms: int
    memory_kib: int


class GroupScore(Struct, frozen=True):
    name: str
    points: float
    # None if there is no upper bound.
    most: float | None


class Score(Struct, frozen=True):
    points: float
    most: float | None
    groups: tuple[GroupScore, ...] = ()


class Report(Struct, frozen=True, kw_only=True):
    format: int = 1
    problem: str
    language: str
    style: Style
    isolation: Isolation
    verdict: Verdict
    passed: int = 0
    total: int = 0
    message: str = ""
    failure: Transcript | None = None
    cases: tuple[CaseResult, ...] = ()
    notes: tuple[str, ...] = ()
    # What `run` shows: each case that it ran, passed or not.
    transcripts: tuple[Transcript, ...] = ()
    # What the sanitizers found. It is part of `message` too.
    diagnosis: str = ""
    # A shell command that runs the failing input again.
    rerun: str = ""
    # Given for an accepted run.
    reference: Cost | None = None
    # Given when all the cases of a scored problem were judged.
    score: Score | None = None

    @property
    def exit_status(self) -> int:
        return {"AC": 0, "JE": 3}.get(self.verdict, 1)


class Progress(Struct, frozen=True):
    """The event that anything slow emits."""

    step: str
    done: int = 0
    total: int = 0
