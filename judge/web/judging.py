"""A request to run or submit, turned into the reports that the command gives."""

import shlex
from collections.abc import Iterator
from functools import partial

from msgspec import Struct, structs

from judge.bank.files import MAX_BYTES
from judge.cases.suite import fetch_cases
from judge.feedback.report import reports_on
from judge.judging.submission import Submission, can_rerun, cases_to_try, in_likelier_style, judge
from judge.languages.registry import language_named
from judge.languages.source import source_from, style_of
from judge.messages.errors import InputError, located
from judge.model.encoding import decode
from judge.model.problem import Style
from judge.model.report import Report
from judge.practice.recording import recorded
from judge.web.visit import Visit
from judge.workspace import Workspace


class Order(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """This and the next two are the JSON that the routes take: only add to them."""

    problem: str
    source: str
    language: str
    style: Style | None = None


class RunOrder(Order, frozen=True):
    input: str | None = None


class SubmitOrder(Order, frozen=True):
    all: bool = False


def submission_in(visit: Visit, order: Order) -> Submission:
    problem, language = visit.problem(order.problem), language_named(order.language)
    with located("the source"):
        text, tolerated = decode(within_limit(order.source).encode())
        source = source_from(problem.slug + language.extensions[0], text, tolerated, language)
    return Submission(problem, source, style_of(source, problem, order.style))


def within_limit(source: str) -> str:
    if len(source.encode()) > MAX_BYTES:
        raise InputError(f"it is over the limit of {MAX_BYTES >> 20} MiB")
    return source


def reports(
    visit: Visit, order: RunOrder | SubmitOrder, submission: Submission, workspace: Workspace
) -> Iterator[Report]:
    """Ever fuller ones. Those of a submit are kept in the history."""
    problem = submission.problem
    with workspace.cache.scratch() as folder:
        if isinstance(order, RunOrder):
            chosen = partial(cases_to_try, workspace, problem, order.input, folder)
            judged = partial(judge, workspace, fetch=chosen, keep_going=True, keep_outputs=True)
        else:
            every = partial(fetch_cases, workspace, problem)
            judged = partial(judge, workspace, fetch=every, keep_going=order.all)
        outcome = judged(submission) if order.style else in_likelier_style(submission, judged)
        kept = isinstance(order, SubmitOrder)
        stages = reports_on(workspace, outcome, shrinking=kept, every_case=not kept)
        stages = (structs.replace(each, rerun=_rerun(order, submission, each)) for each in stages)
        code = submission.source.text
        yield from recorded(visit.history, code, stages, visit.now) if kept else stages


def _rerun(order: Order, submission: Submission, report: Report) -> str:
    if not (report.failure and can_rerun(submission.problem, report.failure)):
        return ""
    words = ["judge", "run", report.problem, submission.source.name]
    words += ["--input", report.failure.input]
    return shlex.join([*words, "--style", order.style] if order.style else words)
