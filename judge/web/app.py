"""Joins the routes of `judge serve` and their guards."""

from flask import Flask, Response, g, request

from judge.service.tasks import MOST_TASKS
from judge.web import (
    api,
    drafts,
    keeping,
    lessons,
    mocks,
    own_templates,
    scratch,
    transfer,
    views,
    workbench,
)
from judge.web.bodies import as_json, body_as
from judge.web.context import RequestContext, Site
from judge.web.errors import MOST_REQUEST_BYTES, MOST_UPLOAD_BYTES, refusal, refusing, wants_page
from judge.web.guard import require_own_site
from judge.web.shell import OPEN, chosen_locale, new_app, shell_page

_MODULES = api, drafts, keeping, lessons, mocks, own_templates, scratch, transfer, views, workbench
_PAGES = "/", "/learn", "/learn/<name>", "/history", "/mock", "/scratch", "/problems/<name>"
USUAL_PORT = 8351
SERVER_LIMITS = {
    # Each waiting run holds a thread, and pages and refusals must still get one.
    "threads": MOST_TASKS + 8,
    # Up to here, the application gives its own, clearer refusal.
    "max_request_body_size": MOST_UPLOAD_BYTES,
}


def create_app(site: Site) -> Flask:
    app = new_app((each.routes for each in _MODULES), MOST_REQUEST_BYTES)
    for path in _PAGES:
        app.get(path, endpoint="shell")(_shell)
    app.post("/ui/ticket", endpoint="ticket")(lambda: as_json(site.keys.redeem(body_as(str))))
    app.before_request(lambda: _admit(site))
    app.teardown_request(lambda _: g.context.close())
    app.register_error_handler(Exception, _refuse)
    return app


def _admit(site: Site) -> None:
    """A route behind the token is given `context`, and the problem that `<problem>` names."""
    g.context = RequestContext(site, chosen_locale(site.locale))
    require_own_site(request)
    if request.endpoint not in {*OPEN, "ticket"} and (arguments := request.view_args) is not None:
        site.keys.require_token(request)
        arguments["context"] = g.context
        if "problem" in arguments:
            arguments["problem"] = g.context.problem(arguments["problem"])


def _shell(name: str = "") -> Response:
    return shell_page("shell.html")


def _refuse(error: Exception) -> Response:
    status, said = refusal(error, g.context.words)
    if status == 404 and wants_page():
        return shell_page("shell.html", is_missing=True)
    return refusing(error, status, said)
