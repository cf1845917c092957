"""Works out a scored problem's score from its trials, group by group."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import fsum
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.judging.trial import Trial
from judge.messages.errors import JudgeError
from judge.model.problem import Problem, Scoring
from judge.model.report import GroupScore, Score

_ROOT = "."
_DEFAULTS = {
    _ROOT: Scoring("last"),
    "sample": Scoring("all", points=0),
    "secret": Scoring(points=1),
}
_COMBINE: dict[str, Callable[[list[float]], float]] = {
    "sum": fsum,
    "min": min,
    "max": max,
    "avg": lambda scores: fsum(scores) / len(scores),
    "last": lambda scores: scores[-1],
}
# Shares such as 100/3 do not add up exactly.
_DIGITS = 9


class _Subtotal(NamedTuple):
    accepted: bool
    points: float


def rules_of(problem: Problem) -> dict[str, Scoring]:
    """By the name of each scored group, with those that need not be stated."""
    stated = {name: group.score for name, group in problem.manifest.groups.items() if group.score}
    return _DEFAULTS | stated


def score_of(problem: Problem, trials: Sequence[Trial]) -> Score:
    """Raises JudgeError if any case, or the score itself, shows a fault of the problem."""
    for trial in trials:
        if trial.verdict == "JE" and trial.reason:
            raise JudgeError(trial.reason.at(trial.case.name))
    rules = rules_of(problem)
    members: dict[str, dict[str, Trial | None]] = {}
    for trial in trials:
        name = trial.case.name
        chain = [group for group in map(str, PurePosixPath(name).parents) if group in rules]
        members.setdefault(chain[0], {})[name] = trial
        for inner, outer in pairwise(chain):
            # The slash keeps a folder apart from a case of the same name.
            members.setdefault(outer, {})[f"{inner}/"] = None
    results: dict[str, _Subtotal] = {}

    def of_group(name: str) -> _Subtotal:
        rule, inner = rules[name], []
        required = [results.get(each, _Subtotal(each not in members, 0)) for each in rule.requires]
        if all(result.accepted for result in required):
            for member in sorted(members[name], key=lambda each: each.rstrip("/")):
                trial = members[name][member]
                inner.append(_of_case(trial, rule) if trial else of_group(member[:-1]))
                if rule.stop and not inner[-1].accepted:
                    break
        result = results[name] = _combined(rule, inner)
        if rule.most is not None and round(result.points - rule.most, _DIGITS) > 0:
            raise JudgeError("score.over_most", name=name, points=result.points, most=rule.most)
        return result

    total = of_group(_ROOT).points if members else 0
    groups = [
        GroupScore(name, round(results.get(name, (False, 0))[1], _DIGITS), rules[name].most)
        for name in sorted(members)
        if name.startswith("secret/")
    ]
    root = rules[_ROOT]
    most = rules["secret"].most if root.most is None and root.combine == "last" else root.most
    return Score(round(total, _DIGITS), most, tuple(groups))


def _of_case(trial: Trial, rule: Scoring) -> _Subtotal:
    if trial.verdict != "AC" or rule.combine == "all":
        return _Subtotal(trial.verdict == "AC", 0)
    if trial.award and not trial.award.is_share:
        return _Subtotal(True, trial.award.value)
    if rule.points is None:
        raise JudgeError("score.no_points", case=trial.case.name)
    return _Subtotal(True, rule.points * (trial.award.value if trial.award else 1))


def _combined(rule: Scoring, results: list[_Subtotal]) -> _Subtotal:
    if not results:
        return _Subtotal(False, 0)
    passes = [result.accepted for result in (results[-1:] if rule.combine == "last" else results)]
    needs = "all" if rule.combine == "all" else rule.needs
    if not {"all": all(passes), "any": any(passes), "none": True}[needs]:
        return _Subtotal(False, 0)
    if rule.combine == "all":
        return _Subtotal(True, rule.points or 0)
    return _Subtotal(True, _COMBINE[rule.combine]([result.points for result in results]))
