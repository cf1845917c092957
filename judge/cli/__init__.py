"""The `judge` command. Each subcommand's module is imported only when it runs."""

import gc
import os
import signal
import sys
from importlib import import_module
from typing import TYPE_CHECKING

import click

from judge.cli.common import GlobalOptions, bank_option, locale_option
from judge.cli.terminal import complain, finish_output, guard_streams
from judge.messages.errors import Error, InputError, MissingToolError, described

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

# In the order of --help.
_COMMANDS_OF = {
    "browse": ("list", "show"),
    "start": ("start",),
    "template": ("template",),
    "judging": ("run", "submit"),
    "watch": ("watch",),
    "cases": ("cases",),
    "scratch": ("scratch",),
    "prepare": ("prepare",),
    "growth": ("growth",),
    "trace": ("trace",),
    "draw": ("draw",),
    "hints": ("hint", "editorial"),
    "learn": ("learn",),
    "history": ("history", "restore"),
    "notes": ("note",),
    "stars": ("star",),
    "progress": ("progress", "next"),
    "mock": ("mock",),
    "serve": ("serve",),
    "new": ("new",),
    "authoring": ("generate", "verify"),
    "harden": ("harden",),
    "importing": ("import",),
    "exporting": ("export",),
    "sets": ("sets",),
    "classroom": ("handout", "grade"),
    "host": ("host",),
    "doctor": ("doctor",),
    "completion": ("completion",),
}
_MODULES = {name: module for module, names in _COMMANDS_OF.items() for name in names}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = import_module(f"judge.cli.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        if ctx.resilient_parsing:
            from judge.cli.completion import teach

            teach(command)
        return command

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        """Click's own would import every command, for its line of help."""
        from click.shell_completion import CompletionItem

        names = [CompletionItem(name) for name in _MODULES if name.startswith(incomplete)]
        return names + click.Command.shell_complete(self, ctx, incomplete)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tromino-judge")
@bank_option
@locale_option
def _judge() -> None:
    """Tromino Judge: an offline online judge.

    PROBLEM is a slug, a LeetCode number or a title. To begin: judge start n-queens
    """


def main() -> None:
    run(_judge)


def run(command: click.Command) -> None:
    """Exits with the command's status, or with one line on what went wrong."""
    if sys.getfilesystemencoding() == "ascii" and not sys.flags.utf8_mode:
        # Students' and packages' file names have accents, whatever the locale says.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    guard_streams()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    options = GlobalOptions()
    try:
        status = command.main(prog_name="judge", obj=options, standalone_mode=False) or 0
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        status = 2
    except (click.Abort, KeyboardInterrupt):
        status = 130
    except BrokenPipeError:
        status = 1
    except Exception as error:
        if os.environ.get("JUDGE_TRACEBACK") and not isinstance(error, Error | OSError):
            sys.excepthook(type(error), error, error.__traceback__)
        complain(options.words, described(error))
        # Python's own status would be 1, which means that the submission failed.
        status = 2 if isinstance(error, InputError | MissingToolError) else 3
    finish_output()
    # Spares the exit a last pass over every object.
    gc.freeze()
    sys.exit(status)
