"""A drawing in both its forms. Each must read without colour."""

from collections.abc import Callable

from msgspec import Struct

from judge.messages.errors import InputError
from judge.messages.wording import Wording
from judge.model.display import columns_of, printable
from judge.model.problem import TypedProblem
from judge.values.plain import Input, Value

INK, PAPER, FAULT, FAINT = "#1f2328", "#ffffff", "#d1242f", "#8c959f"
# Light enough for dark text, with each one's place among a terminal's 256 colours.
FILLS = {
    "#afd7ff": 153,
    "#ffd7af": 223,
    "#afd7af": 151,
    "#d7afff": 183,
    "#ffffaf": 229,
    "#afffff": 159,
    "#ffafd7": 218,
}
_LETTER = 8.5

# Some text, and "" or the colour of its background: one of FILLS, INK or FAULT.
Span = tuple[str, str]
# An SVG element's tag, attributes and text.
Shape = tuple[str, dict[str, object], str]


class TooLargeError(InputError):
    pass


class Subject(Struct, frozen=True):
    """What is to be drawn, and in which words."""

    problem: TypedProblem
    values: Input
    result: Value
    expected: Value
    words: Wording


class Picture(Struct, frozen=True):
    """A way to draw one family of problems."""

    fits: Callable[[TypedProblem], bool]
    # Given how many answers of a set it may draw.
    draw: "Callable[[Subject, int], list[Figure]]"


class Figure(Struct):
    caption: str
    rows: list[list[Span]] = []
    shapes: list[Shape] = []
    width: float = 0
    height: float = 0

    def say(self, text: str, colour: str = "") -> None:
        self.rows.append([(text, colour)])

    def add(
        self, tag: str, right: float, bottom: float, text: str = "", **attributes: object
    ) -> None:
        """A shape whose far corner is at (right, bottom)."""
        self.width, self.height = max(self.width, right), max(self.height, bottom)
        self.shapes.append((tag, attributes, text))

    def square(
        self, x: float, y: float, width: float, height: float, fill: str, stroke: str = "none"
    ) -> None:
        self.add(
            "rect",
            x + width,
            y + height,
            x=x,
            y=y,
            width=width,
            height=height,
            fill=fill,
            stroke=stroke,
        )

    def circle(self, x: float, y: float, radius: float, fill: str, stroke: str = INK) -> None:
        self.add("circle", x + radius, y + radius, cx=x, cy=y, r=radius, fill=fill, stroke=stroke)

    def line(
        self,
        *points: tuple[float, float],
        stroke: str = INK,
        weight: float = 1.5,
        fill: str = "none",
    ) -> None:
        path = " ".join(f"{x:g},{y:g}" for x, y in points)
        right, bottom = (max(axis) for axis in zip(*points, strict=True))
        style = {"stroke": stroke, "stroke_width": weight, "stroke_linecap": "round", "fill": fill}
        self.add("polyline", right, bottom, "", points=path, **style)

    def arrow(self, start: float, end: float, y: float, stroke: str = INK) -> None:
        back = end - 7 if end > start else end + 7
        self.line((start, y), (end, y), stroke=stroke)
        self.line((back, y - 4), (end, y), (back, y + 4), stroke=stroke)

    def label(self, x: float, y: float, text: str, fill: str = INK, centred: bool = True) -> None:
        right = x + text_width(text) / (2 if centred else 1)
        anchor = "middle" if centred else "start"
        self.add("text", right, y + 8, text, x=x, y=y + 5, fill=fill, text_anchor=anchor)

    @property
    def lines(self) -> list[str]:
        return [printable("".join(text for text, _ in row)).rstrip() for row in self.rows]


def text_width(text: str) -> float:
    return _LETTER * columns_of(text)


def as_text(figures: list[Figure]) -> str:
    return "\n\n".join("\n".join([each.caption, *each.lines]).strip("\n") for each in figures)


def answers(subject: Subject, noun: str) -> list[tuple[str, Value]]:
    """The items of a set of answers, each with a caption. Wrong or missing ones come first."""
    words, result, expected = subject.words, subject.result, subject.expected
    named = [
        (words("picture.numbered", noun=noun, number=number, total=len(result)), each)
        for number, each in enumerate(result, 1)
    ]
    right, given = set(map(repr, expected)), set(map(repr, result))
    named.sort(key=lambda pair: repr(pair[1]) in right)
    missing = [each for each in expected if repr(each) not in given] if given <= right else []
    return [(words("picture.missing", noun=noun), each) for each in missing[:1]] + named


def result_spelling(problem: TypedProblem) -> str:
    """The result's type, with arrays spelt as lists."""
    return str(problem.signature.result).replace("array<", "list<")
