"""judge start."""

from pathlib import Path

import click

from judge.cli.common import language_option, style_option, write_new
from judge.cli.console import Console, learner_command
from judge.languages.registry import find_language, language_named
from judge.languages.source import possible_styles
from judge.languages.starters import starter_file
from judge.messages.message import message
from judge.model.problem import ScratchProblem
from judge.model.report import Style
from judge.practice.templates import own_template
from judge.service.background import prepare_later


@learner_command
@click.argument("name", metavar="PROBLEM")
@language_option
@style_option
@click.option("-o", "--output", metavar="FILE", help="Where to write it, or - to print it.")
def start_command(
    console: Console, name: str, language: str | None, style: Style | None, output: str | None
) -> None:
    """Write starter code. It never overwrites a file."""
    problem = console.shelf.find(name)
    implied = find_language(Path(output).suffix) if output and not language else None
    chosen = implied or language_named(language or "cpp")
    style = possible_styles(chosen, problem, style)[0]
    template = own_template(console.history, chosen)
    code = starter_file(chosen, problem.signature, style, console.words, template, problem.slug)
    prepare_later(console.workspace.settings, problem.slug, chosen.name)
    if output == "-":
        click.echo(code, nl=False)
        return
    path = Path(output or problem.slug + chosen.extensions[0])
    write_new(path, code)
    console.say(message("start.wrote", path=path))
    steps = [("show",), ("run", str(path)), ("submit", str(path))]
    for verb, *file in steps[:2] if isinstance(problem, ScratchProblem) else steps:
        click.echo(f"  {console.command_line(verb, problem.slug, *file)}")
