"""The parts of the pages that show problems and the history. These routes are private."""

from collections.abc import Collection, Mapping

from flask import Blueprint, request
from msgspec import structs

from judge.bank.catalog import Entry, fold
from judge.bank.documents import program_format
from judge.bank.topics import topic_names
from judge.model.problem import Problem, ScratchProblem
from judge.pages.markup import statement_html
from judge.practice.choice import Choice, choose, easiest_first
from judge.practice.events import Status
from judge.practice.listing import listing, without_topics
from judge.practice.mock import as_asked, secret_problems
from judge.practice.notes import notes
from judge.practice.progress import overview
from judge.practice.saved_cases import saved_cases
from judge.practice.search import search
from judge.service.typed_input import why_no_custom_case
from judge.web.api import Filters, filters
from judge.web.context import RequestContext
from judge.web.keeping import list_facts
from judge.web.results import result_html

routes = Blueprint("views", __name__, url_prefix="/ui")


@routes.get("/")
def problem_list(context: RequestContext) -> str:
    shelf, only, known = context.shelf, _filters(context), context.statuses()
    secret = secret_problems(context.history, context.now)
    found = _found(context, only, secret)
    # A search has an order of its own, which would split the sections.
    by_list = None if request.args.get("search", "").strip() else only.list
    rows = listing(found, known, context.locale, only.status, by_list)
    context.warnings += [entry.error for entry in shelf.entries if entry.error]
    return context.page(
        "list.html",
        only=only,
        search=request.args.get("search", ""),
        rows=without_topics(rows, secret, only.tag),
        lists=shelf.list_names,
        tags=shelf.tags,
        progress=context.recalled(lambda history: overview(history, shelf.matching(), context.now)),
        choice=_choice(context, only, found, known),
    )


@routes.get("/next")
def next_problem(context: RequestContext) -> str:
    """Among those that the list's filters allow or, once none of them is left, among all."""
    only = _filters(context)
    choice = _choice(context, only, _found(context, only), context.statuses())
    if choice and not choice.problem:
        choice = choose(context.history, easiest_first(context.shelf.matching()), context.now)
    return context.page("next.html", choice=choice)


@routes.get("/history")
def history(context: RequestContext) -> str:
    attempts = context.history.attempts()
    return context.page("history.html", attempts=attempts, notes=notes(context.history))


@routes.get("/problems/<problem>")
def problem_page(context: RequestContext, problem: Problem) -> str:
    takes_input, is_scratch = not why_no_custom_case(problem), isinstance(problem, ScratchProblem)
    tabs = {
        "statement": True,
        "explore": problem.manifest.picture and takes_input,
        "hints": problem.manifest.hints,
        "editorial": problem.has_editorial,
        "submissions": not is_scratch,
        "notes": True,
    }
    return context.page(
        "problem.html",
        problem=problem,
        statement=statement_html(as_asked(context.history, problem, context.now), context.locale),
        program_format=program_format(problem, context.locale),
        status=context.statuses().get(problem.slug),
        languages=context.languages(problem),
        tabs=[name for name, is_shown in tabs.items() if is_shown],
        takes_input=takes_input,
        is_scratch=is_scratch,
        saved=saved_cases(context.history, problem.slug),
        **list_facts(context, problem),
    )


@routes.get("/problems/<problem>/submissions")
def submissions(context: RequestContext, problem: Problem) -> str:
    number = request.args.get("submission", type=int)
    if number is None:
        attempts = context.history.attempts(problem.slug)
        return context.render("submissions.html", attempts=attempts, titles=None)
    stored = context.history.stored(number, problem.slug)
    result = result_html(context, problem, stored.report, number=number)
    return context.render("submission.html", stored=stored, result=result)


def _filters(context: RequestContext) -> Filters:
    """With the topic as its tag, whichever of its names was given."""
    only = filters()
    return structs.replace(only, tag=context.shelf.tag_named(only.tag))


def _found(context: RequestContext, only: Filters, secret: Collection[str] = ()) -> list[Entry]:
    """By the list's filters and its search, but of any status."""
    entries = context.shelf.matching(only.list, only.tag, only.difficulty)
    ordered = entries if only.list else easiest_first(entries)
    return search(ordered, request.args.get("search", ""), secret)


def _choice(
    context: RequestContext, only: Filters, found: list[Entry], known: Mapping[str, Status]
) -> Choice | None:
    shown = {row.slug for row in listing(found, known, context.locale, only.status)}
    # The solved ones are never chosen as new, and they count towards a topic's tally.
    entries = [each for each in found if each.slug in shown or known.get(each.slug) == "solved"]
    typed = fold(request.args.get("search", ""))
    tag = only.tag or next((x for x in context.shelf.tags if typed in topic_names(x)), None)
    entries = [each for each in entries if not tag or tag in each.tags]
    review = only.status in (None, "solved")
    return context.recalled(lambda history: choose(history, entries, context.now, review, tag))
