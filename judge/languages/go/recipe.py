"""Compiles and links Go against prebuilt packages, without the go command's own overhead."""

import re
from pathlib import Path

from msgspec import Struct, structs

from judge.languages.context import BuildContext, BuildStep, CompilerOutputError
from judge.languages.go.join import joined
from judge.languages.go.paste import CORE, as_main, facts_about, missing_packages, repaired
from judge.languages.recipe import Recipe, SingleFile
from judge.languages.tools import Tool
from judge.messages.message import message
from judge.sandbox.box import Command
from judge.values.signature import Signature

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


class _Library(Struct, frozen=True):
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


class Go(Recipe):
    def build(self, context: BuildContext) -> Command:
        _, folder = _linked(context)
        memory = context.budget.memory_mib
        environment = {
            # Idle collector threads would count as the submission's CPU time.
            "GOMAXPROCS": "1",
            "GOMEMLIMIT": f"{memory * 7 // 8}MiB",
            # A stack grows by copying, so it needs twice its size. A little is left for the rest.
            "TROMINO_STACK_MIB": str(memory * 2 // 5),
        }
        return structs.replace(
            context.command([folder / "program"], folder), environment=environment
        )

    def export_function(self, context: BuildContext, signature: Signature) -> SingleFile:
        # Only the compiler can tell a package that was not imported from a variable of its name.
        return SingleFile(".go", joined(context, signature, _linked(context)[0]))


def _linked(context: BuildContext) -> tuple[str, Path]:
    """The source with the imports that it needs, and the folder that holds its program."""
    tool = context.tool("compiler")
    core = _library(context, tool, list(CORE))
    runtime = _runtime(context, tool, core)
    text, library = as_main(context.source, _RUNTIME), core
    wanted: set[str] = set()
    # The compiler knows best which names are packages, and a failed compile is quick.
    while True:
        try:
            return text, _link(context, tool, text, library, runtime)
        except CompilerOutputError as error:
            mended = repaired(text, error.output, context.source) if context.signature else text
            if more := missing_packages(error.output, core.sources) - wanted:
                wanted |= more
                library = _library(context, tool, [*CORE, *sorted(wanted)], core)
            elif mended == text:
                raise
            text = mended


def _library(
    context: BuildContext, tool: Tool, packages: list[str], base: _Library | None = None
) -> _Library:
    commands = [["/bin/cp", "-R", str(base.folder / "cache"), "cache"]] if base else []
    commands.append(["/bin/sh", "-ec", _EXPORT, "export", tool.path, *packages])
    reads = [base.folder] if base else []
    step = BuildStep({}, commands, ["cache", "packages", "places"], [tool], reads, _SETTINGS)
    what = message("build.more_go_packages") if base else message("build.go_packages")
    return _Library(context.prepare(what, step))


def _compiler(library: _Library, package: str) -> list[str]:
    options = ["-p", package, "-importcfg", "imports", "-complete", "-dwarf=false", "-pack"]
    return [library.program("compile"), *options, "-e", "-o", "unit.a"]


def _runtime(context: BuildContext, tool: Tool, core: _Library) -> Path:
    files = context.runtime_files("*.go")
    command = [*_compiler(core, _RUNTIME), *files]
    files["imports"] = core.import_config()
    return context.prepare_runtime(BuildStep(files, [command], ["unit.a"], [tool], [core.folder]))


def _link(context: BuildContext, tool: Tool, text: str, library: _Library, runtime: Path) -> Path:
    # The driver comes last, so that its init() runs after the submission's.
    units = {"submission.go": text}
    if context.signature:
        units["driver.go"] = context.driver(**facts_about(context.source, context.signature))
    imports = f"{library.import_config()}packagefile {_RUNTIME}={runtime}/unit.a\n"
    commands = [
        [*_compiler(library, "main"), *tool.flags, *units],
        [library.program("link"), "-importcfg", "imports", "-s", "-w", "-o", "program", "unit.a"],
    ]
    files, reads = {**units, "imports": imports}, [library.folder, runtime]
    return context.compile(BuildStep(files, commands, ["program"], [tool], reads, _SETTINGS))


RECIPE = Go()
