"""judge run, and judge submit."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

import click
from msgspec import structs

from judge.cli.common import (
    bank_option,
    current_words,
    global_options,
    json_option,
    language_option,
    locale_option,
    open_history,
    open_workspace,
    print_json,
    style_option,
)
from judge.cli.screen import details, diagnosis, headline
from judge.cli.terminal import ProgressLine
from judge.languages.source import read_source
from judge.messages.errors import InputError
from judge.messages.wording import Wording
from judge.model.display import printable
from judge.model.problem import Style
from judge.model.report import Progress, Report
from judge.practice.recording import Recorder
from judge.service.judging import Judgement, Request, judgements
from judge.service.tasks import Service, Task
from judge.workspace import Workspace

_LAYOUTS = {"verdict": headline, "explanation": details, "diagnosis": diagnosis}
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
@locale_option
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
    began, words = time.time(), current_words()
    with open_workspace() as (workspace, progress):
        request = read_request(
            workspace, global_options().bank, operands, language, style, sanitize
        )
        history = open_history(workspace, progress)
        record = Recorder(history, request.source.text, began, watched)
        request = structs.replace(
            request, keep_going=keep_going, shrink=not no_shrink, record=record
        )
        with Service(workspace.settings).judge(request) as task:
            status = present(task, words, progress, as_json).exit_status
        if not as_json:
            from judge.cli.mock import after_submission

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
@locale_option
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
    words, advice = current_words(), []
    with open_workspace() as (workspace, progress):
        request = read_request(
            workspace, global_options().bank, operands, language, style, sanitize or debug
        )
        if debug and not request.source.language.sanitizers:
            raise InputError("--debug is for C and C++")
        request = structs.replace(request, mode="run", input=typed and _typed_text(typed))

        def work(own: Workspace) -> Iterator[Judgement]:
            for judgement in judgements(request, own):
                yield judgement
            if debug and judgement.outcome.program:
                from judge.cli.debug import leave_for_gdb

                advice.append(leave_for_gdb(judgement.outcome))

        with Service(workspace.settings).start(work) as task:
            status = present(task, words, progress, as_json).exit_status
        for text in advice:
            click.echo(f"\n{text}", err=as_json)
        return status


def _typed_text(typed: str) -> str:
    if typed != "-":
        return typed
    from judge.model.encoding import decode

    data = sys.stdin.buffer.read(_MOST_TYPED + 1)
    if len(data) > _MOST_TYPED:
        raise InputError(f"--input is over the limit of {_MOST_TYPED >> 20} MiB")
    return decode(data)[0]


def read_request(
    workspace: Workspace,
    bank: str | None,
    operands: tuple[str, ...],
    language: str | None,
    style: Style | None,
    sanitize: bool,
) -> Request:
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
    return Request(
        problem=problem,
        source=source,
        mode="submit",
        style=style,
        sanitize=sanitize,
        path=operands[-1],
        language=language,
        bank=bank,
    )


def present(
    task: Task[Judgement], words: Wording, progress: ProgressLine, as_json: bool = False
) -> Report:
    """Shows each stage as it comes, and returns the fullest report."""
    for event in task:
        if isinstance(event, Progress):
            progress.show(event)
            _load_ahead()
            continue
        progress.clear()
        report = event.report.worded(words)
        if not as_json and (lines := _LAYOUTS[event.stage](report)):
            click.echo("\n".join(lines))
    if as_json:
        print_json(report)
    return report


@cache
def _load_ahead() -> None:
    """Loading these costs more than using them, and this thread only waits for the compiler."""
    with suppress(ImportError):
        for module in ("practice.database", "cli.mock"):
            import_module(f"judge.{module}")
