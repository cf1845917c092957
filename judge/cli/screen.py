"""Lays a report out on one screen."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from judge.cli.terminal import paint, shade, width
from judge.model.display import counted, number, printable
from judge.model.report import VERDICT_TITLES, GroupScore, Report, Score, Transcript, Verdict

if TYPE_CHECKING:
    from judge.pictures.figure import Figure

_COLOURS = {"AC": "green", "TLE": "yellow", "MLE": "yellow", "OLE": "yellow", "JE": "magenta"}
_LABEL_WIDTH = 10
# With the headline and a diagnosis, one screen of 60.
_DETAIL_LINES = 54


def verdict_colour(verdict: Verdict) -> str:
    return _COLOURS.get(verdict, "red")


def headline(report: Report) -> list[str]:
    title, colour = VERDICT_TITLES[report.verdict], verdict_colour(report.verdict)
    facts = [report.problem, f"{report.language} {report.style}"]
    if report.cases:
        beside = f" (reference: {report.reference})" if report.reference else ""
        facts += [f"{report.passed}/{report.total} cases", f"{report.cost}{beside}"]
    if report.score:
        facts.insert(2, f"score {_points(report.score)}")
    return [f"{paint(f'{report.verdict} {title}', colour, bold=True)}  {' · '.join(facts)}"]


def details(report: Report) -> list[str]:
    """The lines under the headline. The picture goes first, and then rows, if they do not fit."""
    for rows, picture in ((6, True), (3, True), (6, False), (2, False)):
        lines = [line for block in _blocks(report, rows, picture) if block for line in ("", *block)]
        if len(lines) + len(report.rerun) // width() <= _DETAIL_LINES:
            break
    return lines


def diagnosis(report: Report) -> list[str]:
    return ["", *_field("the line", str(report.diagnosis), 2)] if report.diagnosis else []


def drawing(figures: "list[Figure]") -> list[str]:
    from judge.pictures.figure import FAULT, FILLS, INK

    shades = {fill: (16, code) for fill, code in FILLS.items()} | {
        INK: (231, 16),
        FAULT: (231, 160),
    }
    lines = []
    for figure in figures:
        rows = [
            "".join(shade(printable(text), shades.get(fill)) for text, fill in row)
            for row in figure.rows
        ]
        lines += ["", figure.caption, *(row.rstrip() for row in rows)]
    return lines[1:]


def _points(score: Score | GroupScore) -> str:
    return number(score.points) + ("" if score.most is None else f"/{number(score.most)}")


def _blocks(report: Report, rows: int, picture: bool) -> Iterator[list[str]]:
    yield (
        _rows(str(report.message), width(), 10 if report.failure else 42) if report.message else []
    )
    shown = [report.failure] if report.failure else report.transcripts[:3]
    for each in shown:
        yield _transcript(each, max(1, rows // len(shown)), 2 * rows // len(shown))
    if report.failure and report.failure.picture and picture:
        yield str(report.failure.picture).split("\n")
    groups = report.score.groups if report.score else ()
    scores = [f"{printable(each.name.removeprefix('secret/'))} {_points(each)}" for each in groups]
    yield _field("groups", ", ".join(scores), 4)
    failed = [
        f"{printable(case.name)} {case.verdict}" for case in report.cases if case.verdict != "AC"
    ]
    yield _field("failed", ", ".join(failed), 2) if len(failed) > 1 else []
    yield [row for note in report.notes for row in _field("note", str(note), 3)]
    # Never folded, so that it can be copied.
    yield [paint("rerun".ljust(_LABEL_WIDTH), dim=True) + report.rerun] if report.rerun else []


def _transcript(transcript: Transcript, most: int, most_prints: int) -> list[str]:
    return [
        *_field("case", transcript.case + (", shrunk" if transcript.shrunk else ""), 1),
        *_input(transcript.input, most),
        *_field("expected", transcript.expected, most),
        *_field("actual", transcript.actual, most),
        *_field("prints", transcript.prints.strip("\n"), most_prints, keep_end=True),
    ]


def _input(text: str, most: int) -> list[str]:
    """A long input gives each argument its share of the rows, so that none is hidden."""
    if len(text) <= width() * most // 2:
        return _field("input", text, most)
    arguments = re.split(r", (?=\w+ = )", text, maxsplit=most)
    rows: list[str] = []
    for argument in arguments:
        flat = re.fullmatch(r"(\w+) = \[([^\[\"]{100,})\]", argument)
        shown = (
            f"{flat[1]} ({counted(flat[2].count(',') + 1, 'item')}) = [{flat[2]}]"
            if flat
            else argument
        )
        rows += _field("" if rows else "input", shown, max(1, most // len(arguments)))
    return rows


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
