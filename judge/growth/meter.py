"""Runs a program on rungs, and reads what its driver measured for each."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import structs

from judge.growth.ladder import Rung
from judge.languages.build import Program
from judge.languages.executor import Execution, Executor, executor_for
from judge.workspace import Workspace

# A driver puts this anywhere in a result's line: nanoseconds, or else steps and perhaps bytes.
_READING = re.compile(rb"\x02(\d{1,18})(?: (-?\d{1,18}))?\x02")
_PRINTED_STEPS = re.compile(r"\x02(\d{1,18})\x02")
# All the inputs of a process are in its memory at once.
_MORE_MIB = 256


class Sample(NamedTuple):
    rung: Rung
    # Nanoseconds, or steps.
    cost: int
    memory: int | None
    output: bytes
    # The share of its process's time in which that had a core.
    share: float = 1


class Pass(NamedTuple):
    """A sample for each rung, up to the first that the program did not finish."""

    samples: list[Sample]
    execution: Execution
    cpu_ms: float


def most_memory(samples: Sequence[Sample]) -> int | None:
    return max((each.memory for each in samples if each.memory is not None), default=None)


class Meter:
    """Its processes run until the workspace's scope ends. For one thread."""

    def __init__(
        self, workspace: Workspace, program: Program, measure: Literal["time", "count"] = "time"
    ) -> None:
        self._program = program.with_environment({"TROMINO_MEASURE": measure})
        self._workspace, self._counts = workspace, measure == "count"
        self._box = executor_for(workspace, self._program).box

    def run(self, rungs: Sequence[Rung], cpu_ms: float) -> Pass:
        signature = self._program.signature
        if not signature:
            return self._one_by_one(rungs, cpu_ms)
        # Code that remembers earlier calls would seem to take no time.
        options = ("reload",) * self._program.source.language.reloads
        if signature.call != "round_trip":
            return self._together(rungs, [each.text for each in rungs], cpu_ms, options)
        first = self._together(rungs, [x.text for x in rungs], cpu_ms / 2, ("encode", *options))
        if not (encoded := [each.output + b"\n" for each in first.samples]):
            return first
        second = self._together(rungs, encoded, cpu_ms / 2, ("decode", *options))
        both = [
            b._replace(cost=a.cost + b.cost, memory=most_memory([a, b]))
            for a, b in zip(first.samples, second.samples, strict=False)
        ]
        last = first if second.execution.verdict == "AC" else second
        return Pass(both, last.execution, first.cpu_ms + second.cpu_ms)

    def _together(
        self, rungs: Sequence[Rung], texts: list[bytes], cpu_ms: float, options: tuple[str, ...]
    ) -> Pass:
        execution, lines = self._within(cpu_ms).lines(texts, options)
        usage, samples = execution.usage, []
        share = min(1, usage.cpu_us / max(1, usage.wall_us))
        for rung, line in zip(rungs, lines, strict=False):
            if not (found := _READING.search(line)):
                break
            output = line.replace(found[0], b"").strip()
            memory = int(found[2]) if found[2] else None
            samples.append(Sample(rung, int(found[1]), memory, output, share))
        return Pass(samples, execution, usage.cpu_us / 1000)

    def _one_by_one(self, rungs: Sequence[Rung], cpu_ms: float) -> Pass:
        """A whole program has no call of its own, so its start and its reading are measured too."""
        samples, used = [], 0.0
        for rung in rungs:
            execution = self._within(cpu_ms - used).run(rung.text)
            used += execution.usage.cpu_us / 1000
            steps = _PRINTED_STEPS.findall(execution.prints)
            if execution.verdict != "AC" or (self._counts and not steps):
                break
            cost = int(steps[-1]) if self._counts else 1000 * execution.usage.cpu_us
            samples.append(Sample(rung, cost, None, b" ".join(self._box.output().split())))
        return Pass(samples, execution, used)

    def _within(self, cpu_ms: float) -> Executor:
        usual, limit = self._program.budget, max(1, round(cpu_ms))
        budget = structs.replace(
            usual, cpu_ms=limit, wall_ms=2 * limit + 500, memory_mib=usual.memory_mib + _MORE_MIB
        )
        return Executor(self._workspace, structs.replace(self._program, budget=budget), self._box)
