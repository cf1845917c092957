"""Compiles a C program."""

from judge.languages.job import Job
from judge.languages.native import checks, finished, flags_for
from judge.sandbox.box import Command


def build(job: Job) -> Command:
    tool = job.tool("compiler")
    # Not C23, which refuses the many programs that define their own bool.
    compile_ = [*tool.command, "-std=gnu17", *flags_for(job, tool), "submission.c"]
    return finished(job, tool, job.submission, compile_, [*tool.command], checks(job, tool), [])
