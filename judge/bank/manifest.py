"""Loads problem.toml, and refuses what the judge could not honour."""

import re
from pathlib import Path

from judge.bank.files import read_text
from judge.bank.growth_target import require_measurable
from judge.bank.tables import convert, parse_table
from judge.messages.errors import InputError, located
from judge.messages.message import Message, message
from judge.model.problem import Manifest, Problem, RawProblem, TypedProblem
from judge.model.report import SWEEP
from judge.pictures import require_drawable
from judge.values.bounds import Bounds
from judge.values.constraints import constraints_of
from judge.values.notation import parse_input, parse_output
from judge.values.plain import Input, Value
from judge.values.signature import Signature, parse_signature
from judge.values.types import ListOf, stored


def load(bank: Path, slug: str) -> Problem:
    path = bank / "problems" / slug / "problem.toml"
    text, _ = read_text(path)
    with located(path):
        manifest = _parse(text)
        compare = manifest.compare
        if manifest.signature is None:
            if manifest.bounds or compare.any_order or compare.checker or manifest.cases.sweep:
                raise InputError("manifest.needs_signature")
            if manifest.growth:
                raise InputError("growth.needs_signature")
            if manifest.follow_ups:
                raise InputError("follow_up.needs_signature")
            _check_validator(manifest)
            _check_scores(manifest)
            _check_subtasks(raw := RawProblem(slug, bank, manifest))
            return raw
        if compare.validator or compare.arguments or manifest.groups or manifest.files:
            raise InputError("manifest.only_raw")
        with located("signature"):
            signature = parse_signature(manifest.signature)
        problem = TypedProblem(slug, bank, manifest, constraints_of(signature, manifest.bounds))
        with located("compare"):
            _check_comparison(signature, manifest)
        with located("picture"):
            require_drawable(problem)
        with located("growth"):
            require_measurable(problem)
        _check_subtasks(problem)
    return problem


def example_place(problem: Problem, number: int) -> Message:
    return message("manifest.example", number=number).at(problem.folder / "problem.toml")


def parsed_examples(problem: TypedProblem) -> list[tuple[Input, Value]]:
    parsed = []
    for number, example in enumerate(problem.manifest.examples, 1):
        with located(example_place(problem, number)):
            values = parse_input(problem.signature, example.input)
            parsed.append((values, parse_output(problem.signature, values, example.output)))
    return parsed


def _parse(text: str) -> Manifest:
    table = parse_table(text)
    manifest = convert(table, Manifest)
    # Bounds is a plain dataclass, whose unknown keys msgspec passes over.
    owners = table, *table.get("subtasks", ())
    levels = [level for owner in owners for level in owner.get("bounds", {}).values()]
    for level in levels:
        if not level.keys() <= Bounds.__dataclass_fields__.keys():
            from judge.bank.table_faults import require_fit

            require_fit(table, Manifest, "")
        levels += [*level.get("fields", ()), *filter(None, [level.get("items")])]
    return manifest


def _check_comparison(signature: Signature, manifest: Manifest) -> None:
    compare = manifest.compare
    if signature.call == "object" and (compare.any_order or compare.checker):
        raise InputError("manifest.object_in_order")
    if not compare.any_order:
        return
    if compare.checker:
        raise InputError("manifest.not_both", first="any_order", second="checker")
    type_, depth = stored(signature.result), 0
    while isinstance(type_, ListOf):
        type_, depth = stored(type_.item), depth + 1
    if max(compare.any_order) > depth:
        raise InputError("manifest.no_list_there", depth=max(compare.any_order))
    if signature.gives_floats:
        raise InputError("manifest.floats_in_any_order")


def _check_validator(manifest: Manifest) -> None:
    compare = manifest.compare
    if compare.validator and compare.tolerance is not None:
        raise InputError("manifest.not_both", first="compare.validator", second="compare.tolerance")
    if manifest.files and compare.validator == "interactive":
        raise InputError("manifest.not_both", first="files", second='validator = "interactive"')
    groups = {f'groups."{name}"': group.arguments for name, group in manifest.groups.items()}
    for place, arguments in {"compare": compare.arguments, **groups}.items():
        with located(f"{place}.arguments"):
            if arguments and compare.validator in (None, "lines", "testlib", "hustoj"):
                raise InputError("manifest.no_arguments")
            if any("\0" in argument for argument in arguments or ()):
                raise InputError("manifest.nul_argument")
            if compare.validator == "default":
                from judge.model.flags import parse_flags

                parse_flags(arguments or ())


def _check_subtasks(problem: Problem) -> None:
    about, names = problem.manifest, set()
    if not about.subtasks:
        return
    if any(group.score for group in about.groups.values()):
        raise InputError("manifest.not_both", first="subtasks", second="groups.NAME.score")
    for subtask in about.subtasks:
        with located(message("subtask.named", name=subtask.name)):
            if not re.fullmatch(r"\w[\w-]{0,39}", subtask.name):
                raise InputError("subtask.bad_name")
            if subtask.name in names:
                raise InputError("subtask.twice")
            names.add(subtask.name)
            if isinstance(problem, TypedProblem):
                problem.constraints_in(subtask)
            elif subtask.bounds:
                raise InputError("subtask.raw_bounds")
    if problem.has_sweep and not any(x.takes(SWEEP) and not x.bounds for x in about.subtasks):
        raise InputError("subtask.no_sweep")


def _check_scores(manifest: Manifest) -> None:
    rules = {name: group.score for name, group in manifest.groups.items() if group.score}
    for name in manifest.groups:
        if not re.fullmatch(r"\.|(sample|secret)(/[^/]+){0,16}", name):
            raise InputError("manifest.bad_group", name=name)
    for name, rule in rules.items():
        if rule.combine == "all" and rule.points is None:
            raise InputError("manifest.all_needs_points", name=name)
        for other in rule.requires:
            earlier = other.split("/") < name.split("/") and not name.startswith(f"{other}/")
            if other == "." or other not in {*rules, "sample"} or not earlier:
                raise InputError("manifest.bad_requirement", name=name, other=other)
