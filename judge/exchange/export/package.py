"""Puts a package together: its settings and data here, and its other parts from their modules."""

import re
import uuid
from pathlib import Path

from judge.cases.case import Case
from judge.cases.suite import fetch_cases
from judge.exchange.export.contents import (
    Contents,
    Format,
    Validation,
    allowed_name,
    refusal,
    require_writable,
    write_zip,
)
from judge.exchange.export.statement import add_statement
from judge.exchange.export.submissions import add_submissions
from judge.exchange.export.validators import add_validators
from judge.model.problem import Locale, Problem
from judge.services import Services

_UUID_SPACE = uuid.UUID("5d1c6b0e-8f47-4c1a-9a53-7e2b40c9d6f8")


def export(
    services: Services, problem: Problem, format_: Format, locale: Locale | None, target: Path
) -> Contents:
    if "program" not in problem.styles:
        raise refusal(problem, "it takes only functions, and a package takes only whole programs")
    require_writable(target)
    contents = Contents(format_)
    locale = add_statement(contents, problem, locale)
    validation = add_validators(contents, services, problem)
    places = _add_data(contents, fetch_cases(services, problem))
    own = {
        place: validation.flags + problem.arguments_for(case.name) for place, case in places.items()
    }
    flags = _add_flags(contents, problem, own)
    _add_settings(contents, problem, locale, Validation(validation.kind, flags))
    add_submissions(contents, problem)
    if not re.fullmatch("[a-z0-9]+", target.stem):
        name = re.sub("[^a-z0-9]", "", problem.slug.lower())
        contents.warnings.append(
            f"a package is named after its file, in a-z and 0-9 only: {name}.zip would do"
        )
    write_zip(contents, target)
    return contents


def _add_data(contents: Contents, cases: list[Case]) -> dict[str, Case]:
    """Returns the cases by their places, which have no extension."""
    places = {}
    groups = {
        "sample": [case for case in cases if case.is_sample],
        "secret": [case for case in cases if not case.is_sample],
    }
    if not groups["secret"]:
        groups["secret"] = groups["sample"]
        contents.warnings.append("a package needs secret cases, so the samples serve as those too")
    for group, members in groups.items():
        # The settings of a group have these names.
        taken = {"testdata", "test_group"}
        for case in sorted(members, key=lambda case: case.name):
            taken.add(name := allowed_name(case.name.partition("/")[2], taken))
            places[f"data/{group}/{name}"] = case
    for place, case in places.items():
        for path in (case.input, case.answer):
            contents.files[place + path.suffix] = path
            shown = path.with_name(f"{path.name}.statement")
            if shown.is_file() and place.startswith("data/sample/") and not contents.legacy:
                contents.files[f"{place}{path.suffix}.statement"] = shown
    return places


def _add_flags(
    contents: Contents, problem: Problem, by_place: dict[str, tuple[str, ...]]
) -> tuple[str, ...]:
    """Returns the output validator's arguments if they belong in problem.yaml."""
    usual, *others = dict.fromkeys(by_place.values())
    if contents.legacy:
        if others or list(usual) != " ".join(usual).split():
            reason = "differ between cases" if others else "are not single words"
            raise refusal(problem, f"its validator's arguments {reason}: use --format 2025-09")
        return usual
    # BAPCtools makes valid outputs of its own, and takes the arguments for those from there.
    groups = {"data/valid_output", *(place.rpartition("/")[0] for place in by_place)}
    stated = {f"{group}/test_group": usual for group in groups if usual}
    stated |= {place: flags for place, flags in by_place.items() if flags != usual}
    for place, flags in stated.items():
        contents.files[f"{place}.yaml"] = _yaml({"output_validator_args": list(flags)})
    return ()


def _add_settings(
    contents: Contents, problem: Problem, locale: Locale, validation: Validation
) -> None:
    about, limits = problem.manifest, problem.manifest.limits
    title, seconds = about.title.get(locale), limits.time_ms / 1000
    identity = str(uuid.uuid5(_UUID_SPACE, f"{problem.slug}\n{about.title.en}"))
    sizes = {"memory": limits.memory_mib, "output": limits.output_mib}
    settings: dict[str, object]
    if contents.legacy:
        settings = {
            # The statement names a problem that is not in English.
            "name": title if locale == "en" else None,
            "uuid": identity,
            "keywords": " ".join(tag.replace(" ", "-") for tag in about.tags),
            "limits": sizes,
            "validation": validation.kind,
            "validator_flags": " ".join(validation.flags),
        }
        contents.files[".timelimit"] = f"{seconds:g}\n"
    else:
        settings = {
            "problem_format_version": contents.format,
            "type": "interactive" if problem.is_interactive else "pass-fail",
            "name": {locale: title},
            "uuid": identity,
            "limits": {"time_limit": seconds, **sizes},
        }
    contents.files["problem.yaml"] = _yaml({key: each for key, each in settings.items() if each})


def _yaml(table: object) -> str:
    import yaml

    return yaml.safe_dump(table, sort_keys=False, allow_unicode=True)
