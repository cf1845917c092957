"""Who is on which bank, and who has just crossed."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import Any

from judge.messages.wording import Wording
from judge.model.trace import Call
from judge.pictures.figure import FAULT, INK, PAPER, Figure
from judge.pictures.river import crossings_of
from judge.tracing.scenes.scene import Reading, Scene, Variables

# The monks and the monsters aboard, for each crossing so far.
Loads = tuple[tuple[int, int], ...]
_STEP, _IN_A_ROW, _BANK, _WATER = 20, 3, 68, 96


class River(Scene[Loads]):
    def __init__(self, words: Wording, monks: int, monsters: int, capacity: int) -> None:
        self._words, self._everyone, self._capacity = words, (monks, monsters), capacity

    def readings(self, first: Call) -> Iterator[Reading[Loads]]:
        numbers = _numbers(first.arguments)
        for names in combinations(numbers, 2):
            if re.search(r"(?i)monster|cann|^c$", names[0]):
                names = names[1], names[0]
            # They count those on the left bank, or else those who have crossed.
            if (start := (numbers[names[0]], numbers[names[1]])) in (self._everyone, (0, 0)):
                yield partial(self._loads, names, start)

    def draw(self, state: Loads, call: Call) -> Figure:
        plan = [[*load] for load in state]
        crossings = crossings_of(self._words, *self._everyone, self._capacity, plan)
        # Past a broken rule, the banks are not known.
        if len(crossings) <= len(plan):
            return Figure("")
        now, is_over = crossings[-1], len(plan) % 2
        figure, rows = Figure(now.fault), max(2, -(-sum(self._everyone) // _IN_A_ROW))
        height, boat = _STEP * rows + 16, _BANK + 4 + is_over * (_WATER - _BANK - 4)
        figure.square(0, 0, 2 * _BANK + _WATER, height, "#dcecd0")
        figure.square(_BANK, 0, _WATER, height, "#d7ecff")
        hull = (boat, height - 20), (boat + 8, height - 8), (boat + 56, height - 8)
        colour = FAULT if now.fault else "#9a6a3a"
        figure.line(*hull, (boat + 64, height - 20), stroke=colour, fill=colour)
        if plan:
            ends = _BANK + 8, _BANK + _WATER - 8
            figure.arrow(ends[not is_over], ends[is_over], 26, FAULT if now.fault else INK)
            figure.label(_BANK + _WATER / 2, 12, now.aboard)
        for start, letters in (4, now.left), (_BANK + _WATER + 4, now.right):
            for place, letter in enumerate(letters):
                row, column = divmod(place, _IN_A_ROW)
                x, y = start + (column + 0.5) * _STEP, 8 + (row + 0.5) * _STEP
                figure.circle(x, y, 9, "#ffd7af" if letter == "M" else "#57606a")
                figure.label(x, y, letter, INK if letter == "M" else PAPER)
        return figure

    def _loads(
        self,
        names: tuple[str, str],
        start: tuple[int, int],
        variables: Variables,
        before: Loads | None,
    ) -> Loads | None:
        numbers = _numbers(variables)
        crossed = [numbers[name] - first for name, first in zip(names, start, strict=True)]
        crossed = [-each for each in crossed] if any(start) else crossed
        if before is None:
            return None if any(crossed) else ()
        monks, monsters = (
            (-1) ** len(before) * (count - sum(x[kind] * (-1) ** n for n, x in enumerate(before)))
            for kind, count in enumerate(crossed)
        )
        is_load = min(monks, monsters) >= 0 and 1 <= monks + monsters <= self._capacity
        return (*before, (monks, monsters)) if is_load else None


def _numbers(variables: Variables) -> dict[str, int]:
    """With the parts of a state that is passed as one tuple."""
    flat: dict[str, Any] = {}
    for name, value in variables.items():
        is_tuple = isinstance(value, list) and len(value) <= 5
        flat |= {f"{name}[{n}]": x for n, x in enumerate(value)} if is_tuple else {name: value}
    return {name: value for name, value in flat.items() if type(value) is int}
