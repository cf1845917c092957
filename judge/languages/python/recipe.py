"""Compiles Python to bytecode, and works out which of LeetCode's ready names it needs."""

from importlib.util import find_spec
from pathlib import Path

from judge.languages.job import Job, Step
from judge.sandbox.box import Command


def build(job: Job) -> Command:
    tool = job.tool("interpreter")
    python = [*tool.command, "-I", "-S", "-B", "-X", "utf8"]
    # Unbuffered, so that a function's prints survive a time-out.
    unbuffered = ["-u"] if job.signature else []
    modules = {path.name: path.read_text(encoding="utf-8") for path in job.runtime.glob("*.py")}
    if "Sorted" in job.source.skeleton or "sortedcontainers" in job.source.skeleton:
        modules |= _sorted_containers()
    step = Step(
        {f"library/{name}": text for name, text in sorted(modules.items())},
        [[*python, "-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", "library"]],
        ["library"],
        [tool],
    )
    library = job.prepare("the Python runtime", step) / "library"

    def running(module: str, *arguments: str) -> list[str]:
        start = f"import sys; sys.path.append({str(library)!a}); import {module}"
        return [
            *python,
            *unbuffered,
            "-c",
            f"{start}; {module}.main({', '.join(map(ascii, arguments))})",
        ]

    files = dict(job.submission)
    if job.signature:
        files["driver.py"] = job.driver(holder=job.source.holder(job.signature))
    keep = ["submission.py", "compiled"]
    folder = job.compile(Step(files, [running("precompile")], keep, [tool], [library]))
    return job.command(running("launch", str(folder)), folder, library, *tool.readable)


def _sorted_containers() -> dict[str, str]:
    """A copy for the sandbox, which cannot see the judge's own packages."""
    spec = find_spec("sortedcontainers")
    files = Path(spec.origin).parent.glob("*.py") if spec and spec.origin else ()
    return {f"sortedcontainers/{path.name}": path.read_text(encoding="utf-8") for path in files}
