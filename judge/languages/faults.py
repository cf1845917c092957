"""Reads what a driver reports in place of a result."""

import os

from judge.messages.message import Message, message
from judge.model.report import Verdict

# The output ends with a code and its key=value fields, parted by tabs, between two of these.
_MARK = b"\x01"
_EXPECTED = ("integer", "number", "boolean", "string", "list", "node", "value")


def driver_fault(output: int, size: int, in_place: bool) -> Message | None:
    """`output` is the open file with the driver's `size` bytes."""
    tail = os.pread(output, 1024, max(0, size - 1024))
    if not tail.endswith(_MARK):
        return None
    code, *pairs = tail[:-1].rpartition(_MARK)[2].decode(errors="backslashreplace").split("\t")
    faults = _faults(dict(pair.partition("=")[::2] for pair in pairs), in_place)
    # The user's code can write here too, so the code may be unknown, or a field missing.
    whole = (each for each in faults if each.code == code and all(each.fields.values()))
    return next(whole, message("unreadable_result"))


def verdict_of(fault: Message) -> Verdict:
    return "RE" if fault.code in ("missing_class", "missing_function") else "WA"


def _faults(fields: dict[str, str], in_place: bool) -> list[Message]:
    method, name, got, word = (fields.get(key, "") for key in ("method", "name", "got", "expected"))
    index = fields.get("index", "")
    gave = method and message("driver.left" if in_place else "driver.returned", method=method)
    expected = message(f"driver.expected_{word}") if word in _EXPECTED else ""
    return [
        message("missing_class", name=name),
        message("missing_function", method=method),
        message("missing_return", gave=gave, got=got, expected=expected),
        message("wrong_type", gave=gave, got=got, expected=expected),
        message("uneven_grid", gave=gave),
        message("cyclic_list", gave=gave),
        message("not_a_tree", gave=gave),
        message("misnumbered_graph", gave=gave),
        message("wrong_start_node", gave=gave),
        message("not_a_copy", gave=gave),
        message("random_into_original", gave=gave, index=index),
        message("random_outside_list", gave=gave, index=index),
        message("original_changed", method=method, name=name, index=index),
        message("list_changed", method=method, name=name, index=index),
        message("new_node", gave=gave, name=name),
        message("node_of_other_list", gave=gave, name=name, other=fields.get("other", "")),
    ]
