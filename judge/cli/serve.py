"""judge serve."""

import os
import sys
import threading
from functools import partial

import click

from judge.cli.common import bank_option, current_words, open_workspace
from judge.cli.terminal import complain, is_terminal, paint


@click.command("serve")
@click.option("--port", metavar="N", type=click.IntRange(0, 65535), help="0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
@bank_option
def serve_command(port: int | None, no_browser: bool) -> None:
    """Open the judge in your browser."""
    import webbrowser

    from judge.web.app import EDITOR
    from judge.web.guard import Keys
    from judge.web.server import listen, serve

    with open_workspace() as (workspace, _):
        if workspace.sandbox.tier == "none":
            complain(
                current_words(),
                "warning: isolation is off, so code runs with your rights. See `judge doctor`.",
            )
    if not EDITOR.is_file():
        complain(
            current_words(),
            "note: the judge was built without npm, so its editor is a plain text area.",
        )
    with listen(port) as listener:
        keys, address = Keys(), f"http://127.0.0.1:{listener.getsockname()[1]}/"
        click.echo(f"Tromino Judge is at {address}#token={keys.token}")
        click.echo(paint("Whoever has that link can run code as you. Ctrl-C stops it.", dim=True))
        if not no_browser and _has_desktop():
            link = f"{address}#ticket={keys.ticket}"
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        serve(listener, keys, workspace.settings, partial(complain, current_words()))


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in this terminal."""
    screen = sys.platform == "darwin" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return bool(os.environ.get("BROWSER")) or (screen and is_terminal(sys.stdout))
