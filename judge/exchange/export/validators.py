"""A package's input and output validators."""

from pprint import pformat

import msgspec

from judge.cases.author import Author
from judge.cases.script import python_files, script_of
from judge.exchange.export.contents import Contents, Validation
from judge.exchange.export.raw import add_raw_validators
from judge.exchange.export.sources import filled, portable, runtime, with_headers
from judge.languages.source import read_source
from judge.messages.errors import JudgeError
from judge.model.bounds import UNBOUNDED, Bounds, alphabet, item_type
from judge.model.problem import Problem
from judge.model.shape import shape_of
from judge.model.signature import Type
from judge.workspace import Workspace


def add_validators(contents: Contents, workspace: Workspace, problem: Problem) -> Validation:
    if problem.signature is None:
        return add_raw_validators(contents, problem)
    with Author(workspace, problem) as author:
        promises, checks = author.has_hook("promise"), problem.manifest.compare.checker
        if checks and not author.has_hook("checker"):
            raise JudgeError(f"{problem.slug} sets compare.checker, but has no checker")
    contents.files["input_validators/bounds.py"] = bounds_validator(problem)
    if promises:
        contents.add_folder("input_validators", _promise_validator(problem))
    contents.add_output_validator("validator", _output_validator(problem))
    # The validator reads no flags, but without this one BAPCtools expects it to ignore case.
    return Validation("custom", () if contents.legacy else ("case_sensitive",))


def bounds_validator(problem: Problem) -> str:
    table = problem.manifest.bounds
    methods = {
        method.name: [
            (each.name, _rule(each.type, table.get(each.name, UNBOUNDED)))
            for each in method.parameters
        ]
        for method in problem.typed.methods
    }
    calls = table["calls"].length if problem.typed.call == "object" else None
    return filled(
        "bounds.py",
        runtime=runtime("bounds.py"),
        methods=pformat(methods, width=100, sort_dicts=False),
        calls=repr(calls),
    )


def _rule(type_: Type, bounds: Bounds) -> dict[str, object]:
    """A type and its bounds, as runtime/bounds.py reads them."""
    stated = msgspec.structs.asdict(bounds).items()
    rule = {"kind": type_.kind} | {
        key: each for key, each in stated if each is not None and each is not False
    }
    if bounds.chars:
        rule["chars"] = alphabet(bounds.chars)
    if type_.target:
        rule["target"] = type_.target
    if inner := item_type(type_):
        rule["items"] = _rule(inner, bounds.inner)
    return rule


def _promise_validator(problem: Problem) -> dict[str, str]:
    if script_of(problem).suffix == ".py":
        return {"promises.py": _python_hook(problem, "promise")}
    text = filled("promises.cpp", cases=_cases(problem), runtime=runtime("promises.cpp"))
    return {"promises.cpp": portable(with_headers(text))}


def _output_validator(problem: Problem) -> dict[str, str]:
    signature, compare = problem.typed, problem.manifest.compare
    if compare.checker and script_of(problem).suffix == ".py":
        return {"validator.py": _python_hook(problem, "checker")}
    is_object = signature.call == "object"
    text = filled(
        "validator.cpp",
        runtime=runtime("validator.cpp"),
        cases=_cases(problem) if compare.checker else "",
        shape="" if is_object else shape_of(signature.result, compare.any_order),
        calls={each.name: shape_of(each.returns) for each in signature.methods if is_object},
        tolerance=repr(problem.tolerance),
    )
    return {"validator.cpp": portable(with_headers(text))}


def _cases(problem: Problem) -> str:
    return read_source(script_of(problem)).text


def _python_hook(problem: Problem, hook: str) -> str:
    """One file, since the formats differ on where a folder of Python files starts."""
    files = python_files(problem.typed, _cases(problem))
    names = "judge.cases.random", "tromino", "cases"
    return filled(
        "hooks.py",
        runtime=runtime("hooks.py"),
        modules={name: files[f"{name.replace('.', '/')}.py"] for name in names},
        shapes=files["shapes.json"],
        hook=hook,
    )
