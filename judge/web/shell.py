"""The empty page that loads all the rest, and what every server of it has in common."""

import secrets
from collections.abc import Iterable
from pathlib import Path

from flask import Blueprint, Flask, Response, g, request, send_file

from judge.messages.wording import Locale
from judge.pages.render import TEMPLATES
from judge.web.guard import protect

STATIC = Path(__file__).with_name("static")
EDITOR = STATIC / "editor.bundle.js"
# These say nothing of a user. Every other endpoint needs a key, also one that is added later.
OPEN = frozenset({"shell", "static", "style"})


def new_app(routes: Iterable[Blueprint], most_request_bytes: int) -> Flask:
    app = Flask(__name__, static_folder=STATIC)
    app.url_map.strict_slashes = False
    app.config["MAX_CONTENT_LENGTH"] = most_request_bytes
    for each in routes:
        app.register_blueprint(each)
    app.get("/style.css", endpoint="style")(lambda: send_file(TEMPLATES / "style.css"))
    app.before_request(lambda: setattr(g, "nonce", secrets.token_hex(16)))
    app.after_request(lambda response: protect(response, g.nonce))
    return app


def chosen_locale(default: Locale | None) -> Locale:
    """A program must get the same answer from /api, whatever the server was started with."""
    if request.path.startswith("/api/"):
        chosen = request.args.get("locale")
    else:
        wish = default or (request.accept_languages.best or "")[:2]
        chosen = request.cookies.get("judge-locale", wish)
    return "zh" if chosen == "zh" else "en"


def shell_page(template: str, is_missing: bool = False, **facts: object) -> Response:
    facts |= {"theme": request.cookies.get("judge-theme", ""), "has_editor": EDITOR.is_file()}
    text = g.context.render(template, nonce=g.nonce, is_missing=is_missing, **facts)
    return Response(text, 404 if is_missing else 200)
