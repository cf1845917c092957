"""Draws small inputs from a signature and its bounds: at random, or all the tiny ones."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from judge.cases.derive import InputSampler
from judge.messages.errors import InputError
from judge.sweep.dice import Odometer
from judge.sweep.theme import Theme, tiny_theme
from judge.values.bounds import Bounds, Measure, Scope, alphabet, names_in
from judge.values.constraints import Constraints
from judge.values.plain import Input
from judge.values.random import Random

# For each count of distinct values, the most inputs that are listed in full.
_TINY = {2: 260, 3: 500, 5: 160, 10: 110, 101: 101}
_MOST_SIDE = 5
_MOST_ITEMS = 60
# A bound such as "n - 1" can force a size. Past these, the input would be too long for the sweep.
_MOST_FORCED = {"length": 1000, "rows": 100, "columns": 100}
# A range that depends on another parameter holds indices or counts. A short one is used whole.
_SHORT_RANGE = 40


@dataclass(frozen=True)
class _ThemedSampler(InputSampler):
    theme: Theme = field(kw_only=True)

    def _size(self, bounds: Bounds, key: Measure, scope: Scope) -> int:
        low, high = bounds.ends(key, scope)
        if low > _MOST_FORCED[key]:
            raise InputError("cases.empty_range", low=low, high=_MOST_FORCED[key])
        size = self.theme.size if key == "length" else min(self.theme.size, _MOST_SIDE)
        if self.theme.is_even and self.room == _MOST_ITEMS and low <= size <= high:
            return size
        return self._choose("any", low, min(high, max(low, min(size, self.room))))

    def _numbers(self, bounds: Bounds, scope: Scope) -> list[int]:
        low, high = bounds.ends("range", scope)
        if low > high:
            raise InputError("cases.empty_range", low=low, high=high)
        if high - low < _SHORT_RANGE and any(map(names_in, bounds.range or ())):
            return list(range(low, high + 1))
        return self.theme.numbers_in(low, high)

    def _number(self, bounds: Bounds, scope: Scope) -> int:
        return self.random.pick(self._numbers(bounds, scope))

    def _distinct_numbers(self, bounds: Bounds, scope: Scope, count: int) -> list[int]:
        """Where the theme has too few, their neighbours are added."""
        (low, high), left = bounds.ends("range", scope), list(self._numbers(bounds, scope))
        for number in left:
            if len(left) < count:
                left += [n for n in (number + 1, number - 1) if low <= n <= high and n not in left]
        count = min(count, len(left))
        return [left.pop(self.random.between(0, len(left) - 1)) for _ in range(count)]

    def _range(self, bounds: Bounds, scope: Scope, count: int = 1) -> tuple[int, int]:
        """For a float: one of the theme's numbers, or anything up to the next integer."""
        number, high = self._number(bounds, scope), bounds.ends("range", scope)[1]
        is_whole = isinstance(self.random, Odometer) or self.random.between(0, 1)
        return number, number if is_whole else min(high, number + 1)

    def _text(self, bounds: Bounds, length: int) -> str:
        pieces = self.theme.pieces_in(alphabet(bounds.chars or ""))
        return "".join([self.random.pick(pieces) for _ in range(length)])[:length]


def sampled(constraints: Constraints, random: Random, theme: Theme) -> Input | None:
    """It may break a bound or a promise. None if an early choice left another no small value."""
    with suppress(InputError):
        return _ThemedSampler(random, room=_MOST_ITEMS, theme=theme).input(constraints)
    return None


def tiny_inputs(constraints: Constraints, share: float) -> Iterator[Input]:
    """For a few counts of distinct values, every input up to the largest size that fits."""
    for width, most in _TINY.items():
        listed: list[Input | None] = []
        for size in range(1, 12):
            longer = _all_inputs(constraints, tiny_theme(size, width), int(most * share))
            if not longer or (len(longer) == len(listed) and size > 4):
                break
            listed = longer
        yield from (values for values in listed if values is not None)


def _all_inputs(constraints: Constraints, theme: Theme, most: int) -> list[Input | None]:
    """Nothing, if there are more than `most`."""
    odometer = Odometer()
    found = [sampled(constraints, odometer, theme)]
    while odometer.advance():
        if len(found) >= most:
            return []
        found.append(sampled(constraints, odometer, theme))
    return found
