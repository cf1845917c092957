"""An input validator's main(). It gives 42 to accept and 43 to reject."""

from __future__ import annotations

import sys
from string import Formatter

from judge.messages.errors import InputError
from judge.messages.message import Message
from judge.values.bounds import Bounds
from judge.values.constraints import constraints_of
from judge.values.signature import parse_signature
from judge.values.text import read_input, write_input
from judge.values.validation import validate


def main(spelling: str, table: dict[str, Bounds], sentences: dict[str, str]) -> int:
    class English(Formatter):
        def format_field(self, value: object, spec: str) -> str:
            if isinstance(value, tuple):
                return spec.join(self.format_field(each, "") for each in value)
            if isinstance(value, Message):
                return self.vformat(sentences.get(value.code, value.code), (), value.fields)
            return format(value, spec)

    signature, given = parse_signature(spelling), sys.stdin.buffer.read()
    try:
        values = read_input(signature, given)
        validate(constraints_of(signature, table), values)
        if write_input(signature, values) == given:
            return 42
        reason = "the input is not spelt and spaced as the judge writes it"
    except InputError as error:
        reason = English().format_field(error.message, "")
    except UnicodeError:
        reason = "the input is not text"
    print(reason, file=sys.stderr)
    return 43
