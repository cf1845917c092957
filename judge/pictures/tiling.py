"""A board tiled with trominoes."""

from collections import defaultdict

from msgspec import structs

from judge.messages.wording import Wording
from judge.pictures.figure import (
    FAINT,
    FAULT,
    FILLS,
    INK,
    PAPER,
    Figure,
    Picture,
    Span,
    Subject,
    TooLargeError,
    result_spelling,
)
from judge.values.notation import show_input
from judge.values.plain import Value

Square = tuple[int, int]
# By which of its four arms a corner has: up 1, down 2, left 4, right 8.
_CORNERS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
_MOST_SIDE = 64


class Board(Figure, kw_only=True):
    """A tiling whose special square the page can move."""

    sides: tuple[int, int]
    special: Square
    # The input, with ROW and COLUMN in place of the square.
    input: str


def tiling(words: Wording, grid: list[list[Value]]) -> Figure:
    """A square that is None is not covered yet."""
    rows, columns = len(grid), len(grid[0]) if grid else 0
    if max(rows, columns) > _MOST_SIDE:
        raise TooLargeError("picture.large_board", most=_MOST_SIDE)
    number = {(r, c): value for r, line in enumerate(grid) for c, value in enumerate(line)}
    pieces: dict[int, list[Square]] = defaultdict(list)
    for square, value in number.items():
        if value is not None:
            pieces[value].append(square)
    faulty = {value for value, squares in pieces.items() if not _is_sound(value, squares)}
    fills = _colouring(pieces, number) | {0: INK} | dict.fromkeys(faulty, FAULT)
    marks = {0: "###"} | {
        value: (f"{value}!" if 0 <= value < 100 else "!").center(3) for value in faulty
    }

    def wall(first: Square, second: Square) -> bool:
        return (first in number, number.get(first)) != (second in number, number.get(second))

    figure = Figure(words("picture.faulty_tiling" if faulty else "picture.tiling"))
    side = 36 if rows <= 8 else 20 if rows <= 32 else 12
    for (r, c), value in number.items():
        figure.square(
            c * side,
            r * side,
            side,
            side,
            fills.get(value, PAPER),
            "none" if value is not None else FAINT,
        )
        if value in faulty or (value and side == 36):
            text, ink = (
                (marks[value].strip() if side == 36 else "!", PAPER)
                if value in faulty
                else (str(value)[:4], INK)
            )
            figure.label((c + 0.5) * side, (r + 0.5) * side, text, ink)
    for r in range(rows + 1):
        edge: list[Span] = []
        cells: list[Span] = []
        for c in range(columns + 1):
            here, above, before, across = (r, c), (r - 1, c), (r, c - 1), (r - 1, c - 1)
            arms = wall(across, above), wall(before, here), wall(across, before), wall(above, here)
            fill = fills.get(number[here], "") if here in number else ""
            edge.append((_CORNERS[sum(arm << bit for bit, arm in enumerate(arms))], ""))
            edge.append(("───", "") if arms[3] else ("   ", fill))
            cells.append(("│", "") if arms[1] else (" ", fill))
            cells.append(
                (marks.get(number[here], "   " if fill else " · ") if here in number else "", fill)
            )
            if arms[1]:
                figure.line((c * side, r * side), (c * side, (r + 1) * side))
            if arms[3]:
                figure.line((c * side, r * side), ((c + 1) * side, r * side))
        figure.rows += [edge, cells] if r < rows else [edge]
    return figure


def _is_sound(value: int, squares: list[Square]) -> bool:
    if value <= 0:
        return value == 0 and len(squares) == 1
    return len(squares) == 3 and all(
        max(axis) - min(axis) == 1 for axis in zip(*squares, strict=True)
    )


def _colouring(pieces: dict[int, list[Square]], number: dict[Square, int]) -> dict[int, str]:
    """Greedy. Taken in reading order, a tromino has at most six coloured neighbours."""
    fills: dict[int, str] = {}
    for turn, (value, squares) in enumerate(pieces.items()):
        near = [at for r, c in squares for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))]
        taken = {fills.get(number[at]) for at in near if at in number}
        free = [fill for fill in FILLS if fill not in taken] or list(FILLS)
        fills[value] = free[turn % len(free)]
    return fills


def _draw(subject: Subject, _: int) -> list[Figure]:
    """A Board, if the last two arguments are the place of the 0, and the result fills it."""
    figure, expected = tiling(subject.words, subject.result), subject.expected
    holes = [(r, c) for r, line in enumerate(expected) for c, n in enumerate(line) if n == 0]
    same_size = list(map(len, subject.result)) == list(map(len, expected))
    if not same_size or holes != [tuple(subject.values[-2:])]:
        return [figure]
    text = show_input(subject.problem.signature, [*subject.values[:-2], "ROW", "COLUMN"])
    blank = text.replace('"ROW"', "ROW").replace('"COLUMN"', "COLUMN")
    sides = len(expected), len(expected[0])
    return [Board(*structs.astuple(figure), sides=sides, special=holes[0], input=blank)]


PICTURE = Picture(lambda problem: result_spelling(problem) == "grid<int>", _draw)
