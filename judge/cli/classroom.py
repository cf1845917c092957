"""judge handout, and judge grade."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.classroom.ready_sets import own_or_ready
from judge.cli.common import bank_option, current_words, locale_option, open_workspace
from judge.cli.terminal import complain
from judge.messages.message import Message, Text, lines, message
from judge.model.display import clipped, printable

if TYPE_CHECKING:
    from judge.classroom.grades import ClassSummary

_PATH = click.Path(path_type=Path, readable=False)
set_argument = click.argument(
    "set_file", metavar="SET", type=_PATH, callback=lambda _, __, path: own_or_ready(path)
)
output_option = click.option(
    "-o", "--output", "folder", metavar="DIR", type=_PATH, required=True, help="Where to write."
)
salt_option = click.option(
    "--salt", metavar="TEXT", envvar="JUDGE_SALT", help="A secret that gives unseen cases."
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Judge on this Dask cluster."
)
_isolation_option = click.option(
    "--allow-no-isolation", "unisolated", is_flag=True, help="Grade even without a sandbox."
)


@click.command("handout")
@set_argument
@output_option
@locale_option
@click.option("--solutions", metavar="DIR", type=_PATH, help="Also write a copy with solutions.")
@click.option("--gradescope", metavar="ZIP", type=_PATH, help="Also write a Gradescope autograder.")
@salt_option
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
    """Build what students get: pages, starter files and a bank.

    SET is a TOML file, or a name from judge sets.
    """
    from judge.classroom.folders import require_apart
    from judge.classroom.gradescope import write_autograder
    from judge.classroom.handout import write_handout
    from judge.classroom.problem_set import load_set

    for private in filter(None, (set_file, solutions, gradescope)):
        require_apart(private, folder, "classroom.inside_handout")
    with open_workspace() as (workspace, _):
        work = load_set(set_file, workspace.catalog, salt, workspace.settings.locale)
        warnings = write_handout(workspace, work, folder, with_solutions=False)
        written = [message("classroom.wrote_handout", path=folder)]
        if solutions:
            write_handout(workspace, work, solutions, with_solutions=True)
            written.append(message("classroom.wrote_solutions", path=solutions))
        if gradescope:
            write_autograder(workspace, work, gradescope, unisolated)
            written.append(message("classroom.wrote_autograder", path=gradescope))
    _show(warnings, lines(written))


@click.command("grade")
@set_argument
@click.argument("submissions", type=_PATH)
@output_option
@locale_option
@click.option("--gradebook", metavar="FILE", type=_PATH, help="A Canvas or Moodle export to fill.")
@click.option("--column", metavar="NAME", help="Its column, if that is not the set's title.")
@click.option("--scale", is_flag=True, help="Scale the marks to that column's maximum.")
@click.option("--groups", metavar="FILE", type=_PATH, help="Who is in which group, as CSV.")
@click.option("--similarity", is_flag=True, help="Also write a page of the code that is alike.")
@salt_option
@scheduler_option
@_isolation_option
@bank_option
def grade_command(
    set_file: Path, submissions: Path, salt: str | None, folder: Path, **options: Any
) -> int:
    """Grade a Canvas zip, a Moodle zip, a folder per student, or the folder of judge host."""
    from judge.classroom.grade import Download, grade
    from judge.classroom.problem_set import load_set
    from judge.exam.database import database_in
    from judge.exam.results import HostedExam

    with open_workspace() as (workspace, _):
        work = load_set(set_file, workspace.catalog, salt, workspace.settings.locale)
        kind = HostedExam if os.path.isfile(database_in(submissions)) else Download
        summary = grade(workspace, work, folder, kind(submissions), **options)
    if doubts := summary.doubt_lines:
        listed = [message("classroom.doubt_line", text=each) for each in doubts]
        _show([], lines([summary.doubt_heading, *listed]))
    _show(summary.warnings, _overview(summary))
    if summary.errors:
        first = clipped(summary.first_error, 600)
        complain(current_words(), message("classroom.errors", count=summary.errors, first=first))
    return 3 if summary.errors else 0


def _show(warnings: list[Message], text: Text) -> None:
    for warning in warnings:
        complain(current_words(), message("classroom.warning", text=warning))
    click.echo(printable(current_words().say(text)))


def _overview(summary: "ClassSummary") -> Text:
    parts, indent = [summary.headline], max(map(len, summary.verdicts))
    for slug, verdicts in summary.verdicts.items():
        counts = [
            f"{count} {code}" if code else message("classroom.with_no_file", count=count)
            for code, count in verdicts.most_common()
        ]
        parts.append(message("classroom.verdicts", slug=slug.ljust(indent), counts=counts))
    unjudged = message("classroom.unjudged", count=summary.unjudged) if summary.unjudged else ""
    return lines([*parts, summary.effort, unjudged, *summary.written])
