"""Reads an ICPC package into a draft."""

import math
import re
from typing import Literal

from judge.bank.file_set import FileSet
from judge.exchange.importing.draft import Draft, Options, Timing
from judge.exchange.importing.groups import case_files, read_groups
from judge.exchange.importing.package import Package, read_package
from judge.exchange.importing.programs import output_validators
from judge.exchange.importing.settings import Settings
from judge.exchange.importing.statement import package_documents
from judge.exchange.importing.submissions import read_submissions
from judge.messages.errors import InputError
from judge.model.problem import Comparison, Limits, Manifest

_MARKS = ("problem_statement", "submissions", "output_validators", "output_validator")
_LIMIT_KEYS = (
    *("time_multiplier", "time_safety_margin", "time_multipliers", "time_limit", "time_resolution"),
    *("memory", "output", "code", "compilation_time", "compilation_memory", "validation_time"),
    *("validation_memory", "validation_output", "validation_passes"),
)


def is_package(tree: FileSet) -> bool:
    return "problem.yaml" in tree or bool(
        tree.under("data/secret") and any(map(tree.under, _MARKS))
    )


def read_icpc(tree: FileSet, options: Options) -> Draft:
    if options.checker:
        raise InputError("--checker is for a plain folder of cases, and this is an ICPC package")
    package = read_package(tree)
    data = case_files(package)
    arguments, groups = read_groups(package, [name[:-3] for name in data if name.endswith(".in")])
    validators = output_validators(package, options.testlib)
    kind: Literal["default", "custom", "interactive"] = (
        "interactive" if "interactive" in package.kinds else "custom" if validators else "default"
    )
    title, documents = package_documents(package)
    limits, timing = _limits(package)
    keywords = package.about.words("keywords")
    manifest = Manifest(
        1,
        title,
        tags=tuple(dict.fromkeys(word.lower().strip(",") for word in keywords)),
        compare=Comparison(validator=kind, arguments=arguments),
        limits=limits,
        groups=groups,
    )
    solutions = read_submissions(package)
    return Draft(
        package.version, manifest, data, validators | documents, solutions, timing, package.warnings
    )


def _limits(package: Package) -> tuple[Limits, Timing | None]:
    stated, tree = package.about.table("limits"), package.tree
    package.warnings.extend(stated.unknown(_LIMIT_KEYS))
    places = [(stated, "time_limit")]
    if ".timelimit" in tree:
        places.append((Settings("", {".timelimit": tree.text(".timelimit")}), ".timelimit"))
    if "domjudge-problem.ini" in tree:
        pairs = re.findall(
            r"(?m)^(\w+)[ \t]*=[ \t'\"]*([^'\"\n]*)", tree.text("domjudge-problem.ini")
        )
        places.append((Settings("domjudge-problem.ini: ", dict(pairs)), "timelimit"))
    seconds = next((each.number(key, 0, 0.01, 600) for each, key in places if key in each), None)
    limits = Limits(
        round(1000 * seconds) if seconds else Limits().time_ms,
        math.ceil(stated.number("memory", 2048, 16, 65_536)),
        math.ceil(stated.number("output", 8, 1, 2048)),
        time_allowance=False,
    )
    multiplier = stated.number("time_multiplier", 5 if package.is_legacy else 2, 1, 1000)
    timing = Timing(
        stated.table("time_multipliers").number("ac_to_time_limit", multiplier, 1, 1000),
        stated.number("time_resolution", 1, 0.001, 600),
    )
    return limits, None if seconds else timing
