"""Compiles Java against a prebuilt runtime, with a class archive that speeds up javac's start."""

import os
from pathlib import Path

from judge.languages.java.paste import compilable, facts_about, main_class, tidied
from judge.languages.job import CompileError, Job, Step
from judge.languages.tools import Tool
from judge.sandbox.box import Command

_QUICK_START = (
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-UseContainerSupport",
    # The virtual machine's warnings would go to standard output.
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
)
# What the virtual machine takes besides its heap.
_OVERHEAD_MIB = 64
_YOUNG_MIB = 32
_LARGEST_STACK_MIB = 1024


def build(job: Job) -> Command:
    tool = job.tool("compiler")
    runtime = _runtime(job, tool)
    files = {"submission.java": compilable(job.source, ready=job.signature is not None)}
    if job.signature:
        files["driver.java"] = job.driver(**facts_about(job.source, job.signature))
    javac = _javac(tool, f"-XX:SharedArchiveFile={runtime}/javac.jsa")
    command = [*javac, *tool.flags, "-cp", f"{runtime}/classes", *files]
    try:
        folder = job.compile(Step(files, [command], ["classes"], [tool], [runtime]))
    except CompileError as error:
        raise CompileError(tidied(str(error))) from None
    heap = job.budget.memory_mib - _OVERHEAD_MIB
    arguments = [
        os.path.join(os.path.dirname(tool.path), "java"),
        *_QUICK_START,
        # Or hot code throws exceptions that have no line.
        "-XX:-OmitStackTraceInFastThrow",
        # Or a stack overflow takes five times the stack's size in memory, and looks like an MLE.
        "-XX:StackReservedPages=0",
        # The java command runs main() on a new thread, which gets this stack too.
        f"-Xss{min(job.budget.stack_mib, _LARGEST_STACK_MIB)}m",
        f"-Xms{min(heap, 2 * _YOUNG_MIB)}m",
        f"-Xmx{heap}m",
        # A small young generation leaves room for one array as large as the problem's limit.
        f"-Xmn{_YOUNG_MIB}m",
        "-cp",
        f"{folder}/classes{os.pathsep}{runtime}/classes",
        "tromino.Launch",
        "TrominoDriver" if job.signature else main_class(job.source),
    ]
    return job.command(arguments, folder, runtime / "classes", *tool.readable)


def _javac(tool: Tool, archive: str) -> list[str]:
    machine = (*_QUICK_START, "-XX:TieredStopAtLevel=1", "-Xss16m", "-Xmx1g", archive)
    # -g lets a NullPointerException name its variable. The usual string concatenation would
    # generate code at each start.
    options = ["-g", "-XDstringConcat=inline", "-encoding", "UTF-8", "-proc:none", "-nowarn"]
    return [tool.path, *(f"-J{option}" for option in machine), *options, "-d", "classes"]


def _runtime(job: Job, tool: Tool) -> Path:
    """Compiling the runtime also shows which of javac's classes belong in the archive."""
    sources = sorted(map(str, job.runtime.rglob("*.java")))
    # A JDK that ships without its own base archive can neither write ours nor read it.
    has_base = any(Path(tool.prefix).glob("lib/*/classes.jsa"))
    archive = "-XX:ArchiveClassesAtExit=javac.jsa" if has_base else "-Xshare:off"
    keep = ["classes", "javac.jsa"] if has_base else ["classes"]
    step = Step({}, [[*_javac(tool, archive), *sources]], keep, [tool])
    return job.prepare("the Java runtime", step)
