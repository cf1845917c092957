"""judge hint, and judge editorial."""

import sys
import time

import click

from judge.cli.browse import print_markdown
from judge.cli.common import language_option
from judge.cli.console import Console, learner_command
from judge.cli.terminal import paint, read_stdin
from judge.messages.errors import InputError
from judge.messages.message import message
from judge.messages.wording import Wording
from judge.practice.hints import editorial_spoils, note_editorial, reveal_hint


@learner_command
@click.argument("name", metavar="PROBLEM")
@click.option("--all", "every", is_flag=True, help="Reveal all the hints at once.")
def hint_command(console: Console, name: str, every: bool) -> None:
    """Reveal a problem's next hint."""
    problem, words = console.shelf.find(name), console.words
    total = len(problem.manifest.hints)
    hints = reveal_hint(console.history, problem, time.time(), total if every else None)
    for number, hint in enumerate(hints, 1):
        click.echo(paint(words("hint.title", number=number, total=total), "cyan", bold=True))
        print_markdown(hint.get(words.locale))
        click.echo()
    if len(hints) < total:
        console.say(message("hint.more"), dim=True)
        return
    console.say(
        message("hint.last") if hints else message("hint.none", slug=problem.slug), dim=True
    )
    if problem.has_editorial:
        command = console.command_line("editorial", problem.slug)
        console.say(message("hint.see_editorial", command=command), dim=True)


@learner_command
@click.argument("name", metavar="PROBLEM")
@click.option("--yes", "-y", is_flag=True, help="Do not ask, even if the problem is unsolved.")
@language_option
def editorial_command(console: Console, name: str, yes: bool, language: str | None) -> None:
    """Show how a problem is solved, with code in the language that you last used."""
    from judge.lessons.editorial import editorial
    from judge.lessons.medium import Medium

    problem = console.shelf.find(name)
    spoils = editorial_spoils(console.history, problem, time.time())
    medium = Medium(console.words, console.reading_language(language, problem.slug))
    text = editorial(problem, console.workspace.catalog, medium)
    if yes or not spoils or _agrees(console.words, problem.slug):
        note_editorial(console.history, problem, time.time())
        print_markdown(text)
    elif problem.manifest.hints:
        command = console.command_line("hint", problem.slug)
        console.say(message("editorial.see_hint", command=command), err=True)


def _agrees(words: Wording, slug: str) -> bool:
    """Asks on standard error, so that the editorial can go to a pager or a file."""
    click.echo(words("editorial.question", slug=slug), nl=False, err=True)
    answer = read_stdin(100, one_line=True)
    if not (answer and sys.stdin.isatty()):
        click.echo(err=True)
    if not answer:
        raise InputError("editorial.no_answer")
    return answer.decode(errors="replace").strip().lower() in words("editorial.yes").split()
