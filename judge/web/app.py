"""Joins the routes and their guards, and serves the empty page that loads all the rest."""

import secrets
from pathlib import Path

from flask import Flask, Response, g, request, send_file
from werkzeug.exceptions import HTTPException

from judge.pages.render import TEMPLATES
from judge.web import api, drafts, keeping, lessons, mocks, scratch, transfer, views, workbench
from judge.web.bodies import as_json, body_as
from judge.web.context import RequestContext, Site
from judge.web.errors import MOST_REQUEST_BYTES, refusal
from judge.web.guard import protect, require_own_site

EDITOR = Path(__file__).with_name("static") / "editor.bundle.js"
# These say nothing of the user. Every other route needs the token, also one that is added later.
_OPEN = {"_shell", "static", "style", "ticket"}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "5"}}


def create_app(site: Site) -> Flask:
    app = Flask(__name__)
    app.url_map.strict_slashes = False
    app.config["MAX_CONTENT_LENGTH"] = MOST_REQUEST_BYTES
    for module in (api, drafts, keeping, lessons, mocks, scratch, transfer, views, workbench):
        app.register_blueprint(module.routes)
    for path in (
        "/",
        "/learn",
        "/learn/<name>",
        "/history",
        "/mock",
        "/scratch",
        "/problems/<name>",
    ):
        app.get(path)(_shell)
    app.get("/style.css", endpoint="style")(lambda: send_file(TEMPLATES / "style.css"))
    app.post("/ui/ticket", endpoint="ticket")(lambda: as_json(site.keys.redeem(body_as(str))))
    app.before_request(lambda: _admit(site))
    app.after_request(lambda response: protect(response, g.nonce))
    app.teardown_request(lambda _: g.context.close())
    app.register_error_handler(Exception, _refuse)
    return app


def _admit(site: Site) -> None:
    """A route behind the token is given `context`, and the problem that `<problem>` names."""
    # A program must get the same answer from /api, whatever the server was started with.
    if request.path.startswith("/api/"):
        chosen = request.args.get("locale")
    else:
        default = site.locale or (request.accept_languages.best or "")[:2]
        chosen = request.cookies.get("judge-locale", default)
    g.context = RequestContext(site, "zh" if chosen == "zh" else "en")
    g.nonce = secrets.token_hex(16)
    require_own_site(request)
    if request.endpoint not in _OPEN and (arguments := request.view_args) is not None:
        site.keys.require_token(request)
        arguments["context"] = g.context
        if "problem" in arguments:
            arguments["problem"] = g.context.shelf.find(arguments["problem"])


def _shell(name: str = "", is_missing: bool = False) -> Response:
    facts = {"theme": request.cookies.get("judge-theme", ""), "has_editor": EDITOR.is_file()}
    text = g.context.render("shell.html", nonce=g.nonce, is_missing=is_missing, **facts)
    return Response(text, 404 if is_missing else 200)


def _refuse(error: Exception) -> Response:
    status, said = refusal(error, g.context.words)
    if status == 404 and request.method == "GET" and not request.path.startswith(("/api/", "/ui/")):
        return _shell(is_missing=True)
    response = as_json({"format": 1, "error": said}, status)
    response.headers.extend(_HEADERS.get(status, {}))
    if isinstance(error, HTTPException):
        response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response
