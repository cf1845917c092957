"""judge serve."""

import os
import sys
import threading
from functools import partial

import click

from judge.cli.common import (
    bank_option,
    chosen_locale,
    current_words,
    locale_option,
    open_workspace,
)
from judge.cli.terminal import complain, is_terminal, paint
from judge.messages.message import message

port_option = click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), help="0 takes any free one."
)


@click.command("serve")
@port_option
@click.option("--no-browser", is_flag=True, help="Only print the link.")
@bank_option
@locale_option
def serve_command(port: int | None, no_browser: bool) -> None:
    """Open the judge in your browser."""
    import webbrowser

    from judge.service.tasks import Service
    from judge.web.app import SERVER_LIMITS, USUAL_PORT, create_app
    from judge.web.context import Site
    from judge.web.server import bind, serve
    from judge.web.shell import EDITOR

    words = current_words()
    with open_workspace() as (workspace, _):
        site = Site(Service(workspace.settings), partial(complain, words), chosen_locale())
        if workspace.sandbox.tier == "none":
            site.warn(message("page.no_isolation"))
    if not EDITOR.is_file():
        site.warn(message("page.no_editor"))
    with bind(port, USUAL_PORT) as listener:
        listener.listen()
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        click.echo(words("page.serving", link=f"{address}#token={site.keys.token}"))
        click.echo(paint(words("page.keep_the_link"), dim=True))
        if not no_browser and _has_desktop():
            link = f"{address}#ticket={site.keys.ticket}"
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        serve(listener, create_app(site), **SERVER_LIMITS)


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in this terminal."""
    screen = sys.platform == "darwin" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return bool(os.environ.get("BROWSER")) or (screen and is_terminal(sys.stdout))
