"""The parts of the pages that show problems and the history. These routes are private."""

from flask import Blueprint, request

from judge.bank.catalog import Entry, fold
from judge.languages.registry import all_languages
from judge.languages.source import styles_in
from judge.messages.wording import Wording, topic
from judge.model.problem import Problem
from judge.pages.markup import editorial_html, statement_html
from judge.practice.choice import choose, easiest_first
from judge.practice.hints import editorial_spoils, note_editorial, reveal_hint, revealed_hints
from judge.practice.listing import listing
from judge.practice.mock import require_no_interview, running_interview
from judge.practice.progress import overview
from judge.service.typed_input import why_no_custom_case
from judge.web.api import filters
from judge.web.context import RequestContext
from judge.web.results import result_html

routes = Blueprint("views", __name__, url_prefix="/ui")


@routes.get("/")
def problem_list(context: RequestContext) -> str:
    only, search = filters(), request.args.get("search", "")
    catalog, now = context.workspace.catalog, context.now
    everything, members = catalog.matching(), catalog.matching(only.list)
    entries = catalog.matching(only.list, only.tag, only.difficulty)
    if not only.list:
        members, entries = easiest_first(members), easiest_first(entries)
    found = [entry for entry in entries if _has_words(entry, search, context.words)]
    rows = listing(found, context.statuses(), context.locale, only.status)
    context.warnings += [entry.error for entry in catalog.entries if entry.error]
    return _page(
        context,
        "list.html",
        only=only,
        search=search,
        rows=rows,
        lists=sorted({name for entry in everything for name in entry.lists}),
        tags=sorted({name for entry in everything for name in entry.tags}),
        progress=context.recalled(lambda history: overview(history, everything, now)),
        choice=context.recalled(lambda history: choose(history, members, now)),
    )


@routes.get("/next")
def next_problem(context: RequestContext) -> str:
    entries = easiest_first(context.workspace.catalog.matching())
    return _page(context, "next.html", choice=choose(context.history, entries, context.now))


@routes.get("/mock")
def mock_banner(context: RequestContext) -> str:
    return _page(context, "mock.html")


@routes.get("/history")
def history(context: RequestContext) -> str:
    return _page(context, "history.html", attempts=context.history.attempts())


@routes.get("/problems/<problem>")
def problem_page(context: RequestContext, problem: Problem) -> str:
    return _page(
        context,
        "problem.html",
        problem=problem,
        statement=statement_html(problem, context.locale),
        status=context.statuses().get(problem.slug),
        languages=[each for each in all_languages() if styles_in(each, problem)],
        takes_input=not why_no_custom_case(problem),
    )


@routes.route("/problems/<problem>/hints", methods=["GET", "POST"])
def hints(context: RequestContext, problem: Problem) -> str:
    now = context.now
    if request.method == "POST":
        shown = reveal_hint(context.history, problem, now)
    else:
        context.recalled(lambda history: require_no_interview(history, now))
        shown = context.recalled(lambda history: revealed_hints(history, problem, now)) or ()
    return context.render("hints.html", hints=shown, total=len(problem.manifest.hints))


@routes.route("/problems/<problem>/editorial", methods=["GET", "POST"])
def editorial(context: RequestContext, problem: Problem) -> str:
    """A POST is the user's word that they want to see it."""
    if editorial_spoils(context.history, problem, context.now) and request.method != "POST":
        return context.render("editorial.html", text=None)
    text = editorial_html(problem, context.locale)
    note_editorial(context.history, problem, context.now)
    return context.render("editorial.html", text=text)


@routes.get("/problems/<problem>/submissions")
def submissions(context: RequestContext, problem: Problem) -> str:
    number = request.args.get("submission", type=int)
    if number is None:
        attempts = context.history.attempts(problem.slug)
        return context.render("submissions.html", attempts=attempts, titles=None)
    stored = context.history.stored(number, problem.slug)
    result = result_html(context, problem, stored.report, live=False)
    return context.render("submission.html", stored=stored, result=result)


def _page(context: RequestContext, template: str, **facts: object) -> str:
    entries = context.workspace.catalog.entries
    titles = {each.slug: each.title.get(context.locale) for each in entries}
    mock = context.recalled(lambda history: running_interview(history, context.now))
    return context.render(template, titles=titles, mock=mock, **facts)


def _has_words(entry: Entry, search: str, words: Wording) -> bool:
    topics = [*entry.tags, *(words.say(topic(tag)) for tag in entry.tags)]
    known = " ".join([*entry.names, *map(fold, topics)])
    return all(fold(word) in known for word in search.split())
