"""judge run, and judge submit."""

import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

import click
from msgspec import structs

from judge.cases.case import Case
from judge.cases.suite import fetch_cases
from judge.cli.common import (
    bank_option,
    command_line,
    json_option,
    language_option,
    open_history,
    open_workspace,
    print_json,
    style_option,
)
from judge.cli.screen import details, diagnosis, headline
from judge.cli.terminal import ProgressLine
from judge.feedback.report import reports_on
from judge.judging.submission import (
    Submission,
    can_rerun,
    cases_to_try,
    in_likelier_style,
    judge,
)
from judge.languages.source import read_source, style_of
from judge.messages.errors import InputError
from judge.model.display import printable
from judge.model.problem import Problem, Style
from judge.model.report import Report
from judge.workspace import Workspace

_MOST_TYPED = 16 << 20
sanitize_option = click.option(
    "--sanitize", is_flag=True, help="C and C++: run under AddressSanitizer and UBSan."
)
operands_argument = click.argument("operands", nargs=-1, metavar="[PROBLEM] FILE")
all_option = click.option(
    "--all", "keep_going", is_flag=True, help="Go on past the first failing case."
)


@click.command("submit")
@operands_argument
@all_option
@click.option("--watched", is_flag=True, hidden=True)
@click.option("--no-shrink", is_flag=True, help="Show the failing case as it is.")
@sanitize_option
@language_option
@style_option
@json_option
@bank_option
def submit_command(
    operands: tuple[str, ...],
    keep_going: bool,
    watched: bool,
    no_shrink: bool,
    sanitize: bool,
    language: str | None,
    style: Style | None,
    as_json: bool,
) -> int:
    """Judge a file on all the cases, and keep it in your history."""
    began = time.time()
    with open_workspace() as (workspace, progress):
        submission = read_submission(workspace, operands, language, style, sanitize)

        def fetch() -> Sequence[Case]:
            cases = fetch_cases(workspace, submission.problem)
            # Loading these costs more than using them, and this thread waits for the compiler.
            with suppress(ImportError):
                for module in ("cli.mock", "practice.recording", "practice.database"):
                    import_module(f"judge.{module}")
            return cases

        judged = partial(judge, workspace, fetch=fetch, keep_going=keep_going)
        outcome = judged(submission) if style else in_likelier_style(submission, judged)
        stages = reports_on(workspace, outcome, shrinking=not no_shrink)
        from judge.cli.mock import after_submission
        from judge.practice.recording import recorded

        history, code = open_history(workspace, progress), submission.source.text
        stages = recorded(history, code, _with_rerun(submission.problem, stages), began, watched)
        status = _present(stages, progress, as_json)
        if not as_json:
            after_submission(history)
        return status


@click.command("run")
@operands_argument
@click.option("--input", "typed", metavar="TEXT", help="Such as 'n = 4', or - for standard input.")
@click.option("--debug", is_flag=True, help="C and C++: leave a binary and a command for gdb.")
@sanitize_option
@language_option
@style_option
@json_option
@bank_option
def run_command(
    operands: tuple[str, ...],
    typed: str | None,
    debug: bool,
    sanitize: bool,
    language: str | None,
    style: Style | None,
    as_json: bool,
) -> int:
    """Try a file on the samples, or on your own input."""
    with open_workspace() as (workspace, progress), workspace.cache.scratch() as folder:
        submission = read_submission(workspace, operands, language, style, sanitize or debug)
        problem = submission.problem
        if debug and not submission.source.language.sanitizers:
            raise InputError("--debug is for C and C++")

        text = None if typed is None else _typed_text(typed)

        chosen = partial(cases_to_try, workspace, problem, text, folder)
        judged = partial(judge, workspace, fetch=chosen, keep_going=True, keep_outputs=True)
        outcome = judged(submission) if style else in_likelier_style(submission, judged)
        stages = _with_rerun(problem, reports_on(workspace, outcome, every_case=True))
        status = _present(stages, progress, as_json)
        if debug and outcome.program:
            from judge.cli.debug import leave_for_gdb

            click.echo(f"\n{leave_for_gdb(outcome)}", err=as_json)
        return status


def _typed_text(typed: str) -> str:
    if typed != "-":
        return typed
    from judge.model.encoding import decode

    data = sys.stdin.buffer.read(_MOST_TYPED + 1)
    if len(data) > _MOST_TYPED:
        raise InputError(f"--input is over the limit of {_MOST_TYPED >> 20} MiB")
    return decode(data)[0]


def read_submission(
    workspace: Workspace,
    operands: tuple[str, ...],
    language: str | None,
    style: Style | None,
    sanitize: bool,
) -> Submission:
    if len(operands) not in (1, 2):
        raise click.UsageError("Give a problem and a file, or a file alone.")
    if not os.path.lexists(operands[-1]):
        if len(operands) == 2 and os.path.isfile(operands[0]):
            raise click.UsageError("Give the problem first, and then the file.")
        if len(operands) == 1 and not Path(operands[0]).suffix:
            raise click.UsageError(
                f'Give a file too: there is none named "{printable(operands[0])}".'
            )
    problem = workspace.catalog.find(operands[0]) if len(operands) == 2 else None
    source = read_source(Path(operands[-1]), language)
    problem = problem or workspace.catalog.identify(
        source.name, set(re.findall(r"\w+", source.skeleton))
    )
    return Submission(problem, source, style_of(source, problem, style), sanitize)


def _with_rerun(problem: Problem, stages: Iterator[Report]) -> Iterator[Report]:
    return (structs.replace(stage, rerun=_rerun(problem, stage)) for stage in stages)


def _present(stages: Iterator[Report], progress: ProgressLine, as_json: bool) -> int:
    for layout, report in zip((headline, details, diagnosis), stages, strict=True):
        progress.clear()
        if not as_json and (lines := layout(report)):
            click.echo("\n".join(lines))
    if as_json:
        print_json(report)
    return report.exit_status


def _rerun(problem: Problem, report: Report) -> str:
    """The command that was given, turned into a `run` of the failing input."""
    context, failure = click.get_current_context(), report.failure
    if not (failure and can_rerun(problem, failure)):
        return ""
    given = context.params
    words = ["run", report.problem, given["operands"][-1], "--input", failure.input]
    for option, value in (("--language", given["language"]), ("--style", given["style"])):
        words += [option, value] if value else []
    return command_line(*words, *["--sanitize"] * given["sanitize"])
