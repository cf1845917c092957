"""Builds a problem's cases.cpp or cases.py into the program that serves its families and hooks."""

import json
from pathlib import Path

from msgspec import structs

from judge.installation import NATIVE, PACKAGE
from judge.languages.build import Program, in_users_words
from judge.languages.job import CompileError, Job, Step
from judge.languages.source import Source, read_source
from judge.messages.errors import InputError
from judge.model.problem import Limits, TypedProblem
from judge.sandbox.box import Command
from judge.values.text import write_value
from judge.values.types import ListOf, Scalar
from judge.workspace import Workspace

_LIMITS = Limits(time_ms=20_000, memory_mib=1024, output_mib=256)
# The judge's modules that read and write values, each after those that it imports.
CODEC = (
    *("judge.messages.message", "judge.messages.errors"),
    *("judge.values.types", "judge.values.signature", "judge.values.plain", "judge.values.text"),
)


def script_of(problem: TypedProblem) -> Path:
    """cases.py if there is one. Otherwise cases.cpp, which may be missing too."""
    in_python, in_cpp = problem.folder / "cases.py", problem.folder / "cases.cpp"
    if in_python.exists() and in_cpp.exists():
        raise InputError("cases.two_scripts", folder=problem.folder)
    return in_python if in_python.exists() else in_cpp


def module_texts(*names: str) -> dict[str, str]:
    paths = {name: PACKAGE.parent / f"{name.replace('.', '/')}.py" for name in names}
    return {name: path.read_text(encoding="utf-8") for name, path in paths.items()}


def python_runtime() -> dict[str, str]:
    """What a cases.py runs on, by module."""
    interface = (NATIVE / "authoring" / "tromino.py").read_text(encoding="utf-8")
    return {**module_texts(*CODEC, "judge.values.random"), "tromino": interface}


def python_facts(problem: TypedProblem) -> str:
    """What tromino.py needs to know of the problem."""
    return json.dumps([str(problem.signature), problem.constraints.constants])


def cpp_facts(problem: TypedProblem) -> str:
    """What cases.hpp needs to know of the problem: each constant's name and then its value."""
    words = [word for pair in problem.constraints.constants.items() for word in pair]
    return write_value(ListOf(Scalar.STRING), words)


def build_script(workspace: Workspace, problem: TypedProblem) -> Program:
    source = read_source(script_of(problem))
    job = Job(workspace, source, None, source.language.budget(_LIMITS))
    try:
        if source.language.name == "python":
            command, facts = _in_python(job, source), python_facts(problem)
        else:
            from judge.languages.cpp.recipe import build_cases

            command, facts = build_cases(job), cpp_facts(problem)
    except CompileError as error:
        raise CompileError("compiler_output", text=in_users_words(str(error), source)) from None
    command = structs.replace(command, arguments=(*command.arguments, facts))
    return Program(command, source, None, job.budget)


def _in_python(job: Job, source: Source) -> Command:
    tool = job.tool("interpreter")
    python = [*tool.command, "-I", "-S", "-B", "-X", "utf8"]
    # Compiled with no check of the source's time, since the folder is renamed into the cache.
    compiler = [*python, "-m", "compileall", "-q", "--invalidation-mode", "unchecked-hash"]
    files = {f"{name.replace('.', '/')}.py": text for name, text in python_runtime().items()}
    keep = ["judge", "tromino.py", "__pycache__"]
    runtime = job.prepare("cases.py", Step(files, [[*compiler, "."]], keep, [tool]))
    step = Step(
        {"cases.py": source.text}, [[*compiler, "cases.py"]], ["cases.py", "__pycache__"], [tool]
    )
    folder = job.compile(step)
    start = "import sys; sys.path += sys.argv[1:3]; import tromino; tromino.main(*sys.argv[3:])"
    return job.command([*python, "-c", start, runtime, folder], runtime, folder, *tool.readable)
