"""judge list, and judge show."""

import sys
import time
from itertools import groupby

import click

from judge.cli.common import json_option, print_json
from judge.cli.console import Console, filter_options, learner_command
from judge.cli.terminal import is_terminal, padded, paint, said, table, width
from judge.messages.message import message
from judge.messages.wording import Wording, topic
from judge.model.display import columns_of, fitting, printable
from judge.practice.events import HistoryError
from judge.practice.listing import Listed, listing, without_topics
from judge.practice.mock import as_asked, secret_problems
from judge.practice.shelf import STARRED

_COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}
_MARKS = {"solved": ("✓", "green"), "attempted": ("~", "yellow"), "new": ("", None)}
_COLUMNS = ("problem", "title", "level", "leetcode", "tags")
# For a slug and its title together.
_LEAST_NAMES_ROOM = 64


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
    """A narrow terminal loses whole columns, from the right, and then the ends of titles."""
    room = width() if is_terminal(sys.stdout) else sys.maxsize
    headings = [paint(words(f"column.{name}"), bold=True) for name in _COLUMNS]
    facts = [headings[2:], *(_facts(words, row) for row in rows)]
    for count in (3, 2, 0):
        facts = [each[:count] for each in facts]
        names_room = room - 5 - max(map(columns_of, click.unstyle(table(facts)).split("\n")))
        if names_room >= _LEAST_NAMES_ROOM:
            break
    # The few longest slugs reach into the column of the titles.
    slug_room = min(max(len(row.slug) for row in rows), names_room // 2)

    def names(row: Listed) -> str:
        start, star = padded(printable(row.slug), slug_room) + "  ", " ★" * (STARRED in row.lists)
        title, left = printable(row.title), names_room - columns_of(start + star)
        cut = fitting(title, left - 1) + "…" if left > 1 else ""
        return start + (title if columns_of(title) <= left else cut) + star

    firsts = [(" ", f"{padded(headings[0], slug_room)}  {headings[1]}")]
    firsts += [(paint(*_MARKS[row.status]), names(row)) for row in rows]
    heading, *lines = table([[*a, *b] for a, b in zip(firsts, facts, strict=True)]).split("\n")
    shown = [heading]
    for section, own in groupby(zip(rows, lines, strict=True), lambda pair: pair[0].section):
        shown += ["", f"   {paint(section, bold=True)}"] if section else []
        shown += [line for _, line in own]
    click.echo("\n".join(shown))


def _facts(words: Wording, row: Listed) -> list[str]:
    level = paint(words(f"difficulty.{row.difficulty}"), _COLOURS[row.difficulty])
    topics = said(words, message("terminal.series", parts=[*map(topic, row.tags)]))
    return [level, printable(row.leetcode or ""), paint(topics, dim=True)]


def print_markdown(text: str) -> None:
    if not is_terminal(sys.stdout):
        click.echo(printable(text).strip())
        return
    import rich.console
    from rich.markdown import Markdown

    rich.console.Console(width=min(width(), 100)).print(Markdown(printable(text), hyperlinks=False))
