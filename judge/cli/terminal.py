"""Colour, progress and errors, for a terminal or a pipe. Light enough for `submit` to import."""

import os
import sys
import threading
import time
from collections.abc import Sequence
from typing import TextIO

import click

from judge.messages.message import Text
from judge.messages.wording import Wording
from judge.model.display import columns_of, fitting, printable
from judge.model.report import Progress

_BAR = 20


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def paint(text: str, colour: str | None = None, *, bold: bool = False, dim: bool = False) -> str:
    return click.style(text, fg=colour, bold=bold or None, dim=dim or None) if _coloured() else text


def shade(text: str, colours: tuple[int, int] | None) -> str:
    """In a foreground and a background of the terminal's 256 colours."""
    return click.style(text, fg=colours[0], bg=colours[1]) if colours and _coloured() else text


def _coloured() -> bool:
    return not os.environ.get("NO_COLOR") and is_terminal(sys.stdout)


def width() -> int:
    try:
        return max(40, os.get_terminal_size().columns or 100)
    except OSError:
        return 100


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - columns_of(click.unstyle(text)))


def table(rows: Sequence[Sequence[str]]) -> str:
    """Aligns cells that are printable already, and may be painted."""
    widths = [max(map(columns_of, map(click.unstyle, each))) for each in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(padded, row, widths)).rstrip() for row in rows)


def said(words: Wording, text: Text) -> str:
    """Any field of a message may be a user's text."""
    return printable(words.say(text))


def complain(words: Wording, text: Text) -> None:
    click.echo(f"judge: {said(words, text)}", err=True)


class ProgressLine:
    """One line on standard error, redrawn in place. Silent in a pipe."""

    def __init__(self, words: Wording) -> None:
        self._words = words
        self._enabled = is_terminal(sys.stderr)
        self._lock = threading.Lock()
        self._step: Text = ""
        self._drawn_at = 0.0

    def show(self, progress: Progress) -> None:
        now = time.monotonic()
        if not self._enabled or (progress.step == self._step and now - self._drawn_at < 0.05):
            return
        count = ""
        if progress.total:
            bar = "#" * (_BAR * progress.done // progress.total)
            count = f" [{bar:<{_BAR}}] {progress.done}/{progress.total}"
        with self._lock:
            self._step, self._drawn_at = progress.step, now
            self._draw(fitting(f"{said(self._words, progress.step)}…{count}", width() - 10))

    def clear(self) -> None:
        with self._lock:
            if self._step:
                self._draw("")
            self._step = ""

    def _draw(self, text: str) -> None:
        sys.stderr.write(f"\r\x1b[K{text}")
        sys.stderr.flush()
