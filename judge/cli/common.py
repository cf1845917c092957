"""The options and the set-up that commands share."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import msgspec

from judge.cli.terminal import ProgressLine
from judge.model.errors import InputError
from judge.services import Services


def _remember_bank(context: click.Context, _: click.Parameter, folder: str | None) -> None:
    if folder:
        context.meta["settings"] = {"JUDGE_BANK": folder}


bank_option = click.option(
    "--bank",
    metavar="DIR",
    expose_value=False,
    callback=_remember_bank,
    help="Your own problems, searched before the built-in ones.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
locale_option = click.option("--locale", type=click.Choice(["en", "zh"]), default="en")
language_option = click.option("--language", "-l", metavar="L", help="Such as cpp or python.")
style_option = click.option(
    "--style",
    type=click.Choice(["function", "program"]),
    help="A class alone, as on LeetCode, or a whole program.",
)


def _settings() -> dict[str, str]:
    return {**os.environ, **click.get_current_context().meta.get("settings", {})}


def own_bank() -> Path:
    """The bank to write to, which need not exist yet."""
    if folder := _settings().get("JUDGE_BANK"):
        return Path(folder).expanduser()
    raise InputError("name your own bank with --bank DIR or JUDGE_BANK. A new folder will do.")


@contextmanager
def open_services() -> Iterator[tuple[Services, ProgressLine]]:
    progress = ProgressLine()
    try:
        with Services(_settings(), progress.show) as services:
            yield services, progress
    finally:
        progress.clear()


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))
