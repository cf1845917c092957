"""A problem's solutions, whose names state the verdicts that they must get."""

from pathlib import Path

from judge.messages.errors import JudgeError
from judge.model.problem import Problem
from judge.model.report import Verdict

_PREFIXES: dict[str, Verdict] = {
    "wa": "WA",
    "tle": "TLE",
    "mle": "MLE",
    "ole": "OLE",
    "re": "RE",
    "ce": "CE",
}
_FAILURES: tuple[Verdict, ...] = ("WA", "TLE", "MLE", "OLE", "RE")


def solutions(problem: Problem) -> list[Path]:
    files = sorted(problem.solutions.glob("[!.]*.*"))
    return [path for path in files if path.is_file() and not path.stem.endswith("_test")]


def reference(problem: Problem) -> Path:
    found = [path for path in solutions(problem) if path.stem == "reference"]
    if len(found) != 1:
        raise JudgeError("bank.one_reference", folder=problem.solutions)
    return found[0]


def allowed_verdicts(path: Path) -> tuple[Verdict, ...]:
    if path.stem == "brute":
        return "AC", "TLE"
    prefix, underscore, _ = path.name.partition("_")
    if underscore and prefix in ("fail", "partial"):
        # A validator may accept every case and still give less than the full score.
        return _FAILURES if prefix == "fail" else ("AC", *_FAILURES)
    return (_PREFIXES.get(prefix, "AC") if underscore else "AC",)
