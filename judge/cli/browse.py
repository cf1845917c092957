"""judge list, and judge show."""

import sys
import time

import click

from judge.cli.common import json_option, print_json
from judge.cli.console import Console, filter_options, learner_command
from judge.cli.terminal import is_terminal, said, width
from judge.messages.message import message
from judge.messages.wording import Wording, topic
from judge.model.display import printable
from judge.practice.events import HistoryError
from judge.practice.listing import Listed, listing, without_topics
from judge.practice.mock import as_asked, secret_problems
from judge.practice.shelf import STARRED

_COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}
_MARKS = {"solved": ("✓", "green"), "attempted": ("~", "yellow"), "new": ("", "")}
_COLUMNS = ("problem", "title", "level", "leetcode", "tags")


@learner_command
@filter_options
@click.option(
    "--status",
    type=click.Choice(["solved", "unsolved", "attempted", "new"], case_sensitive=False),
    help="Only these. Unsolved is attempted or new.",
)
@json_option
def list_command(console: Console, status: str | None, as_json: bool, **only: str | None) -> None:
    """List the problems. ✓ is solved, ~ is attempted, and ★ is starred."""
    entries = console.matching(**only)
    try:
        known = console.history.statuses()
    except HistoryError as error:
        if status:
            raise
        console.warn(error.message)
        known = {}
    rows = listing(entries, known, console.words.locale, status, only["list_name"])
    if as_json:
        print_json(rows)
    elif rows := without_topics(rows, secret_problems(console.history, time.time()), only["tag"]):
        _print_table(console.words, rows)
    else:
        console.say(message("practice.no_match"))


@learner_command
@click.argument("name", metavar="PROBLEM")
def show_command(console: Console, name: str) -> None:
    """Show a problem's statement."""
    from judge.bank.documents import statement, with_picture_paths
    from judge.service.background import prepare_later

    problem = as_asked(console.history, console.shelf.find(name), time.time())
    text = statement(problem, console.words.locale)
    print_markdown(with_picture_paths(text, problem, console.words))
    if is_terminal(sys.stdout):
        prepare_later(console.workspace.settings, problem.slug)


def _print_table(words: Wording, rows: list[Listed]) -> None:
    """Rich can fold a long title within its column."""
    import rich.console
    from rich.table import Column, Table
    from rich.text import Text

    columns = [Column(words(f"column.{name}"), no_wrap=name == "problem") for name in _COLUMNS]
    table = Table(Column("", min_width=1), *columns, box=None, pad_edge=False)
    for before, row in zip([None, *rows], rows, strict=False):
        if row.section and not (before and before.section == row.section):
            if before:
                table.add_row()
            table.add_row("", Text(row.section, "bold"))
        table.add_row(
            Text(*_MARKS[row.status]),
            Text(printable(row.slug)),
            Text(printable(row.title) + " ★" * (STARRED in row.lists)),
            Text(words(f"difficulty.{row.difficulty}"), _COLOURS[row.difficulty]),
            Text(printable(row.leetcode or "")),
            Text(said(words, message("terminal.series", parts=[*map(topic, row.tags)])), "dim"),
        )
    if is_terminal(sys.stdout) and width() < 120:
        # A narrow terminal loses whole columns, from the right.
        del table.columns[3 if width() < 90 else 5 :]
    rich.console.Console(width=None if is_terminal(sys.stdout) else 300).print(table)


def print_markdown(text: str) -> None:
    if not is_terminal(sys.stdout):
        click.echo(printable(text).strip())
        return
    import rich.console
    from rich.markdown import Markdown

    rich.console.Console(width=min(width(), 100)).print(Markdown(printable(text), hyperlinks=False))
