"""Checks a problem's inputs of growing size, and that its reference meets its own target."""

from judge.authoring.check import Check, unless
from judge.bank.solutions import reference
from judge.cases.reference import read_solution
from judge.cases.script import Script
from judge.growth.finding import finding, order_text
from judge.growth.ladder import Rung, fetch_ladder
from judge.growth.measuring import counts_on
from judge.growth.report import counting_build
from judge.languages.source import style_of
from judge.messages.errors import InputError
from judge.messages.message import Message, message
from judge.model.order import parse_order
from judge.model.problem import GrowthTarget, TypedProblem
from judge.values.text import read_input
from judge.workspace import Workspace

_COUNT_MS = 10_000


def growth(workspace: Workspace, problem: TypedProblem, target: GrowthTarget) -> Check:
    """Only steps are counted, so a busy machine cannot fail it."""
    ladder, wanted = fetch_ladder(workspace, problem, target), parse_order(target.time)
    families = list(dict.fromkeys(each.family for each in ladder))
    faults = [_never_valid(workspace, problem, ladder, family) for family in families]
    source = read_solution(problem, reference(problem))
    if counted := counting_build(workspace, problem, source, style_of(source, problem)):
        found = finding(counted, (), counts_on(workspace, counted, ladder, _COUNT_MS))
        if not found:
            faults.append(message("verify.growth.unknown"))
        elif found.meets(wanted, source) is False:
            text = message("verify.growth.misses", found=found.text, target=order_text(wanted))
            faults.append(text)
    success = message("verify.growth.made", families=families, most=ladder[-1].size)
    return unless(message("check.growth"), filter(None, faults), success)


def _never_valid(
    workspace: Workspace, problem: TypedProblem, ladder: list[Rung], family: str
) -> Message | None:
    """A family may pass the bounds at most sizes, but one that is never valid has a mistake."""
    script, reasons = Script(workspace, problem), []
    for rung in (each for each in ladder if each.family == family):
        try:
            script.validate(read_input(problem.signature, rung.text))
        except InputError as error:
            reasons.append(error.message)
        else:
            return None
    return message("verify.growth.never_valid", family=family, reason=reasons[0])
