"""Types as the comparer spells them: see native/include/tromino/compare.hpp."""

from __future__ import annotations

from judge.values.types import Grid, ListOf, Scalar, Structure, Type, stored


def shape_of(type_: Type | None, any_order: tuple[int, ...] = (), depth: int = 1) -> str:
    if type_ is None:
        return "n"
    plain = stored(type_)
    if isinstance(plain, ListOf):
        return "[{"[depth in any_order] + shape_of(plain.item, any_order, depth + 1)
    if isinstance(plain, Grid):
        return "#" + shape_of(plain.item)
    if plain is Structure.TREE_NODE:
        return "t"
    return "o" if plain is Scalar.INT_OR_NULL else plain.value[0]
