"""Reads a package's YAML files, with errors that name the file and the key."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from judge.bank.file_set import FileSet
from judge.messages.errors import InputError

_MOST_BYTES = 256 << 10
# Merge keys over aliases can double a mapping at each step.
_MOST_MERGED_ALIASES = 24


@dataclass(frozen=True)
class Settings:
    place: str
    values: dict[Any, Any] = field(default_factory=dict)

    def __contains__(self, key: str) -> bool:
        return self.values.get(key) is not None

    def error(self, key: str, complaint: str) -> InputError:
        return InputError(f"{self.place}{key}: {complaint}")

    def table(self, key: str) -> "Settings":
        value = self.values[key] if key in self else {}
        if not isinstance(value, dict):
            raise self.error(key, "a map is due")
        return Settings(f"{self.place}{key}.", value)

    def text(self, key: str, default: str = "") -> str:
        if key not in self:
            return default
        if isinstance(self.values[key], dict | list):
            raise self.error(key, "a single value is due")
        return str(self.values[key])

    def words(self, key: str) -> tuple[str, ...]:
        """From a sequence, or from one string split at its spaces."""
        value = self.values.get(key)
        if not isinstance(value, list):
            return tuple(self.text(key).split())
        return tuple(Settings(self.place, {key: item}).text(key) for item in value)

    def choice(self, key: str, *choices: str) -> str:
        """The first is the default."""
        if (value := self.text(key, choices[0])) not in choices:
            raise self.error(key, f'"{value}" is not {" or ".join(choices)}')
        return value

    def number(self, key: str, default: float, least: float = 0, most: float = 1e18) -> float:
        if key not in self:
            return default
        if least <= (value := as_number(self.text(key))) <= most:
            return value
        raise self.error(key, f"a number from {least:g} to {most:g} is due")

    def unknown(self, known: Iterable[str]) -> list[str]:
        others = [key for key in self.values if key not in known]
        return [
            f"{self.place}{key} is not a key that the judge knows, and is ignored" for key in others
        ]


def as_number(text: str) -> float:
    """Not a number, and so in no range, if it is none."""
    with suppress(ValueError):
        return float(text)
    return math.nan


def read_settings(tree: FileSet, path: str, constants: dict[str, str] | None = None) -> Settings:
    """Empty if there is no such file."""
    import yaml

    text = tree.text(path, _MOST_BYTES) if path in tree else ""
    if (
        re.search(r"<<\s*:|merge", text)
        and len(re.findall(r"[\s\[,]\*\w", text)) > _MOST_MERGED_ALIASES
    ):
        raise InputError(f"{path}: it has merge keys and over {_MOST_MERGED_ALIASES} aliases")
    try:
        values = yaml.safe_load(with_constants(text, constants or {}))
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML: {error.problem}") from None
    except RecursionError:
        raise InputError(f"{path}: a value nests too deeply") from None
    except Exception as error:  # A constructor can raise anything, as for the date 2024-13-01.
        raise InputError(f"{path}: not valid YAML: {str(error).partition(chr(10))[0]}") from None
    if not isinstance(values, dict | None):
        raise InputError(f"{path}: a map of keys is due")
    return Settings(f"{path}: ", values or {})


def with_constants(text: str, constants: dict[str, str]) -> str:
    return re.sub(r"\{\{([\w.]+)\}\}", lambda found: constants.get(found[1], found[0]), text)
