"""Builds a validator from its folder of C, C++ or Python files."""

import re
from pathlib import Path, PurePosixPath

from judge.bank.files import read_text
from judge.languages.context import BuildContext, CompilerOutputError
from judge.languages.recipe import recipe_of
from judge.languages.registry import language_named
from judge.languages.source import Source
from judge.messages.errors import InputError
from judge.model.usage import Budget
from judge.sandbox.box import Command
from judge.workspace import Workspace

# The package format's typical limits for a validator.
BUDGET = Budget(cpu_ms=60_000, wall_ms=120_000, memory_mib=2048, output_mib=64, stack_mib=1024)
MOST_SOURCE_BYTES = 4 << 20
# The extensions that the package format gives to the languages that can build a validator.
_LANGUAGES = {".c": "c", ".py": "python"} | dict.fromkeys(
    (".cc", ".cpp", ".cxx", ".c++", ".C"), "cpp"
)


def texts_in(folder: Path) -> dict[str, str]:
    """A validator's files, by their paths in its folder."""
    paths = [path for path in sorted(folder.rglob("[!.]*")) if path.is_file()]
    return {
        str(path.relative_to(folder)): read_text(path, MOST_SOURCE_BYTES)[0]
        for path in paths
        if path.suffix != ".pyc"
    }


def build_validator(workspace: Workspace, folder: Path) -> Command:
    """Raises CompileError, or InputError if the files are no program."""
    texts = texts_in(folder)
    name, units = units_of(list(texts))
    language = language_named(name)
    context = BuildContext(workspace, Source(folder.name, "", language), None, BUDGET)
    files = {f"source/{path}": text for path, text in texts.items()}
    try:
        return recipe_of(language).build_validator(context, files, [f"source/{u}" for u in units])
    except CompilerOutputError as error:
        raise CompilerOutputError(re.sub(r"(?<![\w/.-])source/", "", error.output)) from None


def units_of(names: list[str]) -> tuple[str, list[str]]:
    """The language, and the files to compile or the one to start."""
    by_language: dict[str, list[str]] = {}
    for name in names:
        if language := _LANGUAGES.get(PurePosixPath(name).suffix):
            by_language.setdefault(language, []).append(name)
    if not by_language:
        raise InputError("validator.no_source")
    if len(by_language) > 1:
        raise InputError("validator.mixed", files=[each[0] for each in by_language.values()])
    language, units = by_language.popitem()
    entries = language_named(language).entry_files
    if not entries or len(units) == 1:
        return language, units
    for entry in entries:
        if entry in units:
            return language, [entry]
    raise InputError("validator.no_main")
