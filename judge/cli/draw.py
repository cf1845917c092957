"""judge draw."""

from pathlib import Path

import click

from judge.cli.common import (
    bank_option,
    current_words,
    language_option,
    locale_option,
    open_workspace,
    style_option,
)
from judge.cli.screen import drawing, headline
from judge.cli.terminal import ProgressLine
from judge.languages.source import read_source
from judge.messages.errors import InputError
from judge.model.display import printable
from judge.model.problem import Style, TypedProblem
from judge.model.report import Progress
from judge.pictures.figure import Figure, Subject
from judge.pictures.scene import scene
from judge.pictures.svg import as_svg
from judge.service.judging import Judgement, Request
from judge.service.tasks import Service
from judge.service.typed_input import solved
from judge.values.text import read_output

# How many answers of a set are drawn.
_ON_SCREEN, _IN_FILE = 4, 100


@click.command("draw")
@click.argument("name", metavar="PROBLEM")
@click.argument("file", required=False)
@click.option("--input", "typed", metavar="TEXT", help="Such as 'n = 4'. By default, example 1.")
@click.option("-o", "--output", metavar="F.svg", help="Write an SVG file.")
@language_option
@style_option
@locale_option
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
    words, status = current_words(), 0
    with open_workspace() as (workspace, progress):
        problem = workspace.catalog.find(name)
        if not isinstance(problem, TypedProblem) or problem.signature.call == "object":
            raise InputError("picture.nothing_to_draw", slug=problem.slug)
        if not (typed or problem.manifest.examples):
            raise InputError("input.no_samples", slug=problem.slug)
        typed = typed or problem.manifest.examples[0].input
        values, expected = solved(workspace, problem, typed)
        result = expected
        if file:
            source = read_source(Path(file), language)
            request = Request(problem=problem, source=source, mode="run", input=typed, style=style)
            judgement = _explained(Service(workspace.settings), request, progress)
            report, status = judgement.report.worded(words), judgement.report.exit_status
            click.echo("\n".join([*headline(report), str(report.message)]).rstrip() + "\n")
            try:
                printed = b"".join(trial.output for trial in judgement.outcome.trials)
                result = read_output(problem.signature, values, printed)
            except InputError:
                return status
    subject = Subject(problem, values, result, expected, words)
    _deliver(scene(subject, _IN_FILE if output else _ON_SCREEN), output)
    return status


def _explained(service: Service, request: Request, progress: ProgressLine) -> Judgement:
    """A drawing does not wait for the sanitizers."""
    with service.judge(request) as task:
        for event in task:
            if isinstance(event, Progress):
                progress.show(event)
            elif (judgement := event).stage == "explanation":
                break
    progress.clear()
    return judgement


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
