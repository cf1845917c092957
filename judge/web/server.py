"""Listens on loopback."""

import errno
import logging
import socket
from collections.abc import Callable

from waitress.server import create_server

from judge.messages.errors import InputError
from judge.service.tasks import MOST_TASKS, Service
from judge.settings import Settings
from judge.web.app import create_app
from judge.web.errors import MOST_REQUEST_BYTES
from judge.web.guard import Keys
from judge.web.visit import Site

USUAL_PORT = 8351


def listen(port: int | None) -> socket.socket:
    """With no port given: the usual one, or any other if that is taken."""
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise InputError(f"cannot listen on port {port}: {reason}. Choose another.") from None


def serve(
    listener: socket.socket, keys: Keys, settings: Settings, warn: Callable[[str], None]
) -> None:
    """Until Ctrl-C."""
    # It warns of any request that waits for a thread, even while its threads are still starting.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    create_server(
        create_app(Site(settings, keys, Service(settings), warn)),
        sockets=[listener],
        # Each waiting run holds a thread, and pages and refusals must still get one.
        threads=MOST_TASKS + 8,
        # Up to here, the application gives its own, clearer refusal.
        max_request_body_size=4 * MOST_REQUEST_BYTES,
        # select() fails once many runs have pushed a descriptor's number past 1,024.
        asyncore_use_poll=True,
        log_socket_errors=False,
        ident="judge",
    ).run()
