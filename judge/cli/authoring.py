"""judge generate, and judge verify."""

import click

from judge.authoring.testdata import write_testdata
from judge.authoring.verify import Verification, verify
from judge.cli.common import bank_option, current_words, json_option, open_workspace, print_json
from judge.cli.terminal import complain, paint, width
from judge.messages.errors import InputError, JudgeError
from judge.model.display import clipped, counted, printable
from judge.workspace import Workspace

_problems = click.argument("names", nargs=-1, metavar="[PROBLEM...]")


@click.command("generate")
@_problems
@click.option("--relock", is_flag=True, help="Accept cases that differ from lock.json.")
@bank_option
def generate_command(names: tuple[str, ...], relock: bool) -> int:
    """Write the test data under testdata/. By default, for the whole bank."""
    status = 0
    with open_workspace() as (workspace, progress):
        for slug in _slugs(workspace, names):
            try:
                count = write_testdata(workspace, workspace.catalog.find(slug), relock)
            except JudgeError as error:
                progress.clear()
                complain(current_words(), str(error))
                status = 1
            else:
                progress.clear()
                click.echo(f"{slug}: {counted(count, 'case')}")
            workspace.cache.release()
    return status


@click.command("verify")
@_problems
@click.option("--verbose", "-v", is_flag=True, help="Show the checks that pass too.")
@json_option
@bank_option
def verify_command(names: tuple[str, ...], verbose: bool, as_json: bool) -> int:
    """Check problems' data, bounds and solutions. By default, the whole bank."""
    results = []
    with open_workspace() as (workspace, progress):
        slugs = _slugs(workspace, names)
        tabled = verbose or len(slugs) == 1
        for slug in slugs:
            results.append(verify(workspace, slug, every_case=tabled or as_json))
            progress.clear()
            if not as_json:
                _print(results[-1], verbose, tabled)
    ok = all(result.ok for result in results)
    if as_json:
        print_json({"format": 1, "ok": ok, "problems": results})
    return 0 if ok else 1


def _slugs(workspace: Workspace, names: tuple[str, ...]) -> list[str]:
    if names:
        return [workspace.catalog.slug_of(name) for name in names]
    if slugs := workspace.catalog.own_slugs():
        return slugs
    raise InputError(f"{workspace.catalog.banks[0]} has no problems")


def _print(result: Verification, verbose: bool, tabled: bool) -> None:
    mark = paint("ok    ", "green") if result.ok else paint("FAILED", "red", bold=True)
    click.echo(f"{mark} {printable(result.problem)}: {counted(len(result.checks), 'check')}")
    for check in result.checks:
        line = printable(f"{check.name}: {check.detail}")
        if not check.ok:
            click.echo(f"  {paint('failed', 'red')} " + line.replace("\n", "\n         "))
        elif check.skipped:
            click.echo(f"  {paint('skipped', 'yellow')} {line}")
        elif verbose:
            click.echo("  " + clipped(line.replace("\n", "; "), 2 * width()))
    for line in _table(result) if tabled else ():
        click.echo(line)


def _table(result: Verification) -> list[str]:
    """One row for each solution, and one letter for each case."""
    rows = {printable(check.name): check.verdicts for check in result.checks if check.verdicts}
    if not rows:
        return []
    indent = max(map(len, rows)) + 4
    columns = max(10, (width() - indent) // 10 * 10)
    lines = []
    for start in range(0, len(result.cases), columns):
        numbers = range(start + 1, min(start + columns, len(result.cases)) + 1, 10)
        lines.append(" " * indent + "".join(f"{number:<10}" for number in numbers).rstrip())
        for name, verdicts in rows.items():
            marks = (
                "." if each == "AC" else paint(each[0], "red")
                for each in verdicts[start : start + columns]
            )
            lines.append(f"  {name:<{indent - 2}}{''.join(marks)}".rstrip())
    return [
        *lines,
        paint("  Cases go smallest first. A dot is AC; a letter starts the verdict.", dim=True),
    ]
