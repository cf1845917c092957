"""Loads phrases.toml, which holds what differs from one language to another."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

_SHORTHANDS = {
    "…": r".{0,200}?",
    # A few items, as in a table of four directions, are not a row of a matrix.
    "SIDE": r"(?!\d [\]),}f])",
    # A size that grows with the input, or one that is large enough for any input.
    "MANY": r"(?=[a-z(]|\d{4})",
}


class Phrases(Struct, frozen=True, forbid_unknown_fields=True):
    prints: str
    sorts: tuple[str, ...]
    orders: tuple[str, ...]
    collections: tuple[str, ...]
    matrices: tuple[str, ...]
    big_integers: tuple[str, ...] = ()
    wide_numbers: tuple[str, ...] = ()
    has_overloads: bool = False
    # Otherwise, code can pass 32 bits without naming a type.
    has_32_bit_int: bool = False


@cache
def phrases_of(language: str) -> Phrases:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    for short, pattern in _SHORTHANDS.items():
        text = text.replace(short, pattern)
    tables = {
        name: table for names, table in tomllib.loads(text).items() for name in names.split("-")
    }
    return msgspec.convert(tables[language], Phrases)
