"""Checks an accepted solution against its problem's follow-up rules."""

from functools import cache, partial
from typing import assert_never

from msgspec import Struct, structs

from judge.feedback.follow_ups import signs
from judge.feedback.follow_ups.flow import is_idle
from judge.feedback.follow_ups.reach import Code
from judge.judging.submission import Outcome
from judge.languages.source import Source
from judge.messages.message import Message, message
from judge.model.display import clipped
from judge.model.problem import CodeRule, FollowUp
from judge.model.report import Report
from judge.workspace import Workspace

# Reading the input needs a list, nodes or a matrix, so these are not asked of a program that has
# no function apart.
_NEED_A_FUNCTION: tuple[CodeRule, ...] = "relink", "in_place", "constant_memory", "read_only"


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
    code = cache(partial(Code, source, problem.signature, submission.style))
    broken, unchecked = dict[FollowUp, Message](), list[FollowUp]()
    for rule in problem.manifest.follow_ups:
        if rule == "log_time":
            from judge.feedback.follow_ups.log_time import rise_of

            rise = rise_of(workspace, outcome)
            seen = None
            if rise and rise.is_too_steep:
                seen = message("follow_up.saw.scan", size=round(rise.size), time=round(rise.time))
            is_checked = rise is not None
        else:
            seen = _first_sign(source, code(), rule)
            # Helpers in other files are not followed.
            is_checked = code().is_fully_read and not source.others
            is_checked &= rule != "only_32_bits" or code().phrases.has_32_bit_int
        if seen:
            broken[rule] = seen
        elif not is_checked:
            unchecked.append(rule)
    return Findings(broken, tuple(unchecked))


def _first_sign(source: Source, code: Code, rule: CodeRule) -> Message | None:
    if code.is_whole_program and rule in _NEED_A_FUNCTION:
        return None
    for node, action in sorted(_signs(code, rule), key=lambda sign: sign[0].start_byte):
        if not is_idle(code, node):
            line = source.line_at(node.start_byte)
            text = clipped(source.text.split("\n")[line - 1].strip(), 70)
            return message("follow_up.seen", line=line, action=action, code=text)
    return None


def _signs(code: Code, rule: CodeRule) -> signs.Signs:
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
            return signs.orderings(code)
        case "no_full_sort":
            return signs.full_sorts(code)
        case "read_only":
            return signs.changed_inputs(code)
        case "no_power":
            return signs.powers(code)
        case "no_big_integers":
            return signs.big_integers(code)
        case "only_32_bits":
            return signs.wide_numbers(code)
        case "constant_memory":
            return signs.collections(code)
    assert_never(rule)
