"""judge watch."""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

import click
from msgspec import structs

from judge.cli.common import (
    bank_option,
    current_words,
    global_options,
    language_option,
    locale_option,
    open_history,
    open_workspace,
    style_option,
)
from judge.cli.judging import all_option, operands_argument, present, read_request, sanitize_option
from judge.cli.mock import after_submission
from judge.cli.terminal import complain, paint
from judge.messages.errors import InputError, described
from judge.model.display import printable
from judge.model.problem import Style
from judge.practice.recording import Recorder
from judge.practice.saves import saves
from judge.sandbox.cancellation import Cancelled
from judge.service.judging import Judgement, judgements
from judge.service.tasks import Service, Task
from judge.workspace import Workspace


@click.command("watch")
@operands_argument
@all_option
@sanitize_option
@language_option
@style_option
@locale_option
@bank_option
def watch_command(
    operands: tuple[str, ...],
    keep_going: bool,
    sanitize: bool,
    language: str | None,
    style: Style | None,
) -> None:
    """Judge a file on all the cases at every save, until Ctrl-C."""
    if operands and (path := Path(operands[-1])).exists() and not path.is_file():
        raise InputError(f"{path} is not a regular file, so it cannot be watched")
    words, bank, context = current_words(), global_options().bank, click.get_current_context()
    with open_workspace() as (workspace, progress):
        slug = read_request(workspace, bank, operands, language, style, sanitize).problem.slug
        service, history = Service(workspace.settings), open_history(workspace, progress)

        def work(own: Workspace) -> Iterator[Judgement]:
            request = read_request(own, bank, (slug, operands[-1]), language, style, sanitize)
            record = Recorder(history, request.source.text, time.time(), watched=True)
            return judgements(structs.replace(request, keep_going=keep_going, record=record), own)

        def show(task: Task[Judgement]) -> None:
            with context.scope(cleanup=False), suppress(Cancelled):
                try:
                    present(task, words, progress)
                    after_submission(history)
                except Exception as error:
                    progress.clear()
                    complain(words, described(error))

        click.echo(f"Watching {printable(operands[-1])}. Save to judge it; Ctrl-C stops.")
        with suppress(KeyboardInterrupt), ExitStack() as run:
            shower = threading.Thread()
            for _save in saves(path):
                dropped = shower.is_alive()
                run.close()
                progress.clear()
                label = time.strftime("%H:%M:%S") + " · saved again, so starting over" * dropped
                click.echo(paint(f"\n── {label} {'─' * (56 - len(label))}", dim=True))
                task = service.start(work)
                shower = threading.Thread(target=show, args=(task,), daemon=True)
                shower.start()
                run.callback(shower.join, 1)
                run.enter_context(task)
    click.echo("\nStopped watching.")
