"""judge harden."""

from collections import Counter

import click

from judge.authoring.harden import Hardening, close_holes, harden
from judge.authoring.testdata import require_writable
from judge.cli.common import bank_option, json_option, open_workspace, print_json
from judge.cli.terminal import paint, width
from judge.model.display import clipped, counted, printable
from judge.model.problem import TypedProblem


@click.command("harden")
@click.argument("name", metavar="PROBLEM")
@click.option("--add", is_flag=True, help="Add the holes' inputs as cases, and relock.")
@json_option
@bank_option
def harden_command(name: str, add: bool, as_json: bool) -> int:
    """Find mistakes in the reference that the tests would miss."""
    with open_workspace() as (workspace, _):
        problem = workspace.catalog.find(name)
        if add:
            require_writable(problem)
        result = harden(workspace, problem)
        added = None
        if add and result.holes and isinstance(problem, TypedProblem):
            added = close_holes(workspace, problem, result.holes)
    if as_json:
        fields = {field: getattr(result, field) for field in result.__struct_fields__}
        print_json({"format": 1, **fields, "added": bool(added)})
    else:
        _print(result)
        if result.holes:
            click.echo(
                f"Added to {printable(str(added))}."
                if added
                else "`--add` makes these inputs cases."
            )
    return 1 if result.holes and not added else 0


def _print(result: Hardening) -> None:
    for each in result.mutants:
        what = printable(f"{result.reference}:{each.line}: {each.change}")
        if each.fate == "hole":
            click.echo(f"{paint('hole    ', 'red')} {what}")
            click.echo(clipped(f"         wrong on {printable(each.input)}", 3 * width()))
        elif each.fate == "survivor":
            click.echo(f"{paint('survivor', dim=True)} {what}")
    fates = Counter(each.fate for each in result.mutants)
    valid = counted(len(result.mutants) - fates["invalid"], "mutant")
    holes, survivors = counted(fates["hole"], "hole"), counted(fates["survivor"], "survivor")
    click.echo(f"{result.problem}: the tests kill {fates['killed']} of {valid}, and have {holes}.")
    click.echo(f"{survivors} also passed {counted(result.searched, 'other input')}.")
