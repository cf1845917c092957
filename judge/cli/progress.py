"""judge progress, and judge next."""

import time
from pathlib import Path

import click

from judge.bank.catalog import Entry
from judge.cli.common import (
    bank_option,
    command_line,
    current_words,
    json_option,
    open_history,
    open_workspace,
    print_json,
)
from judge.cli.filters import difficulty_option, list_option, matching, tag_option
from judge.cli.terminal import complain, paint, width
from judge.model.display import counted, printable
from judge.practice.choice import choose, easiest_first
from judge.practice.history import History
from judge.practice.progress import Overview, Tally, overview

_BAR = 20


@click.command("progress")
@list_option
@json_option
@bank_option
def progress_command(list_name: str | None, as_json: bool) -> None:
    """Show how much of each list and topic you have solved."""
    with open_workspace() as (workspace, progress):
        history = open_history(workspace, progress)
        earlier_damage = history.damaged_copies()
        state = overview(history, matching(workspace.catalog, list_name), time.time())
    for path in earlier_damage:
        complain(
            current_words(),
            f"a damaged history is kept as {path}. Move it away to end this notice.",
        )
    if as_json:
        print_json(state)
    else:
        _print_overview(state, list_name)


@click.command("next")
@list_option
@tag_option
@difficulty_option
@click.option("--no-review", is_flag=True, help="Choose an unsolved problem, even if one is due.")
@json_option
@bank_option
def next_command(
    list_name: str | None, tag: str | None, difficulty: str | None, no_review: bool, as_json: bool
) -> None:
    """Choose a review, or a problem in your weakest topic."""
    with open_workspace() as (workspace, progress):
        history = open_history(workspace, progress)
        entries = matching(workspace.catalog, list_name, tag, difficulty)
        ordered = entries if list_name else easiest_first(entries)
        choice = choose(history, ordered, time.time(), review=not no_review)
        entry = next((e for e in workspace.catalog.entries if e.slug == choice.problem), None)
    if as_json:
        print_json(choice)
        return
    if entry:
        about = printable(f"{entry.title.en} · {entry.difficulty}")
        click.echo(f"{paint(entry.slug, bold=True)}  {about}")
    elif choice.problem:
        click.echo(printable(choice.problem))
    click.echo(printable(choice.reason))
    if entry:
        click.echo(f"\n  {command_line('show', entry.slug)}")
        click.echo(f"  {_way_in(history, entry, choice.kind == 'review')}")


def _way_in(history: History, entry: Entry, is_review: bool) -> str:
    """The command that gives a file to work in, in the language that the user last wrote."""
    from judge.languages.registry import find_language

    own = history.attempts(entry.slug)
    last = (own or history.attempts())[-1:]
    if not (last and (language := find_language(last[0].language))):
        return command_line("start", entry.slug)
    suffix = language.extensions[0]
    path = Path(entry.slug + suffix)
    if path.exists() and not is_review:
        return command_line("watch", entry.slug, str(path))
    if own and not is_review:
        return command_line("restore", entry.slug)
    if path.exists():
        return command_line(
            "start", entry.slug, "-o", f"{entry.slug}-{time.strftime('%F')}{suffix}"
        )
    # C takes programs alone, which not every problem does.
    chosen = ("--language", language.name) if "function" in language.styles or own else ()
    return command_line("start", entry.slug, *chosen)


def _print_overview(state: Overview, list_name: str | None) -> None:
    facts = [f"{state.solved} of {state.total} solved"]
    facts += [f"{state.attempted} attempted"] * bool(state.attempted)
    facts += [f"{counted(len(state.due), 'review')} due"] * bool(state.due)
    click.echo(paint(" · ".join(facts), bold=True))
    lists = {name: each for name, each in state.lists.items() if list_name in (None, name)}
    sections = {"Lists": lists, "Difficulty": state.difficulties, "Topics": state.topics}
    longest = max((len(printable(name)) for rows in sections.values() for name in rows), default=0)
    for title, rows in sections.items():
        if rows:
            click.echo(f"\n{paint(title, bold=True)}")
        for name, tally in rows.items():
            bar = _bar(tally, max(5, min(_BAR, width() - longest - 14)))
            click.echo(f"  {printable(name):{longest}}  {bar} {tally.solved:3}/{tally.total}")
    following = command_line("next", *(("--list", list_name) if list_name else ()))
    click.echo(paint(f"\nWhat to do now: {following}", dim=True))


def _bar(tally: Tally, length: int) -> str:
    """Rounds so that a start always shows, and only a finished bar is full."""

    def cells(count: int) -> int:
        return max(bool(count), count * length // tally.total)

    solved = cells(tally.solved)
    begun = min(cells(tally.attempted), length - solved)
    rest = length - solved - begun
    return paint("█" * solved, "green") + paint("▒" * begun, "yellow") + paint("·" * rest, dim=True)
