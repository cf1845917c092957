"""judge watch. Each run is a process of its own, so that a stale one can be ended at any point."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import click

from judge.cli.common import (
    bank_option,
    bank_words,
    language_option,
    open_workspace,
    style_option,
)
from judge.cli.judging import all_option, operands_argument, read_submission, sanitize_option
from judge.cli.terminal import is_terminal, paint
from judge.messages.errors import InputError
from judge.model.display import printable
from judge.model.problem import Style
from judge.practice.saves import saves

_GRACE_SECONDS = 1


@click.command("watch")
@operands_argument
@all_option
@sanitize_option
@language_option
@style_option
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
    with open_workspace() as (workspace, _):
        slug = read_submission(workspace, operands, language, style, sanitize).problem.slug
    # -P: a random.py among the user's files must not stand in for Python's own.
    command = [sys.executable, "-P", "-m", "judge", "submit", "--watched", *bank_words()]
    command += ["--all"] * keep_going + ["--sanitize"] * sanitize
    for option, value in (("--language", language), ("--style", style)):
        command += [option, value] if value else []
    command += ["--", slug, operands[-1]]
    click.echo(f"Watching {printable(operands[-1])}. Save to judge it; Ctrl-C stops.")
    run = None
    try:
        for _save in saves(path):
            dropped = run is not None and _drop(run)
            label = time.strftime("%H:%M:%S") + " · saved again, so starting over" * dropped
            click.echo(paint(f"\n── {label} {'─' * (56 - len(label))}", dim=True))
            # Its own session keeps Ctrl-C away, which would print a traceback as it starts up.
            run = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
    except KeyboardInterrupt:
        pass
    finally:
        if run:
            _drop(run)
    click.echo("\nStopped watching.")


def _drop(run: "subprocess.Popen[bytes]") -> bool:
    """Whether it was still running. Its runners end by themselves when it has gone."""
    if run.poll() is not None:
        return False
    try:
        run.terminate()
        with suppress(subprocess.TimeoutExpired):
            run.wait(_GRACE_SECONDS)
    finally:
        run.kill()
        run.wait()
    if is_terminal(sys.stderr):
        click.echo("\r\x1b[K", nl=False, err=True)
    return True
