"""judge hint, and judge editorial."""

import sys
import time

import click

from judge.cli.browse import print_markdown
from judge.cli.common import (
    bank_option,
    command_line,
    current_words,
    locale_option,
    open_history,
    open_workspace,
)
from judge.cli.terminal import paint
from judge.messages.errors import InputError
from judge.practice.hints import editorial_spoils, note_editorial, reveal_hint


@click.command("hint")
@click.argument("name", metavar="PROBLEM")
@click.option("--all", "every", is_flag=True, help="Reveal all the hints at once.")
@locale_option
@bank_option
def hint_command(name: str, every: bool) -> None:
    """Reveal a problem's next hint."""
    with open_workspace() as (workspace, progress):
        problem = workspace.catalog.find(name)
        hints = reveal_hint(open_history(workspace, progress), problem, time.time(), every)
    total = len(problem.manifest.hints)
    for number, hint in enumerate(hints, 1):
        label = (
            f"提示 {number}/{total}"
            if current_words().locale == "zh"
            else f"Hint {number} of {total}"
        )
        click.echo(paint(label, "cyan", bold=True))
        print_markdown(hint.get(current_words().locale))
        click.echo()
    if len(hints) < total:
        click.echo(paint("Run it again for the next hint.", dim=True))
        return
    ending = "That is the last hint." if hints else f"{problem.slug} has no hints."
    if problem.has_editorial:
        ending += f" For the solution: {command_line('editorial', problem.slug)}"
    click.echo(paint(ending, dim=True))


@click.command("editorial")
@click.argument("name", metavar="PROBLEM")
@click.option("--yes", "-y", is_flag=True, help="Do not ask, even if the problem is unsolved.")
@locale_option
@bank_option
def editorial_command(name: str, yes: bool) -> None:
    """Show how a problem is solved, and its reference."""
    from judge.bank.documents import editorial

    with open_workspace() as (workspace, progress):
        problem, history = workspace.catalog.find(name), open_history(workspace, progress)
        spoils = editorial_spoils(history, problem, time.time())
        text = editorial(problem, workspace.settings.locale)
    if spoils and not yes and not _agrees(problem.slug):
        if problem.manifest.hints:
            click.echo(f"For a smaller step: {command_line('hint', problem.slug)}", err=True)
        return
    note_editorial(history, problem, time.time())
    print_markdown(text)


def _agrees(slug: str) -> bool:
    """Asks on standard error, so that the editorial can go to a pager or a file."""
    click.echo(f"You have not solved {slug} yet. Show the solution? [y/N] ", nl=False, err=True)
    answer = sys.stdin.buffer.readline(100) if sys.stdin else b""
    if not (answer and sys.stdin.isatty()):
        click.echo(err=True)
    if not answer:
        raise InputError("there was no answer. Give --yes to see the editorial.")
    return answer.strip().lower() in (b"y", b"yes")
