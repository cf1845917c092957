"""Reads a TOML file's text into a structure, with errors that name the key."""

import re
import tomllib
from typing import Any, TypeVar

import msgspec

from judge.messages.errors import InputError
from judge.messages.message import suggestion

_Table = TypeVar("_Table", bound=msgspec.Struct)


def parse_table(text: str) -> dict[str, Any]:
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if "\u00a0" in text:
            # Text that was copied from a web page has no-break spaces around its keys.
            return parse_table(text.replace("\u00a0", " "))
        raise InputError(f"not valid TOML: {error}") from None
    except (RecursionError, ValueError):
        raise InputError("a value is too long, or nests too deeply") from None
    if table.get("format", 1) != 1:
        raise InputError(f"format is {table['format']!r}, but this judge reads only format 1")
    return table


def convert(table: object, kind: type[_Table], root: str = "") -> _Table:
    try:
        return msgspec.convert(table, kind)
    except RecursionError:
        raise InputError("a value nests too deeply") from None
    except msgspec.ValidationError as error:
        reason, _, where = str(error).partition(" - at `$")
        key = (root + where.removesuffix("`")).lstrip(".")
        if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", reason):
            hint = suggestion(unknown[1], kind.__struct_fields__)
            key = f"{key}.{unknown[1]}".lstrip(".")
            raise InputError(f'unknown key "{key}".{hint}') from None
        reason = reason.replace("Object missing required field", "missing the key")
        raise InputError(f"{key}: {reason}" if key else reason) from None
