"""Draws values as text and as SVG.

A problem's `picture` names one of the modules below, which defines PICTURE, or a way in which
graphs.py reads a list of edges. Any other problem is drawn by its types.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from judge.messages.errors import InputError
from judge.messages.message import suggestion
from judge.model.problem import TypedProblem
from judge.values.types import Grid, ListOf, Scalar

if TYPE_CHECKING:
    from judge.pictures.figure import Picture

_INTEGERS = Scalar.INT, Scalar.LONG
_EDGE_LISTS = ("undirected", "directed", "prerequisites")
NAMES = ("queens", "tiling", "river", "choices", "intervals", *_EDGE_LISTS)


def picture_named(name: str) -> "Picture":
    if name not in NAMES:
        raise InputError("picture.unknown", name=name, hint=suggestion(name, NAMES, listing=True))
    if name in _EDGE_LISTS:
        from judge.pictures.graphs import PICTURES

        return PICTURES[name]
    picture: Picture = import_module(f"judge.pictures.{name}").PICTURE
    return picture


def require_drawable(problem: TypedProblem) -> None:
    if (name := problem.manifest.picture) is None:
        return
    is_object = problem.signature.call == "object"
    if name in _EDGE_LISTS:
        # Every submit loads its problem, so this check does not import the drawing.
        if is_object or not edge_list_of(problem):
            raise InputError("picture.needs.edges", name=name)
    elif not picture_named(name).fits(problem) or is_object:
        raise InputError(f"picture.needs.{name}")


def edge_list_of(problem: TypedProblem) -> str:
    """The name of the first parameter that holds rows of integers, or "" if there is none."""
    for each in problem.signature.parameters:
        match each.type:
            case ListOf(item=ListOf(item=item)) | Grid(item=item) if item in _INTEGERS:
                return each.name
    return ""
