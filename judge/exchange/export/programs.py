"""Makes a solution a whole program in one file, which needs nothing from the judge."""

import re
from collections.abc import Callable
from typing import NamedTuple

from judge.exchange.export.joiners import cpp, go, java, javascript, python, rust
from judge.languages.java.paste import compilable, main_class
from judge.languages.job import CompileError, Job
from judge.languages.source import Source, style_of
from judge.messages.errors import MissingToolError
from judge.model.problem import Problem
from judge.values.signature import Signature
from judge.workspace import Workspace

_SHEBANG = "#!/usr/bin/env python3\n"
# PyPy sets memory aside for the whole depth at once.
_DEEP_RECURSION = (
    'import sys; sys.setrecursionlimit(50_000 if "PyPy" in sys.version else 300_000)\n'
)
# With the extension of what each makes.
_JOINERS: dict[str, tuple[Callable[[Job, Signature], str], str]] = {
    "cpp": (cpp.joined, ".cpp"),
    "go": (go.joined, ".go"),
    "java": (java.joined, f"/{java.MAIN_CLASS}.java"),
    "javascript": (javascript.joined, ".js"),
    "python": (python.joined, ".py"),
    "rust": (rust.joined, ".rs"),
    "typescript": (javascript.joined, ".js"),
}


class UnfitError(Exception):
    """Why a solution cannot go into a package."""


class Program(NamedTuple):
    # What follows its name. Where a language minds a file's name, the program is a folder.
    ending: str
    text: str


def whole_program(workspace: Workspace, source: Source, problem: Problem, crashes: bool) -> Program:
    name, text = source.language.name, source.text
    if name == "python" and re.search(r"\bSorted(List|Dict|Set|Key)|sortedcont", source.skeleton):
        raise UnfitError("contest systems lack sortedcontainers")
    if style_of(source, problem) == "function":
        return _joined(workspace, source, problem)
    if name == "java":
        return _java_program(source)
    if name == "python":
        text = _python_program(source)
    if name == "cpp" and crashes and "_GLIBCXX_ASSERTIONS" not in text:
        text = cpp.index_checks(source) + text
    return Program(source.language.extensions[0], text)


def _joined(workspace: Workspace, source: Source, problem: Problem) -> Program:
    assert problem.signature
    language = source.language
    if language.name not in _JOINERS:
        raise UnfitError(f"a function in {language.title} cannot be joined to its driver")
    join, ending = _JOINERS[language.name]
    job = Job(workspace, source, problem.signature, language.budget(problem.manifest.limits))
    try:
        return Program(ending, join(job, problem.signature))
    except CompileError:
        raise UnfitError("it does not compile") from None
    except MissingToolError as error:
        raise UnfitError(str(error)) from None


def _java_program(source: Source) -> Program:
    """Contest systems start the class that the file is named after."""
    try:
        name = main_class(source)
    except CompileError:
        raise UnfitError("it has no main method") from None
    if not re.fullmatch(r"[A-Za-z0-9_]+", name):
        raise UnfitError(f"its main method is in {name}, and no file in a package may be so named")
    return Program(f"/{name}.java", compilable(source, ready=False))


def with_shebang(text: str) -> str:
    """The legacy format takes a file with none for Python 2."""
    return _SHEBANG + re.sub(r"\A#!.*\n", "", text)


def _python_program(source: Source) -> str:
    text = with_shebang(source.text).removeprefix(_SHEBANG)
    as_it_is = "def " not in text or re.search("setrecursionlimit|__future__", text)
    return _SHEBANG + ("" if as_it_is else _DEEP_RECURSION) + text
