"""Joins a Python function to its driver."""

import runpy
import warnings

from judge.exchange.export.sources import filled, language_runtime
from judge.languages.job import CompileError, Job
from judge.values.signature import Signature


def joined(job: Job, signature: Signature) -> str:
    source = job.source
    # PyPy has no symtable, so the ready names are found here. That only parses the solution.
    precompile = runpy.run_path(str(job.runtime / "precompile.py"))
    try:
        with warnings.catch_warnings(action="ignore"):
            ready = precompile["ready_names"](source.text)
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        raise CompileError("compiler_output", text=error) from None
    return filled(
        "function.py",
        solution=source.text,
        ready=repr(ready),
        modules={
            name: language_runtime(source, f"{name}.py") for name in ("drive", "nodes", "launch")
        },
        driver=job.driver(holder=source.holder(signature)),
    )
