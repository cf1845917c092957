"""Any grid, list or tree."""

from collections.abc import Mapping

from judge.messages.wording import Wording
from judge.model.display import clipped
from judge.pictures.figure import FAINT, FAULT, INK, PAPER, Figure, TooLargeError, text_width
from judge.pictures.marks import UNMARKED, Marks, point_at
from judge.values.notation import show_value
from judge.values.plain import Value, in_order, tree_children

MOST_ITEMS = 1024
NODE = "#afd7ff"


def label_of(value: Value) -> str:
    plain = isinstance(value, str) and value.isprintable() and value.strip()
    return clipped(value if plain else show_value(value), 24)


def require_few(count: int, most: int = MOST_ITEMS) -> None:
    if count > most:
        raise TooLargeError("picture.many_items", most=most)


def table(
    caption: str, rows: list[list[Value]], expected: list[list[Value]] | None = None
) -> Figure:
    """A cell that differs from `expected` is marked."""
    require_few(sum(map(len, rows)) + len(rows))
    figure, names = Figure(caption), [list(map(label_of, row)) for row in rows]
    letters = max((len(name) for row in names for name in row), default=1)
    wide = max(32, text_width("x" * letters) + 14)
    for r, row in enumerate(names):
        figure.rows.append([])
        for c, name in enumerate(row):
            wrong = (
                expected is not None
                and r < len(expected)
                and expected[r][c : c + 1] != [rows[r][c]]
            )
            text = name.rjust(letters)
            figure.rows[-1].append((f"[{text}]", FAULT) if wrong else (f" {text} ", ""))
            figure.square(c * wide, r * 32, wide, 32, FAULT if wrong else PAPER, FAINT)
            figure.label((c + 0.5) * wide, r * 32 + 16, name, PAPER if wrong else INK)
    return figure


def chain(
    words: Wording,
    caption: str,
    values: list[int],
    cycle: int = -1,
    pointers: Mapping[str, int] | None = None,
    marks: Marks = UNMARKED,
) -> Figure:
    """Marks and pointers are on indices. A pointer past the last node is null."""
    require_few(len(values), 40)
    figure, names = Figure(caption), list(map(str, values))
    spelt = [marks.spelt(index, name) for index, name in enumerate(names)]
    figure.say(
        " → ".join([*spelt, words("picture.back_to", index=cycle) if cycle >= 0 else "null"])
    )
    wide = max(32, text_width(max(names, key=len, default="")) + 14)
    step = wide + 28
    for index, name in enumerate(names):
        figure.square(index * step, 0, wide, 32, marks.fill(index, NODE), INK)
        figure.label(index * step + wide / 2, 16, name)
        if index < len(names) - 1 or cycle < 0:
            figure.arrow(index * step + wide, (index + 1) * step - 2, 16)
    if cycle < 0:
        figure.label(len(names) * step + 2, 16, "null", FAINT, centred=False)
    else:
        out, back = len(names) * step - 14, cycle * step + wide / 2
        figure.line((out - 14, 16), (out, 16), (out, 52), (back, 52), (back, 33))
        figure.line((back - 4, 40), (back, 33), (back + 4, 40))
    places = {
        name: (sum(len(each) + 3 for each in spelt[:at]), at * step + wide / 2)
        for name, at in (pointers or {}).items()
    }
    point_at(figure, places, 32 if cycle < 0 else 54)
    return figure


def tree(caption: str, order: list[Value], marks: Marks = UNMARKED) -> Figure:
    """Each node has a column of its own, so that no two can collide. Marks are on values."""
    require_few(len(order), 256)
    figure, children = Figure(caption), tree_children(order)
    depth = {0: 0}
    for node, pair in children.items():
        depth |= {child: depth[node] + 1 for child in pair if child is not None}
    start, middle, end = {}, {}, 0
    names = {node: marks.spelt(order[node], str(order[node])) for node in children}
    for node in in_order(order):
        start[node], middle[node] = end, end + len(names[node]) // 2
        end += len(names[node]) + 1
    canvas = [[" "] * end for _ in range(max(depth.values()) + 1)]

    def centre(node: int) -> tuple[float, float]:
        return 12 * (start[node] + len(names[node]) / 2) + 12, 48 * depth[node] + 18

    for node, pair in children.items():
        row, name = canvas[depth[node]], names[node]
        for child, corner in zip(pair, "┌┐", strict=True):
            if child is not None:
                low, high = sorted((middle[node], middle[child]))
                row[low : high + 1] = "─" * (high - low + 1)
                row[middle[child]] = corner
                figure.line(centre(node), centre(child))
        row[start[node] : start[node] + len(name)] = name
    for node in children:
        draw_node(figure, *centre(node), str(order[node]), marks.fill(order[node], NODE))
    for row in canvas:
        figure.say("".join(row) or "null")
    return figure


def half_width(name: str) -> float:
    """Of a node, which is a circle unless its name needs more room."""
    return max(13, text_width(name) / 2 + 5)


def draw_node(figure: Figure, x: float, y: float, name: str, fill: str = NODE) -> None:
    half = half_width(name)
    box = {"x": x - half, "y": y - 13, "width": 2 * half, "height": 26, "rx": 13}
    figure.add("rect", x + half, y + 13, "", **box, fill=fill, stroke=INK)
    figure.label(x, y, name, PAPER if fill == FAULT else INK)
