"""The options and the set-up that commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from judge.cli.terminal import ProgressLine, complain
from judge.messages.errors import InputError
from judge.model.display import printable
from judge.settings import Settings, read_settings
from judge.workspace import Workspace

if TYPE_CHECKING:
    from judge.practice.history import History


def _remember_bank(context: click.Context, _: click.Parameter, folder: str | None) -> None:
    if folder:
        context.meta["bank"] = folder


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


def _settings() -> Settings:
    return read_settings(bank=click.get_current_context().meta.get("bank"))


def own_bank() -> Path:
    """The bank to write to, which need not exist yet."""
    if folder := _settings().bank:
        return folder
    raise InputError("name your own bank with --bank DIR or JUDGE_BANK. A new folder will do.")


@contextmanager
def open_workspace() -> Iterator[tuple[Workspace, ProgressLine]]:
    progress = ProgressLine()
    try:
        with Workspace(_settings(), progress.show) as workspace:
            yield workspace, progress
    finally:
        progress.clear()


def open_history(workspace: Workspace, progress: ProgressLine) -> "History":
    from judge.practice.history import History

    @cache
    def warn_once(message: str) -> None:
        progress.clear()
        complain(message)

    return History(workspace.settings.home, warn_once)


def bank_words() -> list[str]:
    """The --bank option, if it was given."""
    bank = click.get_current_context().meta.get("bank")
    return ["--bank", bank] if bank else []


def command_line(*words: str) -> str:
    """A command to suggest, which finds the same problems as this one."""
    import shlex

    return printable(shlex.join(["judge", *words, *bank_words()]))


def write_new(path: Path, text: str) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(f"{path} exists already. Choose another name with -o.") from None
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))
