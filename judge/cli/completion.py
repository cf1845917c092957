"""judge completion, and the answers to a shell's Tab.

A parameter's metavar says what it takes, so a new command needs nothing here.
"""

from collections.abc import Iterable
from glob import glob

import click
from click.shell_completion import CompletionItem, get_completion_class

from judge.bank.catalog import SLUG, Entry
from judge.cli.common import GlobalOptions
from judge.languages.registry import all_languages
from judge.messages.errors import Error
from judge.practice.history import History
from judge.practice.shelf import Shelf
from judge.settings import read_settings
from judge.workspace import Workspace


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion_command(shell: str) -> None:
    """Print the script for Tab completion.

    \b
    bash, in ~/.bashrc:                   eval "$(judge completion bash)"
    zsh, in ~/.zshrc after compinit:      eval "$(judge completion zsh)"
    fish, in ~/.config/fish/config.fish:  judge completion fish | source
    """
    script = get_completion_class(shell)
    assert script
    root = click.get_current_context().find_root().command
    click.echo(script(root, {}, "judge", "_JUDGE_COMPLETE").source())


def teach(command: click.Command) -> None:
    """Gives completions to each of its parameters that takes plain text."""
    for parameter in command.params:
        if parameter.type is click.STRING:
            parameter.type = _Completing()


class _Completing(click.types.StringParamType):
    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        match (param.metavar or "").strip("[.]"):
            case "PROBLEM":
                return _offers((entry.slug for entry in _entries(ctx)), incomplete)
            case "T" | "TOPIC":
                return _offers((tag for e in _entries(ctx) for tag in e.tags), incomplete)
            case "NAME":
                return _offers((name for e in _entries(ctx) for name in e.all_lists), incomplete)
            case "L":
                return _offers((language.name for language in all_languages()), incomplete)
            case "TEXT" | "SIG" | "SLUG" | "CASE" | "INPUT OUTPUT":
                return []
        if param.name == "operands" and not ctx.params.get("operands"):
            problems = _offers((entry.slug for entry in _entries(ctx)), incomplete)
            # Bash offers files by itself only when nothing else is offered.
            if problems:
                return problems + _offers(glob("*.*"), incomplete)
        return [CompletionItem(incomplete, type="file")]


def _entries(context: click.Context) -> list[Entry]:
    try:
        with Workspace(read_settings(bank=context.ensure_object(GlobalOptions).bank)) as workspace:
            return Shelf(workspace.catalog, History(workspace.settings.home)).entries
    except (Error, OSError):
        # A complaint would land in the middle of the line being typed.
        return []


def _offers(words: Iterable[str], typed: str) -> list[CompletionItem]:
    """Only those that a shell takes as they are: a bank may come from anyone."""
    fitting = {word for word in words if word.startswith(typed)}
    return [CompletionItem(w) for w in sorted(fitting) if SLUG.fullmatch(w.replace(".", "-"))]
