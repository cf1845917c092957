"""Reads what a driver reports in place of a result."""

import os

from judge.messages.message import Message, message

# A driver that cannot write a result ends its output with a message between two of these.
_MARK = b"\x01"


def driver_fault(output: int, size: int, in_place: bool) -> Message | None:
    """`output` is the open file with the driver's `size` bytes."""
    tail = os.pread(output, 1024, max(0, size - 1024))
    if not tail.endswith(_MARK):
        return None
    said = tail[:-1].rpartition(_MARK)[2].decode(errors="backslashreplace")
    return message("verbatim", text=said.replace(" returned ", " left ", 1) if in_place else said)
