"""Lays a report out on one screen."""

from judge.cli.terminal import paint, width
from judge.model.display import counted
from judge.model.report import Report, Transcript

_TITLES = {
    "AC": ("Accepted", "green"),
    "WA": ("Wrong answer", "red"),
    "TLE": ("Time limit exceeded", "yellow"),
    "MLE": ("Memory limit exceeded", "yellow"),
    "OLE": ("Output limit exceeded", "yellow"),
    "RE": ("Runtime error", "red"),
    "CE": ("Compile error", "red"),
    "JE": ("Judge error", "magenta"),
}
_LABEL_WIDTH = 10


def screen(report: Report) -> str:
    title, colour = _TITLES[report.verdict]
    facts = [report.problem, f"{report.language} {report.style}"]
    if report.cases:
        slowest = max(case.cpu_ms for case in report.cases)
        largest = max(case.memory_kib for case in report.cases) / 1024
        facts += [f"{report.passed}/{report.total} cases", f"{slowest} ms", f"{largest:.1f} MiB"]
    blocks = [[f"{paint(f'{report.verdict} {title}', colour, bold=True)}  {' · '.join(facts)}"]]
    if report.message:
        blocks.append(_rows(report.message, width(), 10 if report.failure else 45))
    shown = [report.failure] if report.failure else report.transcripts[:3]
    blocks += [_transcript(each, 6 // len(shown), 12 // len(shown)) for each in shown]
    failed = [f"{case.name} {case.verdict}" for case in report.cases if case.verdict != "AC"]
    if len(failed) > 1:
        blocks.append(_field("failed", ", ".join(failed), 3))
    if report.notes:
        blocks.append([row for note in report.notes for row in _field("note", note, 3)])
    return "\n\n".join("\n".join(block) for block in blocks)


def _transcript(transcript: Transcript, most: int, most_prints: int) -> list[str]:
    return [
        *_field("case", transcript.case, 1),
        *_field("input", transcript.input, most),
        *_field("expected", transcript.expected, most),
        *_field("actual", transcript.actual, most),
        *_field("prints", transcript.prints.strip("\n"), most_prints, keep_end=True),
    ]


def _field(label: str, text: str, most: int, keep_end: bool = False) -> list[str]:
    rows = _rows(text, width() - _LABEL_WIDTH, most, keep_end) if text else []
    labels = [paint(label.ljust(_LABEL_WIDTH), dim=True), *[" " * _LABEL_WIDTH] * len(rows)]
    return [left + row for left, row in zip(labels, rows, strict=False)]


def _rows(text: str, columns: int, most: int, keep_end: bool = False) -> list[str]:
    """At most `most` rows, and one more that counts the rest."""
    rows = [row for line in text.expandtabs(4).split("\n") for row in _folded(line, columns)]
    if len(rows) <= most + 1:
        return rows
    tail = most // 2 if keep_end else 0
    gap = paint(f"… {counted(len(rows) - most, 'more line')}", dim=True)
    return [*rows[: most - tail], gap, *rows[len(rows) - tail :]]


def _folded(line: str, columns: int) -> list[str]:
    """Breaks after a space or a comma where there is one near the edge."""
    rows, start = [], 0
    while len(line) - start > columns:
        near, edge = start + columns * 2 // 3, start + columns
        end = line.rfind(" ", near, edge) + 1 or line.rfind(",", near, edge) + 1 or edge
        rows.append(line[start:end].rstrip())
        start = end
    return [*rows, line[start:]]
