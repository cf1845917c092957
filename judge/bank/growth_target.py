"""Checks a problem's target for growth, and tells what its n is."""

from judge.messages.errors import InputError, located
from judge.messages.message import Text, message, suggestion
from judge.model.order import parse_order
from judge.model.problem import GrowthTarget, Problem, TypedProblem
from judge.values.bounds import Measure
from judge.values.constraints import keys_for
from judge.values.types import INTEGERS, Structure

CALLS = "calls"
_MEASURES: tuple[Measure, ...] = "length", "rows", "range"


def require_measurable(problem: TypedProblem) -> None:
    if (target := problem.manifest.growth) is True:
        raise InputError("growth.needs_table")
    if not target:
        return
    with located("time"):
        parse_order(target.time)
    sized = _measures(problem)
    with located("of"):
        for name in (name for name in target.of if name not in sized):
            raise InputError("growth.no_size", name=name, hint=suggestion(name, sized, True))
        if not (target.most or largest_allowed(problem, target)):
            raise InputError("growth.needs_most", name=target.of[0])


def target_of(problem: Problem) -> GrowthTarget | None:
    return target if isinstance(target := problem.manifest.growth, GrowthTarget) else None


def measure_of(problem: TypedProblem, name: str) -> Measure:
    """The key of the parameter's bounds that is its size."""
    return _measures(problem)[name]


def largest_allowed(problem: TypedProblem, target: GrowthTarget) -> int | None:
    """The n of the largest test, if a bound states it."""
    name = target.of[0]
    spelling = {"length": f"len({name})", "rows": f"rows({name})", "range": name}
    key = CALLS if name == CALLS else spelling[measure_of(problem, name)]
    high = problem.constraints.constants.get(f"high {key}")
    return int(high) if high else None


def meaning_of_size(problem: TypedProblem, target: GrowthTarget) -> Text:
    if target.size:
        return target.size.text
    name = target.of[0]
    if name == CALLS and problem.signature.call == "object":
        return message("growth.size.calls")
    type_ = next(each.type for each in problem.signature.parameters if each.name == name)
    kind = "nodes" if isinstance(type_, Structure) else measure_of(problem, name)
    return message(f"growth.size.{kind}", names=target.of)


def _measures(problem: TypedProblem) -> dict[str, Measure]:
    if problem.signature.call == "object":
        return {CALLS: "length"}
    return {
        each.name: key
        for each in problem.signature.parameters
        for key in _MEASURES
        if key in keys_for(each.type)[0] and (key != "range" or each.type in INTEGERS)
    }
