"""judge list, judge show and judge editorial."""

import sys

import click

from judge.bank.catalog import Entry, require_known
from judge.cli.common import bank_option, json_option, open_services, print_json
from judge.cli.terminal import complain, is_terminal, width
from judge.model.display import printable
from judge.model.problem import Locale

_locale_option = click.option("--locale", type=click.Choice(["en", "zh"]), default="en")
_COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}


@click.command("list")
@click.option("--tag", metavar="T", help="Only problems with this tag.")
@click.option("--list", "list_name", metavar="NAME", help="Only this list, in its order.")
@_locale_option
@json_option
@bank_option
def list_command(tag: str | None, list_name: str | None, locale: Locale, as_json: bool) -> None:
    """List the problems."""
    with open_services() as (services, _):
        everything = services.catalog.entries
    for broken in (entry for entry in everything if entry.error):
        complain(broken.error)
    entries = [entry for entry in everything if not entry.error]
    if list_name:
        require_known("list", list_name, {name for entry in everything for name in entry.lists})
        members = (entry for entry in entries if list_name in entry.lists)
        entries = sorted(members, key=lambda entry: entry.lists[list_name])
    if tag:
        require_known("tag", tag, {name for entry in everything for name in entry.tags})
        entries = [entry for entry in entries if tag in entry.tags]
    if as_json:
        fields = ("slug", "difficulty", "tags", "leetcode", "lists")
        rows = [{name: getattr(entry, name) for name in fields} for entry in entries]
        print_json(
            [
                row | {"title": each.title.get(locale)}
                for row, each in zip(rows, entries, strict=True)
            ]
        )
    else:
        _print_table(entries, locale)


@click.command("show")
@click.argument("problem")
@_locale_option
@bank_option
def show_command(problem: str, locale: Locale) -> None:
    """Show a problem's statement."""
    from judge.bank.documents import statement

    with open_services() as (services, _):
        _print_markdown(statement(services.catalog.find(problem), locale))


@click.command("editorial")
@click.argument("problem")
@_locale_option
@bank_option
def editorial_command(problem: str, locale: Locale) -> None:
    """Show how a problem is solved, and its reference."""
    from judge.bank.documents import editorial

    with open_services() as (services, _):
        _print_markdown(editorial(services.catalog.find(problem), locale))


def _print_table(entries: list[Entry], locale: Locale) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    table = Table(
        Column("problem", no_wrap=True),
        "title",
        "level",
        "LeetCode",
        "tags",
        box=None,
        pad_edge=False,
    )
    for entry in entries:
        texts = (
            entry.slug,
            entry.title.get(locale),
            entry.difficulty,
            entry.leetcode or "",
            ", ".join(entry.tags),
        )
        styles = "", "", _COLOURS[entry.difficulty], "", "dim"
        table.add_row(
            *(Text(printable(text), style) for text, style in zip(texts, styles, strict=True))
        )
    if is_terminal(sys.stdout) and width() < 120:
        # A narrow terminal loses whole columns, from the right.
        del table.columns[2 if width() < 90 else 4 :]
    Console(width=None if is_terminal(sys.stdout) else 300).print(table)


def _print_markdown(text: str) -> None:
    if not is_terminal(sys.stdout):
        click.echo(printable(text).strip())
        return
    from rich.console import Console
    from rich.markdown import Markdown

    Console(width=min(width(), 100)).print(Markdown(printable(text), hyperlinks=False))
