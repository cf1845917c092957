"""Finds the order of growth that a series of costs shows. Where in doubt, it gives a range."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import fmean, median

from msgspec import Struct

from judge.growth.measuring import Timing
from judge.model.growth import EXPONENTIAL
from judge.model.order import Order

# Sizes and their costs, smallest first.
Series = Sequence[tuple[int, float]]
_CONSTANT, _LOG = Order(), Order(log=True)
_BEYOND = Order(base=2)
# The slope on logarithmic axes is taken over this factor of sizes, from the largest down.
_SPAN = 8
# How far a slope may be from a whole degree. A logarithm and the caches add to it.
_BELOW, _ABOVE = 0.3, 0.45
# An exponential is steep past the first of these sizes, and never reaches the second.
_SMALL, _LARGE = 32, 300
# Of an exponential, from half the largest size. A fourth power gives 16.
_LEAST_RISE = 20
# Of the second best time to the best, in the middle of the sizes.
_MOST_SPREAD = 1.6
# Reading a large input leaves the caches cold. That can slow a short call by this factor, and up to
# this time, whatever its order.
_COLD_FACTOR, _COLD_NS = 20, 20_000
# A binary search rises by less than this, even with cold caches. The quickest scans rise by more.
_SCAN_NS = 3000


class Estimate(Struct, frozen=True):
    """The order is one of these two, or between them."""

    low: Order
    high: Order

    @property
    def is_exponential(self) -> bool:
        return not self.low.is_polynomial

    @property
    def is_sharp(self) -> bool:
        """Whether at most a logarithm is in doubt."""
        return self.low.degree == self.high.degree and self.low.base == self.high.base

    def __str__(self) -> str:
        if self.is_exponential:
            return EXPONENTIAL
        if self.low == self.high:
            return str(self.low)
        return (
            f"{self.low} or {self.high}" if self.is_sharp else f"between {self.low} and {self.high}"
        )


def from_steps(series: Series) -> Estimate | None:
    """Counts are exact, so they also show a logarithm."""
    if not (found := _by_slope(series, min(cost for _, cost in series) if series else 0)):
        return None
    if found.is_sharp and found.low == _CONSTANT:
        (_, first), *_, (_, last) = _top(series, 64)
        return _exactly(_LOG if last > 1.15 * first else _CONSTANT)
    if found.is_sharp and found.low.degree in (1, 2) and not found.is_exponential:
        return _with_or_without_log(series, found.low.degree)
    return found


def from_memory(series: Series) -> Estimate | None:
    """Tables grow by doubling and small blocks are reused, so this looks at a wider span."""
    if len(window := _top(series, 32)) < 4 or window[-1][0] < 64:
        return None
    degree = slope(_top(series, 4)) if window[-1][1] < 4 * window[0][1] else slope(window)
    if window[-1][1] < 2 * window[0][1] + 256:
        return Estimate(_CONSTANT, _LOG)
    whole = round(degree)
    return _exactly(Order(degree=whole)) if whole and abs(degree - whole) < _ABOVE else None


def from_times(timings: Sequence[Timing]) -> Estimate | None:
    """The low end is what the times show even if all the noise was against the solution."""
    series = [(each.size, each.best) for each in timings]
    cheapest = min((each.best for each in timings), default=0)
    if not (found := _by_slope(series, cheapest)):
        return None
    top = timings[-len(_top(series, _SPAN)) :]
    spreads = [each.second_best / max(1, each.best) for each in top if each.second_best]
    times = [each.best for each in top]
    is_noisy = bool(spreads) and median(spreads) > _MOST_SPREAD
    if (is_noisy or _falls(times)) and not found.is_exponential:
        return None
    # What every call costs can hide a quick scan.
    if found.high == _LOG and max(times) > max(2 * cheapest, cheapest + _SCAN_NS):
        return Estimate(_CONSTANT, Order(degree=1))
    least = [(each.size, each.least) for each in top]
    # A step, such as a cache that overflows, raises the whole slope but only one of its parts.
    parts = [slope([a, b]) for a, b in zip(least, least[2:], strict=False)]
    # A part that is steeper than the order that was found is such a step, and no evidence for it.
    evidence = [part for part in parts if part <= found.high.degree + _ABOVE]
    surely = min(slope(least), median(evidence or parts))
    may_be_cold = series[-1][1] < min(_COLD_NS, _COLD_FACTOR * cheapest)
    if found.is_exponential or (surely >= found.low.degree - _ABOVE and not may_be_cold):
        return found
    return Estimate(Order(degree=max(0, math.ceil(found.low.degree) - 1)), found.high)


def step_factor(series: Series, against: Order = _CONSTANT) -> float:
    """By how much the cost is multiplied when n grows by one, over and above that order."""
    (first, before), *_, (last, after) = series[-4:]
    rise = math.log(max(1, after) / max(1, before))
    return math.exp(
        (rise - against.logarithm_at(last) + against.logarithm_at(first)) / (last - first)
    )


def slope(series: Series) -> float:
    """On logarithmic axes: the median of the slopes between all pairs, which ignores an outlier."""
    logs = [(math.log(size), math.log(max(1, cost))) for size, cost in series]
    return median((b[1] - a[1]) / (b[0] - a[0]) for a, b in combinations(logs, 2))


def _by_slope(series: Series, overhead: float) -> Estimate | None:
    if len(series) < 4:
        return None
    if _is_exponential(series):
        return _exactly(_BEYOND)
    window = _top(series, _SPAN)
    if len(window) < 4 or window[-1][0] < 3 * window[0][0]:
        return None
    if window[-1][1] < 2 * window[0][1]:
        return Estimate(_CONSTANT, _LOG)
    # What every call costs flattens the start of the curve.
    clear = [(size, cost - overhead) for size, cost in window if cost >= 2 * overhead]
    degree = slope(clear if len(clear) >= 4 else window)
    whole = math.floor(degree + _BELOW)
    low = Order(degree=max(0, whole))
    high = Order(degree=low.degree, log=whole < 2)
    return Estimate(low, high if degree <= whole + _ABOVE else Order(degree=whole + 1))


def _falls(times: Sequence[float]) -> bool:
    """A JIT that finishes during the last round speeds up only the sizes that are still to come."""
    triples = zip(times, times[1:], times[2:], strict=False)
    return any(b > _SCAN_NS and c < min(a, b / 2) for a, b, c in triples)


def _is_exponential(series: Series) -> bool:
    """A polynomial's slope settles, but this one's keeps rising."""
    if series[-1][0] > _LARGE:
        return False
    # Large inputs can overflow a cache or start a collector. That is a cliff, which does not last.
    if series[-1][0] > _SMALL and min(map(slope, pairwise(series[-4:]))) < 3:
        return False
    last = slope(series[-3:])
    earlier = [each for each in series if 2 * each[0] <= series[-1][0]][-3:]
    # Between sizes that differ by one, a little noise makes a steep slope.
    if earlier and series[-1][1] < _LEAST_RISE * earlier[-1][1]:
        return False
    return last > 5 or (last > 3.5 and len(earlier) > 1 and last > 1.5 * slope(earlier) + 1)


def _with_or_without_log(series: Series, degree: float) -> Estimate:
    """With a logarithm, the cost over that power of n rises by the same amount at each doubling."""
    plain, with_log = Order(degree=degree), Order(degree=degree, log=True)
    each = [cost / size**degree for size, cost in _top(series, 64 if degree == 1 else 16)]
    third = max(1, len(each) // 3)
    low, middle, high = map(fmean, (each[:third], each[third:-third] or each, each[-third:]))
    rises = [(after - before) / high for before, after in pairwise((low, middle, high))]
    if rises[1] < 0.05:
        return _exactly(plain)
    # A term of a lower degree makes it rise too, but by less and less.
    is_steady = min(rises) > 0.08 and rises[1] > 0.7 * rises[0]
    if is_steady and series[-1][0] ** degree >= 1024 * 16 ** (degree - 1):
        return _exactly(with_log)
    return Estimate(plain, with_log)


def _top(series: Series, span: int) -> Series:
    return [each for each in series if 1.05 * span * each[0] >= series[-1][0]]


def _exactly(order: Order) -> Estimate:
    return Estimate(order, order)
