"""Cases from what a user types, answered by the reference."""

import re
from collections.abc import Sequence

from judge.bank.solutions import solutions
from judge.cases.case import Case
from judge.cases.reference import Reference
from judge.cases.script import Script
from judge.messages.errors import InputError, located
from judge.messages.message import Message, message
from judge.model.display import clipped
from judge.model.problem import Problem, ScratchProblem, TypedProblem
from judge.model.report import CUSTOM
from judge.values.notation import parse_input
from judge.values.plain import Input, Value
from judge.values.text import read_input, read_output, write_input
from judge.values.validation import validate
from judge.workspace import Workspace

MOST_INPUTS = 100
_SHORT = 1000


def why_no_custom_case(problem: Problem) -> Message | None:
    if isinstance(problem, ScratchProblem):
        return message("scratch.no_reference", slug=problem.slug)
    if problem.is_interactive:
        return message("input.interactive", slug=problem.slug)
    if all(path.stem != "reference" for path in solutions(problem)):
        return message("input.no_reference", slug=problem.slug)
    return None


def custom_cases(workspace: Workspace, problem: Problem, inputs: Sequence[str]) -> list[Case]:
    """Their files last as long as the workspace."""
    return [answered(workspace, problem, *each) for each in _named(inputs)]


def unanswered(workspace: Workspace, problem: Problem, inputs: Sequence[str]) -> list[Case]:
    """Only the bounds are checked, since a promise may tell something of the answer."""
    cases, folder = [], workspace.scratch()
    for typed, name, place in _named(inputs):
        if problem.is_interactive:
            raise InputError(message("input.interactive", slug=problem.slug).at(place))
        text = _raw(typed)
        if isinstance(problem, TypedProblem):
            with located(place):
                validate(problem.constraints, values := _parsed(problem, typed))
            text = write_input(problem.signature, values)
        cases.append(case := Case(name, folder, CUSTOM))
        case.write(text, b"")
    return cases


def _named(inputs: Sequence[str]) -> list[tuple[str, str, Message]]:
    """Each with its case's name, and what an error calls it. Several are numbered from 1."""
    if len(inputs) > MOST_INPUTS:
        raise InputError("input.too_many", most=MOST_INPUTS)
    if len(inputs) == 1:
        return [(inputs[0], CUSTOM, message("input.typed"))]
    return [
        (typed, f"{CUSTOM}/{n}", message("input.numbered", number=n))
        for n, typed in enumerate(inputs, 1)
    ]


def answered(workspace: Workspace, problem: Problem, typed: str, name: str, place: Message) -> Case:
    """`place` is what an error calls the input."""
    if reason := why_no_custom_case(problem):
        raise InputError(reason.at(place))
    case = Case(name, workspace.scratch(), CUSTOM)
    with workspace.scoped() as scope:
        if isinstance(problem, TypedProblem):
            with located(place):
                values = _parsed(problem, typed)
                Script(scope, problem).validate(values)
            Reference(scope, problem).write(case, problem.signature, values)
        else:
            text = _raw(typed)
            if reason := Script(scope, problem).rejection("promise", text):
                raise InputError(reason.at(place))
            case.write(text, Reference(scope, problem).answer(text)[0])
    return case


def _raw(typed: str) -> bytes:
    return typed.encode(errors="surrogateescape").rstrip(b"\n") + b"\n"


def _parsed(problem: TypedProblem, typed: str) -> Input:
    if len(typed) > _SHORT:
        from judge.service.input_size import require_plausible

        require_plausible(problem.constraints, typed)
    try:
        return parse_input(problem.signature, typed, strict=True)
    except InputError as error:
        # Bare tokens are what a whole program reads, so its author may type those.
        is_bare = len(typed.split()) > 1 and not re.search(r"[][=,]", typed)
        examples = problem.manifest.examples[:1] if is_bare else ()
        advice = (message("input.like_example", input=clipped(x.input, 200)) for x in examples)
        raise InputError(error.message.then(*advice)) from None


def solved(problem: TypedProblem, case: Case) -> tuple[Input, Value]:
    """The input's values, and the reference's result."""
    values = read_input(problem.signature, case.input.read_bytes())
    return values, read_output(problem.signature, values, case.answer.read_bytes())
