"""Compiles C++ against a precompiled header and prebuilt runtime objects."""

import re
from pathlib import Path

from judge.installation import INCLUDE, NATIVE
from judge.languages.job import Job, Step
from judge.languages.native import checks, finished, flags_for
from judge.languages.source import Source
from judge.languages.tools import Tool
from judge.sandbox.box import Command
from judge.values.signature import Signature

_NODES = ("ListNode", "TreeNode", "Node")
# The names in the headers that runtime/precompiled.hpp leaves out.
_RARE = re.compile(
    r"filesystem|regex|[cs]match|sub_match|match_results|future|promise|async|launch|packaged_task"
)


def build(job: Job) -> Command:
    if job.signature is None:
        wants_all = "bits/stdc++.h" in job.source.text
        return _link(job, job.submission, "submission.cpp", precompiled=wants_all)
    driver = job.driver(**facts_about(job.source, job.signature))
    runtime = (job.runtime / "driver.cpp").read_text(encoding="utf-8")
    return _link(job, {**job.submission, "driver.cpp": driver}, "driver.cpp", support=runtime)


def facts_about(source: Source, signature: Signature) -> dict[str, object]:
    provided = [name for name in _NODES if not source.defines_type(name)]
    return {"holder": source.holder(signature), "provided": provided}


def build_cases(job: Job) -> Command:
    """A problem's cases.cpp, joined to the main() that serves it."""
    main = (NATIVE / "authoring" / "cases_main.cpp").read_text(encoding="utf-8")
    files = {
        **job.submission,
        "driver.cpp": '#include <bits/stdc++.h>\n#include "submission.cpp"\n',
    }
    return _link(job, files, "driver.cpp", support=main)


def _link(
    job: Job, files: dict[str, str], unit: str, precompiled: bool = True, support: str = ""
) -> Command:
    tool = job.tool("compiler")
    clang = "clang" in tool.banner
    # clang++ is a link to clang, which has been resolved.
    compiler = [*tool.command, *(["--driver-mode=g++"] if clang else [])]
    options = ["-std=gnu++2b", *_assertions(tool), *flags_for(job, tool)]
    options += [f"-I{job.runtime}", f"-I{INCLUDE}"]
    reads: list[Path] = []
    if precompiled:
        options += [] if _RARE.search(job.source.skeleton) else ["-DTROMINO_LEAN"]
        # GCC looks for the header beside its .gch when it is included a second time.
        beside = {"bits/stdc++.h": "#include_next <bits/stdc++.h>\n"}
        header = [
            "-x",
            "c++-header",
            str(job.runtime / "precompiled.hpp"),
            "-o",
            "bits/stdc++.h.gch",
        ]
        step = Step(beside, [[*compiler, *options, *header]], ["bits"], [tool])
        reads.append(folder := job.prepare("the C++ headers", step))
        if clang:
            options += [
                "-include-pch",
                f"{folder}/bits/stdc++.h.gch",
                "-Xclang",
                "-fno-validate-pch",
            ]
        else:
            options.insert(0, f"-I{folder}")
    objects = checks(job, tool)
    if support:
        unit_file = {"support.cpp": f"#include <bits/stdc++.h>\n{support}"}
        step = Step(
            unit_file,
            [[*compiler, *options, "-O0" if job.sanitize else "-O1", "-c", "support.cpp"]],
            ["support.o"],
            [tool],
            reads,
        )
        objects.append(job.prepare("the C++ runtime", step) / "support.o")
    return finished(job, tool, files, [*compiler, *options, unit], compiler, objects, reads)


def _assertions(tool: Tool) -> list[str]:
    """Index checks in libstdc++ and, for clang, in libc++."""
    if "clang" not in tool.banner:
        return ["-D_GLIBCXX_ASSERTIONS"]
    if tool.version < (18,):
        return ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_ENABLE_ASSERTIONS=1"]
    return ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"]
