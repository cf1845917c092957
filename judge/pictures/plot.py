"""A solution's times beside the reference's, on logarithmic axes."""

import math
from collections.abc import Mapping, Sequence

from judge.messages.wording import Wording
from judge.model.growth import EXPONENTIAL, Growth, Point
from judge.pictures.figure import FAINT, INK, PAPER, Figure, text_width

_OWN, _GRID = "#0969da", "#e4e8ec"
_LEFT, _TOP, _WIDTH, _HEIGHT = 64, 30, 440, 240
_COLUMNS, _ROWS, _MARGIN = 56, 14, 7
_MARKS, _BOTH = ("●", "○"), "◉"
_UNITS = "ns", "µs", "ms", "s"


class _Axes:
    """Gives a place as a share of the width, and of the height from the bottom."""

    def __init__(self, points: Sequence[Point], is_even: bool) -> None:
        self._scale = float if is_even else math.log
        self.sizes = sorted({each.size for each in points})
        powers = [_power(each.ms) for each in points]
        self.decades = range(math.floor(min(powers)), math.floor(max(powers)) + 2)

    def across(self, size: int) -> float:
        first, last = self._scale(self.sizes[0]), self._scale(self.sizes[-1])
        return (self._scale(size) - first) / (last - first)

    def up(self, power: float) -> float:
        return (power - self.decades[0]) / (len(self.decades) - 1)

    @property
    def ticks(self) -> list[int]:
        return self.sizes[:: -math.ceil(len(self.sizes) / 7)][::-1]


def plot(words: Wording, growth: Growth) -> Figure | None:
    """None if there is no curve to draw."""
    if len(growth.points) < 2:
        return None
    everything = *growth.points, *growth.reference
    is_even = growth.time == EXPONENTIAL and max(each.size for each in everything) <= 64
    axes = _Axes(everything, is_even)
    curves = {words("growth.yours"): growth.points, words("growth.reference"): growth.reference}
    figure = Figure(words("growth.plot", size=growth.size))
    _write(figure, axes, curves)
    _draw(figure, axes, curves)
    return figure


def duration(ms: float) -> str:
    unit = min(len(_UNITS) - 1, int(_power(ms) + 0.001) // 3)
    return f"{ms * 1e6 / 1000**unit:.3g} {_UNITS[unit]}"


def _power(ms: float) -> float:
    """Of ten, in nanoseconds."""
    return math.log10(max(1, ms * 1e6))


def _write(figure: Figure, axes: _Axes, curves: Mapping[str, Sequence[Point]]) -> None:
    steps = len(axes.decades) - 1
    height = steps * max(1, round(_ROWS / steps))
    cells = [[" "] * (_COLUMNS + 1) for _ in range(height + 1)]
    for mark, points in zip(_MARKS, curves.values(), strict=True):
        for each in points:
            line = cells[round(height * axes.up(_power(each.ms)))]
            column = round(_COLUMNS * axes.across(each.size))
            line[column] = mark if line[column] in (" ", mark) else _BOTH
    labels = {round(height * axes.up(power)): duration(10**power / 1e6) for power in axes.decades}
    for row in reversed(range(height + 1)):
        edge = "┤" if row in labels else "│"
        figure.say(f"{labels.get(row, ''):>{_MARGIN}} {edge}{''.join(cells[row])}")
    rule, numbers = ["─"] * (_COLUMNS + 1), ""
    for size in axes.ticks:
        rule[column := round(_COLUMNS * axes.across(size))] = "┬"
        numbers = f"{numbers:<{_MARGIN + 1 + column - len(str(size)) // 2}} {size}"
    figure.say(f"{'':>{_MARGIN}} └{''.join(rule)} n")
    figure.say(numbers)
    legend = (f"{mark} {name}" for mark, name in zip(_MARKS, curves, strict=True))
    figure.say(" " * (_MARGIN + 2) + "   ".join(legend))


def _draw(figure: Figure, axes: _Axes, curves: Mapping[str, Sequence[Point]]) -> None:
    def place(size: int, power: float) -> tuple[float, float]:
        x, y = _LEFT + _WIDTH * axes.across(size), _TOP + _HEIGHT * (1 - axes.up(power))
        return round(x, 1), round(y, 1)

    for power in axes.decades:
        (_, y), text = place(axes.sizes[0], power), duration(10**power / 1e6)
        figure.line((_LEFT, y), (_LEFT + _WIDTH, y), stroke=_GRID, weight=1)
        figure.label(_LEFT - 10 - text_width(text), y, text, centred=False)
    for size in axes.ticks:
        x, y = place(size, axes.decades[0])
        figure.line((x, _TOP), (x, y), stroke=_GRID, weight=1)
        figure.label(x, y + 14, str(size))
    figure.label(_LEFT + _WIDTH + 20, _TOP + _HEIGHT, "n")
    x = _LEFT + 6
    for (name, points), ink, fill in zip(curves.items(), (_OWN, FAINT), (_OWN, PAPER), strict=True):
        places = [place(each.size, _power(each.ms)) for each in points]
        if places:
            figure.line(*places, stroke=ink, weight=2)
        for each in (*places, (x, 10)):
            figure.circle(*each, 3.5, fill, ink)
        figure.label(x + 10, 10, name, INK, centred=False)
        x += text_width(name) + 40
