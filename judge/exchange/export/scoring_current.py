"""States a problem's scoring in the 2025-09 format: secret, and one level of groups in it."""

from typing import Literal, NamedTuple

from judge.exchange.export.contents import InexpressibleError, OutputValidator
from judge.exchange.export.folders import Folder


class _Rule(NamedTuple):
    aggregation: Literal["pass-fail", "sum", "min"]
    # None if it is unbounded.
    most: float | None


def current_scoring(root: Folder, validator: OutputValidator) -> dict[str, dict[str, object]]:
    """By place."""
    secret, groups = root.folders[-1], root.folders[-1].folders
    if groups and secret.cases:
        raise InexpressibleError("scoring.cases_and_groups")
    for inner in (each for group in groups for each in group.folders):
        raise InexpressibleError("scoring.nested", group=inner.name)
    rules = {each.name: _of_cases(each, validator) for each in groups or [secret]}
    requires = {each.name: list(each.rule.requires) for each in secret.walk()}
    if _needs_samples(root, validator):
        requires["secret"].append("sample")
    if groups:
        rules["secret"] = _of_groups(secret, list(rules.values()))
    if groups and secret.rule.stop and rules["secret"].aggregation == "sum":
        for index, group in enumerate(groups):
            requires[group.name] += [each.name for each in groups[:index] if not each.always_passes]
    settings: dict[str, dict[str, object]] = {}
    for folder in secret.walk():
        required = [each for each in root.walk() if each.name in requires[folder.name]]
        for other in required:
            passes_or_fails = other.name in rules and rules[other.name].aggregation == "pass-fail"
            if not (other.is_strict and (passes_or_fails or other.name == "sample")):
                raise InexpressibleError("scoring.depends", group=folder.name, other=other.name)
        settings[folder.place] = _settings(folder, rules[folder.name], required)
    return settings


def _needs_samples(root: Folder, validator: OutputValidator) -> bool:
    """Whether a failed sample takes the whole score away, which is all that one may do."""
    rule, sample = root.rule, root.folders[0]
    if rule.combine == "all":
        raise InexpressibleError("scoring.root_points")
    if len(root.folders) == 1:
        return False
    is_worthless = sample.is_worthless(validator.gives_points and sample.rule.combine != "all")
    if rule.combine != "last" and not (rule.combine in ("sum", "max") and is_worthless):
        raise InexpressibleError("scoring.samples_count")
    return not sample.always_passes and (rule.stop or (rule.combine != "last" and root.needs_all))


def _of_cases(folder: Folder, validator: OutputValidator) -> _Rule:
    rule, count = folder.rule, len(folder.cases)
    if rule.combine == "all":
        return _Rule("pass-fail", rule.points)
    total = None if rule.points is None else rule.points * (count if rule.combine == "sum" else 1)
    varies = total is None or validator.gives_points or validator.gives_shares
    if rule.needs == "all" and rule.combine != "last" and not varies:
        return _Rule("pass-fail", total)
    if validator.gives_points and total is not None and not _same(total, rule.most):
        raise InexpressibleError("scoring.points_differ", group=folder.name)
    # A failed case makes the least score 0, whatever else is asked.
    if rule.combine == "min":
        return _Rule("min", total)
    is_like_sum = rule.combine == "avg" and not validator.gives_points and total is not None
    if rule.combine != "sum" and not is_like_sum:
        raise InexpressibleError("scoring.combine", group=folder.name, combine=rule.combine)
    if rule.needs == "all" or rule.stop:
        raise InexpressibleError("scoring.costs_others", group=folder.name)
    return _Rule("sum", total)


def _of_groups(secret: Folder, inner: list[_Rule]) -> _Rule:
    rule, groups = secret.rule, secret.folders
    if rule.combine not in ("sum", "min", "all"):
        raise InexpressibleError("scoring.combine", group=secret.name, combine=rule.combine)
    limits = [each.most for each in inner if each.most is not None]
    most = rule.most if len(limits) == len(inner) else None
    if rule.combine == "min":
        return _Rule("min", most)
    can_fail = secret.needs_all and not all(each.always_passes for each in groups)
    if rule.combine == "sum" and not can_fail:
        return _Rule("sum", most)
    for group, own in zip(groups, inner, strict=True):
        if own.aggregation != "pass-fail":
            raise InexpressibleError("scoring.depends", group=secret.name, other=group.name)
    return _Rule("pass-fail", rule.points if rule.combine == "all" else sum(limits))


def _same(points: float, other: float | None) -> bool:
    """Shares such as 100/3 do not add up exactly."""
    return other is not None and round(points - other, 9) == 0


def _settings(folder: Folder, rule: _Rule, required: list[Folder]) -> dict[str, object]:
    if rule.most is not None and not _same(rule.most, round(rule.most)):
        raise InexpressibleError("scoring.not_whole", group=folder.name, most=rule.most)
    table: dict[str, object] = {
        "score_aggregation": rule.aggregation,
        "max_score": "unbounded" if rule.most is None else round(rule.most),
    }
    names = [each.place.removeprefix("data/") for each in required]
    return table | {"require_pass": names} if names else table
