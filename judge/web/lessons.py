"""The parts of the pages that teach: hints, editorials and primers. These routes are private."""

from flask import Blueprint, request

from judge.lessons.primers import primer_example
from judge.messages.errors import InputError
from judge.model.problem import Problem
from judge.pages.lessons import editorial_html, primer_html
from judge.practice.hints import editorial_spoils, note_editorial, reveal_hint, revealed_hints
from judge.practice.history import History
from judge.practice.mock import running_interview
from judge.practice.topics import topic_of, topics
from judge.web.bodies import body_as
from judge.web.context import RequestContext

routes = Blueprint("lessons", __name__, url_prefix="/ui")


@routes.get("/learn")
def topic_list(context: RequestContext) -> str:
    _require_no_mock(context)
    found = topics(context.shelf, context.statuses(), context.words)
    return context.page("topics.html", topics=found)


@routes.get("/learn/<name>")
def primer(context: RequestContext, name: str) -> str:
    _require_no_mock(context)
    tag = context.shelf.tag_named(name) or name
    topic = topic_of(tag, context.shelf, context.statuses(), context.words)
    example = primer_example(tag)
    text = example and primer_html(example, context.workspace.catalog, context.locale)
    last = context.recalled(History.last_attempt)
    language = request.cookies.get("judge-language", last.language if last else "")
    return context.page("primer.html", topic=topic, text=text, language=language)


@routes.route("/problems/<problem>/hints", methods=["GET", "POST"])
def hints(context: RequestContext, problem: Problem) -> str:
    """A POST names the hint that it wants, so that sending it twice reveals no second one."""
    now = context.now
    _require_no_mock(context)
    if request.method == "POST":
        shown = reveal_hint(context.history, problem, now, body_as(int))
    else:
        shown = context.recalled(lambda history: revealed_hints(history, problem, now)) or ()
    return context.render("hints.html", hints=shown, total=len(problem.manifest.hints))


@routes.route("/problems/<problem>/editorial", methods=["GET", "POST"])
def editorial(context: RequestContext, problem: Problem) -> str:
    """A POST is the user's word that they want to see it."""
    _require_no_mock(context)
    if editorial_spoils(context.history, problem, context.now) and request.method != "POST":
        return context.render("editorial.html", text=None)
    text = editorial_html(problem, context.workspace.catalog, context.locale, served=True)
    note_editorial(context.history, problem, context.now)
    return context.render("editorial.html", text=text)


def _require_no_mock(context: RequestContext) -> None:
    if context.recalled(lambda history: running_interview(history, context.now)):
        raise InputError("page.mock.no_help")
