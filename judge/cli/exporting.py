"""judge export."""

from pathlib import Path

import click

from judge.cli.common import bank_option, current_words, open_workspace
from judge.cli.terminal import complain
from judge.exchange.export.contents import Format
from judge.exchange.export.package import export
from judge.messages.message import message
from judge.messages.wording import LOCALES, Locale
from judge.model.display import printable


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
@click.option("--locale", type=click.Choice(LOCALES), help="The statement's language.")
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
    words = current_words()
    for warning in contents.warnings:
        complain(words, message("exchange.warning", text=warning))
    places = [Path(place) for place in contents.files]
    cases = sum(place.parts[0] == "data" and place.suffix == ".in" for place in places)
    programs = sum(place.parts[0] == "submissions" and len(place.parts) > 2 for place in places)
    facts = message("count.cases", count=cases), message("exchange.solutions", count=programs)
    done = words("export.done", path=target, slug=problem.slug, format=format_, facts=facts)
    click.echo(printable(done))
    return 0
