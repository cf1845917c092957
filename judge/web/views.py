"""The parts of the pages that show problems and the history. These routes are private."""

from flask import Blueprint, request

from judge.bank.catalog import Entry, fold
from judge.languages.registry import all_languages
from judge.languages.source import styles_in
from judge.pages.markup import editorial_html, statement_html
from judge.practice.choice import choose, easiest_first
from judge.practice.hints import editorial_spoils, note_editorial, reveal_hint, revealed_hints
from judge.practice.listing import listing
from judge.practice.mock import require_no_interview, running_interview
from judge.practice.progress import overview
from judge.service.typed_input import why_no_custom_case
from judge.web.api import filters
from judge.web.results import result_html
from judge.web.visit import Visit, current

routes = Blueprint("views", __name__, url_prefix="/ui")
_MOST_ROWS = 500


@routes.get("/")
def problem_list() -> str:
    visit, only, search = current(), filters(), request.args.get("search", "")
    catalog, now = visit.workspace.catalog, visit.now
    everything, members = catalog.matching(), catalog.matching(only.list)
    entries = catalog.matching(only.list, only.tag, only.difficulty)
    if not only.list:
        members, entries = easiest_first(members), easiest_first(entries)
    found = [entry for entry in entries if _has_words(entry, search)]
    rows = listing(found, visit.statuses(), visit.locale, only.status)
    visit.warnings += [visit.words.say(entry.error) for entry in catalog.entries if entry.error]
    return _page(
        visit,
        "list.html",
        only=only,
        search=search,
        rows=rows,
        lists=sorted({name for entry in everything for name in entry.lists}),
        tags=sorted({name for entry in everything for name in entry.tags}),
        progress=visit.recalled(lambda history: overview(history, everything, now)),
        choice=visit.recalled(lambda history: choose(history, members, now)),
    )


@routes.get("/next")
def next_problem() -> str:
    visit = current()
    entries = easiest_first(visit.workspace.catalog.matching())
    return _page(visit, "next.html", choice=choose(visit.history, entries, visit.now))


@routes.get("/mock")
def mock_banner() -> str:
    return _page(current(), "mock.html")


@routes.get("/history")
def history() -> str:
    visit = current()
    attempts = visit.history.attempts()[::-1]
    return _page(visit, "history.html", attempts=attempts, most=_MOST_ROWS)


@routes.get("/problems/<name>")
def problem_page(name: str) -> str:
    visit = current()
    problem = visit.problem(name)
    examples = problem.manifest.examples
    return _page(
        visit,
        "problem.html",
        problem=problem,
        statement=statement_html(problem, visit.locale),
        status=visit.statuses().get(problem.slug),
        languages=[each for each in all_languages() if styles_in(each, problem)],
        takes_input=not why_no_custom_case(problem),
        example=examples[0].input.strip() if examples else "",
    )


@routes.route("/problems/<name>/hints", methods=["GET", "POST"])
def hints(name: str) -> str:
    visit = current()
    problem, now = visit.problem(name), visit.now
    if request.method == "POST":
        shown = reveal_hint(visit.history, problem, now)
    else:
        visit.recalled(lambda history: require_no_interview(history, now))
        shown = visit.recalled(lambda history: revealed_hints(history, problem, now)) or ()
    return visit.render("hints.html", hints=shown, total=len(problem.manifest.hints))


@routes.route("/problems/<name>/editorial", methods=["GET", "POST"])
def editorial(name: str) -> str:
    """A POST is the user's word that they want to see it."""
    visit = current()
    problem = visit.problem(name)
    if editorial_spoils(visit.history, problem, visit.now) and request.method != "POST":
        return visit.render("editorial.html", text=None)
    text = editorial_html(problem, visit.locale)
    note_editorial(visit.history, problem, visit.now)
    return visit.render("editorial.html", text=text)


@routes.get("/problems/<name>/submissions")
def submissions(name: str) -> str:
    visit = current()
    problem, number = visit.problem(name), request.args.get("submission", type=int)
    if number is None:
        attempts = visit.history.attempts(problem.slug)[::-1]
        return visit.render("submissions.html", attempts=attempts, most=_MOST_ROWS, titles=None)
    stored = visit.history.stored(number, problem.slug)
    result = result_html(visit, problem, stored.report, live=False)
    return visit.render("submission.html", stored=stored, result=result)


def _page(visit: Visit, template: str, **facts: object) -> str:
    titles = {each.slug: each.title.get(visit.locale) for each in visit.workspace.catalog.entries}
    mock = visit.recalled(lambda history: running_interview(history, visit.now))
    return visit.render(template, titles=titles, mock=mock, **facts)


def _has_words(entry: Entry, search: str) -> bool:
    known = " ".join([*entry.names, *map(fold, entry.tags)])
    return all(fold(word) in known for word in search.split())
