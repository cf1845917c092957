"""judge handout, and judge grade."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli.common import bank_option, current_words, locale_option, open_workspace
from judge.cli.terminal import complain
from judge.messages.errors import InputError
from judge.model.display import clipped, counted, number, printable

if TYPE_CHECKING:
    from judge.classroom.grade import Summary

_PATH = click.Path(path_type=Path, readable=False)
_set_argument = click.argument("set_file", metavar="SET.toml", type=_PATH)
_output_option = click.option(
    "-o", "--output", "folder", metavar="DIR", type=_PATH, required=True, help="Where to write."
)
_salt_option = click.option(
    "--salt", metavar="TEXT", envvar="JUDGE_SALT", help="A secret that gives unseen cases."
)
_isolation_option = click.option(
    "--allow-no-isolation", "unisolated", is_flag=True, help="Grade even without a sandbox."
)


@click.command("handout")
@_set_argument
@_output_option
@locale_option
@click.option(
    "--solutions", metavar="DIR", type=_PATH, help="Also write your copy, with solutions."
)
@click.option("--gradescope", metavar="ZIP", type=_PATH, help="Also write a Gradescope autograder.")
@_salt_option
@_isolation_option
@bank_option
def handout_command(
    set_file: Path,
    folder: Path,
    solutions: Path | None,
    gradescope: Path | None,
    salt: str | None,
    unisolated: bool,
) -> None:
    """Build what students get: pages, starter files and a bank."""
    from judge.classroom.folders import require_apart
    from judge.classroom.gradescope import write_autograder
    from judge.classroom.handout import write_handout
    from judge.classroom.problem_set import load_set

    for private in filter(None, (set_file, solutions, gradescope)):
        require_apart(private, folder, "which students get")
    with open_workspace() as (workspace, _):
        work = load_set(set_file, workspace.catalog, salt)
        warnings = write_handout(
            workspace, work, folder, workspace.settings.locale, with_solutions=False
        )
        lines = [f"For students: {folder}, which opens at index.html"]
        if solutions:
            write_handout(
                workspace, work, solutions, workspace.settings.locale, with_solutions=True
            )
            lines.append(f"For you, with solutions: {solutions}")
        if gradescope:
            write_autograder(workspace, work, gradescope, unisolated)
            lines.append(f"For Gradescope: {gradescope}")
    for warning in warnings:
        complain(current_words(), f"warning: {warning}")
    click.echo(printable("\n".join(lines)))


@click.command("grade")
@_set_argument
@click.argument("submissions", type=_PATH)
@_output_option
@click.option("--gradebook", metavar="FILE", type=_PATH, help="A Canvas or Moodle export to fill.")
@click.option("--column", metavar="NAME", help="Its column, if that is not the set's title.")
@_salt_option
@click.option("--scheduler", metavar="ADDRESS", help="Judge on this Dask cluster.")
@_isolation_option
@bank_option
def grade_command(
    set_file: Path,
    submissions: Path,
    folder: Path,
    gradebook: Path | None,
    column: str | None,
    salt: str | None,
    scheduler: str | None,
    unisolated: bool,
) -> int:
    """Grade a Canvas zip, a Moodle zip, or a folder per student."""
    from judge.classroom.grade import grade
    from judge.classroom.grading import Options
    from judge.classroom.problem_set import load_set

    if column and not gradebook:
        raise InputError("--column names a column of --gradebook, which is not given")
    with open_workspace() as (workspace, _):
        work = load_set(set_file, workspace.catalog, salt)
        options = Options(scheduler, unisolated)
        summary = grade(workspace, work, submissions, folder, options, gradebook, column)
    for warning in summary.warnings:
        complain(current_words(), f"warning: {warning}")
    click.echo(printable("\n".join(_lines(summary, work.most, folder))))
    tally = summary.tally
    if tally.errors:
        complain(
            current_words(),
            f"{counted(tally.errors, 'file')} got a judge error, which leaves the total blank. "
            f"Mend the cause and grade again. The first: {clipped(tally.first_error, 600)}",
        )
    return 3 if tally.errors else 0


def _lines(summary: "Summary", most: float, folder: Path) -> list[str]:
    tally, effort = summary.tally, summary.effort
    mean = "" if tally.mean is None else f"; the mean is {number(tally.mean)} of {number(most)}"
    lines = [f"{counted(tally.students, 'student')}, {tally.late} late{mean}."]
    indent = max(map(len, tally.verdicts))
    for slug, verdicts in tally.verdicts.items():
        counts = (f"{count} {code or 'with no file'}" for code, count in verdicts.most_common())
        lines.append(f"  {slug:<{indent}}  {', '.join(counts)}")
    lines.append(
        f"Judged {counted(effort.judged, 'file')}, repeated {effort.repeated} alone, and reused "
        f"{counted(effort.reused, 'result')}."
    )
    if summary.unjudged:
        lines.append(f"Not judged: {counted(summary.unjudged, 'file')}. The class page says why.")
    lines += [f"The class: {folder / 'index.html'}", f"Grades:    {folder / 'grades.csv'}"]
    if summary.column is not None:
        lines.append(f'Gradebook: {folder / "gradebook.csv"}, in the column "{summary.column}"')
    return lines
