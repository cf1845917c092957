"""A problem: what its problem.toml says, and where its files are."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from judge.model.bounds import Bounds
from judge.model.signature import Signature

Locale = Literal["en", "zh"]
Style = Literal["function", "program"]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Text(_Table, frozen=True):
    en: str
    zh: str = ""

    def get(self, locale: Locale) -> str:
        return (locale == "zh" and self.zh) or self.en


class Example(_Table, frozen=True):
    input: str
    output: str
    note: Text | None = None


class Comparison(_Table, frozen=True):
    any_order: tuple[Annotated[int, Meta(ge=1)], ...] = ()
    tolerance: Annotated[float, Meta(ge=0, le=1)] | None = None
    checker: bool = False


class Limits(_Table, frozen=True):
    time_ms: Annotated[int, Meta(ge=10, le=600_000)] = 2000
    memory_mib: Annotated[int, Meta(ge=16, le=65_536)] = 256
    output_mib: Annotated[int, Meta(ge=1, le=2048)] = 64


class Derivation(_Table, frozen=True):
    boundary: bool = True
    random: Annotated[int, Meta(ge=0, le=10_000)] = 8


class Manifest(_Table, frozen=True):
    format: Literal[1]
    title: Text
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    leetcode: str | None = None
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    lists: dict[str, int] = {}
    signature: str | None = None
    bounds: dict[str, Bounds] = {}
    promises: tuple[Text, ...] = ()
    hints: Annotated[tuple[Text, ...], Meta(max_length=3)] = ()
    examples: tuple[Example, ...] = ()
    compare: Comparison = Comparison()
    picture: Literal["queens", "tiling", "river", "choices"] | None = None
    limits: Limits = Limits()
    cases: Derivation = Derivation()


class Problem(Struct, frozen=True):
    slug: str
    bank: Path
    manifest: Manifest
    # None for a raw problem.
    signature: Signature | None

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
    def extra_inputs(self) -> Path:
        return self.folder / "inputs.txt"

    @property
    def typed(self) -> Signature:
        assert self.signature is not None, f"{self.slug} is raw"
        return self.signature

    @property
    def styles(self) -> tuple[Style, ...]:
        if self.signature is None:
            return ("program",)
        return ("function", "program") if self.signature.has_program_style else ("function",)

    @property
    def tolerance(self) -> float:
        stated = self.manifest.compare.tolerance
        return stated if stated is not None else 1e-6 if self.signature else 0.0
