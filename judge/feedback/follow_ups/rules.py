"""Checks an accepted solution against its problem's follow-up rules."""

from typing import assert_never

from msgspec import Struct, structs

from judge.feedback.follow_ups import signs
from judge.feedback.follow_ups.flow import is_idle
from judge.feedback.follow_ups.reach import Code
from judge.judging.submission import Outcome
from judge.messages.message import Message, message
from judge.model.display import clipped
from judge.model.problem import FollowUp
from judge.model.report import Report
from judge.workspace import Workspace

# Reading the input needs a list, nodes or a matrix, so these are not asked of a program that has
# no function apart.
_NEED_A_FUNCTION: tuple[FollowUp, ...] = "relink", "in_place", "constant_memory"


class Findings(Struct, frozen=True):
    # With what was seen.
    broken: dict[FollowUp, Message]
    # Those that may be broken where the judge could not look.
    unchecked: tuple[FollowUp, ...]


def with_follow_ups(workspace: Workspace, outcome: Outcome, report: Report) -> Report:
    """The note of each broken rule comes before all other notes."""
    found = broken_rules(workspace, outcome)
    notes = [
        message("follow_up.note", seen=seen, rule=message(f"follow_up.rule.{rule}"))
        for rule, seen in found.broken.items()
    ]
    return structs.replace(
        report,
        notes=(*notes, *report.notes),
        broken_rules=tuple(found.broken),
        unchecked_rules=found.unchecked,
    )


def broken_rules(workspace: Workspace, outcome: Outcome) -> Findings:
    submission = outcome.submission
    problem, source = submission.problem, submission.source
    assert problem.signature, "a raw problem's manifest cannot have follow-ups"
    code, broken = Code(source, problem.signature, submission.style), {}
    for rule in problem.manifest.follow_ups:
        if code.is_whole_program and rule in _NEED_A_FUNCTION:
            continue
        for node, action in sorted(_signs(code, rule), key=lambda sign: sign[0].start_byte):
            if not is_idle(code, node):
                line = source.line_at(node.start_byte)
                text = clipped(source.text.split("\n")[line - 1].strip(), 70)
                broken[rule] = message("follow_up.seen", line=line, action=action, code=text)
                break
    # Helpers in other files are not followed.
    is_checked = code.is_fully_read and not source.others
    rest = (rule for rule in problem.manifest.follow_ups if rule not in broken)
    return Findings(broken, () if is_checked else tuple(rest))


def _signs(code: Code, rule: FollowUp) -> signs.Signs:
    match rule:
        case "relink":
            return signs.changed_values(code)
        case "no_addition":
            return signs.additions(code)
        case "no_division":
            return signs.divisions(code)
        case "in_place":
            return signs.second_matrices(code)
        case "no_sorting":
            return signs.sorts(code)
        case "constant_memory":
            return signs.collections(code)
    assert_never(rule)
