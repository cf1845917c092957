"""Spends a budget of time on a ladder: first how far a program gets, and then more exact costs."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from judge.cases.checker import BatchChecker
from judge.growth.ladder import Rung
from judge.growth.meter import Meter, Pass, Sample, most_memory
from judge.languages.build import Program
from judge.model.problem import TypedProblem
from judge.workspace import Workspace

_MOST_ROUNDS = 50
_MOST_BYTES = 4 << 20
# A family that costs less than this share of the hardest is not measured again.
_HARD = 0.5
_MOST_FAMILIES = 2
# Counting slows code down by up to this much.
_COUNTING_COST = 12


class Stop(NamedTuple):
    """The first input that a program did not get right."""

    rung: Rung
    why: Literal["time", "wrong", "crash"]


class Timing(NamedTuple):
    """Of the hardest family at one size, in nanoseconds."""

    size: int
    family: str
    best: float
    # None if it was measured only once.
    second_best: float | None
    # The least that it may have taken, if other programs had the core for part of the time.
    least: float


class Count(NamedTuple):
    size: int
    steps: int
    memory: int | None


class Climb:
    """One program on one ladder. Its processes run until the workspace's scope ends."""

    def __init__(self, workspace: Workspace, problem: TypedProblem, program: Program) -> None:
        self._workspace, self._problem, self._program = workspace, problem, program
        self._meter = Meter(workspace, program)
        self._samples: dict[tuple[int, str], list[Sample]] = defaultdict(list)
        self._reached: list[Rung] = []
        self.stop: Stop | None = None

    def ascend(self, ladder: Sequence[Rung], cpu_ms: float) -> None:
        """Goes up once, as far as the program is right and the time lasts."""
        if not self._program.signature:
            ladder = self._affordable(ladder, cpu_ms)
        made = self._meter.run(ladder, cpu_ms + self._program.source.language.start_ms)
        self.stop = self._first_failure(ladder, made)
        done = ladder.index(self.stop.rung) if self.stop else len(ladder)
        # A size that only some families reached would look cheaper than it is.
        self._reached = [x for x in ladder[:done] if not self.stop or x.size < self.stop.rung.size]
        self._keep(made.samples[: len(self._reached)])
        if self.stop and self.stop.why == "time":
            self._keep_if_harder(made.samples[len(self._reached) : done])

    def repeat(self, cpu_ms: float) -> None:
        """Noise only adds time, so the best of several rounds is the nearest to the truth.

        Each round has every size, so that a compiler which warms up speeds them all alike.
        """
        rungs = self._hardest(cpu_ms / 4)
        if not rungs:
            return
        rounds = min(_MOST_ROUNDS, max(2, _MOST_BYTES // sum(len(each.text) for each in rungs)))
        start_ms = self._program.source.language.start_ms
        self._keep(self._meter.run(rungs * rounds, cpu_ms + start_ms).samples)

    def count(self, counted: Program, cpu_ms: float) -> list[Count]:
        """`counted` is the same code, built to count its steps."""
        rungs = self._hardest(4 * cpu_ms / _COUNTING_COST, most_families=4, least_share=0.1)
        return counts_on(self._workspace, counted, rungs, cpu_ms) if rungs else []

    @property
    def timings(self) -> list[Timing]:
        found: dict[int, Timing] = {}
        again = {size for (size, _), samples in self._samples.items() if len(samples) > 1}
        for (size, family), samples in sorted(self._samples.items()):
            best, second, *_ = *sorted(each.cost for each in samples), None
            # A family that was left out has only its first, cold measurement.
            if best is not None and (second is not None or size not in again):
                least = min(each.cost * each.share for each in samples) if best > 1e6 else best
                timing = Timing(size, family, best, second, least)
                found[size] = max(found.get(size, timing), timing, key=lambda each: each.best)
        return list(found.values())

    def _affordable(self, ladder: Sequence[Rung], cpu_ms: float) -> Sequence[Rung]:
        """Each input costs a whole program its start, so a slow starter skips some sizes."""
        sizes = sorted({each.size for each in ladder}, reverse=True)
        runs = cpu_ms / 2 / max(1, self._meter.run(ladder[:1], cpu_ms).cpu_ms)
        step = next((step for step in (1, 2, 3) if len(ladder) / step <= runs), 4)
        return [each for each in ladder if each.size in sizes[::step]]

    def _first_failure(self, ladder: Sequence[Rung], made: Pass) -> Stop | None:
        texts, answers = [each.text for each in ladder], [each.answer for each in ladder]
        outputs = [each.output for each in made.samples]
        if wrong := BatchChecker(self._workspace, self._problem).wrong(texts, answers, outputs):
            return Stop(ladder[wrong[0]], "wrong")
        if len(outputs) == len(ladder):
            return None
        verdict = made.execution.verdict
        why: Literal["time", "wrong", "crash"] = "wrong" if verdict == "WA" else "crash"
        return Stop(ladder[len(outputs)], "time" if verdict in ("TLE", "MLE", "OLE") else why)

    def _keep(self, samples: Sequence[Sample]) -> None:
        for each in samples:
            self._samples[each.rung.size, each.rung.family].append(each._replace(output=b""))

    def _keep_if_harder(self, samples: Sequence[Sample]) -> None:
        """Of a size that was begun: it counts if the hardest family so far has finished it."""
        if (timings := self.timings) and any(x.rung.family == timings[-1].family for x in samples):
            self._keep(samples)

    def _hardest(
        self, cpu_ms: float, most_families: int = _MOST_FAMILIES, least_share: float = _HARD
    ) -> list[Rung]:
        """The rungs of the hardest families, as far up as one round fits in the time."""
        cost = {
            (each.size, each.family): min(x.cost for x in self._samples[each.size, each.family])
            for each in self._reached
        }
        top = max((size for size, _ in cost), default=0)
        ranked = sorted(((ns, name) for (size, name), ns in cost.items() if size == top))[::-1]
        hard = [name for ns, name in ranked[:most_families] if ns >= least_share * ranked[0][0]]
        rungs, spent = list[Rung](), 0.0
        for each in (each for each in self._reached if each.family in hard):
            if (spent := spent + cost[each.size, each.family] / 1e6) > cpu_ms:
                return [kept for kept in rungs if kept.size < each.size]
            rungs.append(each)
        return rungs


def counts_on(
    workspace: Workspace, counted: Program, rungs: Sequence[Rung], cpu_ms: float
) -> list[Count]:
    """At each size that it finishes."""
    # The first call may import modules, or fill a table.
    samples = Meter(workspace, counted, "count").run([rungs[0], *rungs], cpu_ms).samples[1:]
    unfinished = {each.size for each in rungs[len(samples) :]}
    by_size = {size: list(own) for size, own in groupby(samples, lambda each: each.rung.size)}
    return [
        Count(size, max(x.cost for x in own), most_memory(own))
        for size, own in by_size.items()
        if size not in unfinished
    ]
