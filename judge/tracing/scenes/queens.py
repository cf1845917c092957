"""The queens that have been placed so far."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from judge.messages.wording import Wording
from judge.model.trace import Call
from judge.pictures.figure import Figure
from judge.pictures.queens import queens
from judge.tracing.scenes.scene import Reading, Scene, Variables, variables_of

# The row and the column of each queen.
Placed = frozenset[tuple[int, int]]
# Gives the columns in use, from a variable and the number of queens.
_Columns = Callable[[Any, int], set[int]]
_STYLES: tuple[_Columns, ...] = (
    # The column of each row, counted from 0 or from 1; a set; flags; a bit mask.
    lambda value, count: {*value[:count]},
    lambda value, count: {each - 1 for each in value[1 : count + 1]},
    lambda value, _: {*value},
    lambda value, _: {place for place, flag in enumerate(value) if flag == 1},
    lambda value, _: {place for place in range(32) if value >> place & 1},
)


class Queens(Scene[Placed]):
    def __init__(self, words: Wording, n: int) -> None:
        self._words, self._n = words, n

    def readings(self, first: Call) -> Iterator[Reading[Placed]]:
        names = [*variables_of(first)]
        yield from (partial(self._from_board, name) for name in names)
        # What holds the diagonals can look like columns for the first few calls.
        names = [x for x in names if not re.search(r"(?i)diag|dg|fall|ris|^[lr]?d\d?$", x)]
        names.sort(key=lambda name: not re.search("(?i)col|queen|pos", name))
        counters = {name for name, value in first.arguments.items() if value in (0, 1)}
        by_column = bool(counters & {"c", "col", "column"}) and not counters & {"r", "row"}
        for name in names:
            yield from (partial(self._from_columns, name, each, by_column) for each in _STYLES)

    def draw(self, state: Placed, call: Call) -> Figure:
        sides = range(self._n)
        return queens(
            self._words, "", ["".join(".Q"[(r, c) in state] for c in sides) for r in sides]
        )

    def _from_board(self, name: str, variables: Variables, before: Placed | None) -> Placed | None:
        rows = variables[name]
        if not isinstance(rows, list) or any(len(row) != self._n for row in rows):
            return None
        cells = (((r, c), cell) for r, row in enumerate(rows) for c, cell in enumerate(row))
        placed = frozenset(square for square, cell in cells if cell in ("Q", 1))
        if before is None:
            return placed if len(placed) <= 1 else None
        return placed if placed > before and len(placed) == len(before) + 1 else None

    def _from_columns(
        self,
        name: str,
        style: _Columns,
        by_column: bool,
        variables: Variables,
        before: Placed | None,
    ) -> Placed | None:
        if before is None:
            return None if style(variables[name], 0) else frozenset()
        row, earlier = len(before), {square[not by_column] for square in before}
        columns = style(variables[name], row + 1)
        (column,) = columns - earlier
        if type(column) is not int or not (columns > earlier and 0 <= column < self._n > row):
            return None
        return before | {(column, row) if by_column else (row, column)}
