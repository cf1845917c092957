"""Where an exam's server listens, and the link that leads there."""

import ipaddress
import re
import socket
from contextlib import suppress

from judge.messages.errors import InputError

_URL = re.compile(r"(?i)(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}
# It is kept for examples, and no machine has it.
_NOWHERE = "192.0.2.1", 9


def listening_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    try:
        return ipaddress.ip_address("127.0.0.1" if text == "localhost" else text.strip("[]"))
    except ValueError:
        raise InputError("exam.bad_address", text=text) from None


def public_link(text: str) -> str:
    """As a browser spells it in `Origin`, with a slash."""
    if not (found := _URL.fullmatch(text.lower())):
        raise InputError("exam.bad_url", text=text)
    scheme, name, port = found.groups("")
    return f"{scheme}://{name}{'' if port == _USUAL_PORTS[scheme] else port}/"


def link_to(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    if ipaddress.ip_address(host).is_unspecified:
        host = _address_on_network()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def _address_on_network() -> str:
    """Connecting a datagram socket sends nothing. It only makes the system choose a route."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as unused:
        unused.connect(_NOWHERE)
        return str(unused.getsockname()[0])
    return socket.gethostname()
