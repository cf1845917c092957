"""Listens on a port, and serves an application there."""

import errno
import logging
import socket
from typing import Any

from flask import Flask
from waitress.server import create_server

from judge.messages.errors import InputError, os_reason

LOOPBACK = "127.0.0.1"


def bind(port: int | None, usual: int, address: str = LOOPBACK) -> socket.socket:
    """With no port given: the usual one, or any other if that is taken. It does not listen yet."""
    bound = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
    try:
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind((address, usual if port is None else port))
        return bound
    except OSError as error:
        bound.close()
        if error.errno == errno.EADDRNOTAVAIL:
            raise InputError("page.not_own_address", address=address) from None
        if port is None:
            return bind(0, usual, address)
        if error.errno == errno.EADDRINUSE:
            raise InputError("page.port_in_use", port=port) from None
        raise InputError("page.cannot_listen", port=port, reason=os_reason(error)) from None


def serve(listener: socket.socket, app: Flask, **limits: Any) -> None:
    """Until Ctrl-C. `limits` are options of waitress."""
    # It warns of any request that waits for a thread, even while its threads are still starting.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    create_server(
        app,
        sockets=[listener],
        # select() fails once a descriptor's number is past 1,024.
        asyncore_use_poll=True,
        log_socket_errors=False,
        ident="judge",
        **limits,
    ).run()
