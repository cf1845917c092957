"""Points in a plane."""

from collections.abc import Sequence

from judge.pictures.figure import FAINT, Figure, TooLargeError
from judge.pictures.marks import UNMARKED, Marks
from judge.pictures.structures import NODE

_MOST_SIDE, _UNIT = 24, 20


def points(caption: str, places: Sequence[Sequence[int]], marks: Marks = UNMARKED) -> Figure:
    """On squared paper, with y upwards. Marks are on indices."""
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*places, strict=True))
    if max(len(xs), len(ys)) > _MOST_SIDE:
        raise TooLargeError("picture.large_board", most=_MOST_SIDE)
    figure, at = Figure(caption), {(x, y): index for index, (x, y) in enumerate(places)}

    def centre(x: int, y: int) -> tuple[float, float]:
        return 44 + _UNIT * (x - xs[0]), 8 + _UNIT * (ys[-1] - y)

    for x in xs:
        figure.line(centre(x, ys[0]), centre(x, ys[-1]), stroke=FAINT, weight=0.3)
        figure.label(centre(x, 0)[0], centre(x, ys[0])[1] + 18, str(x))
    for y in reversed(ys):
        figure.line(centre(xs[0], y), centre(xs[-1], y), stroke=FAINT, weight=0.3)
        figure.label(16, centre(0, y)[1], str(y))
        dots = [marks.span(at[x, y], "●") if (x, y) in at else (" · ", "") for x in xs]
        figure.rows.append([(f"{y:>3} ", ""), *dots])
    figure.say("   " + "".join(f"{x:>3}" for x in xs))
    for place, index in at.items():
        figure.circle(*centre(*place), 6, marks.fill(index, NODE))
    return figure
