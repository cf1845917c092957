"""Makes a problem's inputs of growing size, with their answers."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import compress

import msgspec
from msgspec import Struct

from judge.bank.growth_target import CALLS, largest_allowed, measure_of
from judge.cache import stamp
from judge.cases.derive import Choice, InputSampler
from judge.cases.reference import Reference
from judge.cases.script import GROWTH_PREFIX, Script
from judge.cases.suite import made_from
from judge.messages.errors import InputError, JudgeError
from judge.messages.message import message
from judge.model.problem import GrowthTarget, TypedProblem
from judge.model.report import Progress
from judge.values.bounds import Bounds
from judge.values.constraints import constraints_of
from judge.values.plain import Input
from judge.values.random import Random, seed_for
from judge.values.text import read_input, write_input
from judge.values.types import ListOf, Structure
from judge.values.validation import sort_key, validate
from judge.workspace import Workspace

# Large enough to show a quadratic cost that hides in a library, and small enough for the caches.
_USUAL_MOST = 1 << 14
# Up to this many, every size is measured.
_FEW = 24
_VALUES: dict[str, Choice] = {"random": "any", "lowest": "low", "rising": "any", "falling": "any"}


class Rung(Struct, frozen=True, array_like=True):
    size: int
    family: str
    text: bytes
    answer: bytes


def fetch_ladder(workspace: Workspace, problem: TypedProblem, target: GrowthTarget) -> list[Rung]:
    """Smallest first, with one input of each family at each size."""

    def build() -> bytes:
        workspace.notify(Progress(message("growth.generating")))
        with workspace.scoped() as scope:
            return msgspec.msgpack.encode(_rungs(scope, problem, target))

    key = made_from(problem, ""), stamp(__file__)
    return msgspec.msgpack.decode(workspace.cache.memo("ladder", key, build), type=list[Rung])


def sizes_of(problem: TypedProblem, target: GrowthTarget) -> list[int]:
    """Two for each doubling."""
    most = target.most or min(largest_allowed(problem, target) or _USUAL_MOST, _USUAL_MOST)
    if most <= _FEW:
        return list(range(2, most + 1))
    falling = (round(most / 2 ** (step / 2)) for step in range(2 * most.bit_length()))
    return sorted({size for size in falling if size >= 4})


def _rungs(workspace: Workspace, problem: TypedProblem, target: GrowthTarget) -> list[Rung]:
    script, sizes = Script(workspace, problem), sizes_of(problem, target)
    families = dict(_scripted(script, problem, sizes)) or dict(_derived(script, problem, target))
    if not families:
        raise JudgeError("growth.no_inputs", slug=problem.slug)
    drawn = [(n, name, texts[at]) for at, n in enumerate(sizes) for name, texts in families.items()]
    answers = Reference(workspace, problem).answers(problem.signature, [each[2] for each in drawn])
    rungs = []
    for (size, family, text), answer in zip(drawn, answers, strict=True):
        if answer is None:
            raise JudgeError("growth.no_answer", slug=problem.slug, family=family, size=size)
        rungs.append(Rung(size, family, text, answer))
    return rungs


def _scripted(
    script: Script, problem: TypedProblem, sizes: list[int]
) -> Iterator[tuple[str, list[bytes]]]:
    for family in script.growth_families:
        draws = [(family, size, seed_for(problem.slug, family, size, "")) for size in sizes]
        texts = zip(script.generate_each(draws), draws, strict=True)
        # A draw that failed is made again alone, which gives its error.
        made = [text or script.generate(*draw) for text, draw in texts]
        # A script lays its tokens out freely, but a checker and a whole program may read by lines.
        inputs = (read_input(problem.signature, text) for text in made)
        yield (
            family.removeprefix(GROWTH_PREFIX),
            [write_input(problem.signature, x) for x in inputs],
        )


def _derived(
    script: Script, problem: TypedProblem, target: GrowthTarget
) -> Iterator[tuple[str, list[bytes]]]:
    """The families that the bounds give, without those that break a bound or a promise."""
    made: dict[str, list[bytes]] = {}
    for family in _VALUES:
        with suppress(InputError):
            inputs = [_drawn(problem, target, family, size) for size in sizes_of(problem, target)]
            texts = [write_input(problem.signature, values) for values in inputs]
            if inputs[-1] and all(script.accepts_each("promise", texts)):
                made[family] = texts
    is_new = (texts not in list(made.values())[:at] for at, texts in enumerate(made.values()))
    return compress(made.items(), is_new)


def _drawn(problem: TypedProblem, target: GrowthTarget, family: str, size: int) -> Input:
    table = dict(problem.manifest.bounds)
    for name in target.of:
        table[name] = _sized(table[name], measure_of(problem, name), size)
    constraints = constraints_of(problem.signature, table)
    choice = _VALUES[family]
    random = Random(seed_for(problem.slug, f"{GROWTH_PREFIX}{choice}", size, ""))
    values = InputSampler(random, values=choice).input(constraints)
    if family in ("rising", "falling") and target.of != (CALLS,):
        for at, each in enumerate(problem.signature.parameters):
            is_series = isinstance(each.type, ListOf) or each.type is Structure.LIST_NODE
            if is_series and each.name in target.of:
                values[at] = sorted(values[at], key=sort_key, reverse=family == "falling")
    validate(constraints, values)
    return values


def _sized(bounds: Bounds, measure: str, size: int) -> Bounds:
    exactly = size, size
    if measure == "rows":
        return replace(bounds, rows=exactly, columns=exactly)
    if measure == "range":
        return replace(bounds, range=exactly)
    return replace(bounds, length=exactly, total=None)
