"""Draws values as text and as SVG.

A problem's `picture` names one of the modules below, which defines PICTURE. Any other problem is
drawn by its types.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from judge.messages.errors import InputError
from judge.messages.message import suggestion
from judge.model.problem import TypedProblem

if TYPE_CHECKING:
    from judge.pictures.figure import Picture

NAMES = ("queens", "tiling", "river", "choices")


def picture_named(name: str) -> "Picture":
    if name not in NAMES:
        raise InputError("picture.unknown", name=name, hint=suggestion(name, NAMES, listing=True))
    picture: Picture = import_module(f"judge.pictures.{name}").PICTURE
    return picture


def require_drawable(problem: TypedProblem) -> None:
    if (name := problem.manifest.picture) is None:
        return
    if not picture_named(name).fits(problem) or problem.signature.call == "object":
        raise InputError(f"picture.needs.{name}")
