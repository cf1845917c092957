"""A package's cases, and the settings of their folders."""

from judge.exchange.export.contents import Contents, InexpressibleError, OutputValidator, as_yaml
from judge.exchange.export.folders import Folder
from judge.exchange.export.scoring_current import current_scoring
from judge.exchange.export.scoring_legacy import legacy_scoring
from judge.messages.message import message
from judge.model.problem import Problem

# The keys and values for each place.
_Settings = dict[str, dict[str, object]]
# The output validator's arguments for each case, by its place.
_Flags = dict[str, tuple[str, ...]]


def add_data(
    contents: Contents, problem: Problem, root: Folder, validator: OutputValidator
) -> tuple[str, ...]:
    """Returns the output validator's arguments if they belong in problem.yaml."""
    settings = _scoring(contents, root, validator) if problem.is_scored else {}
    flags = {}
    for folder in root.walk():
        for place, case in folder.cases.items():
            flags[place] = validator.flags + problem.arguments_for(case.name)
            for path in (case.input, case.answer):
                contents.files[place + path.suffix] = path
                shown = path.with_name(f"{path.name}.statement")
                if shown.is_file() and place.startswith("data/sample/") and not contents.legacy:
                    contents.files[f"{place}{path.suffix}.statement"] = shown
    common: tuple[str, ...] = ()
    if contents.legacy:
        common = _legacy_flags(root, flags, settings)
    else:
        _current_flags(contents, root, flags, settings)
    name = "testdata" if contents.legacy else "test_group"
    for place, table in settings.items():
        contents.files[f"{place}/{name}.yaml"] = as_yaml(table)
    return common


def _scoring(contents: Contents, root: Folder, validator: OutputValidator) -> _Settings:
    formats = {"legacy": legacy_scoring, "2025-09": current_scoring}
    try:
        return formats.pop(contents.format)(root, validator)
    except InexpressibleError as error:
        first = message("export.in_format", format=contents.format, reason=error.message)
    other, scoring = formats.popitem()
    try:
        scoring(root, validator)
    except InexpressibleError as error:
        second = message("export.in_format", format=other, reason=error.message)
        raise InexpressibleError("export.neither_format", first=first, second=second) from None
    raise InexpressibleError("export.other_format", reason=first, format=other)


def _legacy_flags(root: Folder, flags: _Flags, settings: _Settings) -> tuple[str, ...]:
    distinct = set(flags.values())
    if any(list(each) != " ".join(each).split() for each in distinct):
        raise InexpressibleError("export.spaced_arguments")
    if len(distinct) == 1:
        return distinct.pop()
    for folder in (each for each in root.walk() if each.cases):
        own, *others = {flags[place] for place in folder.cases}
        if others:
            raise InexpressibleError("export.mixed_arguments", group=folder.name)
        settings.setdefault(folder.place, {})["output_validator_flags"] = " ".join(own)
    return ()


def _current_flags(contents: Contents, root: Folder, flags: _Flags, settings: _Settings) -> None:
    key = "output_validator_args"
    for folder in (each for each in root.walk() if each.cases):
        usual = flags[next(iter(folder.cases))]
        if usual:
            settings.setdefault(folder.place, {})[key] = list(usual)
            # BAPCtools makes valid outputs of its own, and takes their arguments from there.
            settings.setdefault("data/valid_output", {key: list(usual)})
        for place in (each for each in folder.cases if flags[each] != usual):
            contents.files[f"{place}.yaml"] = as_yaml({key: list(flags[place])})
