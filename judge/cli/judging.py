"""judge run, and judge submit."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TypedDict, TypeVar, Unpack

import click
from msgspec import structs

from judge.cli.common import (
    Callback,
    input_option,
    json_option,
    language_option,
    print_json,
    style_option,
)
from judge.cli.console import Console, learner_command
from judge.cli.screen import details, diagnosis, headline, label
from judge.cli.terminal import read_stdin
from judge.languages.source import read_source
from judge.messages.errors import InputError, located
from judge.messages.message import Message, message
from judge.messages.wording import Wording
from judge.model.report import Progress, Report, Style
from judge.practice.recording import Recorder
from judge.practice.shelf import Shelf
from judge.service.judging import Judgement, Request
from judge.service.machine_faults import reported
from judge.service.tasks import Service, Task
from judge.workspace import Workspace

_MOST_TYPED = 16 << 20
_Event = TypeVar("_Event")
_operands_argument = click.argument("operands", nargs=-1, metavar="[PROBLEM] FILE")
_sanitize_option = click.option(
    "--sanitize", is_flag=True, help="C and C++: run under AddressSanitizer and UBSan."
)
with_option = click.option(
    "--with",
    "beside",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False),
    help="Take the headers, classes or modules that the file needs from this folder.",
)
all_option = click.option(
    "--all", "keep_going", is_flag=True, help="Go on past the first failing case."
)


class SourceOptions(TypedDict):
    operands: tuple[str, ...]
    sanitize: bool
    language: str | None
    style: Style | None


def source_options(callback: Callback) -> Callback:
    return _operands_argument(_sanitize_option(language_option(style_option(callback))))


@learner_command
@all_option
@click.option("--watched", is_flag=True, hidden=True)
@click.option("--no-shrink", is_flag=True, help="Show the failing case as it is.")
@with_option
@source_options
@json_option
def submit_command(
    console: Console,
    keep_going: bool,
    watched: bool,
    no_shrink: bool,
    beside: str | None,
    as_json: bool,
    **given: Unpack[SourceOptions],
) -> int:
    """Judge a file on all the cases, and keep it in your history."""
    request = read_request(console.shelf, console.options.bank, given, beside)
    record = Recorder(console.history, request.source.listing, time.time(), watched)
    request = structs.replace(request, keep_going=keep_going, shrink=not no_shrink, record=record)
    with Service(console.workspace.settings).judge(request) as task:
        status = present(console, task, request, as_json)
    if not as_json:
        from judge.cli.mock import after_submission

        after_submission(console)
    return status


@learner_command
@input_option("Such as 'n = 4', or - for standard input. Repeat it to try several.")
@click.option(
    "--case",
    "cases",
    metavar="CASE",
    multiple=True,
    help="A saved case, or one such as sample/02 or secret/07. Repeat it to try several.",
)
@click.option("--debug", is_flag=True, help="C, C++ and Python: leave a command for gdb or pdb.")
@click.option("--vscode", is_flag=True, help="As --debug, and set up F5 in VS Code.")
@with_option
@source_options
@json_option
def run_command(
    console: Console,
    typed: tuple[str, ...],
    cases: tuple[str, ...],
    debug: bool,
    vscode: bool,
    beside: str | None,
    as_json: bool,
    **given: Unpack[SourceOptions],
) -> int:
    """Try a file on the samples and your saved cases, or on your own inputs."""
    from judge.practice.saved_cases import saved_cases

    request = read_request(console.shelf, console.options.bank, given, beside)
    if debug := debug or vscode:
        from judge.cli.debug import for_debugging, leave

        request = for_debugging(request, vscode)
    inputs, saved = typed_inputs(typed), saved_cases(console.history, request.problem.slug)
    request = structs.replace(request, mode="run", inputs=inputs, cases=cases, saved=saved)
    advice: list[Message] = []

    def work(workspace: Workspace) -> Iterator[Judgement]:
        for judgement in reported(request, workspace):
            yield judgement
        # The files to copy last only as long as this workspace.
        if debug and judgement.outcome.program:
            advice.extend(leave(request, judgement.outcome, console.words.locale, vscode))

    with Service(console.workspace.settings).start(work) as task:
        status = present(console, task, request, as_json)
    for text in advice:
        console.say(text, err=as_json)
    return status


def typed_inputs(typed: tuple[str, ...]) -> tuple[str, ...]:
    if typed.count("-") > 1:
        raise InputError("usage.piped_twice")
    return tuple(_piped() if each == "-" else each for each in typed)


def _piped() -> str:
    from judge.model.encoding import decode

    data = read_stdin(_MOST_TYPED + 1)
    if len(data) > _MOST_TYPED:
        raise InputError("usage.long_input", mib=_MOST_TYPED >> 20)
    with located(message("stream.input")):
        return decode(data)[0]


def read_request(
    shelf: Shelf, bank: str | None, given: SourceOptions, beside: str | None = None
) -> Request:
    if len(given["operands"]) not in (1, 2):
        raise InputError("usage.operands")
    *names, path = given["operands"]
    if not os.path.lexists(path):
        if names and os.path.isfile(names[0]):
            raise InputError("usage.swapped")
        if not names and not Path(path).suffix:
            raise InputError("usage.no_file", name=path)
    named = shelf.find(names[0]) if names else None
    source = read_source(Path(path), given["language"])
    if beside:
        from judge.languages.several_files import with_others_from

        source = with_others_from(Path(beside), source, Path(path))
    problem, source = (named, source) if named else shelf.identify(source)
    return Request(
        problem=problem,
        source=source,
        mode="submit",
        style=given["style"],
        sanitize=given["sanitize"],
        path=path,
        language=given["language"],
        bank=bank,
        beside=beside,
    )


def present(
    console: Console, task: Task[Judgement], request: Request, as_json: bool = False
) -> int:
    """Shows each stage as it comes, and returns the exit status."""
    layouts: dict[str, Callable[[Wording, Report], list[str]]] = {
        "verdict": partial(headline, is_run=request.mode == "run"),
        "explanation": details,
        "diagnosis": diagnosis,
    }
    for judgement in stages(console, task):
        report = judgement.report
        shown = structs.replace(report, rerun=console.in_locale(report.rerun))
        lines = layouts[judgement.stage](console.words, shown)
        if judgement.stage == "explanation" and request.mode == "submit" and report.can_be_saved:
            command = console.command_line("cases", report.problem, "--failed")
            lines.append(label(console.words, "save") + command)
        if lines and not as_json:
            click.echo("\n".join(lines))
    if as_json:
        print_json(report.worded(console.words))
    return report.exit_status


def stages(console: Console, task: Task[_Event]) -> Iterator[_Event]:
    """Shows the progress between them."""
    for event in task:
        if isinstance(event, Progress):
            console.progress.show(event)
            _load_ahead()
        else:
            console.progress.clear()
            yield event


@cache
def _load_ahead() -> None:
    """Loading these costs more than using them, and this thread only waits for the compiler."""
    with suppress(ImportError):
        for module in ("practice.database", "cli.mock"):
            import_module(f"judge.{module}")
