"""Intervals, each on its own line above a shared axis."""

from collections.abc import Sequence

from judge.pictures import edge_list_of
from judge.pictures.figure import FAINT, INK, Figure, Picture, Subject, result_spelling, text_width
from judge.pictures.marks import UNMARKED, Marks
from judge.pictures.structures import NODE, label_of, require_few
from judge.values.plain import Value

# A longer axis keeps the order of the ends, and not their distances.
_MOST_UNITS = 18
_ROW = 24


def intervals(
    caption: str, spans: Sequence[Sequence[int]], marks: Marks = UNMARKED, axis: Sequence[int] = ()
) -> Figure:
    """Marks are on indices. `axis` has more points to show, so that two figures line up."""
    require_few(len(spans), 30)
    ends = sorted({*axis, *(end for span in spans for end in span)}) or [0]
    ticks = range(ends[0], ends[-1] + 1) if ends[-1] - ends[0] <= _MOST_UNITS else ends
    place = {tick: number for number, tick in enumerate(ticks)}
    letters = max(len(str(tick)) for tick in ticks) + 1
    step, figure = text_width("x" * letters) + 10, Figure(caption)
    bottom = _ROW * len(spans) + 2
    for tick, number in place.items():
        x = (number + 0.5) * step
        figure.line((x, 0), (x, bottom), stroke=FAINT, weight=0.3)
        figure.label(x, bottom + 10, str(tick))
    for row, span in enumerate(spans):
        low, high = sorted(place[end] for end in span)
        stroke = "━" if row in marks.first else "┄" if row in marks.second else "─"
        bar = f"├{stroke * ((high - low) * letters - 1)}┤" if high > low else "│"
        name = f"{span[0]}, {span[1]}"
        figure.say(f"{' ' * low * letters}{bar} {name}", marks.fill(row, ""))
        x, wide = (low + 0.5) * step, max(2, (high - low) * step)
        figure.square(x, _ROW * row + 4, wide, 14, marks.fill(row, NODE), INK)
        figure.label(x + wide + 6, _ROW * row + 11, name, centred=False)
    figure.say("".join(str(tick).ljust(letters) for tick in ticks))
    return figure


def _pairs(value: Value) -> list[list[int]]:
    """A wrong result may have rows of any length."""
    return [row for row in value if len(row) == 2]


def _draw(subject: Subject, _: int) -> list[Figure]:
    problem, name = subject.problem, edge_list_of(subject.problem)
    given = _pairs(subject.values[[x.name for x in problem.signature.parameters].index(name)])
    if result_spelling(problem) != "list<list<int>>":
        caption = subject.words("picture.intervals", name=name, result=label_of(subject.result))
        return [intervals(caption, given)]
    result = _pairs(subject.result)
    axis = [end for span in (*given, *result) for end in span]
    wrong = Marks([row for row, span in enumerate(result) if span not in subject.expected])
    return [
        intervals(name, given, axis=axis),
        intervals(subject.words("the_result"), result, wrong, axis),
    ]


PICTURE = Picture(lambda problem: bool(edge_list_of(problem)), _draw)
