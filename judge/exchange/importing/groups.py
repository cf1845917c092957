"""A package's cases, and the validator arguments and scoring rules of their groups."""

import math
from pathlib import PurePosixPath
from typing import Any

import msgspec

from judge.exchange.importing.package import Package, unsupported
from judge.exchange.importing.settings import Settings, as_number, read_settings
from judge.messages.errors import InputError, located
from judge.model.problem import Group, Scoring

_ARGUMENTS = ("output_validator_args", "output_validator_flags")
_LEGACY_KEYS = ("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range")
_CURRENT_KEYS = ("max_score", "score_aggregation", "require_pass")
_OTHER_KEYS = (
    *("input_validator_flags", "input_validator_args", "input_visualizer_args", "full_feedback"),
    *("output_visualizer_args", "hint", "description", "args"),
)
_UNSUPPORTED_KEYS = {
    "args": "command-line arguments for submissions",
    "static_validation_score": "static validators",
    "static_validation": "static validators",
    "scoring": "this early draft's scoring. Use max_score and score_aggregation",
}
_NEEDS = {"worst_error": "all", "first_error": "all", "no_errors": "all", "always_accept": "none"}
_MODES = ("sum", "avg", "min", "max")


def case_files(package: Package) -> dict[str, str]:
    """From each path under testdata/<slug> to the package's file."""
    tree, files = package.tree, {}
    paths = [*tree.under("data/sample"), *tree.under("data/secret")]
    for path in (
        *paths,
        *(each for each in ("data", "data/sample", "data/secret") if each in tree),
    ):
        # A dead link without a suffix may be a whole group.
        if not PurePosixPath(path).suffix:
            tree.check(path)
        if ".files/" in path:
            raise unsupported(path, "files in a submission's working folder")
    for stem in (path.removesuffix(".in") for path in paths if path.endswith(".in")):
        name = stem.removeprefix("data/")
        if f"{stem}.ans" not in tree:
            raise InputError(f"{stem}.in has no {PurePosixPath(stem).name}.ans")
        sources = {".in": ".in", ".ans": ".ans"}.items()
        shown = (".in.statement",) * 2, (".ans.statement",) * 2, (".ans.statement", ".out")
        for ours, theirs in (*sources, *(shown if name.startswith("sample/") else ())):
            if stem + theirs in tree:
                files[name + ours] = stem + theirs
    if not files:
        raise InputError("there is no .in file under data/sample or data/secret")
    if not any(name.startswith("secret/") for name in files):
        if package.is_scored:
            raise InputError("there is no case under data/secret to score")
        package.warnings.append("there is no secret case, so only the samples are judged")
    return files


def read_groups(package: Package, cases: list[str]) -> tuple[tuple[str, ...], dict[str, Group]]:
    """The validator's usual arguments, and the groups that have their own or a score."""
    folders = sorted({str(folder) for case in cases for folder in PurePosixPath(case).parents})
    own = {name: _settings(package, _file_of(package, name)) for name in folders}
    for case in cases if not package.is_legacy else ():
        if f"data/{case}.yaml" in package.tree:
            own.setdefault(case, _settings(package, f"data/{case}.yaml"))
    inherited: dict[str, Settings] = {}
    for name, settings in own.items():
        above = inherited.get(_parent(name), settings).values
        inherited[name] = Settings(settings.place, above | settings.values)
    common = package.about.words("validator_flags")
    arguments = {name: common + each.words(_ARGUMENTS[0]) for name, each in inherited.items()}
    usual = arguments.get("secret", arguments["."])
    scores: dict[str, Scoring] = {}
    if package.is_legacy or any(key in each for each in own.values() for key in _LEGACY_KEYS[1:]):
        scores = {name: _legacy_rule(package, name, inherited[name]) for name in folders}
    elif package.is_scored:
        scores = _current_rules(own, folders, cases)
    groups: dict[str, Group] = {}
    for name in own:
        above_it = usual if _parent(name) == "." else arguments[_parent(name)]
        differing = arguments[name] if name != "." and arguments[name] != above_it else None
        group = Group(differing, scores.get(name) if package.is_scored else None)
        groups |= {name: group} if group != Group() else {}
    return usual, groups


def _parent(name: str) -> str:
    return str(PurePosixPath(name).parent)


def _file_of(package: Package, folder: str) -> str:
    paths = [
        str(PurePosixPath("data", folder, each)) for each in ("test_group.yaml", "testdata.yaml")
    ]
    return next((path for path in paths if path in package.tree), paths[package.is_legacy])


def _settings(package: Package, path: str) -> Settings:
    settings = read_settings(package.tree, path, package.constants)
    for key, what in _UNSUPPORTED_KEYS.items():
        if settings.values.get(key) not in (None, [], "", False):
            raise unsupported(settings.place + key, what)
    if package.is_legacy and package.is_scored and any(key in settings for key in _CURRENT_KEYS):
        raise InputError(f"{path} scores as in 2025-09, but problem_format_version is legacy")
    package.warnings.extend(
        settings.unknown((*_ARGUMENTS, *_LEGACY_KEYS, *_CURRENT_KEYS, *_OTHER_KEYS))
    )
    for key in (key for key in reversed(_ARGUMENTS) if key in settings.values):
        if isinstance(settings.values[key], dict):
            raise unsupported(settings.place + key, "arguments for one validator of several")
        settings.values[_ARGUMENTS[0]] = list(settings.words(key))
    return settings


def _legacy_rule(package: Package, name: str, settings: Settings) -> Scoring:
    if settings.choice("grading", "default", "custom") == "custom":
        raise unsupported(f"{settings.place}grading", "custom graders")
    flags = settings.words("grader_flags")
    for flag in set(flags) - {*_NEEDS, *_MODES, "ignore_sample", "accept_if_any_accepted"}:
        raise settings.error("grader_flags", f'the default grader has no flag "{flag}"')
    needs = ["all", *(_NEEDS[flag] for flag in flags if flag in _NEEDS)][-1]
    needs = "any" if needs == "all" and "accept_if_any_accepted" in flags else needs
    combine = ["sum", *(flag for flag in flags if flag in _MODES)][-1]
    combine = "last" if name == "." and "ignore_sample" in flags else combine
    if not package.is_scored and (needs != "all" or combine == "last"):
        raise unsupported(f"{settings.place}grader_flags", "a pass that forgives failed cases")
    if as_number(settings.text("reject_score", "0")) != 0:
        raise unsupported(f"{settings.place}reject_score", "a score for a rejected case")
    ends = [as_number(end) for end in settings.words("range") or ("-inf", "inf")]
    if len(ends) != 2 or not ends[0] <= ends[1]:
        raise settings.error("range", "two numbers are due, the lower first")
    return _rule(
        settings,
        combine=combine,
        points=settings.number("accept_score", 1),
        most=ends[1] if math.isfinite(ends[1]) else None,
        needs=needs,
        stop=settings.choice("on_reject", "break", "continue") == "break",
    )


def _current_rules(
    own: dict[str, Settings], folders: list[str], cases: list[str]
) -> dict[str, Scoring]:
    def is_stated(name: str) -> bool:
        return any(key in own[name] for key in _CURRENT_KEYS)

    inner = [name for name in folders if name.startswith("secret/")]
    for name in (name for name in inner if name.count("/") > 1 and is_stated(name)):
        raise unsupported(
            f"data/{name}", "a scored group inside another, outside the legacy format"
        )
    # Folders with no settings at all only sort the cases.
    groups = [name for name in inner if name.count("/") == 1] if any(map(is_stated, inner)) else []
    if groups and any(_parent(case) == "secret" for case in cases):
        raise InputError("data/secret holds both scored groups and cases")
    rules = {}
    for name in ("secret", *groups):
        settings, is_top = own[name], name == "secret"
        modes = ("sum", "pass-fail", "min") if is_top else ("pass-fail", "sum", "min")
        mode = settings.choice("score_aggregation", *modes)
        bounded = settings.text("max_score", "100" if is_top else "unbounded") != "unbounded"
        most = points = settings.number("max_score", 100) if bounded else None
        if most is None and mode == "pass-fail":
            raise settings.error("max_score", "a pass-fail group needs a number here")
        if most is not None and mode == "sum":
            count = sum(case.startswith(f"{name}/") for case in cases)
            points = None if is_top and groups else most / count
        required = settings.words("require_pass")
        rules[name] = _rule(
            settings,
            combine="all" if mode == "pass-fail" else mode,
            points=points,
            most=most,
            requires=[
                f"secret/{each}" if f"secret/{each}" in groups else each for each in required
            ],
        )
    for name, rule in rules.items():
        for other in rule.requires:
            if other in rules and rules[other].combine != "all":
                raise own[name].error("require_pass", f"{other} is not a pass-fail group")
    return rules


def _rule(settings: Settings, **values: Any) -> Scoring:
    with located(settings.place.removesuffix(": ")):
        try:
            return msgspec.convert(values, Scoring)
        except msgspec.ValidationError:
            raise InputError("a score must be from 0 to 10^18") from None
