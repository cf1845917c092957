"""judge start."""

import shlex
from pathlib import Path

import click

from judge.cli.common import bank_option, language_option, open_workspace, style_option, write_new
from judge.languages.build import starter
from judge.languages.registry import find_language, language_named
from judge.languages.source import possible_styles
from judge.model.display import printable
from judge.model.problem import Style


@click.command("start")
@click.argument("name", metavar="PROBLEM")
@language_option
@style_option
@click.option("-o", "--output", metavar="FILE", help="Where to write it, or - to print it.")
@bank_option
def start_command(name: str, language: str | None, style: Style | None, output: str | None) -> None:
    """Write starter code. It never overwrites a file."""
    with open_workspace() as (workspace, _):
        problem = workspace.catalog.find(name)
    implied = find_language(Path(output).suffix) if output and not language else None
    chosen = implied or language_named(language or "cpp")
    code = starter(chosen, problem.signature, possible_styles(chosen, problem, style)[0])
    if output == "-":
        click.echo(code, nl=False)
        return
    path = Path(output or problem.slug + chosen.extensions[0])
    write_new(path, code)
    operands = f"{problem.slug} {printable(shlex.quote(str(path)))}"
    click.echo(f"Wrote {printable(str(path))}. Next:")
    for command in (f"show {problem.slug}", f"run {operands}", f"submit {operands}"):
        click.echo(f"  judge {command}")
