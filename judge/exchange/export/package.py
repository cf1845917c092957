"""Puts a package together: its settings here, and its other parts from their modules."""

import re
import uuid
from dataclasses import replace
from pathlib import Path

from judge.cases.suite import fetch_cases
from judge.exchange.export.contents import (
    Contents,
    Format,
    Validation,
    as_yaml,
    refusal,
    require_writable,
    write_zip,
)
from judge.exchange.export.data import add_data
from judge.exchange.export.folders import laid_out
from judge.exchange.export.statement import add_statement
from judge.exchange.export.submissions import add_submissions
from judge.exchange.export.validators import add_validators
from judge.messages.wording import Locale
from judge.model.problem import Problem
from judge.workspace import Workspace

_UUID_SPACE = uuid.UUID("5d1c6b0e-8f47-4c1a-9a53-7e2b40c9d6f8")


def export(
    workspace: Workspace, problem: Problem, format_: Format, locale: Locale | None, target: Path
) -> Contents:
    if "program" not in problem.styles:
        raise refusal(problem, "it takes only functions, and a package takes only whole programs")
    require_writable(target)
    contents = Contents(format_)
    locale = add_statement(contents, problem, locale)
    validation = add_validators(contents, workspace, problem)
    data = laid_out(contents, problem, fetch_cases(workspace, problem))
    flags = add_data(contents, problem, data, validation)
    _add_settings(contents, problem, locale, replace(validation, flags=flags))
    add_submissions(contents, workspace, problem, problem.is_scored and data.always_passes)
    if not re.fullmatch("[a-z0-9]+", target.stem):
        name = re.sub("[^a-z0-9]", "", problem.slug.lower())
        contents.warnings.append(
            f"a package is named after its file, in a-z and 0-9 only: {name}.zip would do"
        )
    write_zip(contents, target)
    return contents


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
            "type": "scoring" if problem.is_scored else None,
            "keywords": " ".join(tag.replace(" ", "-") for tag in about.tags),
            "limits": sizes,
            "validation": validation.kind + (" score" if validation.gives_points else ""),
            "validator_flags": " ".join(validation.flags),
        }
        contents.files[".timelimit"] = f"{seconds:g}\n"
    else:
        kinds = ["scoring"] * problem.is_scored + ["interactive"] * problem.is_interactive
        settings = {
            "problem_format_version": contents.format,
            "type": kinds if len(kinds) > 1 else "".join(kinds) or "pass-fail",
            "name": {locale: title},
            "uuid": identity,
            "limits": {"time_limit": seconds, **sizes},
        }
    contents.files["problem.yaml"] = as_yaml({key: each for key, each in settings.items() if each})
