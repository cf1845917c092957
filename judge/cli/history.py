"""judge history, and judge restore."""

import sys
from pathlib import Path

import click
from msgspec import structs

from judge.bank.catalog import SLUG
from judge.cli.common import (
    bank_option,
    command_line,
    current_words,
    json_option,
    open_history,
    open_workspace,
    print_json,
    write_new,
)
from judge.cli.screen import details, diagnosis, headline, verdict_colour
from judge.cli.terminal import is_terminal, paint
from judge.languages.registry import find_language
from judge.messages.errors import InputError
from judge.model.display import printable
from judge.practice.events import Attempt
from judge.practice.history import History, Stored
from judge.workspace import Workspace

_SHOWN = 20
_id_argument = click.argument("number", metavar="[ID]", type=int, required=False)


@click.command("history")
@click.argument("name", metavar="[PROBLEM]", required=False)
@_id_argument
@click.option("--all", "everything", is_flag=True, help="Not only the newest 20.")
@json_option
@bank_option
def history_command(name: str | None, number: int | None, everything: bool, as_json: bool) -> None:
    """List your submissions, or show one with its report and code."""
    with open_workspace() as (workspace, progress):
        history = open_history(workspace, progress)
        slug = None if name is None else _slug(workspace, history, name)
    if slug and number is not None:
        _show(history.stored(number, slug), as_json)
        return
    attempts = history.attempts(slug)[::-1]
    if as_json:
        print_json({"format": 1, "submissions": attempts})
    elif not attempts:
        click.echo(f"No submissions{f' of {slug}' if slug else ''} yet.")
        if name and name.isdigit():
            click.echo(f"To see submission {name}: judge history PROBLEM {name}")
    else:
        shown = attempts if everything else attempts[:_SHOWN]
        _print_table(shown)
        if older := len(attempts) - len(shown):
            click.echo(paint(f"… and {older:,} older, which --all shows", dim=True))
        newest = shown[0].problem, str(shown[0].id)
        click.echo(paint(f"\nTo see one:     {command_line('history', *newest)}", dim=True))
        click.echo(paint(f"To get it back: {command_line('restore', *newest)}", dim=True))


@click.command("restore")
@click.argument("name", metavar="PROBLEM")
@_id_argument
@click.option("-o", "--output", metavar="FILE", help="Where to write it, or - to print it.")
@bank_option
def restore_command(name: str, number: int | None, output: str | None) -> None:
    """Write past code to a new file.

    Without an ID it takes your last accepted submission, or else your last.
    """
    with open_workspace() as (workspace, progress):
        history = open_history(workspace, progress)
        slug = _slug(workspace, history, name)
    if number is None:
        if not (attempts := history.attempts(slug)):
            raise InputError(f"you have no submissions of {slug}")
        number = ([each for each in attempts if each.verdict == "AC"] or attempts)[-1].id
    stored = history.stored(number, slug)
    if output == "-":
        text = printable(stored.source) if is_terminal(sys.stdout) else stored.source
        click.echo(text.encode(), nl=False)
        return
    language = find_language(stored.attempt.language)
    suffix = language.extensions[0] if language else ".txt"
    plain = Path(slug + suffix)
    path = Path(output or (f"{slug}-{number}{suffix}" if plain.exists() else plain))
    write_new(path, stored.source)
    about = f"{stored.attempt.verdict}, {stored.attempt.when}"
    click.echo(f"Wrote {printable(str(path))}: submission {number} ({about}).")


def _slug(workspace: Workspace, history: History, name: str) -> str:
    """Code outlives the bank that its problem was in."""
    if SLUG.fullmatch(name) and history.attempts(name):
        return name
    return workspace.catalog.slug_of(name)


def _show(stored: Stored, as_json: bool) -> None:
    attempt = stored.attempt
    if as_json:
        print_json(stored.as_json(current_words()))
        return
    # The file that the rerun names may have changed since.
    report = structs.replace(stored.report.worded(current_words()), rerun="")
    label = paint(f"submission {attempt.id}, {attempt.when}", dim=True)
    lines = [*headline(report), *details(report), *diagnosis(report), "", label]
    click.echo("\n".join([*lines, printable(stored.source).rstrip("\n")]))


def _print_table(attempts: list[Attempt]) -> None:
    header = "id", "when", "problem", "language", "verdict", "cases"
    rows = [
        (str(a.id), a.when, a.problem, a.language, a.verdict, f"{a.passed}/{a.total}")
        for a in attempts
    ]
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    click.echo(paint("  ".join(map(str.ljust, header, widths)).rstrip(), bold=True))
    for attempt, row in zip(attempts, rows, strict=True):
        cells = list(map(str.ljust, map(printable, row), widths))
        cells[4] = paint(cells[4], verdict_colour(attempt.verdict))
        click.echo(
            "  ".join([*cells, paint("watch", dim=True) if attempt.watched else ""]).rstrip()
        )
