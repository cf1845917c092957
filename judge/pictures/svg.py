"""Figures as SVG."""

from textwrap import wrap
from xml.etree.ElementTree import Element, SubElement, tostring

from judge.model.display import printable
from judge.pictures.figure import INK, PAPER, Figure, Shape, text_width

_MARGIN, _LINE, _CAPTION_WIDTH = 16, 18, 520
_ROOT = {"xmlns": "http://www.w3.org/2000/svg", "font-family": "monospace", "font-size": "14"}


def as_svg(figures: list[Figure]) -> str:
    """The figures from left to right, wrapped into rows."""
    root = Element("svg", _ROOT)
    SubElement(root, "title").text = _legal("; ".join(each.caption for each in figures))
    SubElement(root, "rect", width="100%", height="100%", fill=PAPER)
    x = y = width = height = float(_MARGIN)
    for figure in figures:
        caption = _wrapped(figure)
        wide, top = (
            max(figure.width, *map(text_width, caption)) + 2 * _MARGIN,
            8 + _LINE * len(caption),
        )
        if x > _MARGIN and x + wide > 1100:
            x, y = _MARGIN, height
        group = SubElement(root, "g", transform=f"translate({x:g} {y + top:g})")
        for number, line in enumerate(caption, 1 - len(caption)):
            SubElement(group, "text", y=str(_LINE * number - 10), fill=INK).text = _legal(line)
        group.extend([*map(_element, figure.shapes)])
        x += wide
        width, height = max(width, x), max(height, y + top + figure.height + _MARGIN)
    return _sized(root, width, height) + "\n"


def bare_svg(figure: Figure) -> str:
    """With no caption and no margin, for a page that gives it both."""
    root = Element("svg", _ROOT)
    root.extend([*map(_element, figure.shapes)])
    return _sized(root, figure.width, figure.height)


def shape_svg(shape: Shape) -> str:
    return tostring(_element(shape), encoding="unicode")


def _wrapped(figure: Figure) -> list[str]:
    """A long caption would make the page shrink the whole picture."""
    room, needed = max(figure.width, _CAPTION_WIDTH), text_width(figure.caption)
    if needed <= room:
        return [figure.caption]
    return wrap(figure.caption, int(len(figure.caption) * room / needed)) or [""]


def _element(shape: Shape) -> Element:
    tag, attributes, text = shape
    made = Element(tag, {name.replace("_", "-"): _spelt(x) for name, x in attributes.items()})
    made.text = _legal(text)
    return made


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
