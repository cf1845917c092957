"""judge completion, and the answers to a shell's Tab.

A parameter's metavar says what it takes, so a new command needs nothing here.
"""

from collections.abc import Callable, Iterable
from glob import glob

import click
from click.shell_completion import CompletionItem, get_completion_class

from judge.bank.catalog import SLUG, Entry
from judge.cli.common import GlobalOptions
from judge.messages.errors import InputError, JudgeError
from judge.settings import read_settings
from judge.workspace import Workspace

_Completer = Callable[[click.Context, str], list[CompletionItem]]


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
            parameter.type = _Completing(_COMPLETERS.get(parameter.metavar or "", _files))


class _Completing(click.types.StringParamType):
    def __init__(self, complete: _Completer) -> None:
        self._complete = complete

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return self._complete(ctx, incomplete)


def _entries(context: click.Context) -> list[Entry]:
    try:
        with Workspace(read_settings(bank=context.ensure_object(GlobalOptions).bank)) as workspace:
            return workspace.catalog.entries
    except (InputError, JudgeError, OSError):
        # A complaint would land in the middle of the line being typed.
        return []


def _words(words: Iterable[str], typed: str) -> list[CompletionItem]:
    """Only those that a shell takes as they are: a bank may come from anyone."""
    fitting = {word for word in words if word.startswith(typed)}
    return [CompletionItem(w) for w in sorted(fitting) if SLUG.fullmatch(w.replace(".", "-"))]


def _problems(context: click.Context, typed: str) -> list[CompletionItem]:
    return _words((entry.slug for entry in _entries(context)), typed)


def _tags(context: click.Context, typed: str) -> list[CompletionItem]:
    return _words((tag for entry in _entries(context) for tag in entry.tags), typed)


def _lists(context: click.Context, typed: str) -> list[CompletionItem]:
    return _words((name for entry in _entries(context) for name in entry.lists), typed)


def _languages(_: click.Context, typed: str) -> list[CompletionItem]:
    from judge.languages.registry import all_languages

    return _words((language.name for language in all_languages()), typed)


def _files(_: click.Context, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def _problem_or_file(context: click.Context, typed: str) -> list[CompletionItem]:
    if context.params.get("operands") or not (problems := _problems(context, typed)):
        return _files(context, typed)
    # Bash offers files by itself only when nothing else is offered.
    return problems + _words(glob("*.*"), typed)


_COMPLETERS: dict[str, _Completer] = {
    "PROBLEM": _problems,
    "[PROBLEM]": _problems,
    "[PROBLEM...]": _problems,
    "[PROBLEM] FILE": _problem_or_file,
    "T": _tags,
    "NAME": _lists,
    "L": _languages,
    **dict.fromkeys(("TEXT", "SIG", "SLUG"), lambda _context, _typed: []),
}
