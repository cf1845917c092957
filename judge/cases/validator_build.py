"""Builds a validator from its folder of C, C++ or Python files."""

from pathlib import Path, PurePosixPath

from judge.bank.files import read_text
from judge.languages.job import Job, Step
from judge.languages.registry import language_named
from judge.languages.source import Source
from judge.messages.errors import InputError
from judge.model.usage import Budget
from judge.sandbox.box import Command
from judge.workspace import Workspace

# The package format's typical limits for a validator.
BUDGET = Budget(cpu_ms=60_000, wall_ms=120_000, memory_mib=2048, output_mib=64, stack_mib=1024)
MOST_SOURCE_BYTES = 4 << 20
# By default testlib's "partially correct (n)" exits with n, so that no credit would be acceptance.
TESTLIB_PARTIAL_BASE = 50
_LANGUAGES = {".c": "c", ".py": "python"} | dict.fromkeys(
    (".cc", ".cpp", ".cxx", ".c++", ".C"), "cpp"
)
# -S has left out exit(), which validators use. A package may import from itself in both ways.
_START_PYTHON = """
import os, runpy, site, sys
site.setquit()
sys.setrecursionlimit(300_000)
sys.set_int_max_str_digits(0)
del sys.argv[0]
folder, name = os.path.split(sys.argv[0])
sys.path.insert(0, folder)
if name == "__main__.py":
    sys.path.append(os.path.dirname(folder))
    runpy.run_module("source.__main__", run_name="__main__", alter_sys=True)
else:
    runpy.run_path(sys.argv[0], run_name="__main__")
"""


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
    source = Source(folder.name, "", language_named(name))
    job = Job(workspace, source, None, BUDGET)
    files = {f"source/{path}": text for path, text in texts.items()}
    units = [f"source/{unit}" for unit in units]
    if name == "python":
        tool = job.tool("interpreter")
        python = [*tool.command, "-I", "-S", "-B", "-X", "utf8"]
        check = [*python, "-m", "py_compile", *units]
        built = job.compile(Step(files, [check], ["source"], [tool]))
        return job.command([*python, "-c", _START_PYTHON, built / units[0]], built, *tool.readable)
    # Without the checks that submissions get: the validator's authors never ran it under those.
    tool = job.tool("compiler")
    command = [*tool.command, "-std=gnu17"]
    if name == "cpp":
        mode = ["--driver-mode=g++"] if "clang" in tool.banner else []
        command = [*tool.command, *mode, "-std=gnu++20", "-idirafter", str(job.runtime)]
    command += [f"-DPC_BASE_EXIT_CODE={TESTLIB_PARTIAL_BASE}"]
    command += ["-O2", "-w", "-pipe", "-pthread", "-Isource", *units, "-lm", "-o", "program"]
    command += (
        [] if tool.prefix == "/usr" else [f"-Wl,-rpath,{tool.prefix}/lib64:{tool.prefix}/lib"]
    )
    built = job.compile(Step(files, [command], ["program"], [tool]))
    return job.command([built / "program"], built, *tool.readable)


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
    if language != "python" or len(units) == 1:
        return language, units
    for entry in ("__main__.py", "main.py"):
        if entry in units:
            return language, [entry]
    raise InputError("validator.no_main")
