"""judge list, and judge show."""

import sys

import click

from judge.cli.common import (
    bank_option,
    current_words,
    json_option,
    locale_option,
    open_history,
    open_workspace,
    print_json,
)
from judge.cli.filters import difficulty_option, list_option, matching, tag_option
from judge.cli.terminal import complain, is_terminal, width
from judge.model.display import printable
from judge.practice.events import HistoryError
from judge.practice.listing import Listed, listing

_COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}
_MARKS = {"solved": ("✓", "green"), "attempted": ("~", "yellow"), "new": ("", "")}


@click.command("list")
@tag_option
@list_option
@difficulty_option
@click.option(
    "--status",
    type=click.Choice(["solved", "unsolved", "attempted", "new"], case_sensitive=False),
    help="Only these. Unsolved is attempted or new.",
)
@locale_option
@json_option
@bank_option
def list_command(
    tag: str | None,
    list_name: str | None,
    difficulty: str | None,
    status: str | None,
    as_json: bool,
) -> None:
    """List the problems. ✓ is solved, and ~ is attempted."""
    with open_workspace() as (workspace, progress):
        entries = matching(workspace.catalog, list_name, tag, difficulty)
        try:
            known = open_history(workspace, progress).statuses()
        except HistoryError as error:
            if status:
                raise
            complain(current_words(), str(error))
            known = {}
    rows = listing(entries, known, workspace.settings.locale, status)
    if as_json:
        print_json(rows)
    elif rows:
        _print_table(rows)
    else:
        click.echo("No problem matches.")


@click.command("show")
@click.argument("problem")
@locale_option
@bank_option
def show_command(problem: str) -> None:
    """Show a problem's statement."""
    from judge.bank.documents import statement

    with open_workspace() as (workspace, _):
        print_markdown(statement(workspace.catalog.find(problem), workspace.settings.locale))


def _print_table(rows: list[Listed]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    table = Table(
        Column("", min_width=1),
        Column("problem", no_wrap=True),
        "title",
        "level",
        "LeetCode",
        "tags",
        box=None,
        pad_edge=False,
    )
    for entry in rows:
        mark, colour = _MARKS[entry.status]
        texts = (
            mark,
            entry.slug,
            entry.title,
            entry.difficulty,
            entry.leetcode or "",
            ", ".join(entry.tags),
        )
        styles = colour, "", "", _COLOURS[entry.difficulty], "", "dim"
        table.add_row(
            *(Text(printable(text), style) for text, style in zip(texts, styles, strict=True))
        )
    if is_terminal(sys.stdout) and width() < 120:
        # A narrow terminal loses whole columns, from the right.
        del table.columns[3 if width() < 90 else 5 :]
    Console(width=None if is_terminal(sys.stdout) else 300).print(table)


def print_markdown(text: str) -> None:
    if not is_terminal(sys.stdout):
        click.echo(printable(text).strip())
        return
    from rich.console import Console
    from rich.markdown import Markdown

    Console(width=min(width(), 100)).print(Markdown(printable(text), hyperlinks=False))
