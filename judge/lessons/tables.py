"""Recorded values as Markdown: in a sentence, or in a table."""

import re
from collections.abc import Iterable, Sequence

from judge.messages.errors import InputError
from judge.model.display import number
from judge.values.plain import Value

_MARKUP = re.compile(r"[\\`*|$~]|(?<!\w)_|<(?=\w+:)|&(?=#?\w+;)|\](?=\()")


def spelt(value: Value) -> str:
    """As a teacher would write it on a board: no quotes, and a space after each comma."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case float():
            return number(round(value, 4))
        case list() | tuple():
            return f"[{', '.join(map(spelt, value))}]"
        case dict():
            return "{" + ", ".join(f"{key}: {spelt(x)}" for key, x in value.items()) + "}"
    return str(value) or '""'


def escaped(text: str) -> str:
    """All but its code spans, which the judge's own reasons have."""
    parts = re.split(r"(`[^`|]+`)", text.replace("\n", " "))
    parts[::2] = [_MARKUP.sub(r"\\\g<0>", part) for part in parts[::2]]
    return "".join(parts)


def code_span(text: str) -> str:
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def table(headings: Sequence[str], rows: Iterable[Sequence[Value]], across: bool = False) -> str:
    """Headings are Markdown, and cells are text. `across` gives each row a column."""
    lines = [[str(each) for each in headings]]
    for row in rows:
        if len(row) != len(headings):
            raise InputError("lesson.ragged_table", headings=len(headings), cells=len(row))
        lines.append([_cell(value) for value in row])
    if across:
        lines = [list(line) for line in zip(*lines, strict=True)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(value: Value) -> str:
    return "" if value is None or value == "" else escaped(spelt(value))
