"""A CSV file that can be written back with only some cells changed, which `csv` cannot do."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from judge.messages.errors import InputError
from judge.model.encoding import encoding_of

_SEPARATORS = ",;\t:|"
# Excel's way to name the separator.
_HINT = re.compile(r"(?i)\"?sep=(.)\"?(?:\r*\n|\r)")
_MOST_CELLS = 2_000_000
_Span = tuple[int, int]


@dataclass(frozen=True)
class Sheet:
    mark: str
    encoding: str
    text: str
    separator: str
    # Without blank lines. Cells are unquoted and stripped.
    rows: list[list[str]]
    spans: list[list[_Span]]

    def column(self, index: int) -> dict[int, str]:
        """The cells under a heading that are not empty, by row."""
        cells = {n: row[index] for n, row in enumerate(self.rows) if n and index < len(row)}
        return {n: cell for n, cell in cells.items() if cell}

    def with_cells(self, cells: Mapping[tuple[int, int], str]) -> bytes:
        """At most one in a row. They are numbers, so they hold no quote."""
        parts, done = [], 0
        for (row, column), cell in sorted(cells.items()):
            spans = self.spans[row]
            start, end = spans[column] if column < len(spans) else (spans[-1][1], spans[-1][1])
            quoted = self.separator in cell or self.text[start:end].startswith('"')
            padding = self.separator * (column + 1 - len(spans))
            parts += [self.text[done:start], padding, f'"{cell}"' if quoted else cell]
            done = end
        return "".join([self.mark, *parts, self.text[done:]]).encode(self.encoding)


def read_sheet(data: bytes) -> Sheet:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("classroom.workbook")
    encoding = encoding_of(data)
    text = data.decode(encoding, errors="replace")
    if text.encode(encoding, errors="replace") != data:
        encoding, text = "latin-1", data.decode("latin-1")
    mark, text = "\ufeff" * text.startswith("\ufeff"), text.removeprefix("\ufeff")
    hint = _HINT.match(text)
    start = hint.end() if hint else 0
    separator = hint[1] if hint else max(_SEPARATORS, key=lambda each: _headings(text, each))
    spans = list(_rows(text, start, separator))
    rows = [[_unquoted(text[begin:end]) for begin, end in row] for row in spans]
    return Sheet(mark, encoding, text, separator, rows, spans)


def _headings(text: str, separator: str) -> int:
    return len(next(_rows(text, 0, separator), []))


def _rows(text: str, start: int, separator: str) -> Iterator[list[_Span]]:
    stop = re.escape(separator)
    cell = re.compile(rf'((?:"[^"]*+(?:""[^"]*+)*+")?[^{stop}\r\n]*+)({stop}|\r\n|\r|\n|\Z)')
    row: list[_Span] = []
    for count, found in enumerate(cell.finditer(text, start)):
        if count > _MOST_CELLS:
            raise InputError("classroom.many_cells", most=_MOST_CELLS)
        row.append(found.span(1))
        if found[2] != separator:
            if len(row) > 1 or found[1].strip("\x1a \t"):
                yield row
            row = []


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"').strip() if is_quoted else cell
