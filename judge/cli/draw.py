"""judge draw."""

from pathlib import Path

import click

from judge.cli.common import bank_option, language_option, open_workspace, style_option
from judge.cli.screen import drawing, headline
from judge.feedback.report import plain_report
from judge.judging.submission import Submission, custom_case, judge
from judge.languages.source import read_source, style_of
from judge.messages.errors import InputError
from judge.model.display import printable
from judge.model.problem import Style
from judge.model.text import read_input, read_output
from judge.pictures.figure import Figure, TooLargeError, as_svg
from judge.pictures.scene import scene

# How many answers of a set are drawn.
_ON_SCREEN, _IN_FILE = 4, 100


@click.command("draw")
@click.argument("name", metavar="PROBLEM")
@click.argument("file", required=False)
@click.option("--input", "typed", metavar="TEXT", help="Such as 'n = 4'. By default, example 1.")
@click.option("-o", "--output", metavar="F.svg", help="Write an SVG file.")
@language_option
@style_option
@bank_option
def draw_command(
    name: str,
    file: str | None,
    typed: str | None,
    output: str | None,
    language: str | None,
    style: Style | None,
) -> int:
    """Draw the reference's answer, or a file's."""
    if output and not output.lower().endswith(".svg"):
        raise InputError(f"{output}: the name must end in .svg")
    with open_workspace() as (workspace, progress), workspace.cache.scratch() as folder:
        problem = workspace.catalog.find(name)
        if problem.signature is None or problem.signature.call == "object":
            raise InputError(f"{problem.slug} has nothing to draw")
        if typed is None and not problem.manifest.examples:
            raise InputError(f"{problem.slug} has no example. Give --input.")
        case = custom_case(workspace, problem, typed or problem.manifest.examples[0].input, folder)
        values = read_input(problem.typed, case.input.read_bytes())
        result = due = read_output(problem.typed, values, case.answer.read_bytes())
        status = 0
        if file:
            source = read_source(Path(file), language)
            submission = Submission(problem, source, style_of(source, problem, style))
            outcome = judge(workspace, submission, lambda: [case], keep_outputs=True)
            report = plain_report(workspace, outcome)
            progress.clear()
            click.echo("\n".join([*headline(report), report.message]).rstrip() + "\n")
            status = report.exit_status
            try:
                result = read_output(
                    problem.typed, values, b"".join(t.output for t in outcome.trials)
                )
            except InputError:
                return status
    try:
        figures = scene(problem, values, result, due, _IN_FILE if output else _ON_SCREEN)
    except TooLargeError as error:
        raise InputError(f"too large to draw: {error}. Give a smaller --input.") from None
    _deliver(figures, output)
    return status


def _deliver(figures: list[Figure], output: str | None) -> None:
    if not figures:
        click.echo("There is nothing to draw for this input.")
    elif output:
        try:
            Path(output).write_text(as_svg(figures), encoding="utf-8")
        except OSError as error:
            raise InputError(f"cannot write {output}: {error.strerror}") from None
        click.echo(f"Wrote {printable(output)}.")
    else:
        click.echo("\n".join(drawing(figures)))
