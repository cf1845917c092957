"""Weighs a solution's times and counts against a target, and words what was found."""

import math
import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from judge.growth.estimate import Estimate, Series, from_steps, from_times, slope, step_factor
from judge.growth.measuring import Count, Timing
from judge.languages.build import Program
from judge.languages.source import Source
from judge.messages.message import Message, Text, message
from judge.model.order import Order

# Names of what costs a logarithm for each item, in any language.
_LOGARITHMIC = r"(?i)sort|heap|priority_?queue|tree_?(map|set)|binary_?search|bisect"
# For each step of n, over and above an exponential target.
_WITHIN, _PAST = 1.3, 1.8
_ROOT_SLACK = 0.15
# Shorter times say more about the caches than about the code.
_LEAST_TELLING_NS = 100_000


class Finding(Struct, frozen=True):
    estimate: Estimate
    measure: Literal["time", "steps"]
    series: Series

    def meets(self, target: Order, source: Source) -> bool | None:
        low, high = self.estimate.low, self.estimate.high
        if not target.is_polynomial:
            excess = step_factor(self.series, target) if self.estimate.is_exponential else 1
            return True if excess <= _WITHIN else False if excess >= _PAST else None
        if high <= target or low > target:
            return high <= target
        # An estimate names only whole powers, so a root is weighed by the slope itself.
        if target.degree % 1 and slope(self.series[-6:]) <= target.degree + _ROOT_SLACK:
            return True
        # Only a logarithm is in doubt, and nothing in the code suggests one.
        has_log = any(re.search(_LOGARITHMIC, each.skeleton) for each in source.parts.values())
        return True if self.estimate.is_sharp and not has_log else None

    def size_at(self, cost: float) -> int | None:
        """Where the curve, carried on, reaches that cost. To two digits; None if it is flat."""
        size, last = self.series[-1]
        times = max(1, cost / max(1, last))
        if self.estimate.is_exponential and (factor := step_factor(self.series)) > 1:
            return size + int(math.log(times, factor))
        if not (degree := self.estimate.low.degree):
            return None
        return int(float(f"{size * times ** (1 / degree):.2g}"))

    @property
    def text(self) -> Message:
        if self.estimate.is_exponential:
            return message("growth.exponentially", factor=step_factor(self.series))
        return message("growth.as", order=estimate_text(self.estimate))


def finding(
    program: Program, timings: Sequence[Timing], counts: Sequence[Count] = ()
) -> Finding | None:
    """Counts are steadier, but only time shows the work inside a library."""
    times = [(each.size, each.best) for each in timings]
    steps = [(each.size, float(each.steps)) for each in counts]
    by_time, by_steps = from_times(timings), from_steps(steps)
    # Times of a whole program that barely rise show only how long it takes to start.
    if by_time and not program.signature:
        is_flat = times[-1][1] < 3 * times[0][1] or not by_time.high.degree
        by_time = None if is_flat and not by_time.is_exponential else by_time
    if by_time and (not by_steps or _hides_work(by_steps, by_time)):
        return Finding(by_time, "time", times)
    if by_steps and _may_hide_work(by_steps, times):
        doubt = Estimate(by_steps.low, Order(degree=by_steps.high.degree + 1))
        return Finding(doubt, "time", times)
    return Finding(by_steps, "steps", steps) if by_steps else None


def estimate_text(estimate: Estimate) -> Text:
    low, high = order_text(estimate.low), order_text(estimate.high)
    if low == high:
        return low
    return message("growth.either" if estimate.is_sharp else "growth.between", low=low, high=high)


def order_text(order: Order) -> str:
    raised = {"^2": "²", "^3": "³", "^4": "⁴", "^n": "ⁿ"}
    return "O(" + re.sub(r"\^[2-4n]", lambda found: raised[found[0]], str(order)) + ")"


def _hides_work(by_steps: Estimate, by_time: Estimate) -> bool:
    if by_steps.is_exponential:
        return False
    return by_time.is_exponential or by_time.low.degree > by_steps.high.degree


def _may_hide_work(by_steps: Estimate, times: Series) -> bool:
    """A quick copy inside a library overtakes the counted steps only at the largest sizes."""
    top = times[-4:]
    is_telling = len(top) == 4 and top[-1][1] > _LEAST_TELLING_NS and not by_steps.is_exponential
    return is_telling and slope(top) > by_steps.high.degree + 0.4
