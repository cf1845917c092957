"""The editor's drafts and their earlier texts. These routes are private."""

from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, structs

from judge.languages.registry import Language, all_languages, language_named
from judge.languages.source import possible_styles, styles_in
from judge.languages.starters import starter_in_page
from judge.messages.errors import InputError
from judge.messages.message import Message, message
from judge.model.problem import Problem
from judge.model.report import Style
from judge.practice.drafts import (
    Current,
    Revision,
    current_drafts,
    earlier_drafts,
    keep_draft,
    new_writer,
)
from judge.practice.events import Draft
from judge.practice.history import History
from judge.practice.mock import running_interview
from judge.practice.progress import review_due
from judge.practice.templates import own_template
from judge.web.bodies import SourceBody, as_json, body_as
from judge.web.context import EditorContext

routes = Blueprint("drafts", __name__, url_prefix="/ui")


class DraftBody(SourceBody, frozen=True):
    """A tab that an older release served gives only the source."""

    writer: Annotated[str, Meta(pattern=r"^\w{0,40}\Z")] = ""
    number: Annotated[int, Meta(ge=1, le=1 << 53)] = 1
    base: str = ""


@routes.route("/problems/<problem>/code", methods=["GET", "POST"])
def code(context: EditorContext, problem: Problem) -> Response:
    """A POST opens the draft for work, and that begins a review or a mock's problem afresh."""
    drafts = context.recalled(lambda history: current_drafts(history, problem.slug)) or []
    language, style = _chosen(context, problem, drafts)
    template = own_template(context.history, language)
    blank = starter_in_page(language, problem.signature, style, template)
    fresh = Current(context.now, problem.slug, language.name, style, blank, "")
    own = (each for each in drafts if (each.language, each.style) == (language.name, style))
    stored = next(own, fresh)
    facts = {"starter": blank, "styles": styles_in(language, problem)}
    why = None
    if request.method == "POST" and stored.source != blank:
        why = context.recalled(lambda history: _why_afresh(history, stored, context.now))
    if not why:
        return as_json(structs.asdict(stored) | facts)
    revision = new_writer()
    # If it cannot be stored, the old text is still the draft, and the first edit will keep it.
    context.recalled(lambda history: keep_draft(history, fresh, revision, stored.revision))
    facts |= {"revision": str(revision), "replaced": stored.source, "why": context.words.say(why)}
    return as_json(structs.asdict(fresh) | facts)


@routes.post("/draft")
def draft(context: EditorContext) -> Response:
    body = body_as(DraftBody)
    problem, language = context.problem(body.problem), language_named(body.language)
    style = possible_styles(language, problem, body.style)[0]
    text = Draft(context.now, problem.slug, language.name, style, body.source)
    revision = Revision(body.writer, body.number) if body.writer else new_writer()
    return as_json({"was_stale": keep_draft(context.history, text, revision, body.base)})


@routes.get("/problems/<problem>/versions")
def versions(context: EditorContext, problem: Problem) -> str:
    titles = {each.name: each.title for each in all_languages()}
    earlier = earlier_drafts(context.history, problem.slug)
    return context.render("versions.html", earlier=earlier, languages=titles)


@routes.get("/problems/<problem>/versions/<int:number>")
def version(context: EditorContext, problem: Problem, number: int) -> Response:
    for each in earlier_drafts(context.history, problem.slug):
        if each.id == number:
            return as_json(each)
    raise InputError("page.http.404")


def _chosen(
    context: EditorContext, problem: Problem, drafts: list[Current]
) -> tuple[Language, Style]:
    """Those asked for, or last used on this problem, or last chosen or submitted in."""
    usable = {each.name: each for each in context.languages(problem)}
    wishes = [request.args.get("language"), *(each.language for each in drafts)]
    last = context.recalled(History.last_attempt)
    wishes += [request.cookies.get("judge-language"), last.language if last else None, "cpp"]
    language = next(usable[wish] for wish in [*wishes, *usable] if wish in usable)
    wishes = [request.args.get("style"), *(x.style for x in drafts if x.language == language.name)]
    styles = styles_in(language, problem)
    return language, next((each for wish in wishes for each in styles if each == wish), styles[0])


def _why_afresh(history: History, stored: Draft, now: float) -> Message | None:
    """A draft from before a mock began, or a review came due, would give the answer away."""
    mock = running_interview(history, now)
    if mock and stored.problem in mock.unsolved and stored.at < mock.started:
        return message("page.afresh.mock")
    due = review_due(history, stored.problem)
    return message("page.afresh.review") if due and stored.at < due <= now else None
