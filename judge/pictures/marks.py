"""Marks that draw the eye to some items of a figure. In text they are brackets."""

from collections.abc import Collection, Mapping

from msgspec import Struct

from judge.model.display import columns_of
from judge.pictures.figure import PAPER, Figure, Span

POINTER_INK = "#0550ae"
_FIRST, _SECOND = "#ffd7af", "#afd7af"


class Marks(Struct, frozen=True):
    """`first` is what a step works on, and `second` what it uses or has finished with."""

    first: Collection[object] = ()
    second: Collection[object] = ()

    def fill(self, item: object, plain: str = PAPER) -> str:
        return _FIRST if item in self.first else _SECOND if item in self.second else plain

    def spelt(self, item: object, text: str, padding: str = "") -> str:
        left, right = (
            "[]" if item in self.first else "()" if item in self.second else (padding, padding)
        )
        return f"{left}{text}{right}"

    def span(self, item: object, text: str, columns: int = 1) -> Span:
        """A cell with room for a text of so many columns, and for its brackets."""
        return padded(self.spelt(item, text, " "), columns + 2), self.fill(item, "")


UNMARKED = Marks()


def padded(text: str, columns: int) -> str:
    return " " * (columns - columns_of(text)) + text


def point_at(figure: Figure, places: Mapping[str, tuple[int, float]], y: float) -> None:
    """Writes names under a row of items. A place is a column of the text, and an x."""
    stacks: dict[tuple[int, float], list[str]] = {}
    for name, place in places.items():
        stacks.setdefault(place, []).append(name)
    lines: list[str] = []
    ends: list[float] = []
    for (column, x), names in sorted(stacks.items()):
        text = "↑" + ", ".join(names)
        row = next((n for n, line in enumerate(lines) if columns_of(line) < column), len(lines))
        lines += [""] * (row == len(lines))
        lines[row] += " " * (column - columns_of(lines[row])) + text
        half = 4.5 * columns_of(text)
        level = next((n for n, end in enumerate(ends) if end < x - half), len(ends))
        ends[level : level + 1] = [x + half]
        foot = y + 14 + 20 * level
        figure.line((x, foot), (x, y + 2), stroke=POINTER_INK, weight=1)
        figure.line((x - 3, y + 7), (x, y + 2), (x + 3, y + 7), stroke=POINTER_INK, weight=1)
        figure.label(max(x, half - 14), foot + 8, text[1:], POINTER_INK)
    for line in lines:
        figure.say(line)
