"""A problem's solutions, whose names state the verdicts that they must get."""

from pathlib import Path

from judge.model.errors import JudgeError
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


def solutions(problem: Problem) -> list[Path]:
    files = sorted(problem.solutions.glob("[!.]*.*"))
    return [path for path in files if path.is_file() and not path.stem.endswith("_test")]


def reference(problem: Problem) -> Path:
    found = [path for path in solutions(problem) if path.stem == "reference"]
    if len(found) != 1:
        raise JudgeError(f"{problem.solutions} must hold exactly one reference.* file")
    return found[0]


def allowed_verdicts(path: Path) -> tuple[Verdict, ...]:
    if path.stem == "brute":
        return "AC", "TLE"
    prefix, underscore, _ = path.name.partition("_")
    return (_PREFIXES.get(prefix, "AC") if underscore else "AC",)
