"""What the C and C++ recipes share: cheap checks always, and sanitizers on request."""

from pathlib import Path

from msgspec import structs

from judge.installation import NATIVE
from judge.languages.job import Job, Step
from judge.languages.tools import Tool
from judge.sandbox.box import Command

_SANITIZE = "-fsanitize=address,undefined"
# symbols.py turns these addresses into lines.
_FRAMES = "symbolize=0:stack_trace_format='    #%n at %m+%o'"
_SANITIZER_SETTINGS = {
    # LeakSanitizer needs ptrace, and solutions do not free their nodes.
    "ASAN_OPTIONS": f"detect_leaks=0:handle_abort=1:handle_sigill=1:{_FRAMES}",
    "UBSAN_OPTIONS": f"print_stacktrace=1:{_FRAMES}",
}


def flags_for(job: Job, tool: Tool) -> list[str]:
    common = ["-pipe", "-pthread", "-w", "-DONLINE_JUDGE"]
    if job.sanitize:
        return [*common, "-O0", "-gdwarf-4", _SANITIZE, "-fno-sanitize-recover=all"]
    bounds = "array-bounds" if "clang" in tool.banner else "bounds"
    return [*common, "-O2", f"-fsanitize={bounds},return", "-fno-sanitize-recover=all"]


def checks(job: Job, tool: Tool) -> list[Path]:
    """Our own handlers for the cheap checks, which spare every run the sanitizer's library."""
    files = {"checks.c": (NATIVE / "checks" / "checks.c").read_text(encoding="utf-8")}
    command = [*tool.command, "-O2", "-x", "c", "-c", "checks.c"]
    return [job.prepare("the checks", Step(files, [command], ["checks.o"], [tool])) / "checks.o"]


def finished(
    job: Job,
    tool: Tool,
    files: dict[str, str],
    compile_: list[str],
    linker: list[str],
    objects: list[Path],
    reads: list[Path],
) -> Command:
    """Compiles and links apart, because -fsanitize at the link would bring in its library."""
    link = [*linker, "unit.o", *map(str, objects), "-pthread", "-lm", "-o", "program"]
    # gold links against the C++ library in a third of the time.
    link += ["-fuse-ld=gold"] if Path(tool.path).with_name("ld.gold").exists() else []
    # A toolchain outside the system's folders brings its own standard library.
    link += [] if tool.prefix == "/usr" else [f"-Wl,-rpath,{tool.prefix}/lib64:{tool.prefix}/lib"]
    commands = [[*compile_, "-c", "-o", "unit.o"], link + [_SANITIZE] * job.sanitize]
    folders = [*reads, *(path.parent for path in objects)]
    keep = ["program", *files] if job.sanitize else ["program"]
    folder = job.compile(Step(files, commands, keep, [tool], folders))
    command = job.command([folder / "program"], folder, *tool.readable)
    if job.sanitize:
        return structs.replace(command, environment=_SANITIZER_SETTINGS, cap_mappings=False)
    return command
