"""What every learner's command starts with, and the options that choose among the problems."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING

import click

from judge.bank.catalog import SLUG, Entry
from judge.cli.common import Callback, bank_option, global_options, locale_option, open_workspace
from judge.cli.terminal import ProgressLine, complain, paint, said
from judge.messages.message import Text
from judge.model.display import printable
from judge.practice.history import History
from judge.practice.items import items
from judge.practice.shelf import Shelf
from judge.workspace import Workspace

if TYPE_CHECKING:
    from judge.languages.registry import Language

list_option = click.option(
    "--list", "list_name", metavar="NAME", help="Only this list, in its order."
)
_tag_option = click.option("--tag", metavar="T", help="Only this topic, such as trees or dp.")
_difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="Only problems of this level.",
)


def filter_options(callback: Callback) -> Callback:
    """The arguments of Console.matching."""
    return list_option(_tag_option(_difficulty_option(callback)))


class Console:
    """The problems, the history, and a terminal that speaks the user's language."""

    def __init__(self, workspace: Workspace, progress: ProgressLine) -> None:
        self.workspace, self.progress = workspace, progress
        self.options = global_options()
        self.words = self.options.words
        self.history = History(workspace.settings.home, self.warn)
        self.shelf = Shelf(workspace.catalog, self.history)
        self.warnings: set[str] = set()

    def say(self, text: Text, *, dim: bool = False, err: bool = False) -> None:
        self.progress.clear()
        shown = said(self.words, text)
        click.echo(paint(shown, dim=True) if dim else shown, err=err)

    def warn(self, text: Text) -> None:
        """Once, however often the work meets the same trouble."""
        if (warning := self.words.say(text)) not in self.warnings:
            self.warnings.add(warning)
            self.progress.clear()
            complain(self.words, warning)

    def command_line(self, *arguments: str) -> str:
        """A command to suggest, which finds the same problems and speaks the same language."""
        import shlex

        bank = ("--bank", self.options.bank) if self.options.bank else ()
        return self.in_locale(printable(shlex.join(["judge", *arguments, *bank])))

    def in_locale(self, command: str) -> str:
        locale = self.options.locale
        return f"{command} --locale {locale}" if command and locale else command

    def slug_of(self, name: str) -> str:
        """What the history holds outlives the bank that its problem was in."""
        is_known = SLUG.fullmatch(name) and (
            self.history.last_attempt(name) or items(self.history, "note", problem=name)
        )
        return name if is_known else self.shelf.slug_of(name)

    def reading_language(self, asked: str | None, slug: str | None = None) -> "Language":
        """The one asked for, or else that of the last submission: to this problem, or to any."""
        from judge.languages.registry import find_language, language_named

        if not asked:
            with self.history.optional():
                last = self.history.last_attempt(slug) or self.history.last_attempt()
                if last and (own := find_language(last.language)):
                    return own
        return language_named(asked or "cpp")

    def matching(
        self, list_name: str | None, tag: str | None = None, difficulty: str | None = None
    ) -> list[Entry]:
        """A problem that does not load is reported."""
        for broken in (entry for entry in self.shelf.entries if entry.error):
            self.warn(broken.error)
        return self.shelf.matching(list_name, tag, difficulty)


def learner_command(callback: Callable[..., int | None]) -> click.Command:
    """Makes NAME_command a command that takes --locale and --bank, and is given a Console."""

    @wraps(callback)
    def with_console(**options: object) -> int | None:
        with open_workspace() as (workspace, progress):
            return callback(Console(workspace, progress), **options)

    return bank_option(locale_option(click.command(with_console)))
