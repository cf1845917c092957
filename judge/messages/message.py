"""A failure, note or error as a code with fields. The catalogs hold its words.

Problem scripts and exported packages get a copy of this file, so it keeps to Python 3.9.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Union


@dataclass(frozen=True)
class Message:
    code: str
    fields: dict[str, str | int | float | Message | tuple[str | Message, ...]]
    # Where it happened, outermost first, such as a file and then a key.
    places: tuple[str | Message, ...] = ()
    # The lines that follow it, such as advice.
    more: tuple[str | Message, ...] = ()

    def at(self, place: object) -> Message:
        return replace(self, places=(_text(place), *self.places))

    def then(self, *lines: Text) -> Message:
        """Empty lines are left out."""
        return replace(self, more=(*self.more, *filter(None, lines)))

    @property
    def first_line(self) -> Message:
        return replace(self, more=())

    def __str__(self) -> str:
        """In English, for logs and tests. A front end uses its own Wording."""
        from judge.messages.wording import wording

        return wording("en").say(self)


# A plain string is text that is never translated, such as a compiler's output.
Text = Union[str, Message]


def message(code: str, /, **fields: object) -> Message:
    """A field is a number, a text, or a list of texts. Anything else is turned into a string."""
    return Message(code, {name: _field(value) for name, value in fields.items()})


def lines(parts: Iterable[Text]) -> Text:
    """One text with a line for each part that is not empty."""
    kept = tuple(filter(None, parts))
    return message("lines", parts=kept) if len(kept) > 1 else kept[0] if kept else ""


def suggestion(word: str, known: Iterable[str], listing: bool = False) -> Text:
    """A sentence that offers the nearest known word or, with `listing`, all of them."""
    from difflib import get_close_matches

    choices = list(known)
    if near := get_close_matches(word, choices, n=1):
        return message("did_you_mean", near=near)
    return message("the_choices_are", choices=choices) if listing else ""


def _field(value: object) -> str | int | float | Message | tuple[Text, ...]:
    if isinstance(value, (list, tuple)):
        return tuple(map(_text, value))
    return value if isinstance(value, (int, float)) else _text(value)


def _text(value: object) -> Text:
    return value if isinstance(value, Message) else str(value)
