"""What the C and C++ recipes share: cheap checks always, and sanitizers on request."""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec import structs

from judge.installation import NATIVE
from judge.languages.context import BuildContext, BuildStep, Shortcut
from judge.languages.tools import Tool
from judge.messages.message import message
from judge.sandbox.box import Command

# By default testlib's "partially correct (n)" exits with n, so that no credit would be acceptance.
TESTLIB_PARTIAL_BASE = 50
# What cpp/windows.py puts before each name that checks/windows.h provides.
WINDOWS_PREFIX = "tromino_win_"
_SANITIZE = "-fsanitize=address,undefined"
EVERYTHING = "bits/stdc++.h"
# symbols.py turns these addresses into lines.
_FRAMES = "symbolize=0:stack_trace_format='    #%n at %m+%o'"
_SANITIZER_SETTINGS = {
    # LeakSanitizer needs ptrace, and solutions do not free their nodes.
    "ASAN_OPTIONS": f"detect_leaks=0:handle_abort=1:handle_sigill=1:{_FRAMES}",
    "UBSAN_OPTIONS": f"print_stacktrace=1:{_FRAMES}",
}


def flags_for(context: BuildContext, tool: Tool) -> list[str]:
    common = ["-pipe", "-pthread", "-w", "-DONLINE_JUDGE"]
    if context.sanitize:
        return [*common, "-O0", "-gdwarf-4", _SANITIZE, "-fno-sanitize-recover=all"]
    if not context.source.is_checked:
        return [*common, "-O2"]
    bounds = "array-bounds" if tool.is_clang else "bounds"
    return [*common, "-O2", f"-fsanitize={bounds},return", "-fno-sanitize-recover=all"]


def checks(context: BuildContext, tool: Tool) -> list[Path]:
    """A meter, and handlers for a time-out and for the cheap checks, which need no library."""
    names = "checks.c", "last_prints.c", "counter.c" if context.source.is_counted else "stopwatch.c"
    files = {name: (NATIVE / "checks" / name).read_text(encoding="utf-8") for name in names}
    objects = [name.replace(".c", ".o") for name in names]
    commands = [[*tool.command, "-O2", "-fPIC", "-x", "c", "-c", name] for name in names]
    folder = context.prepare(message("build.checks"), BuildStep(files, commands, objects, [tool]))
    return [folder / name for name in objects]


def finished(
    context: BuildContext,
    tool: Tool,
    files: dict[str, str],
    unit: str,
    compiler: list[str],
    linker: list[str],
    objects: list[Path],
    shortcut: Callable[[], Shortcut | None] = lambda: None,
) -> Command:
    """Compiles and links apart, because -fsanitize at the link would bring in its library."""
    units = {"unit.o": unit}
    if context.source.others:
        from judge.languages.cpp.several_files import laid_out

        files, others = laid_out(context.source, files)
        units |= {f"{name}.o": name for name in others}
    if any(WINDOWS_PREFIX in text for text in files.values()):
        header = (NATIVE / "checks" / "windows.h").read_text(encoding="utf-8")
        # GCC uses a precompiled header only if that comes first.
        first = ["-include", EVERYTHING] if f"<{EVERYTHING}>" in files[unit] else []
        files = files | {"windows_habits.h": header}
        compiler = [*compiler, *first, "-include", "windows_habits.h", *_lenience(tool)]
    if context.source.is_counted:
        compiler = [*compiler, "-fsanitize-coverage=trace-pc"]
    if context.source.is_debugged and not tool.is_clang:
        # With checks on the stack, gdb shows wrong values for a variable after its last use.
        compiler = [*compiler, "--param=asan-stack=0"]
    link = [*linker, *units, *map(str, objects), "-pthread", "-lm", "-o", "program"]
    # gold links against the C++ library in a third of the time. But where clang lacks the
    # sanitizers' libraries, gold needs ten seconds to fail.
    is_quicker = not (context.sanitize and tool.is_clang)
    linkers = Path("/usr/bin") if tool.prefix.startswith("/usr/lib/") else Path(tool.path).parent
    link += ["-fuse-ld=gold"] if is_quicker and (linkers / "ld.gold").exists() else []
    link += _library_path(tool)
    commands = [[*compiler, name, "-c", "-o", made] for made, name in units.items()]
    commands.append(link + [_SANITIZE] * context.sanitize)
    folders = [path.parent for path in objects]
    keep = ["program", *files] if context.sanitize else ["program"]
    folder = context.compile(BuildStep(files, commands, keep, [tool], folders, shortcut=shortcut))
    command = context.command([folder / "program"], folder, *tool.readable)
    if context.sanitize:
        return structs.replace(command, environment=_SANITIZER_SETTINGS, cap_mappings=False)
    return command


def validator(
    context: BuildContext, tool: Tool, files: Mapping[str, str], compile_: list[str]
) -> Command:
    """Without the checks that submissions get: the validator's authors never ran it under those."""
    options = [f"-DPC_BASE_EXIT_CODE={TESTLIB_PARTIAL_BASE}", "-O2", "-w", "-pipe", "-pthread"]
    command = [*compile_, *options, "-Isource", "-lm", "-o", "program", *_library_path(tool)]
    folder = context.compile(BuildStep(files, [command], ["program"], [tool]))
    return context.command([folder / "program"], folder, *tool.readable)


def _lenience(tool: Tool) -> list[str]:
    """A void main() may return a value, and an error must not quote the macros of windows.h."""
    options = ["-Wno-return-mismatch"] if tool.version >= (14,) else []
    return [*options, "-Wno-return-type" if tool.is_clang else "-ftrack-macro-expansion=0"]


def _library_path(tool: Tool) -> list[str]:
    """A toolchain outside the system's folders brings its own standard library."""
    folders = () if tool.prefix == "/usr" else ("lib64", "lib")
    return [f"-Wl,-rpath,{tool.prefix}/{folder}" for folder in folders]
