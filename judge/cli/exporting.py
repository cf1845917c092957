"""judge export."""

from pathlib import Path

import click

from judge.cli.common import bank_option, current_words, open_workspace
from judge.cli.terminal import complain
from judge.exchange.export.contents import Format
from judge.exchange.export.package import export
from judge.messages.wording import Locale
from judge.model.display import counted, printable


@click.command("export")
@click.argument("name", metavar="PROBLEM")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["legacy", "2025-09"]),
    default="legacy",
    show_default=True,
    help="The version of the package format.",
)
@click.option("--locale", type=click.Choice(["en", "zh"]), help="The statement's language.")
@click.option(
    "--output",
    "-o",
    "target",
    type=click.Path(path_type=Path, readable=False),
    required=True,
    metavar="ZIP",
    help="The file to write.",
)
@bank_option
def export_command(name: str, format_: Format, locale: Locale | None, target: Path) -> int:
    """Write a problem as an ICPC package."""
    with open_workspace() as (workspace, _):
        problem = workspace.catalog.find(name)
        contents = export(workspace, problem, format_, locale, target)
    for warning in contents.warnings:
        complain(current_words(), f"warning: {warning}")
    places = [Path(place) for place in contents.files]
    cases = sum(place.parts[0] == "data" and place.suffix == ".in" for place in places)
    programs = sum(place.parts[0] == "submissions" and len(place.parts) > 2 for place in places)
    summary = f"{counted(cases, 'case')} and {counted(programs, 'solution')}"
    click.echo(printable(f"Wrote {target}: {problem.slug} in the {format_} format, {summary}."))
    return 0
