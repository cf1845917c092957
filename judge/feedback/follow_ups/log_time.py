"""Times the call on a problem's largest cases and on small ones, to see a scan of the input.

It needs no generator and no reference, so it works in a handout and in a grading too.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from judge.cases.case import Case
from judge.growth.ladder import Rung
from judge.growth.meter import Meter
from judge.judging.submission import Outcome
from judge.workspace import Workspace

_MOST_LARGE, _MOST_SMALL, _ROUNDS = 10, 6, 3
_LEAST_SIZE, _MOST_BYTES = 1000, 400_000
# How many times larger the large cases are, at least.
_GAP = 32
# A logarithm and cold caches stay below the first, and a scan goes past the second.
_SURELY_KEPT, _SURELY_BROKEN = 5, 10
_CPU_MS = 500
# Reading a large input drives an interpreter out of the caches, which costs the call up to 10 µs.
# So a small case counts as at least this long where the JIT is off.
_LEAST_INTERPRETED_NS = 2000


class Rise(NamedTuple):
    """How many times larger the input was, and how many times longer the call took."""

    size: float
    time: float

    @property
    def is_too_steep(self) -> bool:
        return self.time >= _SURELY_BROKEN


def rise_of(workspace: Workspace, outcome: Outcome) -> Rise | None:
    """None if it cannot be told. A steep rise must show in three processes."""
    program, rungs = outcome.program, _rungs([x for x in outcome.cases if isinstance(x, Case)])
    if not (program and program.signature and rungs):
        return None
    small = [each for each in rungs if each.size * _GAP <= rungs[-1].size]
    best: dict[Rung, float] = defaultdict(lambda: float("inf"))
    language = program.source.language
    least = _LEAST_INTERPRETED_NS if language.without_jit else 1
    with workspace.scoped() as scope:
        # A JIT compiles a scan's long loop but not the rest of the call, which hides the scan.
        meter = Meter(scope, program.with_environment(language.without_jit))
        for _ in range(3):
            made = meter.run(rungs * _ROUNDS, _CPU_MS + language.start_ms)
            if len(made.samples) < len(rungs):
                return None
            # Noise only adds time, so each case counts with its best.
            for sample in made.samples:
                best[sample.rung] = min(best[sample.rung], sample.cost)
            slowest = max(rungs, key=best.__getitem__)
            usual = max(least, *(best[each] for each in small))
            rise = Rise(slowest.size / small[-1].size, best[slowest] / usual)
            if rise.time < _SURELY_KEPT:
                return rise
    return rise if rise.is_too_steep else None


def _rungs(cases: Sequence[Case]) -> list[Rung]:
    """Smallest first. Empty if the cases do not differ enough in size."""
    ordered = sorted(cases, key=lambda case: case.size)
    large, room = list[Case](), _MOST_BYTES
    for case in ordered[: -_MOST_LARGE - 1 : -1]:
        if case.size >= max(_LEAST_SIZE, ordered[-1].size / 2) and room > 0:
            large.insert(0, case)
            room -= case.input.stat().st_size
    small = [case for case in ordered if large and 0 < case.size * _GAP <= large[0].size]
    chosen = [*small[-_MOST_SMALL:], *large] if small else []
    return [Rung(case.size, case.name, case.input.read_bytes(), b"") for case in chosen]
