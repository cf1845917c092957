"""Explains a TLE: the code is stuck in a loop, or its time grows too fast."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec import structs

from judge.bank.growth_target import largest_allowed, meaning_of_size, target_of
from judge.cases.case import Case
from judge.cases.generate import census
from judge.cases.reference import Reference
from judge.feedback.hang import HangSearch
from judge.feedback.loops import endless_loop, loop_lines, marked_build
from judge.growth.finding import Finding, finding, order_text
from judge.growth.ladder import Rung, fetch_ladder
from judge.growth.measuring import Climb
from judge.growth.report import why_no_growth
from judge.judging.submission import Outcome
from judge.judging.trial import Trial
from judge.languages.build import Program
from judge.languages.context import CompileError
from judge.messages.errors import JudgeError
from judge.messages.message import Message, message
from judge.model.display import clipped
from judge.model.order import parse_order
from judge.model.problem import GrowthTarget, TypedProblem
from judge.model.report import SWEEP, Progress
from judge.pictures.plot import duration
from judge.sweep.inputs import DueSweep
from judge.values.notation import show_input
from judge.values.text import read_input
from judge.workspace import Workspace

# Times the setting for shrinking: for all of it, and for the search for a smaller input. What has
# been found by then is told.
_WHOLE_SHARE, _SEARCH_SHARE = 2.7, 0.9
_CONFIRM_MS, _MARKED_MS, _ASCENT_MS, _REPEAT_MS = 300, 80, 800, 300
# Sizes. No method is so slow that it fails on the first, and on the second only few are.
_TINY, _SMALL = 10, 200
# A loop that counts up to such a number may well end, though not in time.
_LARGE_NUMBER = 100_000


class Cause(NamedTuple):
    text: Message
    # On a smaller input that hangs too.
    smaller: Trial | None = None
    # Whether the input is so small that only a hang explains it.
    is_sure: bool = False


def with_cause(workspace: Workspace, outcome: Outcome, failure: Trial, shrinks: bool) -> Trial:
    """The failure with more in its reason and, if it `shrinks`, perhaps on a smaller input."""
    problem, program = outcome.submission.problem, outcome.program
    is_busy = failure.verdict == "TLE" and failure.execution.usage.stop != "wall"
    if not (is_busy and failure.reason and program and isinstance(problem, TypedProblem)):
        return failure
    workspace.notify(Progress(message("time_out.progress")))
    causes, ended = list[Cause](), threading.Event()
    small = Case("hang", workspace.scratch())

    def work(scope: Workspace) -> None:
        try:
            with suppress(JudgeError):
                for cause in _Inquiry(scope, outcome, problem, program, small).causes(failure.case):
                    causes.append(cause)
        finally:
            ended.set()

    with workspace.scoped() as scope:
        result = scope.beside(work)
        if ended.wait(_WHOLE_SHARE * workspace.settings.shrink_ms / 1000):
            result()
    workspace.cancellation.check()
    if not causes:
        return failure
    text, smaller, _ = causes[-1]
    shown = smaller if smaller and shrinks else failure
    return structs.replace(shown, reason=failure.reason.then(text))


class _Inquiry:
    def __init__(
        self, scope: Workspace, outcome: Outcome, problem: TypedProblem, program: Program, to: Case
    ) -> None:
        self._scope, self._outcome, self._small = scope, outcome, to
        self._problem, self._program = problem, program

    def causes(self, failed: Case) -> Iterator[Cause]:
        """Each is surer than the one before, since the time may run out at any step."""
        text, stuck = failed.input.read_bytes(), None
        is_small = len(text.split()) <= _SMALL
        for stuck in self._stuck(text) if is_small else ():
            if stuck.is_sure:
                yield stuck
        if stuck and stuck.is_sure:
            return
        found = None
        if (target := target_of(self._problem)) and not why_no_growth(self._problem):
            yield from () if is_small else self._unmeasured(failed, target)
            found = self._growth(fetch_ladder(self._scope, self._problem, target))
        if target and found and (found.estimate.is_exponential or not stuck):
            meets = found.meets(parse_order(target.time), self._program.source)
            yield Cause(self._slow(found, target, meets))
            if meets is False or found.estimate.is_exponential:
                return
        yield from filter(None, [stuck]) if is_small else self._stuck(text)

    def _stuck(self, text: bytes) -> Iterator[Cause]:
        problem, source = self._problem, self._program.source
        marked = self._scope.beside(partial(marked_build, submission=self._outcome.submission))
        lines = loop_lines(source)
        # Compiling may take the rest of the time, and a lone loop is the likely one.
        likely = lines[0] if len(lines) == 1 else 0
        if self._is_tiny(text):
            yield self._hang(text, None, likely)
            own_line = self._scope.beside(lambda part: self._line(part, marked, text))
        search = HangSearch(self._scope, problem, self._program)
        sweeps = [each for each in self._outcome.cases if isinstance(each, DueSweep)]
        known = sweeps[0].wait().inputs.texts if sweeps else []
        least = search.smallest(text, known, _SEARCH_SHARE * self._scope.settings.shrink_ms / 1000)
        is_small, smaller = len(least.split()) <= _SMALL, None
        if least != text and is_small and (execution := search.hang_on(least, _CONFIRM_MS)):
            values = read_input(problem.signature, least)
            Reference(self._scope, problem).write(self._small, problem.signature, values)
            smaller = Trial(self._small, "TLE", execution.reason, execution)
        elif self._is_tiny(text):
            least = text
        elif least != text or not is_small:
            return
        if self._is_tiny(least):
            yield self._hang(least, smaller, likely)
        line = own_line() if self._is_tiny(text) else self._line(self._scope, marked, least)
        if line or (line is None and self._is_tiny(least)):
            yield self._hang(least, smaller, line)

    def _is_tiny(self, text: bytes) -> bool:
        """A number such as the n of N-Queens is a size too, and a heavy one."""
        signature, target = self._problem.signature, target_of(self._problem)
        values = read_input(signature, text)
        sizes = [
            abs(value)
            for each, value in zip(signature.parameters, values, strict=False)
            if isinstance(value, int) and (not target or each.name in target.of)
        ]
        return census(values)[0] + 2 * sum(sizes) <= _TINY

    def _hang(self, text: bytes, smaller: Trial | None, line: int | None) -> Cause:
        signature, name = self._problem.signature, self._outcome.submission.source.name
        values = read_input(signature, text)
        shown = clipped(show_input(signature, values), 200)
        if _largest_number(values) >= _LARGE_NUMBER:
            advice = message("time_out.busy_loop").at(f"{name}:{line}") if line else ""
            said = message("time_out.large_number", input=shown).then(advice)
        else:
            advice = message("time_out.loop").at(f"{name}:{line}") if line else ""
            advice = message("time_out.no_loop") if line is None else advice
            said = message("time_out.stuck", input=shown).then(advice)
        return Cause(said, smaller, self._is_tiny(text))

    def _line(self, scope: Workspace, marked: Callable[[], Program], text: bytes) -> int | None:
        """None if no loop is endless, and 0 if that cannot be told."""
        cpu_ms = _MARKED_MS + self._program.source.language.start_ms
        try:
            return endless_loop(scope, marked(), text, cpu_ms)
        except CompileError:
            return 0

    def _unmeasured(self, failed: Case, target: GrowthTarget) -> Iterator[Cause]:
        passed = (each.case for each in self._outcome.trials if each.verdict == "AC")
        most = max((each.size for each in passed if each.family != SWEEP), default=0)
        needed = order_text(parse_order(target.time))
        if 0 < most < failed.size:
            yield Cause(message("time_out.unmeasured", most=most, size=failed.size, target=needed))

    def _growth(self, ladder: list[Rung]) -> Finding | None:
        climb = Climb(self._scope, self._problem, self._program)
        climb.ascend(ladder, _ASCENT_MS)
        climb.repeat(_REPEAT_MS)
        return finding(self._program, climb.timings)

    def _slow(self, found: Finding, target: GrowthTarget, meets: bool | None) -> Message:
        size, nanoseconds = found.series[-1]
        meaning = meaning_of_size(self._problem, target)
        managed = message(
            "time_out.managed", size=size, time=duration(nanoseconds / 1e6), meaning=meaning
        )
        most = None if target.size else largest_allowed(self._problem, target)
        reach = found.size_at(1e6 * self._program.budget.cpu_ms)
        tests = message("time_out.tests", most=most) if most and most > size else ""
        if most and reach and reach < most:
            tests = message("time_out.reach", reach=reach, most=most)
        facts = {"found": found.text, "target": order_text(parse_order(target.time))}
        if meets is False:
            return message("time_out.slow", **facts).then(managed, tests)
        advice = message(f"time_out.{'prune' if found.estimate.is_exponential else 'special'}")
        return message("time_out.grows", **facts).then(managed, tests, advice)


def _largest_number(value: object) -> int:
    if isinstance(value, list):
        return max(map(_largest_number, value), default=0)
    return abs(value) if isinstance(value, int) else 0
