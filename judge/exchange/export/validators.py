"""A package's input and output validators."""

from pprint import pformat

from judge.cases.script import Script
from judge.cases.script_build import (
    CODEC,
    cpp_facts,
    module_texts,
    python_facts,
    python_runtime,
    script_of,
)
from judge.exchange.export.contents import Contents, Validation
from judge.exchange.export.raw import add_raw_validators
from judge.exchange.export.sources import filled, portable, runtime, with_headers
from judge.languages.source import read_source
from judge.messages.errors import JudgeError
from judge.messages.wording import wording
from judge.model.problem import Problem, RawProblem, TypedProblem
from judge.values.shape import shape_of
from judge.workspace import Workspace


def add_validators(contents: Contents, workspace: Workspace, problem: Problem) -> Validation:
    if isinstance(problem, RawProblem):
        return add_raw_validators(contents, problem)
    with workspace.scoped() as scope:
        script = Script(scope, problem)
        promises, checks = script.has_hook("promise"), problem.manifest.compare.checker
        if checks and not script.has_hook("checker"):
            raise JudgeError(f"{problem.slug} sets compare.checker, but has no checker")
    contents.files["input_validators/bounds.py"] = bounds_validator(problem)
    if promises:
        contents.add_folder("input_validators", _promise_validator(problem))
    contents.add_output_validator("validator", _output_validator(problem))
    # The validator reads no flags, but without this one BAPCtools expects it to ignore case.
    return Validation("custom", () if contents.legacy else ("case_sensitive",))


def bounds_validator(problem: TypedProblem) -> str:
    """The judge's own reader and checker of bounds, with their English messages."""
    checks = [
        f"judge.values.{name}" for name in ("bounds", "constraints", "notation", "validation")
    ]
    modules = {**module_texts(*CODEC, *checks), "validator": runtime("bounds.py")}
    sentences = wording("en").templates(
        "kind", "measure", "input", "link", "text", "value", "the_end"
    )
    facts = {
        "signature": str(problem.signature),
        "bounds": problem.manifest.bounds,
        "sentences": sentences,
    }
    return filled(
        "bounds.py",
        modules=modules,
        **{name: pformat(each, width=100) for name, each in facts.items()},
    )


def _promise_validator(problem: TypedProblem) -> dict[str, str]:
    if script_of(problem).suffix == ".py":
        return {"promises.py": _python_hook(problem, "promise")}
    text = filled(
        "promises.cpp",
        cases=_cases(problem),
        runtime=runtime("promises.cpp"),
        facts=cpp_facts(problem),
    )
    return {"promises.cpp": portable(with_headers(text))}


def _output_validator(problem: TypedProblem) -> dict[str, str]:
    signature, compare = problem.signature, problem.manifest.compare
    if compare.checker and script_of(problem).suffix == ".py":
        return {"validator.py": _python_hook(problem, "checker")}
    is_object = signature.call == "object"
    text = filled(
        "validator.cpp",
        runtime=runtime("validator.cpp"),
        cases=_cases(problem) if compare.checker else "",
        facts=cpp_facts(problem) if compare.checker else "",
        shape="" if is_object else shape_of(signature.result, compare.any_order),
        calls={each.name: shape_of(each.returns) for each in signature.methods if is_object},
        tolerance=repr(problem.tolerance),
    )
    return {"validator.cpp": portable(with_headers(text))}


def _cases(problem: TypedProblem) -> str:
    return read_source(script_of(problem)).text


def _python_hook(problem: TypedProblem, hook: str) -> str:
    """One file, since the formats differ on where a folder of Python files starts."""
    modules = {**python_runtime(), "validator": runtime("hooks.py")}
    return filled(
        "hooks.py",
        modules=modules,
        cases=_cases(problem),
        hook=hook,
        facts=repr(python_facts(problem)),
    )
