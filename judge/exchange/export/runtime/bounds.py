"""An input validator's main(). It gives 42 to accept and 43 to reject."""

from __future__ import annotations

import re
import sys

from judge.messages.errors import InputError
from judge.messages.message import Message
from judge.values.bounds import Bounds
from judge.values.constraints import constraints_of
from judge.values.signature import parse_signature
from judge.values.text import read_input, write_input
from judge.values.validation import validate


def main(spelling: str, table: dict[str, Bounds], sentences: dict[str, str]) -> int:
    def said(text: object) -> object:
        if not isinstance(text, Message):
            return ", ".join(text) if isinstance(text, tuple) else text
        fields = {name: said(each) for name, each in text.fields.items()}
        return re.sub(r"(\{\w+):[^}]*", r"\1", sentences.get(text.code, text.code)).format_map(
            fields
        )

    signature, given = parse_signature(spelling), sys.stdin.buffer.read()
    try:
        values = read_input(signature, given)
        validate(constraints_of(signature, table), values)
        if write_input(signature, values) == given:
            return 42
        reason: object = "the input is not spelt and spaced as the judge writes it"
    except InputError as error:
        reason = said(error.message)
    except UnicodeError:
        reason = "the input is not text"
    sys.stderr.write(f"{reason!a}\n")
    return 43
