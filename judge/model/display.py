"""Makes a user's text safe and short enough to show."""

import re
from itertools import accumulate
from unicodedata import east_asian_width

# Controls, marks that reorder or hide text, and bytes that were not UTF-8.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda match: _escaped(ord(match[0])), text)


def _escaped(point: int) -> str:
    if 0xDC80 <= point <= 0xDCFF:
        point -= 0xDC00
    return f"\\x{point:02x}" if point < 0x100 else f"\\u{point:04x}"


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def columns_of(text: str) -> int:
    """A Chinese character takes two columns of a terminal."""
    return len(text) + sum(east_asian_width(c) in "WF" for c in text if c > "\u10ff")


def fitting(text: str, columns: int) -> str:
    """As much of its start as fits in so many columns."""
    start = text[:columns]
    if start.isascii():
        return start
    return start[: sum(used <= columns for used in accumulate(map(columns_of, start)))]


def number(value: float) -> str:
    """Without a needless `.0`, or the noise of a sum of floats."""
    return f"{value:.10g}"
