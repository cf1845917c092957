"""judge sets."""

from pathlib import Path

import click

from judge.bank.files import read_text
from judge.classroom.problem_set import load_set
from judge.classroom.ready_sets import ready_sets
from judge.cli.common import current_words, locale_option, open_workspace, write_new
from judge.messages.errors import InputError
from judge.messages.message import suggestion
from judge.model.display import printable


@click.command("sets")
@click.argument("name", metavar="[SET]", required=False)
@click.option("-o", "--output", metavar="FILE", help="Copy the set to a new file.")
@locale_option
def sets_command(name: str | None, output: str | None) -> None:
    """List the ready problem sets, or print or copy one."""
    ready = ready_sets()
    if name is None and output:
        raise InputError("sets.needs_name")
    if name is None:
        _list(ready)
    elif name not in ready:
        raise InputError("sets.unknown", name=name, hint=suggestion(name, ready, listing=True))
    elif output:
        write_new(Path(output), read_text(ready[name])[0])
        click.echo(printable(current_words()("start.wrote", path=output)))
    else:
        click.echo(read_text(ready[name])[0], nl=False)


def _list(ready: dict[str, Path]) -> None:
    """In the order in which the course takes their first problems."""
    words, width = current_words(), max(map(len, ready))
    with open_workspace() as (workspace, _):
        works = {x: load_set(ready[x], workspace.catalog, locale=words.locale) for x in ready}
    names = sorted(
        works, key=lambda x: works[x].exercises[0].problem.manifest.lists.get("course", 0)
    )
    for name in names:
        facts = {"title": works[name].title, "count": len(works[name].exercises)}
        click.echo(words("sets.line", name=name.ljust(width), **facts))
    click.echo(f"\n{words('sets.advice', name=names[0])}")
