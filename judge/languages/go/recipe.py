"""Compiles and links Go against prebuilt packages, without the go command's own overhead."""

import re
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from judge.languages.go.paste import CORE, as_main, facts_about, missing_packages, repaired
from judge.languages.job import CompileError, Job, Step
from judge.languages.tools import Tool
from judge.sandbox.box import Command

_RUNTIME = "tromino/drive"
_SETTINGS = {
    "CGO_ENABLED": "0",
    "GOCACHE": "$PWD/cache",
    "GOENV": "off",
    "GOTOOLCHAIN": "local",
    # The tools are short-lived, so they need not collect often.
    "GOGC": "400",
}
# Its arguments are the go command, then packages. It lists where each one's archive has gone.
_EXPORT = """
    go=$1; shift
    "$go" env GOROOT GOTOOLDIR > places
    "$go" list -e -export -deps -trimpath -gcflags=all=-dwarf=false \
        -f '{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}' "$@" > packages
"""


@dataclass(frozen=True)
class _Library:
    """A build cache that holds standard packages."""

    folder: Path

    @property
    def sources(self) -> Path:
        return Path(self._lines("places")[0], "src")

    def program(self, name: str) -> str:
        return f"{self._lines('places')[1]}/{name}"

    def import_config(self) -> str:
        # The folder has been renamed since the list was written.
        pairs = (re.split("=.*/cache/", line) for line in self._lines("packages"))
        return "".join(f"packagefile {name}={self.folder}/cache/{file}\n" for name, file in pairs)

    def _lines(self, name: str) -> list[str]:
        return (self.folder / name).read_text(encoding="utf-8").splitlines()


def linked(job: Job) -> tuple[str, Path]:
    """The source with the imports that it needs, and the folder that holds its program."""
    tool = job.tool("compiler")
    core = _library(job, tool, list(CORE))
    runtime = _runtime(job, tool, core)
    text, library = as_main(job.source, _RUNTIME), core
    wanted: set[str] = set()
    # The compiler knows best which names are packages, and a failed compile is quick.
    while True:
        try:
            return text, _link(job, tool, text, library, runtime)
        except CompileError as error:
            mended = repaired(text, str(error), job.source) if job.signature else text
            if more := missing_packages(str(error), core.sources) - wanted:
                wanted |= more
                library = _library(job, tool, [*CORE, *sorted(wanted)], core)
            elif mended == text:
                raise
            text = mended


def build(job: Job) -> Command:
    _, folder = linked(job)
    memory = job.budget.memory_mib
    environment = {
        # Idle collector threads would count as the submission's CPU time.
        "GOMAXPROCS": "1",
        "GOMEMLIMIT": f"{memory * 7 // 8}MiB",
        # A stack grows by copying, so it needs twice its size, and a little is left for the rest.
        "TROMINO_STACK_MIB": str(memory * 2 // 5),
    }
    return structs.replace(job.command([folder / "program"], folder), environment=environment)


def _library(job: Job, tool: Tool, packages: list[str], base: _Library | None = None) -> _Library:
    commands = [["/bin/cp", "-R", str(base.folder / "cache"), "cache"]] if base else []
    commands.append(["/bin/sh", "-ec", _EXPORT, "export", tool.path, *packages])
    reads = [base.folder] if base else []
    step = Step({}, commands, ["cache", "packages", "places"], [tool], reads, _SETTINGS)
    return _Library(job.prepare("more Go packages" if base else "the Go packages", step))


def _compiler(library: _Library, package: str) -> list[str]:
    options = ["-p", package, "-importcfg", "imports", "-complete", "-dwarf=false", "-pack"]
    return [library.program("compile"), *options, "-e", "-o", "unit.a"]


def _runtime(job: Job, tool: Tool, core: _Library) -> Path:
    files = {path.name: path.read_text(encoding="utf-8") for path in job.runtime.glob("*.go")}
    command = [*_compiler(core, _RUNTIME), *sorted(files)]
    files = dict(sorted(files.items()), imports=core.import_config())
    return job.prepare("the Go runtime", Step(files, [command], ["unit.a"], [tool], [core.folder]))


def _link(job: Job, tool: Tool, text: str, library: _Library, runtime: Path) -> Path:
    # The driver comes last, so that its init() runs after the submission's.
    units = {"submission.go": text}
    if job.signature:
        units["driver.go"] = job.driver(**facts_about(job.source, job.signature))
    imports = f"{library.import_config()}packagefile {_RUNTIME}={runtime}/unit.a\n"
    commands = [
        [*_compiler(library, "main"), *tool.flags, *units],
        [library.program("link"), "-importcfg", "imports", "-s", "-w", "-o", "program", "unit.a"],
    ]
    files, reads = {**units, "imports": imports}, [library.folder, runtime]
    return job.compile(Step(files, commands, ["program"], [tool], reads, _SETTINGS))
