"""Who may ask what. This server runs code, so other sites and other users must be kept out."""

import hmac
import re
import secrets

from flask import Request, Response
from werkzeug.exceptions import Forbidden, Unauthorized

# Any port will do, so that a forwarded one works. It is the name that a rebinding site cannot fake.
_LOOPBACK = re.compile(r"(?i)(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{}'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Keys:
    """No cookie holds the token, since a browser sends a cookie to every port of a host."""

    def __init__(self) -> None:
        self.token = secrets.token_urlsafe(32)
        # What a browser is started with. Other users can read its command line, so it works once.
        self.ticket = secrets.token_urlsafe(32)
        self._unused = [self.token]

    def redeem(self, ticket: str) -> str:
        if is_same(ticket, self.ticket) and self._unused:
            return self._unused.pop()
        raise Unauthorized

    def require_token(self, request: Request) -> None:
        if not is_same(request.headers.get("Authorization", ""), f"Bearer {self.token}"):
            raise Unauthorized


def require_own_site(request: Request) -> None:
    host = request.headers.get("Host", "")
    is_own = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
    if not (is_own and _LOOPBACK.fullmatch(host)):
        raise Forbidden


def protect(response: Response, nonce: str) -> Response:
    """`nonce` lets the editor add its style sheet."""
    response.headers["Content-Security-Policy"] = _POLICY.format(nonce)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def is_same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
