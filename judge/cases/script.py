"""Builds a problem's cases.cpp or cases.py into the program that serves its families and hooks."""

import json
from pathlib import Path

from judge.bank.files import read_text
from judge.installation import NATIVE, PACKAGE
from judge.languages.build import Program
from judge.languages.job import Job, Step
from judge.languages.source import Source, read_source
from judge.messages.errors import InputError
from judge.model.problem import Limits, Problem
from judge.model.shape import shape_of
from judge.model.signature import Signature
from judge.sandbox.box import Command
from judge.workspace import Workspace

_LIMITS = Limits(time_ms=20_000, memory_mib=1024, output_mib=256)


def script_of(problem: Problem) -> Path:
    """cases.py if there is one. Otherwise cases.cpp, which may be missing too."""
    in_python, in_cpp = problem.folder / "cases.py", problem.folder / "cases.cpp"
    if in_python.exists() and in_cpp.exists():
        raise InputError(f"{problem.folder} has both cases.cpp and cases.py. Keep one.")
    return in_python if in_python.exists() else in_cpp


def python_files(signature: Signature, script: str) -> dict[str, str]:
    """A folder in which `python3 tromino.py REQUEST` serves a cases.py."""
    shapes = {m.name: [shape_of(each.type) for each in m.parameters] for m in signature.methods}
    plan: dict[str, object] = {"methods": shapes}
    if signature.call != "object":
        plan = {
            "arguments": shapes[signature.methods[0].name],
            "result": shape_of(signature.result),
        }
    return {
        "cases.py": script,
        "shapes.json": json.dumps(plan),
        "tromino.py": read_text(NATIVE / "authoring" / "tromino.py")[0],
        "judge/cases/random.py": read_text(PACKAGE / "cases" / "random.py")[0],
    }


def build_script(workspace: Workspace, problem: Problem) -> Program:
    source = read_source(script_of(problem))
    job = Job(workspace, source, None, source.language.budget(_LIMITS))
    if source.language.name == "python":
        return Program(_in_python(job, problem.typed, source), source, None, job.budget)
    from judge.languages.cpp.recipe import build_cases

    return Program(build_cases(job), source, None, job.budget)


def _in_python(job: Job, signature: Signature, source: Source) -> Command:
    tool, files = job.tool("interpreter"), python_files(signature, source.text)
    python = [*tool.command, "-I", "-S", "-B", "-X", "utf8"]
    check = [*python, "-m", "py_compile", "cases.py"]
    keep = [name.partition("/")[0] for name in files]
    folder = job.compile(Step(files, [check], keep, [tool]))
    return job.command([*python, folder / "tromino.py"], folder, *tool.readable)
