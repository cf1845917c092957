"""Runs a built program on inputs, and says how each run ended."""

import re
from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct, structs

from judge.languages.build import Program
from judge.languages.faults import driver_fault, verdict_of
from judge.languages.registry import first_match
from judge.languages.symbols import with_lines
from judge.messages.message import Message, message
from judge.model.report import Verdict
from judge.model.usage import Usage, classify
from judge.sandbox.box import Box
from judge.workspace import Workspace


class Execution(Struct, frozen=True):
    # AC means only that there is an output to compare.
    verdict: Verdict
    reason: Message | None
    usage: Usage
    prints: str
    # The line of the user's file at which it crashed, if that is known.
    line: int | None = None


class Executor:
    def __init__(self, workspace: Workspace, program: Program, box: Box) -> None:
        self._workspace, self._program = workspace, program
        self.box = box

    @property
    def takes_batches(self) -> bool:
        """A driver reads inputs until they end, but a whole program reads only one."""
        return self._program.signature is not None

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

    def run_each(
        self, inputs: Sequence[bytes], reload: bool = False
    ) -> tuple[Execution, list[bytes]]:
        """For a function: one process for all the inputs, and the output of each that it ended."""
        signature, options = self._program.signature, ("reload",) * reload
        if not signature or signature.call != "round_trip":
            return self.lines(inputs, options)
        first, encoded = self.lines(inputs, ("encode", *options))
        if not encoded:
            return first, []
        second, decoded = self.lines([line + b"\n" for line in encoded], ("decode", *options))
        return first if second.verdict == "AC" else second, decoded

    def lines(
        self, inputs: Sequence[bytes], arguments: tuple[str, ...]
    ) -> tuple[Execution, list[bytes]]:
        """One process, and so only one half of a round trip."""
        execution = self._run(b"".join(inputs), arguments)
        lines = self.box.output().split(b"\n")[:-1]
        return execution, [line.strip() for line in lines[: len(inputs)]]

    def _run(self, stdin: bytes, arguments: tuple[str, ...]) -> Execution:
        program, crash = self._program, self._program.source.language.crash
        command = program.command
        if arguments:
            command = structs.replace(command, arguments=command.arguments + arguments)
        usage, printed = self.box.run(command, program.budget, stdin)
        said = printed.decode(errors="backslashreplace")
        shown = re.sub(crash.noise, "", said) if crash.noise and not usage.clean else said
        prints = program.source.in_users_words(shown)
        if usage.clean:
            return Execution(*self._clean_ending(usage), usage, prints)
        starved = bool(crash.out_of_memory and re.search(crash.out_of_memory, said, re.MULTILINE))
        verdict, reason = classify(usage, program.budget, program.source.name, starved)
        if verdict == "TLE" and not program.signature:
            prints = "\n".join(filter(None, [prints.rstrip("\n"), self.box.output_excerpt()]))
        if verdict != "RE" or usage.stop:
            return Execution(verdict, reason, usage, prints)
        said = with_lines(self._workspace, command, said)
        place = re.search(crash.line, said, re.MULTILINE) if crash.line else None
        line = int(place[1]) if place else None
        cause = first_match(crash.causes, said)
        if cause or line:
            parts = program.source.other_parts.items()
            file = next(
                (part for name, part in parts if place and name in place[0]), program.source
            )
            where = f"{file.name}:{line}" if line else file.name
            reason = replace(cause or classify(usage, program.budget)[1], places=(where,))
        hint = first_match(program.source.language.hints, said)
        return Execution(verdict, reason.then(hint or ""), usage, prints, line)

    def _clean_ending(self, usage: Usage) -> tuple[Verdict, Message | None]:
        if not (signature := self._program.signature):
            return "AC", None
        if usage.result_bytes == 0:
            return "RE", message("no_result", name=self._program.source.name)
        in_place = signature.call == "in_place"
        fault = driver_fault(self.box.output_descriptor, usage.result_bytes, in_place)
        return verdict_of(fault) if fault else "AC", fault


def executor_for(workspace: Workspace, program: Program) -> Executor:
    """Its runner lasts until the workspace's scope ends."""
    box = Box(workspace.sandbox, program.command.readable, workspace.scratch())
    return Executor(workspace, program, workspace.keep(box))
