"""Cases from what a user types, answered by the reference."""

from judge.bank.solutions import solutions
from judge.cases.case import Case
from judge.cases.reference import Reference
from judge.cases.script import Script
from judge.messages.errors import InputError, located
from judge.messages.message import Message, message
from judge.model.problem import Problem, TypedProblem
from judge.values.notation import parse_input
from judge.values.plain import Input, Value
from judge.values.text import read_input, read_output
from judge.workspace import Workspace

CUSTOM = "custom"


def why_no_custom_case(problem: Problem) -> Message | None:
    if problem.is_interactive:
        return message("input.interactive", slug=problem.slug)
    if all(path.stem != "reference" for path in solutions(problem)):
        return message("input.no_reference", slug=problem.slug)
    return None


def custom_case(workspace: Workspace, problem: Problem, typed: str) -> Case:
    """Its files last as long as the workspace."""
    place, case = message("input.typed"), Case(CUSTOM, workspace.scratch(), CUSTOM)
    if reason := why_no_custom_case(problem):
        raise InputError(reason.at(place))
    with workspace.scoped() as scope:
        if isinstance(problem, TypedProblem):
            with located(place):
                values = parse_input(problem.signature, typed)
                Script(scope, problem).validate(values)
            Reference(scope, problem).write(case, problem.signature, values)
        else:
            text = typed.encode(errors="surrogateescape").rstrip(b"\n") + b"\n"
            case.write(text, Reference(scope, problem).answer(text)[0])
    return case


def solved(workspace: Workspace, problem: TypedProblem, typed: str) -> tuple[Input, Value]:
    """The input's values, and the reference's result."""
    case = custom_case(workspace, problem, typed)
    values = read_input(problem.signature, case.input.read_bytes())
    return values, read_output(problem.signature, values, case.answer.read_bytes())
