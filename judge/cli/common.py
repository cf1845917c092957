"""The options and the set-up that commands share."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import click
import msgspec

from judge.cli.terminal import ProgressLine
from judge.messages.errors import InputError, writing
from judge.messages.wording import LOCALES, Locale, Wording, wording
from judge.settings import Settings, locale_in, read_settings
from judge.workspace import Workspace

Callback = TypeVar("Callback", bound=Callable[..., object])


@dataclass
class GlobalOptions:
    """Those that may come before a command's name, or after it."""

    bank: str | None = None
    locale: Locale | None = None

    @property
    def words(self) -> Wording:
        """A wrong JUDGE_LOCALE is reported with the other settings, and in English."""
        if self.locale:
            return wording(self.locale, f"judge --locale {self.locale}")
        with suppress(InputError):
            return wording(locale_in(os.environ))
        return wording("en")


def _remember(context: click.Context, parameter: click.Parameter, value: str | None) -> None:
    if value:
        setattr(context.ensure_object(GlobalOptions), str(parameter.name), value)


bank_option = click.option(
    "--bank",
    metavar="DIR",
    expose_value=False,
    callback=_remember,
    help="Your own problems, searched before the built-in ones.",
)
locale_option = click.option(
    "--locale",
    type=click.Choice(LOCALES),
    expose_value=False,
    is_eager=True,
    callback=_remember,
    help="The language of messages: English or 中文. JUDGE_LOCALE sets it for all commands.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
language_option = click.option("--language", "-l", metavar="L", help="Such as cpp or python.")
style_option = click.option(
    "--style",
    type=click.Choice(["function", "program"]),
    help="A class alone, as on LeetCode, or a whole program.",
)


def input_option(purpose: str) -> Callable[[Callback], Callback]:
    return click.option("--input", "typed", metavar="TEXT", multiple=True, help=purpose)


def global_options() -> GlobalOptions:
    return click.get_current_context().ensure_object(GlobalOptions)


def current_words() -> Wording:
    return global_options().words


def chosen_locale() -> Locale | None:
    """None if the user has not chosen one, so that a browser may."""
    is_chosen = global_options().locale or os.environ.get("JUDGE_LOCALE")
    return current_words().locale if is_chosen else None


def _settings() -> Settings:
    return read_settings(bank=global_options().bank, locale=global_options().locale)


def own_bank() -> Path:
    """The bank to write to, which need not exist yet."""
    if folder := _settings().bank:
        return folder
    raise InputError("terminal.no_own_bank")


@contextmanager
def open_workspace() -> Iterator[tuple[Workspace, ProgressLine]]:
    progress = ProgressLine(current_words())
    try:
        with Workspace(_settings(), progress.show) as workspace, workspace.cache.storing():
            yield workspace, progress
    finally:
        progress.clear()


def write_new(path: Path, text: str) -> None:
    with writing(path):
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise InputError("terminal.file_exists", path=path) from None
        try:
            path.write_text(text, encoding="utf-8")
        except BaseException:
            # Half a file would stand in the way of the next try.
            path.unlink()
            raise


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))
