"""States a problem's scoring as settings for the legacy format's default grader."""

from judge.exchange.export.contents import InexpressibleError, Validation
from judge.exchange.export.folders import Folder
from judge.model.problem import Scoring

_NEEDS = {
    "all": "worst_error",
    "any": "worst_error accept_if_any_accepted",
    "none": "always_accept",
}


def legacy_scoring(root: Folder, validation: Validation) -> dict[str, dict[str, object]]:
    """By place. Each folder states every key, since it would inherit the rest."""
    if validation.gives_shares:
        raise InexpressibleError("a validator cannot write score_multiplier.txt")
    secret, sample = root.folders[-1], root.folders[0] if len(root.folders) > 1 else None
    ignored = sample if root.rule.combine == "last" and not root.rule.stop else None
    settings = {}
    for folder in (each for top in root.folders for each in top.walk()):
        if folder is not secret or folder.rule.requires != ("sample",):
            _refuse_requirements(folder, root)
        settings[folder.place] = _settings(_rule(folder, validation, counts=folder is not ignored))
    return {root.place: _settings(_root_rule(root, sample, secret, validation))} | settings


def _refuse_requirements(folder: Folder, root: Folder) -> None:
    for other in (each for each in root.walk() if each.name in folder.rule.requires):
        raise InexpressibleError(f'"{folder.name}" cannot require "{other.name}"')


def _rule(folder: Folder, validation: Validation, counts: bool) -> Scoring:
    rule = folder.rule
    if rule.combine == "last":
        raise InexpressibleError(f'"{folder.name}" cannot take its last member\'s score')
    if rule.combine != "all":
        return rule
    if counts and (folder.folders or validation.gives_points):
        source = "subgroups'" if folder.folders else "validator's"
        raise InexpressibleError(
            f'"{folder.name}" cannot put fixed points in place of its {source}'
        )
    # Where the score does not count, the validator's may be of any size.
    most = None if folder.folders or validation.gives_points else rule.most
    return Scoring("min", rule.points, most, needs="all", stop=rule.stop)


def _root_rule(
    root: Folder, sample: Folder | None, secret: Folder, validation: Validation
) -> Scoring:
    rule = root.rule
    if rule.combine == "last":
        most = secret.rule.most if rule.most is None else rule.most
        # A rejected group scores 0 anyway, and so the verdict can tell of it.
        rule = Scoring("last", most=most, needs="all", stop=rule.stop)
    else:
        rule = _rule(root, validation, counts=True)
    if not (sample and secret.rule.requires):
        return rule
    if rule.combine != "last" or not sample.is_worthless(validation.gives_points):
        raise InexpressibleError('"secret" cannot require samples that have a score')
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
