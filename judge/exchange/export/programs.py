"""Makes a solution a whole program in one file, which needs nothing from the judge.

A function is joined to the driver and the runtime that the judge itself uses. Those write results
to descriptor 3, so the program moves standard output there, and its prints to standard error.
"""

import re
import runpy
import warnings
from collections.abc import Callable

from judge.exchange.export.sources import filled, with_headers
from judge.languages.cpp import recipe as cpp
from judge.languages.java.paste import compilable, main_class
from judge.languages.job import CompileError
from judge.languages.rust import recipe as rust
from judge.languages.source import Source, style_of
from judge.languages.templates import render
from judge.model.problem import Problem
from judge.model.signature import Signature

_SHEBANG = "#!/usr/bin/env python3\n"
# PyPy sets memory aside for the whole depth at once.
_DEEP_RECURSION = (
    'import sys; sys.setrecursionlimit(50_000 if "PyPy" in sys.version else 300_000)\n'
)
# BAPCtools compiles for the 2018 edition.
_RUST_PRELUDE = "use std::prelude::rust_2021::*;"


class UnfitError(Exception):
    """Why a solution cannot go into a package."""


def whole_program(source: Source, problem: Problem, crashes: bool) -> tuple[str, str]:
    """The name that the file must have, if its language minds, and its text."""
    name = source.language.name
    if name == "python" and re.search(r"\bSorted(List|Dict|Set|Key)|sortedcont", source.skeleton):
        raise UnfitError("contest systems lack sortedcontainers")
    if style_of(source, problem) == "function":
        if name not in _JOINERS:
            raise UnfitError(
                f"a function in {source.language.title} cannot be joined to its driver"
            )
        return "", _JOINERS[name](source, problem.typed)
    if name == "java":
        return _java_program(source)
    if name == "python":
        return "", _python_program(source)
    if name == "cpp" and crashes and "_GLIBCXX_ASSERTIONS" not in source.text:
        return "", _index_checks(source) + source.text
    return "", source.text


def _runtime(source: Source, name: str) -> str:
    return (source.language.folder / "runtime" / name).read_text(encoding="utf-8")


def _java_program(source: Source) -> tuple[str, str]:
    """Contest systems start the class that the file is named after."""
    try:
        return f"{main_class(source)}.java", compilable(source, ready=False)
    except CompileError:
        raise UnfitError("it has no main method") from None


def with_shebang(text: str) -> str:
    """The legacy format takes a file with none for Python 2."""
    return _SHEBANG + re.sub(r"\A#!.*\n", "", text)


def _python_program(source: Source) -> str:
    text = with_shebang(source.text).removeprefix(_SHEBANG)
    as_it_is = "def " not in text or re.search("setrecursionlimit|__future__", text)
    return _SHEBANG + ("" if as_it_is else _DEEP_RECURSION) + text


def _index_checks(source: Source) -> str:
    vector = _runtime(source, "vector").replace("#include_next", "#include")
    return filled("index_checks.cpp", vector=vector.removeprefix("// -*- C++ -*-\n"))


def _cpp(source: Source, signature: Signature) -> str:
    driver = render(source.language, "driver.j2", signature, **cpp.facts_about(source, signature))
    header = _runtime(source, "driver.hpp")
    text = filled(
        "function.cpp",
        checks=_index_checks(source),
        runtime=_runtime(source, "driver.cpp").replace('#include "driver.hpp"\n', header),
        driver=driver.replace('#include "submission.cpp"\n', f"\n{source.text}\n"),
    )
    return with_headers(text)


def _python(source: Source, signature: Signature) -> str:
    # PyPy has no symtable, so the ready names are found here. That only parses the solution.
    precompile = runpy.run_path(str(source.language.folder / "runtime" / "precompile.py"))
    try:
        with warnings.catch_warnings(action="ignore"):
            ready = precompile["ready_names"](source.text)
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise UnfitError("it does not compile") from None
    return filled(
        "function.py",
        solution=source.text,
        ready=repr(ready),
        modules={name: _runtime(source, f"{name}.py") for name in ("drive", "nodes", "launch")},
        driver=render(source.language, "driver.j2", signature, holder=source.holder(signature)),
    )


def _rust(source: Source, signature: Signature) -> str:
    def module(declaration: re.Match[str]) -> str:
        text = _runtime(source, f"{declaration[1]}.rs")
        return f"mod {declaration[1]} {{\n{text}{_RUST_PRELUDE}\n}}"

    library = re.sub(r"(?m)^mod (\w+);", module, _runtime(source, "lib.rs"))
    library = library.replace("crate::", "crate::tromino::").replace("#[macro_export]\n", "")
    driver = render(source.language, "driver.j2", signature, **rust.facts_about(source, signature))
    return filled(
        "function.rs",
        solution=source.text + _RUST_PRELUDE,
        driver=driver.replace("::tromino::", "crate::tromino::"),
        library=library.replace("mod nodes {\n", "#[macro_use]\nmod nodes {\n").replace(
            "$crate::tromino::adopt!", "adopt!"
        ),
    )


_JOINERS: dict[str, Callable[[Source, Signature], str]] = {
    "cpp": _cpp,
    "python": _python,
    "rust": _rust,
}
