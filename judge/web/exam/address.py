"""Where an exam's server listens, and the link that leads there."""

import ipaddress
import re
import socket
from contextlib import suppress

import psutil

from judge.messages.errors import InputError
from judge.messages.message import Text, message
from judge.web.server import LOOPBACK

_URL = re.compile(r"(?i)(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}
# It is kept for examples, and no machine has it.
_NOWHERE = "192.0.2.1", 9


def listening_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    try:
        return ipaddress.ip_address(LOOPBACK if text == "localhost" else text.strip("[]"))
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
        host = next(iter(_network_addresses()), LOOPBACK)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def advice_on(listener: socket.socket, has_proxy: bool) -> Text:
    """What the instructor may have to do before students can open their link."""
    place = ipaddress.ip_address(listener.getsockname()[0])
    if has_proxy:
        return message("exam.behind_proxy", address=link_to(listener))
    if place.is_loopback:
        return message("exam.only_loopback")
    if not place.is_unspecified:
        return ""
    if not (found := _network_addresses()):
        return message("exam.no_network")
    return message("exam.other_addresses", addresses=found[1:]) if found[1:] else ""


def _network_addresses() -> list[str]:
    """The one that leads to a router comes first. An exam's network may have no router."""
    down = {name for name, each in psutil.net_if_stats().items() if not each.isup}
    found = [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name not in down
        and each.family == socket.AF_INET
        and not ipaddress.ip_address(each.address).is_loopback
    ]
    # Connecting a datagram socket sends nothing. It only makes the system choose a route.
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as unused:
        unused.connect(_NOWHERE)
        found.sort(key=lambda each: each != unused.getsockname()[0])
    return found
