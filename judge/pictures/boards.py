"""Queens on a board, and a tiling."""

from collections import defaultdict
from itertools import combinations

from judge.pictures.figure import FAULT, FILLS, INK, PAPER, Figure, Span, TooLargeError

Square = tuple[int, int]
_CROWN = ((9, 27), (6, 12), (13, 19), (18, 8), (23, 19), (30, 12), (27, 27), (9, 27))
# By which of its four arms a corner has: up 1, down 2, left 4, right 8.
_CORNERS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
_MOST_SIDE = 64


def queens(caption: str, board: list[str]) -> Figure:
    if max([len(board), *map(len, board)]) > _MOST_SIDE:
        raise TooLargeError(f"a board of more than {_MOST_SIDE} squares a side")
    placed = [
        (r, c) for r, line in enumerate(board) for c, letter in enumerate(line) if letter == "Q"
    ]
    pairs = [
        (a, b)
        for a, b in combinations(placed[:_MOST_SIDE], 2)
        if a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])
    ]
    attacked = {square for pair in pairs for square in pair}
    figure, side = Figure(caption + (": attackers are marked" if pairs else "")), 36
    for r, line in enumerate(board):
        row: list[Span] = []
        for c, letter in enumerate(line):
            shown = {".": "·", "Q": "Q"}.get(letter, "?")
            row.append(("[Q]", FAULT) if (r, c) in attacked else (f" {shown} ", ""))
            figure.square(c * side, r * side, side, side, "#d9b98c" if (r + c) % 2 else "#f5e8d0")
        figure.rows.append(row)
    for pair in pairs:
        figure.line(
            *(((c + 0.5) * side, (r + 0.5) * side) for r, c in pair), stroke=FAULT, weight=3
        )
    for r, c in placed:
        colour = FAULT if (r, c) in attacked else INK
        figure.line(*((c * side + x, r * side + y) for x, y in _CROWN), stroke=colour, fill=colour)
    return figure


def tiling(caption: str, grid: list[list[int]]) -> Figure:
    rows, columns = len(grid), len(grid[0]) if grid else 0
    if max(rows, columns) > _MOST_SIDE:
        raise TooLargeError(f"a board of more than {_MOST_SIDE} squares a side")
    number = {(r, c): value for r, line in enumerate(grid) for c, value in enumerate(line)}
    pieces: dict[int, list[Square]] = defaultdict(list)
    for square, value in number.items():
        pieces[value].append(square)
    faulty = {value for value, squares in pieces.items() if not _is_sound(value, squares)}
    fills = _colouring(pieces, number) | {0: INK} | dict.fromkeys(faulty, FAULT)
    marks = {0: "###"} | {
        value: (f"{value}!" if 0 <= value < 100 else "!").center(3) for value in faulty
    }

    def wall(first: Square, second: Square) -> bool:
        return number.get(first) != number.get(second)

    figure = Figure(caption + (": ! is not an L of three squares" if faulty else ""))
    side = 36 if rows <= 8 else 20 if rows <= 32 else 12
    for (r, c), value in number.items():
        figure.square(c * side, r * side, side, side, fills[value])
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
            fill = fills[number[here]] if here in number else ""
            edge.append((_CORNERS[sum(arm << bit for bit, arm in enumerate(arms))], ""))
            edge.append(("───", "") if arms[3] else ("   ", fill))
            cells.append(("│", "") if arms[1] else (" ", fill))
            cells.append((marks.get(number[here], "   ") if fill else "", fill))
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
