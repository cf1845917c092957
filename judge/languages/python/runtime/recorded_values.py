"""Spells values as JSON for recorder.py, and tells which of them are equal. It changes none."""

from __future__ import annotations

import marshal
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from json import dumps
from math import isfinite
from types import ModuleType
from typing import Any

SCALARS = {int, float, bool, str, type(None)}
CONTAINERS = list, tuple, set, frozenset, dict, deque
MOST_CHARACTERS, MOST_DESCRIBED, MOST_NESTING, MOST_COMPARED = 1200, 60, 6, 1000


def frozen(value: Any, nesting: int = 0) -> Any:
    """Something for marshal that is the same for equal values. A node equals only itself."""
    kind: Any = type(value)
    if kind in SCALARS:
        return value
    if callable(value):
        return None
    if nesting > 2:
        return id(value)
    if not isinstance(value, CONTAINERS):
        fields = [each if type(each) in SCALARS else id(each) for each in fields_of(value).values()]
        return (id(value) if kind.__eq__ is object.__eq__ or not fields else 0), fields
    items = list(islice(value.items() if isinstance(value, dict) else value, MOST_COMPARED))
    with suppress(ValueError):
        return len(value), marshal.dumps(set(items) if isinstance(value, set) else items, 2)
    return len(value), [frozen(each, nesting + 1) for each in items]


def fields_of(value: Any) -> dict[str, Any]:
    """Without the user's __getattr__."""
    with suppress(AttributeError):
        return dict(object.__getattribute__(value, "__dict__"))
    return {}


def spelt_all(variables: dict[str, Any]) -> str:
    pairs = (
        f"{dumps(name)}:{spelt(value)}"
        for name, value in variables.items()
        if not callable(value) and not isinstance(value, ModuleType)
    )
    return "{" + ",".join(pairs) + "}"


def spelt(value: Any) -> str:
    text = ""
    for piece in pieces(value, 0):
        text += piece
        if len(text) > MOST_CHARACTERS:
            return described(text[:MOST_DESCRIBED] + "…")
    return text


def described(text: str) -> str:
    return dumps(f"‹{text}›", ensure_ascii=False)


def pieces(value: Any, nesting: int) -> Iterator[str]:
    """It may have no end, as for a linked list with a cycle."""
    if isinstance(value, float) and not isfinite(value):
        yield described(float.__repr__(value))
    elif isinstance(value, int) and value.bit_length() > 2000:
        yield described(f"≈2^{value.bit_length()}")
    elif value is None or isinstance(value, int | float | str):
        short = value[:MOST_CHARACTERS] if isinstance(value, str) else value
        yield dumps(short, ensure_ascii=False)
    elif nesting >= MOST_NESTING:
        yield described("…")
    elif (items := items_of(value)) is not None:
        yield "["
        for place, item in enumerate(items):
            yield "," * bool(place)
            yield from pieces(item, nesting + 1)
        yield "]"
    else:
        label = fields_of(value).get("val")
        yield described(type(value).__name__ + (f" {label}" if type(label) is int else ""))


def items_of(value: Any) -> Any:
    """A map is a list of pairs. None if the value is no kind of list."""
    if isinstance(value, set | frozenset) and len(value) < MOST_CHARACTERS:
        with suppress(Exception):
            return sorted(value) if {*map(type, value)} <= {*SCALARS, tuple} else value
    if isinstance(value, (*CONTAINERS, range, bytes, bytearray)):
        return value.items() if isinstance(value, dict) else value
    fields = fields_of(value)
    if fields.keys() >= {"val", "left", "right"}:
        return level_order(value)
    if fields.keys() >= {"val", "next"}:
        return chain(value)
    return fields.values() if hasattr(type(value), "__dataclass_fields__") else None


def chain(node: Any) -> Iterator[Any]:
    while fields := fields_of(node):
        yield fields.get("val")
        node = fields.get("next")


def level_order(root: Any) -> Iterator[Any]:
    waiting, gaps = deque([root]), 0
    while waiting:
        if fields := fields_of(waiting.popleft()):
            yield from [*[None] * gaps, fields.get("val")]
            waiting += fields.get("left"), fields.get("right")
        gaps = 0 if fields else gaps + 1
