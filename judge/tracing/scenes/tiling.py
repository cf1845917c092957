"""The block of the chessboard that a call covers, over the user's own board if that is at hand."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from judge.messages.wording import Wording
from judge.model.trace import Call
from judge.pictures.figure import FAULT, FILLS, INK, PAPER, Figure, TooLargeError
from judge.tracing.scenes.scene import Reading, Scene, Variables, variables_of

_MOST_SIDE, _PIXELS = 16, 192


class Block(NamedTuple):
    top: int
    left: int
    side: int


class Tiling(Scene[Block]):
    keeps_changes = True

    def __init__(self, _: Wording, k: int, row: int, col: int) -> None:
        self._k, self._side, self._special = k, 1 << k, (row, col)
        if self._side > _MOST_SIDE:
            raise TooLargeError("picture.large_board", most=_MOST_SIDE)

    def readings(self, first: Call) -> Iterator[Reading[Block]]:
        numbers = {name: value for name, value in first.arguments.items() if type(value) is int}
        sizes = [name for name, value in numbers.items() if value in (self._side, self._k)]
        for (top, left), size in product(combinations(numbers, 2), sizes):
            if numbers[top] == numbers[left] in (0, 1):
                names = (left, top) if "left" in top or "col" in top else (top, left)
                yield partial(self._block, (*names, size), numbers[top], numbers[size] == self._k)

    def draw(self, state: Block, call: Call) -> Figure:
        figure, cell, fills = Figure(""), _PIXELS / self._side, [*FILLS]
        board = next(filter(self._is_board, variables_of(call).values()), None)
        for r, c in product(range(self._side), repeat=2):
            number = board[r][c] if board else 0
            fill = fills[number % len(fills)] if number > 0 else PAPER
            fill = INK if (r, c) == self._special and number <= 0 else fill
            figure.square(c * cell, r * cell, cell, cell, fill, "#d0d7de")
            if number > 0 and self._side <= 8:
                figure.label((c + 0.5) * cell, (r + 0.5) * cell, str(number)[:3])
        top, left, side = (cell * each for each in state)
        corners = (0, 0), (side, 0), (side, side), (0, side), (0, 0)
        figure.line(*((left + x, top + y) for x, y in corners), stroke=FAULT, weight=3)
        return figure

    def _block(
        self,
        names: tuple[str, ...],
        origin: int,
        is_power: bool,
        variables: Variables,
        before: Block | None,
    ) -> Block | None:
        top, left, size = (variables[name] for name in names)
        block = Block(top - origin, left - origin, 1 << min(size, 8) if is_power else size)
        if before is None:
            return block if block == (0, 0, self._side) else None
        half = before.side // 2
        offsets = {block.top - before.top, block.left - before.left}
        return block if block.side == half > 0 and offsets <= {0, half} else None

    def _is_board(self, value: object) -> bool:
        def is_row(row: object) -> bool:
            return isinstance(row, list) and [*map(type, row)] == [int] * self._side

        return isinstance(value, list) and len(value) == self._side and all(map(is_row, value))
