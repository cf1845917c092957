"""A tree of calls as one figure, with its root at the top."""

from msgspec import Struct

from judge.messages.wording import Wording
from judge.model.display import clipped
from judge.model.trace import Call, Trace
from judge.pictures.figure import FAINT, FAULT, INK, PAPER, Figure, text_width
from judge.tracing.outline import branches, ending, heading, topmost
from judge.tracing.scenes import Moments

_LINE, _PADDING, _GAP, _DROP, _LETTERS = 18, 6, 12, 26, 30
_PICTURE_WIDTH, _PICTURE_HEIGHT = 180, 88
_PLAIN, _REPEATED = "#f0f5fc", "#fff3cd"


class _Box(Struct):
    lines: list[tuple[str, str]]
    fill: str = PAPER
    picture: Figure | None = None
    children: "list[_Box]" = []

    @property
    def scale(self) -> float:
        if not self.picture or not self.picture.shapes:
            return 0
        return min(1, _PICTURE_WIDTH / self.picture.width, _PICTURE_HEIGHT / self.picture.height)

    @property
    def size(self) -> tuple[float, float]:
        wide, high = max(text_width(text) for text, _ in self.lines), _LINE * len(self.lines) + 0.0
        if self.picture and self.scale:
            wide = max(wide, self.scale * self.picture.width)
            high += self.scale * self.picture.height + _PADDING
        return wide + 2 * _PADDING, high + 2 * _PADDING

    @property
    def span(self) -> float:
        return max(self.size[0] + _GAP, sum(child.span for child in self.children))


def tree_figure(words: Wording, trace: Trace, pictures: dict[int, Moments]) -> Figure:
    assert trace.tree
    shown = topmost(trace.tree)

    def box_of(call: Call) -> _Box:
        title = heading(call, _LETTERS) if call.function else "•"
        lines = [(each, INK) for each in _wrapped(title)] + [(ending(call, _LETTERS), "#17753a")]
        lines += [(words("trace.unreturned"), FAULT)] * (not call.returned)
        children, folded = branches(call, shown)
        boxes = [*map(box_of, children)]
        boxes += [_Box([(words("trace.folded", count=folded), FAINT)])] * bool(folded)
        picture = pictures[id(call)].start() if id(call) in pictures else None
        fill = _REPEATED if call.repeated else _PLAIN
        return _Box([line for line in lines if line[0]], fill, picture, boxes)

    facts = {"calls": trace.calls, "depth": trace.depth, "repeated": trace.repeated}
    typed = clipped(" ".join(trace.input.split()), 40)
    figure = Figure(words("trace.caption", input=typed, **facts))
    _draw(figure, box_of(trace.tree), 0, 4)
    return figure


def _wrapped(title: str) -> list[str]:
    first, *others = title.split(", ")
    lines = [first]
    for part in others:
        fits = len(lines[-1]) + len(part) < _LETTERS
        lines[-1:] = [f"{lines[-1]}, {part}"] if fits else [f"{lines[-1]},", part]
    return lines


def _draw(figure: Figure, box: _Box, left: float, top: float) -> None:
    (width, height), middle = box.size, left + box.span / 2
    frame = {"x": middle - width / 2, "y": top, "width": width, "height": height, "rx": 6}
    figure.add("rect", middle + width / 2, top + height, "", **frame, fill=box.fill, stroke=FAINT)
    for number, (text, colour) in enumerate(box.lines):
        figure.label(middle, top + _PADDING + (number + 0.5) * _LINE, text, colour)
    if box.picture and (scale := box.scale):
        x, y = middle - scale * box.picture.width / 2, top + 2 * _PADDING + _LINE * len(box.lines)
        moved = {"transform": f"translate({x:g} {y:g}) scale({scale:.3g})"}
        figure.shapes += [(tag, given | moved, text) for tag, given, text in box.picture.shapes]
    left, bottom = middle - sum(child.span for child in box.children) / 2, top + height
    for child in box.children:
        x, bend = left + child.span / 2, bottom + _DROP / 2
        figure.line((middle, bottom), (middle, bend), (x, bend), (x, bottom + _DROP), stroke=FAINT)
        _draw(figure, child, left, bottom + _DROP)
        left += child.span
