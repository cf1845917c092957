"""Runs a built program on inputs, and says how each run ended."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct, structs

from judge.languages.build import Program, in_users_words
from judge.languages.registry import first_match
from judge.languages.symbols import with_lines
from judge.model.report import Verdict
from judge.model.usage import Usage, classify
from judge.sandbox.box import Box
from judge.workspace import Workspace

# A driver that cannot write a result ends its output with a message between two of these.
_FAULT = b"\x01"


class Execution(Struct, frozen=True):
    # AC means only that there is an output to compare.
    verdict: Verdict
    message: str
    usage: Usage
    prints: str
    # The line of the user's file at which it crashed, if that is known.
    line: int | None = None


class Executor:
    def __init__(self, workspace: Workspace, program: Program, box: Box) -> None:
        self._workspace, self._program = workspace, program
        self.box = box

    def run(self, stdin: bytes, *arguments: str) -> Execution:
        signature = self._program.signature
        if not signature or signature.call != "round_trip":
            return self._run(stdin, arguments)
        first = self._run(stdin, ("encode",))
        if first.verdict != "AC":
            return first
        second = self._run(self.box.output(), ("decode",))
        usage = structs.replace(
            second.usage,
            cpu_us=max(first.usage.cpu_us, second.usage.cpu_us),
            wall_us=max(first.usage.wall_us, second.usage.wall_us),
            memory_kib=max(first.usage.memory_kib, second.usage.memory_kib),
        )
        return structs.replace(second, usage=usage, prints=first.prints + second.prints)

    def _run(self, stdin: bytes, arguments: tuple[str, ...]) -> Execution:
        program, crash = self._program, self._program.source.language.crash
        command = program.command
        if arguments:
            command = structs.replace(command, arguments=command.arguments + arguments)
        usage, printed = self.box.run(command, program.budget, stdin)
        said = printed.decode(errors="backslashreplace")
        shown = re.sub(crash.noise, "", said) if crash.noise and not usage.clean else said
        prints = in_users_words(shown, program.source)
        if usage.clean:
            verdict, message = self._driver_fault(usage) if program.signature else ("AC", "")
            return Execution(verdict, message, usage, prints)
        starved = bool(crash.out_of_memory and re.search(crash.out_of_memory, said, re.MULTILINE))
        verdict, reason = classify(usage, program.budget, program.source.name, starved)
        message = str(reason)
        if verdict != "RE" or usage.stop:
            return Execution(verdict, message, usage, prints)
        said = with_lines(self._workspace, command, said)
        place = re.search(crash.line, said, re.MULTILINE) if crash.line else None
        line = int(place[1]) if place else None
        cause = first_match(crash.causes, said)
        if cause or line:
            where = f"{program.source.name}:{line}" if line else program.source.name
            message = f"{where}: {cause or message.removeprefix(program.source.name + ' ')}"
        hint = first_match(program.source.language.hints, said)
        return Execution(verdict, f"{message}\n{hint}".strip(), usage, prints, line)

    def _driver_fault(self, usage: Usage) -> tuple[Verdict, str]:
        if usage.result_bytes == 0:
            return (
                "RE",
                f"{self._program.source.name} ended the process before it returned a result",
            )
        tail = os.pread(self.box.output_descriptor, 1024, max(0, usage.result_bytes - 1024))
        if tail.endswith(_FAULT):
            said = tail[:-1].rpartition(_FAULT)[2].decode(errors="backslashreplace")
            in_place = self._program.signature and self._program.signature.call == "in_place"
            return "WA", said.replace(" returned ", " left ", 1) if in_place else said
        return "AC", ""


@contextmanager
def executing(workspace: Workspace, program: Program) -> Iterator[Executor]:
    with (
        workspace.cache.scratch() as scratch,
        Box(workspace.sandbox, program.command.readable, scratch) as box,
    ):
        yield Executor(workspace, program, box)
