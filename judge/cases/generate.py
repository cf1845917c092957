"""Generates a typed problem's cases: its examples, its families, and what its bounds give."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from judge.bank.files import read_text
from judge.bank.manifest import example_place, parsed_examples
from judge.cases.author import Author
from judge.cases.case import Case
from judge.cases.derive import BOUNDARIES, Maker, every_input
from judge.cases.random import Random, seed_for
from judge.cases.referee import objection
from judge.cases.script import script_of
from judge.messages.errors import InputError, JudgeError, located
from judge.model.notation import parse_input
from judge.model.problem import Problem
from judge.model.report import Progress
from judge.model.text import read_input, write_input, write_output
from judge.model.values import Input, Value
from judge.workspace import Workspace

# How often a random case is drawn again if it breaks a promise.
_ATTEMPTS = 30


def generate(workspace: Workspace, problem: Problem, folder: Path, salt: str = "") -> list[Case]:
    """Writes the cases under `folder`, and returns them smallest first."""
    step = f"Generating the cases of {problem.slug}"
    workspace.notify(Progress(step))
    signature = problem.typed
    with Author(workspace, problem) as author:
        try:
            examples = _examples(problem, author)
            others = [
                *_listed(problem, author),
                *_designed(problem, author, salt),
                *_derived(problem, author, salt),
            ]
        except InputError as error:
            raise JudgeError(str(error)) from None
        samples = {write_input(signature, values): values for values, _ in examples}
        secret = {write_input(signature, values): values for values in others}
        inputs = secret | samples
        order = sorted(inputs, key=lambda text: (*size_of(inputs[text]), text))
        hidden = [text for text in order if text not in samples]
        names = _named("sample", list(samples)) | _named("secret", hidden)
        for done, text in enumerate(order):
            workspace.notify(Progress(step, done, len(order)))
            case = Case(names[text], folder)
            case.write(text, author.answer(text, inputs[text]))
            case.cost.write_bytes(msgspec.json.encode(author.cost))
        for number, (values, output) in enumerate(examples, 1):
            case = Case(names[write_input(signature, values)], folder)
            _check_example(problem, author, case, write_output(signature, values, output), number)
    if not order:
        raise JudgeError(f"{problem.slug} has no cases")
    return [Case(names[text], folder) for text in order]


def size_of(values: Input) -> tuple[int, list[int]]:
    def atoms(value: Value) -> int:
        if isinstance(value, list):
            return 1 + sum(map(atoms, value))
        return 1 + len(value) if isinstance(value, str) else 1

    return atoms(values), [abs(value) for value in values if isinstance(value, int)]


def _named(group: str, texts: list[bytes]) -> dict[bytes, str]:
    width = max(2, len(str(len(texts))))
    return {text: f"{group}/{number:0{width}}" for number, text in enumerate(texts, 1)}


def _examples(problem: Problem, author: Author) -> list[tuple[Input, Value]]:
    examples = parsed_examples(problem)
    for number, (values, _) in enumerate(examples, 1):
        with located(example_place(problem, number)):
            author.admit(values)
    return examples


def _check_example(
    problem: Problem, author: Author, case: Case, stated: bytes, number: int
) -> None:
    reason = objection(problem, author, case, stated)
    if reason is not None:
        place = example_place(problem, number)
        raise JudgeError(f"{place}: {reason or 'the reference gives another output'}")


def _listed(problem: Problem, author: Author) -> Iterator[Input]:
    path = problem.extra_inputs
    lines = read_text(path)[0].split("\n") if path.exists() else []
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith("#"):
            with located(f"{path}:{number}"):
                values = parse_input(problem.typed, line)
                author.admit(values)
            yield values


def _designed(problem: Problem, author: Author, salt: str) -> Iterator[Input]:
    for family, count in author.families.items():
        for index in range(count):
            yield _member(problem, author, family, index, salt)


def _member(problem: Problem, author: Author, family: str, index: int, salt: str) -> Input:
    def drawn(with_salt: str) -> Input:
        text = author.generate(family, index, seed_for(problem.slug, family, index, with_salt))
        with located(f'{script_of(problem)}: family "{family}", case {index}'):
            values = read_input(problem.typed, text)
            author.admit(values)
        return values

    # The author has only seen the unsalted draw, and another may break a promise by chance.
    for attempt in range(_ATTEMPTS if salt else 0):
        with suppress(InputError):
            return drawn(f"{salt}\0{attempt}")
    return drawn("")


def _derived(problem: Problem, author: Author, salt: str) -> Iterator[Input]:
    signature, table, plan = problem.typed, problem.manifest.bounds, problem.manifest.cases

    def first_admitted(maker: Maker, attempts: int) -> Iterator[Input]:
        for _ in range(attempts):
            with suppress(InputError):
                values = maker.input(signature, table)
                author.admit(values)
                yield values
                return

    if plan.boundary and (inputs := every_input(signature, table)) is not None:
        for values in inputs:
            with suppress(InputError):
                author.admit(values)
                yield values
        return
    for index, (sizes, choice) in enumerate(BOUNDARIES if plan.boundary else ()):
        random = Random(seed_for(problem.slug, "boundary", index, salt))
        yield from first_admitted(Maker(random, sizes, choice), 1)
    for index in range(plan.random):
        # Half are small, since a small failure is one that a person can follow.
        small = 2 + 2 * index if 2 * index < plan.random else None
        random = Random(seed_for(problem.slug, "random", index, salt))
        yield from first_admitted(Maker(random, small=small), _ATTEMPTS)
