"""A drawing in both its forms. Each must read without colour."""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement, tostring

from judge.model.display import printable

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
_MARGIN, _CAPTION, _LETTER = 16, 26, 8.5
_ROOT = {"xmlns": "http://www.w3.org/2000/svg", "font-family": "monospace", "font-size": "14"}

# Some text, and "" or the colour of its background: one of FILLS, INK or FAULT.
Span = tuple[str, str]


class TooLargeError(Exception):
    pass


@dataclass
class Figure:
    caption: str
    rows: list[list[Span]] = field(default_factory=list)
    shapes: list[Element] = field(default_factory=list)
    width: float = 0
    height: float = 0

    def say(self, text: str, colour: str = "") -> None:
        self.rows.append([(text, colour)])

    def add(self, tag: str, right: float, bottom: float, **attributes: object) -> Element:
        """A shape whose far corner is at (right, bottom)."""
        self.width, self.height = max(self.width, right), max(self.height, bottom)
        spelt = {name.replace("_", "-"): _spelt(value) for name, value in attributes.items()}
        self.shapes.append(Element(tag, spelt))
        return self.shapes[-1]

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
        self.add("polyline", right, bottom, points=path, **style)

    def arrow(self, start: float, end: float, y: float, stroke: str = INK) -> None:
        back = end - 7 if end > start else end + 7
        self.line((start, y), (end, y), stroke=stroke)
        self.line((back, y - 4), (end, y), (back, y + 4), stroke=stroke)

    def label(self, x: float, y: float, text: str, fill: str = INK, centred: bool = True) -> None:
        right = x + text_width(text) / (2 if centred else 1)
        anchor = "middle" if centred else "start"
        self.add("text", right, y + 8, x=x, y=y + 5, fill=fill, text_anchor=anchor).text = _legal(
            text
        )

    @property
    def lines(self) -> list[str]:
        return [printable("".join(text for text, _ in row)).rstrip() for row in self.rows]


def text_width(text: str) -> float:
    return _LETTER * len(text)


def as_text(figures: list[Figure]) -> str:
    return "\n\n".join("\n".join([each.caption, *each.lines]).strip("\n") for each in figures)


def as_svg(figures: list[Figure]) -> str:
    """The figures from left to right, wrapped into rows."""
    root = Element("svg", _ROOT)
    SubElement(root, "title").text = _legal("; ".join(each.caption for each in figures))
    SubElement(root, "rect", width="100%", height="100%", fill=PAPER)
    x = y = width = height = float(_MARGIN)
    for figure in figures:
        wide = max(figure.width, text_width(figure.caption)) + 2 * _MARGIN
        if x > _MARGIN and x + wide > 1100:
            x, y = _MARGIN, height
        group = SubElement(root, "g", transform=f"translate({x:g} {y + _CAPTION:g})")
        SubElement(group, "text", y="-10", fill=INK).text = _legal(figure.caption)
        group.extend(figure.shapes)
        x += wide
        width, height = max(width, x), max(height, y + _CAPTION + figure.height + _MARGIN)
    return _sized(root, width, height) + "\n"


def bare_svg(figure: Figure) -> str:
    """With no caption and no margin, for a page that gives it both."""
    root = Element("svg", _ROOT)
    root.extend(figure.shapes)
    return _sized(root, figure.width, figure.height)


def _sized(root: Element, width: float, height: float) -> str:
    root.attrib |= {
        "width": f"{width:g}",
        "height": f"{height:g}",
        "viewBox": f"0 0 {width:g} {height:g}",
    }
    return tostring(root, encoding="unicode")


def _spelt(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _legal(text: str) -> str:
    """XML has no way to hold a control character or a non-character."""
    return printable(text).replace("\ufffe", "?").replace("\uffff", "?")
