"""Keeps other sites out, and limits how often anyone may ask."""

import ipaddress
import socket
import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress
from urllib.parse import urlsplit

from flask import Request

from judge.exam.admission import NotAllowedError

_MOST_KEYS = 20_000


class Rate:
    """A token bucket for each key."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        # The tokens that were left, and when. The least recently used key comes first.
        self._buckets = OrderedDict[Hashable, tuple[float, float]]()
        self._lock = threading.Lock()

    def allows(self, key: Hashable, cost: float = 1) -> bool:
        """A costly request may leave a debt, so that none is too costly ever to pass."""
        with self._lock:
            now = time.monotonic()
            tokens, then = self._buckets.pop(key, (self._burst, now))
            tokens = min(self._burst, tokens + (now - then) * self._per_second)
            self._buckets[key] = tokens - cost * (tokens >= 1), now
            if len(self._buckets) > _MOST_KEYS:
                self._buckets.popitem(last=False)
        return tokens >= 1


def require_own_site(request: Request, link: str) -> None:
    """`link` is the students'. A proxy may send its own host, or the server's."""
    host, public = request.headers.get("Host", "").lower(), urlsplit(link.lower())
    origins = f"http://{host}", f"{public.scheme}://{public.netloc}"
    is_own = request.headers.get("Origin", origins[0]).lower() in origins
    if not (is_own and _names_this_machine(host, public.hostname)):
        raise NotAllowedError("exam.other_site")


def _names_this_machine(host: str, public: str | None) -> bool:
    """Another site can point its own name here, but it cannot have a number as its name."""
    with suppress(ValueError):
        name, own = urlsplit(f"//{host}").hostname or "", socket.gethostname().lower()
        return name in (public, "localhost", own, f"{own}.local") or bool(
            ipaddress.ip_address(name)
        )
    return False
