"""States a problem's scoring in the 2025-09 format: secret, and one level of groups in it."""

from typing import Literal, NamedTuple

from judge.exchange.export.contents import InexpressibleError, Validation
from judge.exchange.export.folders import Folder


class _Rule(NamedTuple):
    aggregation: Literal["pass-fail", "sum", "min"]
    # None if it is unbounded.
    most: float | None


def current_scoring(root: Folder, validation: Validation) -> dict[str, dict[str, object]]:
    """By place."""
    secret, groups = root.folders[-1], root.folders[-1].folders
    if groups and secret.cases:
        raise InexpressibleError('"secret" cannot hold both cases and scored groups')
    for inner in (each for group in groups for each in group.folders):
        raise InexpressibleError(f'"{inner.name}" cannot be scored inside another group')
    rules = {each.name: _of_cases(each, validation) for each in groups or [secret]}
    requires = {each.name: list(each.rule.requires) for each in secret.walk()}
    if _needs_samples(root, validation):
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
                raise InexpressibleError(
                    f'"{folder.name}" cannot depend on "{other.name}", which is not pass-fail'
                )
        settings[folder.place] = _settings(folder, rules[folder.name], required)
    return settings


def _needs_samples(root: Folder, validation: Validation) -> bool:
    """Whether a failed sample takes the whole score away, which is all that one may do."""
    rule, sample = root.rule, root.folders[0]
    if rule.combine == "all":
        raise InexpressibleError('"." cannot have points of its own')
    if len(root.folders) == 1:
        return False
    is_worthless = sample.is_worthless(validation.gives_points and sample.rule.combine != "all")
    if rule.combine != "last" and not (rule.combine in ("sum", "max") and is_worthless):
        raise InexpressibleError("the samples cannot count towards the score")
    return not sample.always_passes and (rule.stop or (rule.combine != "last" and root.needs_all))


def _of_cases(folder: Folder, validation: Validation) -> _Rule:
    rule, count = folder.rule, len(folder.cases)
    if rule.combine == "all":
        return _Rule("pass-fail", rule.points)
    total = None if rule.points is None else rule.points * (count if rule.combine == "sum" else 1)
    varies = total is None or validation.gives_points or validation.gives_shares
    if rule.needs == "all" and rule.combine != "last" and not varies:
        return _Rule("pass-fail", total)
    if validation.gives_points and total is not None and not _same(total, rule.most):
        raise InexpressibleError(
            f'the points of "{folder.name}" must add up to its most, as the validator gives scores'
        )
    # A failed case makes the least score 0, whatever else is asked.
    if rule.combine == "min":
        return _Rule("min", total)
    if rule.combine != "sum" and (
        rule.combine != "avg" or validation.gives_points or total is None
    ):
        raise InexpressibleError(f'"{folder.name}" cannot combine scores by "{rule.combine}"')
    if rule.needs == "all" or rule.stop:
        raise InexpressibleError(f'a failed case of "{folder.name}" cannot cost others\' points')
    return _Rule("sum", total)


def _of_groups(secret: Folder, inner: list[_Rule]) -> _Rule:
    rule, groups = secret.rule, secret.folders
    if rule.combine not in ("sum", "min", "all"):
        raise InexpressibleError(f'"secret" cannot combine scores by "{rule.combine}"')
    limits = [each.most for each in inner if each.most is not None]
    most = rule.most if len(limits) == len(inner) else None
    if rule.combine == "min":
        return _Rule("min", most)
    can_fail = secret.needs_all and not all(each.always_passes for each in groups)
    if rule.combine == "sum" and not can_fail:
        return _Rule("sum", most)
    for group, own in zip(groups, inner, strict=True):
        if own.aggregation != "pass-fail":
            raise InexpressibleError(
                f'"secret" cannot depend on "{group.name}", which is not pass-fail'
            )
    return _Rule("pass-fail", rule.points if rule.combine == "all" else sum(limits))


def _same(points: float, other: float | None) -> bool:
    """Shares such as 100/3 do not add up exactly."""
    return other is not None and round(points - other, 9) == 0


def _settings(folder: Folder, rule: _Rule, required: list[Folder]) -> dict[str, object]:
    if rule.most is not None and not _same(rule.most, round(rule.most)):
        raise InexpressibleError(
            f'the full score of "{folder.name}" must be a whole number, not {rule.most:g}'
        )
    table: dict[str, object] = {
        "score_aggregation": rule.aggregation,
        "max_score": "unbounded" if rule.most is None else round(rule.most),
    }
    names = [each.place.removeprefix("data/") for each in required]
    return table | {"require_pass": names} if names else table
