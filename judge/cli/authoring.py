"""judge generate, and judge verify."""

import click

from judge.authoring.lesson_runs import write_results
from judge.authoring.solution_checks import Extent
from judge.authoring.testdata import write_testdata
from judge.authoring.verify import Verification, verify
from judge.cli.common import (
    bank_option,
    current_words,
    json_option,
    locale_option,
    open_workspace,
    print_json,
)
from judge.cli.terminal import complain, paint, width
from judge.languages.registry import language_named
from judge.messages.errors import InputError, JudgeError, storing
from judge.messages.wording import Wording
from judge.model.display import clipped, columns_of, printable
from judge.workspace import Workspace

_problems = click.argument("names", nargs=-1, metavar="[PROBLEM...]")


@click.command("generate")
@_problems
@click.option("--relock", is_flag=True, help="Accept cases that differ from lock.json.")
@click.option("--editorial", is_flag=True, help="Instead, store the runs that the editorial shows.")
@bank_option
@locale_option
def generate_command(names: tuple[str, ...], relock: bool, editorial: bool) -> int:
    """Write the test data under testdata/. By default, for the whole bank."""
    status, words = 0, current_words()
    with open_workspace() as (workspace, progress):
        for slug in _slugs(workspace, names):
            try:
                problem = workspace.catalog.find(slug)
                if editorial:
                    done = words(
                        "lesson.generated", slug=slug, count=write_results(workspace, problem)
                    )
                else:
                    with storing(problem.testdata):
                        count = write_testdata(workspace, problem, relock)
                    done = words("generate.done", slug=slug, count=count)
            except JudgeError as error:
                progress.clear()
                complain(words, error.message)
                status = 1
            else:
                progress.clear()
                click.echo(done)
            workspace.cache.release()
    return status


@click.command("verify")
@_problems
@click.option("--verbose", "-v", is_flag=True, help="Show the checks that pass too.")
@click.option("--starters", metavar="L", help="Check only this language's starters.")
@click.option("--quick", is_flag=True, help="Generate once, and give slow solutions no more time.")
@json_option
@bank_option
@locale_option
def verify_command(
    names: tuple[str, ...], verbose: bool, starters: str | None, quick: bool, as_json: bool
) -> int:
    """Check problems' data, bounds and solutions. By default, the whole bank."""
    results, words = [], current_words()
    language = language_named(starters) if starters else None
    with open_workspace() as (workspace, progress):
        slugs = _slugs(workspace, names)
        tabled = verbose or len(slugs) == 1
        for slug in slugs:
            results.append(verify(workspace, slug, Extent(tabled or as_json, language, quick)))
            progress.clear()
            if not as_json:
                _print(words, results[-1], verbose, tabled)
    ok = all(result.ok for result in results)
    if as_json:
        print_json({"format": 1, "ok": ok, "problems": [each.worded(words) for each in results]})
    return 0 if ok else 1


def _slugs(workspace: Workspace, names: tuple[str, ...]) -> list[str]:
    if slugs := list(map(workspace.catalog.slug_of, names)) or workspace.catalog.own_slugs():
        return slugs
    raise InputError("verify.empty_bank", folder=workspace.catalog.banks[0])


def _print(words: Wording, result: Verification, verbose: bool, tabled: bool) -> None:
    ok, failed, skipped = words("verify.ok"), words("verify.failed"), words("verify.skipped")
    mark = paint(ok, "green") if result.ok else paint(failed.upper(), "red", bold=True)
    heading = words("verify.heading", slug=result.problem, count=len(result.checks))
    click.echo(f"{mark} {printable(heading)}")
    for check in result.checks:
        line = printable(words("verify.check", name=check.name, detail=check.detail))
        if not check.ok or check.skipped or check.warning:
            remark = words("verify.warning") if check.warning else skipped
            label, colour = (remark, "yellow") if check.ok else (failed, "red")
            indent = " " * (columns_of(label) + 3)
            click.echo(f"  {paint(label, colour)} " + line.replace("\n", f"\n{indent}"))
        elif verbose:
            click.echo("  " + clipped(line.replace("\n", "; "), 2 * width()))
    if tabled and any(check.verdicts for check in result.checks):
        _print_table(result)
        click.echo(paint(f"  {words('verify.legend')}", dim=True))


def _print_table(result: Verification) -> None:
    """One row for each solution, and one letter for each case."""
    rows = {printable(str(each.name)): each.verdicts for each in result.checks if each.verdicts}
    indent = max(map(len, rows)) + 4
    columns = max(10, (width() - indent) // 10 * 10)
    for start in range(0, len(result.cases), columns):
        numbers = range(start + 1, min(start + columns, len(result.cases)) + 1, 10)
        click.echo(" " * indent + "".join(f"{number:<10}" for number in numbers).rstrip())
        for name, verdicts in rows.items():
            shown = verdicts[start : start + columns]
            marks = ("." if each == "AC" else paint(each[0], "red") for each in shown)
            click.echo(f"  {name:<{indent - 2}}{''.join(marks)}".rstrip())
