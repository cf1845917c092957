"""Reads a text file that a person saved."""

from pathlib import Path

from judge.model.encoding import decode
from judge.model.errors import InputError

MAX_BYTES = 1 << 20


def read_bounded(path: Path, most: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'cannot be read').lower()}") from None
    if len(data) > most:
        raise InputError(f"{path}: the file is over the limit of {most >> 20} MiB")
    return data


def read_text(path: Path, most: int = MAX_BYTES) -> tuple[str, list[str]]:
    """The text with plain line ends, and what had to be tolerated to get it."""
    data = read_bounded(path, most)
    try:
        return decode(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
