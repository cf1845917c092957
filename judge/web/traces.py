"""A trace as a part of the page: its tree, its code, and the pictures that follow its steps."""

from collections.abc import Iterator

from msgspec import Struct

from judge.model.trace import Call, Trace
from judge.pictures.figure import Figure
from judge.pictures.svg import shape_svg
from judge.service.judging import Request
from judge.tracing import outline
from judge.tracing.scenes import Moments, scenes
from judge.web.context import RequestContext
from judge.web.results import place_in


class _Album:
    """Thousands of pictures share a few shapes, so each shape is sent once."""

    def __init__(self) -> None:
        self.shapes: list[str] = []
        # Each is a width, a height, a caption, and the numbers of its shapes.
        self.pictures: list[tuple[float, float, str, list[int]]] = []
        self._numbers: dict[object, int] = {}

    def add(self, figure: Figure) -> int:
        self.pictures.append((figure.width, figure.height, figure.caption, [*self._parts(figure)]))
        return len(self.pictures) - 1

    def _parts(self, figure: Figure) -> Iterator[int]:
        for shape in figure.shapes:
            tag, attributes, text = shape
            number = self._numbers.setdefault((tag, text, *attributes.items()), len(self.shapes))
            if number == len(self.shapes):
                self.shapes.append(shape_svg(shape))
            yield number


class _Row(Struct):
    call: Call
    is_open: bool
    # Its pictures in the album: when it begins and, if that differs, when it returns.
    pictures: list[int]
    children: "list[_Row]"


def trace_html(context: RequestContext, asked: Request, trace: Trace) -> str:
    album, moments = _Album(), scenes(context.words, asked.problem, trace)
    top = _row(trace.tree, outline.topmost(trace.tree), moments, album) if trace.tree else None
    place = place_in(context.words.say(trace.message), asked.problem)
    facts = {"top": top, "album": album, "source": asked.source, "place": place}
    return context.render("trace.html", trace=trace, outline=outline, **facts)


def _row(call: Call, shown: set[int], moments: dict[int, Moments], album: _Album) -> _Row:
    pictures = [album.add(draw()) for draw in moments.get(id(call), ()) if draw]
    children = [_row(child, shown, moments, album) for child in call.children]
    return _Row(call, not children or id(call.children[0]) in shown, pictures, children)
