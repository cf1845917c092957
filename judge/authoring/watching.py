"""Adds a watch to a Python solution, and reads what its run recorded."""

import ast

import msgspec
from msgspec import structs

from judge.languages.source import Source
from judge.lessons.runs import Watch
from judge.messages.errors import InputError
from judge.values.plain import Value

_MARK = "\x02steps "
# The functions of the runtime's watching.py that an expression can call, in capitals.
_HELPERS = "depth", "step", "nodes", "level_order"


def watched(source: Source, watch: Watch) -> Source:
    try:
        tree = ast.parse(source.text)
        shown = ", ".join(f"({ast.unparse(ast.parse(x, mode='eval'))})" for x in watch.show)
    except SyntaxError as error:
        raise InputError("lesson.bad_python", text=(error.text or "").strip()) from None
    lines = source.text.split("\n")
    found = [
        (block, place)
        for node in ast.walk(tree)
        for _, block in ast.iter_fields(node)
        if isinstance(block, list)
        for place, each in enumerate(block)
        if isinstance(each, ast.stmt) and watch.line in lines[each.lineno - 1]
    ]
    # A whole line wins over the lines that merely contain it.
    whole = [(b, place) for b, place in found if lines[b[place].lineno - 1].strip() == watch.line]
    if len(found := whole or found) != 1:
        raise InputError("lesson.no_statement", line=watch.line, file=source.name, found=len(found))
    block, place = found[0]
    call = f"WATCHING.record({shown})" if shown else "WATCHING.visit()"
    block.insert(place + (watch.when == "after"), ast.parse(call).body[0])
    names = ", ".join(f"{name} as {name.upper()}" for name in _HELPERS)
    # At the end, since nothing may come before an import from __future__.
    imports = f"import watching as WATCHING\nfrom watching import {names}\n"
    return structs.replace(source, text=f"{ast.unparse(tree)}\n{imports}")


def recorded(prints: str) -> tuple[int, list[list[Value]]]:
    """The count of visits, and the steps. A round trip prints a line for each half."""
    lines = [line.removeprefix(_MARK) for line in prints.split("\n") if line.startswith(_MARK)]
    try:
        halves = [msgspec.json.decode(x, type=tuple[int, list[list[Value]]]) for x in lines or [""]]
    except msgspec.DecodeError:
        raise InputError("lesson.many_steps") from None
    return sum(count for count, _ in halves), [step for _, steps in halves for step in steps]
