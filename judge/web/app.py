"""Joins the routes and their guards, and serves the empty page that loads all the rest."""

import secrets
from pathlib import Path

from flask import Flask, Response, g, request, send_file
from werkzeug.exceptions import HTTPException

from judge.pages.render import TEMPLATES
from judge.web import api, views, workbench
from judge.web.errors import MOST_REQUEST_BYTES, described
from judge.web.guard import protect, require_own_site
from judge.web.visit import Site, as_json, body, current

EDITOR = Path(__file__).with_name("static") / "editor.bundle.js"
# These say nothing of the user. Every other route needs the token, also one that is added later.
_OPEN = {"_shell", "static", "_shared_style", "_ticket"}


def create_app(site: Site) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MOST_REQUEST_BYTES
    app.extensions["site"] = site
    for module in (api, views, workbench):
        app.register_blueprint(module.routes)
    for path in ("/", "/history", "/problems/<name>"):
        app.get(path)(_shell)
    app.get("/style.css")(_shared_style)
    app.post("/ui/ticket")(_ticket)
    app.before_request(_admit)
    app.after_request(lambda response: protect(response, g.get("nonce") or secrets.token_hex(16)))
    app.teardown_request(lambda _: current().close())
    app.register_error_handler(Exception, _refuse)
    return app


def _admit() -> None:
    require_own_site(request)
    if request.endpoint and request.endpoint not in _OPEN:
        current().site.keys.require_token(request)


def _shell(name: str = "") -> str:
    g.nonce = secrets.token_hex(16)
    theme = request.cookies.get("judge-theme", "")
    return current().render("shell.html", nonce=g.nonce, theme=theme, has_editor=EDITOR.is_file())


def _shared_style() -> Response:
    return send_file(TEMPLATES / "style.css")


def _ticket() -> Response:
    return as_json(current().site.keys.redeem(body(str)))


def _refuse(error: Exception) -> Response:
    status, message = described(error)
    response = as_json({"format": 1, "error": message}, status)
    if isinstance(error, HTTPException):
        response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    if status == 503:
        response.headers["Retry-After"] = "5"
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
