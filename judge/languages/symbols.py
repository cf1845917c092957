"""Turns the addresses in a sanitizer's trace into source lines.

The sanitizers cannot: clang's would start a process, which the sandbox denies, and GCC 12's finds
no lines in a program of several units.
"""

import re
import shutil

from judge.languages.context import COMPILER_BUDGET
from judge.sandbox.box import Box, Command
from judge.workspace import Workspace

_MOST_FRAMES = 64


def with_lines(workspace: Workspace, program: Command, trace: str) -> str:
    binary = program.arguments[0]
    frame = re.compile(rf"{re.escape(binary)}\+(0x[0-9a-f]{{1,16}})$", re.MULTILINE)
    addresses = list(dict.fromkeys(frame.findall(trace)))[:_MOST_FRAMES]
    tool = shutil.which("addr2line", path="/usr/bin:/usr/local/bin") if addresses else None
    if not tool:
        return trace
    command = Command((tool, "-e", binary, *addresses), program.readable)
    with (
        workspace.cache.scratch() as scratch,
        Box(workspace.sandbox, command.readable, scratch) as box,
    ):
        box.run(command, COMPILER_BUDGET)
        places = box.output().decode(errors="backslashreplace").splitlines()
    known = dict(zip(addresses, places, strict=False))
    return frame.sub(lambda match: known.get(match[1], match[0]), trace)
