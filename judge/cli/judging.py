"""judge run, and judge submit."""

import re
import sys
from pathlib import Path

import click

from judge.cases.case import Case
from judge.cases.suite import fetch_cases
from judge.cli.common import (
    bank_option,
    json_option,
    language_option,
    open_services,
    print_json,
    style_option,
)
from judge.cli.screen import screen
from judge.feedback.report import report_on
from judge.judging.submission import Submission, custom_case, judge
from judge.languages.source import read_source, style_of
from judge.model.errors import InputError
from judge.model.problem import Style
from judge.model.report import Report
from judge.services import Services

_MOST_TYPED = 16 << 20
_operands = click.argument("operands", nargs=-1, metavar="[PROBLEM] FILE")


@click.command("submit")
@_operands
@click.option("--all", "keep_going", is_flag=True, help="Go on past the first failing case.")
@language_option
@style_option
@json_option
@bank_option
def submit_command(
    operands: tuple[str, ...],
    keep_going: bool,
    language: str | None,
    style: Style | None,
    as_json: bool,
) -> int:
    """Judge a file on all the cases."""
    with open_services() as (services, _):
        submission = _submission(services, operands, language, style)
        outcome = judge(
            services,
            submission,
            lambda: fetch_cases(services, submission.problem),
            keep_going=keep_going,
        )
        report = report_on(services, outcome)
    return _present(report, as_json)


@click.command("run")
@_operands
@click.option("--input", "typed", metavar="TEXT", help="Such as 'n = 4', or - for standard input.")
@language_option
@style_option
@json_option
@bank_option
def run_command(
    operands: tuple[str, ...],
    typed: str | None,
    language: str | None,
    style: Style | None,
    as_json: bool,
) -> int:
    """Try a file on the samples, or on your own input."""
    with open_services() as (services, _), services.cache.scratch() as folder:
        submission = _submission(services, operands, language, style)
        problem = submission.problem

        def chosen() -> list[Case]:
            if typed is not None:
                return [custom_case(services, problem, _typed_text(typed), folder)]
            if samples := [case for case in fetch_cases(services, problem) if case.is_sample]:
                return sorted(samples, key=lambda case: case.name)
            raise InputError(f"{problem.slug} has no samples. Give --input.")

        outcome = judge(services, submission, chosen, keep_going=True, keep_outputs=True)
        report = report_on(services, outcome, every_case=True)
    return _present(report, as_json)


def _typed_text(typed: str) -> str:
    if typed != "-":
        return typed
    from judge.model.encoding import decode

    data = sys.stdin.buffer.read(_MOST_TYPED + 1)
    if len(data) > _MOST_TYPED:
        raise InputError(f"--input is over the limit of {_MOST_TYPED >> 20} MiB")
    return decode(data)[0]


def _submission(
    services: Services, operands: tuple[str, ...], language: str | None, style: Style | None
) -> Submission:
    if len(operands) not in (1, 2):
        raise click.UsageError("Give a problem and a file, or a file alone.")
    problem = services.catalog.find(operands[0]) if len(operands) == 2 else None
    source = read_source(Path(operands[-1]), language)
    problem = problem or services.catalog.identify(
        source.name, set(re.findall(r"\w+", source.skeleton))
    )
    return Submission(problem, source, style_of(source, problem, style))


def _present(report: Report, as_json: bool) -> int:
    if as_json:
        print_json(report)
    else:
        click.echo(screen(report))
    return {"AC": 0, "JE": 3}.get(report.verdict, 1)
