"""Generates a typed problem's cases: names its inputs by size, and gets their answers."""

from functools import partial
from itertools import chain
from pathlib import Path
from types import NoneType

from judge.bank.manifest import example_place, parsed_examples
from judge.cases.case import Case
from judge.cases.checker import checker_for, rejection
from judge.cases.input_source import Drawn, InputSource, as_drawn
from judge.cases.reference import Reference, built_reference
from judge.cases.subtasks import holding
from judge.messages.errors import InputError, JudgeError
from judge.messages.message import message
from judge.model.problem import TypedProblem
from judge.model.report import Progress
from judge.model.ruling import DIFFERS
from judge.values.plain import Input
from judge.values.text import write_output
from judge.workspace import Workspace


def generate(
    workspace: Workspace,
    problem: TypedProblem,
    folder: Path,
    salt: str = "",
    only_samples: bool = False,
) -> list[Case]:
    """Writes the cases under `folder`, and returns them smallest first."""
    step, signature = message("progress.generating", slug=problem.slug), problem.signature
    workspace.notify(Progress(step))
    with workspace.scoped() as scope:
        scope.beside(partial(built_reference, problem=problem))
        source = InputSource(scope, problem, salt)
        inputs: dict[bytes, Drawn] = {}
        families: dict[bytes, set[str]] = {}
        try:
            examples = parsed_examples(problem)
            stated = [as_drawn(problem, "example", values) for values, _ in examples]
            for drawn in stated if only_samples else source.all(stated):
                scope.cancellation.check()
                inputs.setdefault(drawn.text, drawn)
                families.setdefault(drawn.text, set()).add(drawn.family)
        except InputError as error:
            raise JudgeError(error.message) from None
        samples = list(dict.fromkeys(each.text for each in stated))
        order = sorted(inputs, key=lambda text: (*rank(inputs[text].values), text))
        names = _named("sample", samples) | _named("secret", [x for x in order if x not in samples])
        reference, cases = Reference(scope, problem), {}
        for done, text in enumerate(order):
            workspace.notify(Progress(step, done, len(order)))
            family, values, _, member = inputs[text]
            held = holding(problem, [family] if text in samples else families[text], values)
            case = Case(names[text], folder, family, census(values)[0], None, member, held)
            cases[text] = reference.write(case, signature, values, text)
        checker = checker_for(scope, problem)
        for number, (values, output) in enumerate(examples, 1):
            case = cases[stated[number - 1].text]
            if reason := rejection(scope, checker, case, write_output(signature, values, output)):
                reason = message("cases.other_output") if reason == DIFFERS else reason
                raise JudgeError(reason.at(example_place(problem, number)))
    if not cases:
        raise JudgeError("cases.none", slug=problem.slug)
    return list(cases.values())


def census(values: Input) -> tuple[int, int]:
    """The size, which counts scalars and letters; and the count of all its values and letters."""
    size, atoms, level = 0, 1, values
    while level:
        atoms += len(level)
        if (kinds := set(map(type, level))) == {list}:
            level = list(chain.from_iterable(level))
            continue
        texts = [each for each in level if type(each) is str] if str in kinds else []
        lists = [each for each in level if type(each) is list] if list in kinds else []
        letters, gaps = sum(map(len, texts)), level.count(None) if NoneType in kinds else 0
        size += len(level) - len(texts) - len(lists) - gaps + letters
        atoms, level = atoms + letters, list(chain.from_iterable(lists))
    return size, atoms


def rank(values: Input) -> tuple[int, list[int]]:
    """It gives the cases their names, so a change to it changes every lock."""
    return census(values)[1], [abs(value) for value in values if isinstance(value, int)]


def _named(group: str, texts: list[bytes]) -> dict[bytes, str]:
    width = max(2, len(str(len(texts))))
    return {text: f"{group}/{number:0{width}}" for number, text in enumerate(texts, 1)}
