"""Checks JavaScript's syntax, and runs it under Node.js. TypeScript's recipe ends here too."""

import re
import resource
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from judge.languages.job import Job, Step
from judge.languages.registry import language_named
from judge.sandbox.box import Command

RUNTIME = Path(__file__).resolve().with_name("runtime")
# Node stops if the system's OpenSSL settings exist and the sandbox keeps them from it.
ENVIRONMENT = {"OPENSSL_CONF": "/dev/null"}

MODULE_SYNTAX = re.compile(r"^\s*(import\b(?!\s*[(:])|export\b(?!\s*[(:]))", re.MULTILINE)
READS_ELEMENT = re.compile(r"\.element\b|[{,]\s*element\b[^{}]*\}\s*=")


def build(job: Job) -> Command:
    is_module = bool(MODULE_SYNTAX.search(job.source.skeleton))
    return launched(job, Step(job.submission, [], ["submission.js"], []), is_module)


def launched(job: Job, step: Step, is_module: bool = False) -> Command:
    """`step` leaves submission.js, and its source map if it was translated."""
    node = job.tool("runtime")
    as_javascript = structs.replace(job.source, language=language_named("javascript"))
    driver = replace(job, source=as_javascript).driver(
        runtime=str(RUNTIME),
        file_name=job.source.language.file_name,
        is_module=is_module,
        reads_element=bool(READS_ELEMENT.search(job.source.skeleton)),
    )
    start = [*node.command, "--no-warnings", *(["--experimental-vm-modules"] if is_module else [])]
    checked = Step(
        {**step.files, "driver.cjs": driver},
        [*step.commands, [*start, "driver.cjs", "check"]],
        [*step.keep, "driver.cjs"],
        [node, *step.tools],
        [RUNTIME],
        ENVIRONMENT,
    )
    folder = job.compile(checked)
    arguments = [*start, *_limits(job), str(folder / "driver.cjs")]
    command = job.command(arguments, folder, RUNTIME, *node.readable)
    return structs.replace(command, environment=ENVIRONMENT)


def _limits(job: Job) -> Sequence[str]:
    """V8 must meet its own limits first: then it collects garbage in time, and names a line."""
    heap_mib = job.budget.memory_mib - job.source.language.allowance.extra_mib
    stack_kib = job.budget.stack_mib << 10
    if (most := resource.getrlimit(resource.RLIMIT_STACK)[1]) != resource.RLIM_INFINITY:
        stack_kib = min(stack_kib, most >> 10)
    return [
        f"--max-old-space-size={heap_mib}",
        "--max-semi-space-size=16",
        f"--stack-size={stack_kib // 2}",
    ]
