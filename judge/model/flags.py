"""The arguments of the ICPC default output validator."""

import re
from collections.abc import Sequence

from msgspec import Struct

from judge.messages.errors import InputError
from judge.messages.message import suggestion

_SWITCHES = ("case_sensitive", "space_change_sensitive")
_TOLERANCES = {
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
    "float_tolerance": ("absolute", "relative"),
}


class Flags(Struct, frozen=True):
    case_sensitive: bool
    space_change_sensitive: bool
    absolute: float | None = None
    relative: float | None = None


def parse_flags(arguments: Sequence[str]) -> Flags:
    """Of two tolerances the later counts, so that a group's can follow the problem's."""
    tolerances: dict[str, float] = {}
    words = iter(arguments)
    for word in words:
        if word in _TOLERANCES:
            value = non_negative(next(words, ""))
            if value is None:
                raise InputError("flags.no_number", flag=word)
            tolerances |= dict.fromkeys(_TOLERANCES[word], value)
        elif word not in _SWITCHES:
            hint = suggestion(word, [*_SWITCHES, *_TOLERANCES])
            raise InputError("flags.unknown", flag=word, hint=hint)
    return Flags(_SWITCHES[0] in arguments, _SWITCHES[1] in arguments, **tolerances)


def non_negative(text: str) -> float | None:
    """A finite number in decimal notation."""
    spelt = re.fullmatch(r"\+?([0-9]++\.?[0-9]*+|\.[0-9]+)([eE][+-]?[0-9]+)?", text)
    return float(text) if spelt and float(text) < float("inf") else None
