"""Cases beyond a problem's own: random ones, and small changes to those it has."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from judge.cases.case import Case
from judge.cases.derive import InputSampler, every_input
from judge.cases.reference import Reference
from judge.cases.script import Script
from judge.feedback.candidates import smaller_inputs
from judge.messages.errors import InputError
from judge.model.problem import TypedProblem
from judge.values.plain import Input, Value
from judge.values.random import Random, seed_for
from judge.values.signature import Signature
from judge.values.text import read_input, write_input
from judge.workspace import Workspace

_MOST_BYTES = 20_000
_ATTEMPTS_EACH = 5


def fresh_cases(
    workspace: Workspace, problem: TypedProblem, known: Sequence[Case], count: int, small: bool
) -> list[Case]:
    """Up to `count`, the same ones each time, answered by the reference and smallest first."""
    signature, seen = problem.signature, {case.input.read_bytes() for case in known}
    starts = [read_input(signature, text) for text in sorted(seen) if len(text) <= _MOST_BYTES]
    found: dict[bytes, Input] = {}
    script, reference = Script(workspace, problem), Reference(workspace, problem)
    for values in filter(None, islice(_candidates(problem, starts, small), _ATTEMPTS_EACH * count)):
        with suppress(InputError):
            text = write_input(signature, values)
            if text not in seen and len(text) <= _MOST_BYTES:
                seen.add(text)
                script.validate(canonical := read_input(signature, text))
                found[write_input(signature, canonical)] = canonical
        if len(found) == count:
            break
    folder = workspace.scratch()
    return [
        reference.write(Case(f"fresh/{number}", folder), signature, found[text])
        for number, text in enumerate(sorted(found, key=len))
    ]


def _candidates(problem: TypedProblem, starts: list[Input], small: bool) -> Iterator[Input | None]:
    """Changed cases matter where a promise makes random inputs rare, or an answer of true does."""
    signature, constraints = problem.signature, problem.constraints
    if (inputs := every_input(constraints)) is not None:
        yield from inputs
        return
    random = Random(seed_for(problem.slug, "fresh", small))
    if small:
        starts = sorted(starts, key=lambda values: len(repr(values)))[: len(starts) // 2 + 1]
    while True:
        reach = random.pick([1, 2, 3, 4, 6] if small else [1, 2, 3, 5, 8, 20, 60])
        try:
            yield InputSampler(random, small=reach, room=400).input(constraints)
        except InputError:
            # The draw left a later parameter no value. None still counts as an attempt.
            yield None
        if starts:
            start = random.pick(starts)
            yield random.pick([start, *islice(smaller_inputs(constraints, start), 40)])
            yield _changed_input(random, signature, start)


def _changed_input(random: Random, signature: Signature, values: Input) -> Input:
    changed = list(values)
    place = random.between(0, len(values) - 1)
    if signature.call != "object":
        changed[place] = _changed(random, values[place])
    elif len(call := list(values[place])) > 1:
        argument = random.between(1, len(call) - 1)
        call[argument] = _changed(random, call[argument])
        changed[place] = call
    return changed


def _changed(random: Random, value: Value) -> Value:
    """With one number nudged, or two items or letters swapped, or one put in another's place."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + random.pick([-2, -1, 1, 2])
    if not value:
        return value
    items = list(value)
    first, second = (random.between(0, len(items) - 1) for _ in range(2))
    how = random.between(0, 1 if isinstance(value, str) else 3)
    if how == 0:
        items[first], items[second] = items[second], items[first]
    else:
        items[first] = items[second] if how == 1 else _changed(random, items[first])
    return "".join(items) if isinstance(value, str) else items
