"""The letters that have been chosen so far, each among those of its key."""

from collections.abc import Iterator
from functools import partial

from judge.messages.wording import Wording
from judge.model.trace import Call
from judge.pictures.figure import FAINT, INK, PAPER, Figure
from judge.tracing.scenes.scene import Reading, Scene, Variables, variables_of

_KEYS = dict(
    zip("23456789", ("abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"), strict=True)
)
_CELL = 30


class Keypad(Scene[str]):
    def __init__(self, _: Wording, digits: str) -> None:
        self._digits, self._keys = digits, [_KEYS.get(digit, "") for digit in digits]

    def readings(self, first: Call) -> Iterator[Reading[str]]:
        return (partial(self._prefix, name) for name in variables_of(first))

    def draw(self, state: str, call: Call) -> Figure:
        figure = Figure("")
        for place, (digit, key) in enumerate(zip(self._digits, self._keys, strict=True)):
            x = place * (_CELL + 4)
            figure.label(x + _CELL / 2, 10, digit, INK if place == len(state) else FAINT)
            for row, letter in enumerate(key):
                y, is_chosen = 24 + row * _CELL, state[place : place + 1] == letter
                figure.square(x, y, _CELL, _CELL, "#1f5fd1" if is_chosen else PAPER, FAINT)
                figure.label(x + _CELL / 2, y + _CELL / 2, letter, PAPER if is_chosen else INK)
        return figure

    def _prefix(self, name: str, variables: Variables, before: str | None) -> str | None:
        """A string or a list of letters. One of full length is filled from its start."""
        if before is None:
            return ""
        letters = variables[name]
        prefix = "".join(letters[: len(before) + 1])
        is_step = len(prefix) == len(before) + 1 and prefix.startswith(before)
        is_whole = len(letters) in (len(prefix), len(self._keys))
        return prefix if is_step and is_whole and prefix[-1] in self._keys[len(before)] else None
