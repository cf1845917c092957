"""A problem: what its problem.toml says, and where its files are."""

import dataclasses
from pathlib import Path, PurePosixPath
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct, structs

from judge.model.bilingual import Bilingual
from judge.values.bounds import Bounds
from judge.values.constraints import Constraints, constraints_of
from judge.values.signature import Signature


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Example(_Table, frozen=True):
    input: str
    output: str
    note: Bilingual | None = None


class Comparison(_Table, frozen=True):
    any_order: tuple[Annotated[int, Meta(ge=1)], ...] = ()
    tolerance: Annotated[float, Meta(ge=0, le=1)] | None = None
    checker: bool = False
    # For a raw problem. All but "default" and "lines" are programs in its validators/ folder.
    validator: Literal["default", "lines", "custom", "interactive", "testlib", "hustoj"] | None = (
        None
    )
    arguments: tuple[str, ...] = ()


Points = Annotated[float, Meta(ge=0, le=1e18)]


class Scoring(_Table, frozen=True):
    """How a group's score follows from those of its members: its cases and its subgroups."""

    combine: Literal["sum", "min", "max", "avg", "last", "all"] = "sum"
    # Of an accepted case, or with "all" of the group. None if the validator must give it.
    points: Points | None = None
    most: Points | None = None
    # How many members must be accepted for the group to be, and so to keep its score.
    needs: Literal["all", "any", "none"] = "none"
    # Whether the members after a rejected one are left out.
    stop: bool = False
    requires: tuple[str, ...] = ()
    # Whether a rejected group still scores, so that it only fails the groups that require it.
    keep: bool = False
    # Whether `points` is also the most that a validator may give a case.
    capped: bool = False


class Group(_Table, frozen=True):
    arguments: tuple[str, ...] | None = None
    score: Scoring | None = None
    # Each can only lower the problem's own limit.
    time_ms: Annotated[int, Meta(ge=10)] | None = None
    memory_mib: Annotated[int, Meta(ge=16)] | None = None


class Subtask(_Table, frozen=True):
    """It holds every case that is of one of its families and within its bounds."""

    name: str
    points: Annotated[float, Meta(ge=0, le=1e6)]
    # With none, every family but the examples.
    families: tuple[str, ...] = ()
    # Only the keys that differ from the problem's own.
    bounds: dict[str, Bounds] = {}
    scoring: Literal["all", "cases"] = "all"
    note: Bilingual | None = None

    def takes(self, family: str) -> bool:
        return family in self.families if self.families else family != "example"


class Limits(_Table, frozen=True):
    time_ms: Annotated[int, Meta(ge=10, le=600_000)] = 2000
    memory_mib: Annotated[int, Meta(ge=16, le=65_536)] = 256
    output_mib: Annotated[int, Meta(ge=1, le=2048)] = 64
    time_allowance: bool = True


class Derivation(_Table, frozen=True):
    boundary: bool = True
    random: Annotated[int, Meta(ge=0, le=10_000)] = 8
    # Whether solutions meet a sweep or, as a number, the most inputs that it has.
    sweep: bool | Annotated[int, Meta(ge=100, le=20_000)] = False


class GrowthTarget(_Table, frozen=True):
    """How a good solution's time grows with n, and what n is."""

    # Such as "n log n".
    time: str
    # The parameters that have the size n, or "calls" for an object.
    of: Annotated[tuple[str, ...], Meta(min_length=1)]
    # What n means, where `of` does not say enough.
    size: Bilingual | None = None
    # The largest n to measure. It may be past the bounds.
    most: Annotated[int, Meta(ge=4, le=1 << 17)] | None = None


# Rules that answers alone cannot check. The first kind is read from the code, and time is measured.
CodeRule = Literal[
    "relink",
    "no_addition",
    "no_division",
    "in_place",
    "no_sorting",
    "constant_memory",
    "no_full_sort",
    "read_only",
    "no_power",
    "no_big_integers",
    "only_32_bits",
]
FollowUp = Literal[CodeRule, "log_time"]


class Manifest(_Table, frozen=True):
    format: Literal[1]
    title: Bilingual
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    leetcode: str | None = None
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    lists: dict[str, int] = {}
    signature: str | None = None
    bounds: dict[str, Bounds] = {}
    promises: tuple[Bilingual, ...] = ()
    hints: Annotated[tuple[Bilingual, ...], Meta(max_length=3)] = ()
    follow_ups: tuple[FollowUp, ...] = ()
    examples: tuple[Example, ...] = ()
    compare: Comparison = Comparison()
    # For a raw problem whose programs read NAME.in and write NAME.out.
    files: Annotated[str, Meta(pattern=r"^\w[\w.-]{0,59}$(?!\n)")] | None = None
    # The name of a module of judge.pictures.
    picture: str | None = None
    limits: Limits = Limits()
    cases: Derivation = Derivation()
    # By the name of a folder of cases or of one case. "." is all of them.
    groups: dict[str, Group] = {}
    subtasks: Annotated[tuple[Subtask, ...], Meta(max_length=50)] = ()
    # Whether C and C++ may use what only compilers for Windows have, such as scanf_s.
    windows_habits: bool = True
    # Whether a contest accepted its solutions, which may then rely on undefined behaviour.
    contest_solutions: bool = False
    # False if its inputs are too small to have a growth.
    growth: GrowthTarget | bool | None = None


class _Files(Struct, frozen=True):
    slug: str
    bank: Path
    manifest: Manifest

    @property
    def folder(self) -> Path:
        return self.bank / "problems" / self.slug

    @property
    def solutions(self) -> Path:
        return self.bank / "solutions" / self.slug

    @property
    def testdata(self) -> Path:
        return self.bank / "testdata" / self.slug

    @property
    def has_editorial(self) -> bool:
        return any(self.folder.glob("editorial.*.md"))

    @property
    def is_interactive(self) -> bool:
        return self.manifest.compare.validator == "interactive"

    @property
    def has_sweep(self) -> bool:
        return self.manifest.signature is not None and bool(self.manifest.cases.sweep)

    @property
    def is_scored(self) -> bool:
        about = self.manifest
        return bool(about.subtasks) or any(group.score for group in about.groups.values())

    def with_time(self, time_ms: int) -> Self:
        limits = structs.replace(self.manifest.limits, time_ms=time_ms)
        return structs.replace(self, manifest=structs.replace(self.manifest, limits=limits))

    def arguments_for(self, case: str) -> tuple[str, ...]:
        """The validator's: those of the nearest group that has any."""
        for name in (case, *map(str, PurePosixPath(case).parents)):
            group = self.manifest.groups.get(name)
            if group and group.arguments is not None:
                return group.arguments
        return self.manifest.compare.arguments


class TypedProblem(_Files, frozen=True):
    """Its cases are values of its signature, and are generated."""

    constraints: Constraints

    @property
    def signature(self) -> Signature:
        return self.constraints.signature

    @property
    def tolerance(self) -> float:
        stated = self.manifest.compare.tolerance
        return 1e-6 if stated is None else stated

    @property
    def extra_inputs(self) -> Path:
        return self.folder / "inputs.txt"

    def constraints_in(self, subtask: Subtask) -> Constraints:
        own = self.manifest.bounds
        changed = {name: _overlaid(own.get(name), each) for name, each in subtask.bounds.items()}
        return constraints_of(self.signature, own | changed)


class ScratchProblem(TypedProblem, frozen=True):
    """A user's own question. Its examples are all its cases, and it has no files and no bounds."""


def _overlaid(under: Bounds | None, over: Bounds) -> Bounds:
    if under is None:
        return over
    changes = {key: getattr(over, key) for key in over.keys}
    if over.items:
        changes["items"] = _overlaid(under.items, over.items)
    if over.fields and under.fields and len(over.fields) == len(under.fields):
        changes["fields"] = tuple(map(_overlaid, under.fields, over.fields))
    return dataclasses.replace(under, **changes)


class RawProblem(_Files, frozen=True):
    """Its cases are stored files of any text, and it takes whole programs only."""

    signature: ClassVar[None] = None

    @property
    def tolerance(self) -> float:
        return self.manifest.compare.tolerance or 0.0

    @property
    def validators(self) -> Path:
        return self.folder / "validators"


Problem = TypedProblem | RawProblem
