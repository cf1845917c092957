"""The file that `-o F.svg` names."""

from pathlib import Path

from judge.cli.console import Console
from judge.messages.errors import InputError, writing
from judge.messages.message import message
from judge.pictures.figure import Figure
from judge.pictures.svg import as_svg


def require_svg(path: str | None) -> None:
    if path and not path.lower().endswith(".svg"):
        raise InputError("draw.not_svg", path=path)


def write_svg(console: Console, path: str, figures: list[Figure], err: bool = False) -> None:
    if figures:
        with writing(path):
            Path(path).write_text(as_svg(figures), encoding="utf-8")
    console.say(message("draw.wrote", path=path) if figures else message("draw.nothing"), err=err)
