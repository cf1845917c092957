"""A problem as read from a package, before anything is written or run."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import NODEFAULT, Struct, structs

from judge.model.problem import Manifest


@dataclass(frozen=True)
class Options:
    name: str | None = None
    checker: Path | None = None
    testlib: Path | None = None
    force: bool = False


@dataclass(frozen=True)
class Solution:
    # Its path in the package.
    origin: str
    text: str
    # In the package format's terms: AC, WA, TLE and RTE.
    permitted: frozenset[str]
    bounds_time: bool


@dataclass(frozen=True)
class Timing:
    """The limit is the slowest run times `multiplier`, rounded up to `resolution` seconds."""

    multiplier: float
    resolution: float


@dataclass
class Draft:
    format: str
    manifest: Manifest
    # From a path under testdata/<slug> to the package's file.
    data: dict[str, str] = field(default_factory=dict)
    # From a path under problems/<slug> to its text.
    texts: dict[str, str] = field(default_factory=dict)
    solutions: dict[str, Solution] = field(default_factory=dict)
    # None if the time limit is settled.
    timing: Timing | None = None
    warnings: list[str] = field(default_factory=list)


def as_toml(manifest: Manifest) -> str:
    """With only the keys that differ from their defaults."""
    stated = _stated(manifest)
    stated.pop("groups", None)
    tables: dict[str, object] = {
        key: stated.pop(key) for key in ("limits", "compare") if key in stated
    }
    tables |= {f"groups.{_spelt(name)}": group for name, group in manifest.groups.items()}
    blocks = ["\n".join(_pairs(stated))]
    blocks += ["\n".join([f"[{key}]", *_pairs(_stated(table))]) for key, table in tables.items()]
    return "\n\n".join(blocks) + "\n"


def _stated(table: object) -> dict[str, object]:
    assert isinstance(table, Struct)
    pairs = [(each, getattr(table, each.name)) for each in structs.fields(table)]
    return {
        each.name: value
        for each, value in pairs
        if value != (each.default if each.default_factory is NODEFAULT else each.default_factory())
    }


def _pairs(table: dict[str, object]) -> list[str]:
    return [f"{key} = {_spelt(value)}" for key, value in table.items()]


def _spelt(value: object) -> str:
    if isinstance(value, Struct):
        return f"{{ {', '.join(_pairs(_stated(value)))} }}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_spelt, value))}]"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    # A JSON string is a TOML string, but for these.
    return re.sub("[\x7f\ud800-\udfff]", "?", json.dumps(value, ensure_ascii=False))
