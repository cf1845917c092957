"""Types as the comparer spells them: see native/include/tromino/compare.hpp."""

from judge.model.signature import Type

_LETTERS = {"TreeNode": "t", "grid": "#"}


def shape_of(type_: Type | None, any_order: tuple[int, ...] = (), depth: int = 1) -> str:
    if type_ is None:
        return "n"
    type_ = type_.stored
    if type_.kind in ("array", "list"):
        return "[{"[depth in any_order] + shape_of(type_.item, any_order, depth + 1)
    return _LETTERS.get(type_.kind, type_.kind[0]) + (shape_of(type_.of) if type_.of else "")
