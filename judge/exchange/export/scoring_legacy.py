"""States a problem's scoring as settings for the legacy format's default grader."""

from judge.exchange.export.contents import InexpressibleError, OutputValidator
from judge.exchange.export.folders import Folder
from judge.model.problem import Scoring

_NEEDS = {
    "all": "worst_error",
    "any": "worst_error accept_if_any_accepted",
    "none": "always_accept",
}


def legacy_scoring(root: Folder, validator: OutputValidator) -> dict[str, dict[str, object]]:
    """By place. Each folder states every key, since it would inherit the rest."""
    if validator.gives_shares:
        raise InexpressibleError("scoring.multiplier")
    secret, sample = root.folders[-1], root.folders[0] if len(root.folders) > 1 else None
    ignored = sample if root.rule.combine == "last" and not root.rule.stop else None
    settings = {}
    for folder in (each for top in root.folders for each in top.walk()):
        required = [each.name for each in root.walk() if each.name in folder.rule.requires]
        if required and (folder is not secret or folder.rule.requires != ("sample",)):
            raise InexpressibleError("scoring.requires", group=folder.name, other=required[0])
        settings[folder.place] = _settings(_rule(folder, validator, counts=folder is not ignored))
    return {root.place: _settings(_root_rule(root, sample, validator))} | settings


def _rule(folder: Folder, validator: OutputValidator, counts: bool) -> Scoring:
    rule = folder.rule
    if rule.combine == "last":
        raise InexpressibleError("scoring.combine", group=folder.name, combine=rule.combine)
    if rule.combine != "all":
        return rule
    if counts and (folder.folders or validator.gives_points):
        raise InexpressibleError("scoring.fixed_points", group=folder.name)
    # Where the score does not count, the validator's may be of any size.
    most = None if folder.folders or validator.gives_points else rule.most
    return Scoring("min", rule.points, most, needs="all", stop=rule.stop)


def _root_rule(root: Folder, sample: Folder | None, validator: OutputValidator) -> Scoring:
    rule, secret = root.rule, root.folders[-1]
    if rule.combine == "last":
        most = secret.rule.most if rule.most is None else rule.most
        # A rejected group scores 0 anyway, and so the verdict can tell of it.
        rule = Scoring("last", most=most, needs="all", stop=rule.stop)
    else:
        rule = _rule(root, validator, counts=True)
    if not (sample and secret.rule.requires):
        return rule
    if rule.combine != "last" or not sample.is_worthless(validator.gives_points):
        raise InexpressibleError("scoring.scored_samples")
    return Scoring("sum", most=rule.most, needs="all", stop=True)


def _settings(rule: Scoring) -> dict[str, object]:
    mode = "ignore_sample" if rule.combine == "last" else rule.combine
    return {
        "on_reject": "break" if rule.stop else "continue",
        "grader_flags": f"{mode} {_NEEDS[rule.needs]}",
        "accept_score": _number(rule.points or 0),
        "range": f"0 {'+inf' if rule.most is None else _number(rule.most)}",
    }


def _number(points: float) -> float:
    return int(points) if points == int(points) else points
