"""An array with pointers, and a table that is being filled."""

from collections.abc import Mapping, Sequence

from judge.model.display import columns_of
from judge.pictures.figure import FAINT, INK, Figure, text_width
from judge.pictures.marks import UNMARKED, Marks, padded, point_at
from judge.pictures.structures import NODE, label_of, require_few
from judge.values.plain import Value

_CELL, _TALLEST, _BAR_ROWS = 32, 120, 10
_HEADING_INK = "#57606a"


def array(
    caption: str,
    values: Sequence[Value],
    pointers: Mapping[str, int],
    marks: Marks = UNMARKED,
    bars: bool = False,
) -> Figure:
    """Marks are on indices. A pointer may stand one place outside either end."""
    require_few(len(values), 40)
    figure, names = Figure(caption), list(map(_cell, values))
    letters = max(map(columns_of, [*names, str(len(values) - 1)]))
    wide, first = max(_CELL, text_width("x" * letters) + 14), int(-1 in pointers.values())
    lead = " " * (letters + 2) * first
    top = _bars(figure, values, marks, letters, wide, first) if bars else 20
    indices = lead + "".join(f" {index:>{letters}} " for index in range(len(values)))
    cells = [marks.span(index, name, letters) for index, name in enumerate(names)]
    figure.rows += [[(indices, "")], [(lead, ""), *cells]]
    for index, name in enumerate(names):
        x = (index + first) * wide
        figure.label(x + wide / 2, top - 11, str(index), _HEADING_INK)
        figure.square(x, top, wide, _CELL, marks.fill(index), FAINT)
        figure.label(x + wide / 2, top + _CELL / 2, name)
    places = {
        name: ((at + first) * (letters + 2) + letters, (at + first + 0.5) * wide)
        for name, at in pointers.items()
    }
    point_at(figure, places, top + _CELL)
    return figure


def _bars(
    figure: Figure, heights: Sequence[int], marks: Marks, letters: int, wide: float, first: int
) -> float:
    """Returns where the cells begin, below the bars."""
    most = max([1, *heights])
    rows = min(most, _BAR_ROWS)
    for level in range(rows, 0, -1):
        blocks = ("█" if round(each * rows / most) >= level else " " for each in heights)
        figure.say(" " * (letters + 2) * first + "".join(f" {x * letters} " for x in blocks))
    for index, height in enumerate(heights):
        tall, x = _TALLEST * max(0, height) / most, (index + first + 0.25) * wide
        figure.square(x, _TALLEST - tall, wide / 2, tall, marks.fill(index, NODE), INK)
    return _TALLEST + 22


def grid(
    caption: str,
    rows: Sequence[Sequence[Value]],
    row_names: Sequence[Value] = (),
    column_names: Sequence[Value] = (),
    marks: Marks = UNMARKED,
) -> Figure:
    """Marks are on (row, column). A cell that is None has not been filled yet."""
    require_few(sum(map(len, rows)) + len(rows))
    figure, names = Figure(caption), [list(map(_cell, row)) for row in rows]
    sides, tops = list(map(_cell, row_names)), list(map(_cell, column_names))
    letters = max(map(columns_of, ["x", *tops, *(name for row in names for name in row)]))
    margin = max(map(columns_of, ["", *sides]))
    wide = max(_CELL, text_width("x" * letters) + 14)
    left, top = text_width("x" * margin) + 10 * bool(sides), 20 * bool(tops)
    if tops:
        headings = "".join(f" {padded(name, letters)} " for name in tops)
        figure.say(" " * (margin + 2 * bool(sides)) + headings)
    for c, name in enumerate(tops):
        figure.label(left + (c + 0.5) * wide, 9, name, _HEADING_INK)
    for r, row in enumerate(names):
        side, y = "".join(sides[r : r + 1]), top + r * _CELL
        figure.say(padded(side, margin) + " │" * bool(sides))
        if side:
            figure.label(left / 2 - 3, y + _CELL / 2, side, _HEADING_INK)
        for c, name in enumerate(row):
            figure.rows[-1].append(marks.span((r, c), name or "·", letters))
            figure.square(left + c * wide, y, wide, _CELL, marks.fill((r, c)), FAINT)
            figure.label(left + (c + 0.5) * wide, y + _CELL / 2, name)
    return figure


def _cell(value: Value) -> str:
    return "" if value in (None, "") else "␣" if value == " " else label_of(value)
