"""Adds a recorder to C++ code. Every line keeps its number."""

import json
from collections.abc import Collection, Iterator
from enum import IntEnum

from msgspec import structs
from tree_sitter import Node

from judge.languages.native import EVERYTHING
from judge.languages.source import Source
from judge.languages.syntax import Edit, Syntax
from judge.tracing.cpp_functions import Function, functions_in, outer_variables

_RUNTIME = "tromino_trace.cpp"


class Detail(IntEnum):
    """Each adds to those before it, and so is a little more likely not to compile."""

    CALLS = 0
    ARGUMENTS = 1
    RESULTS = 2
    OUTER = 3


def instrumented(source: Source, entries: Collection[str], detail: Detail) -> Source:
    """Only calls of `entries`, and the calls inside them, are recorded."""
    syntax, functions = source.syntax, functions_in(source.syntax)
    edits = [
        _guard(syntax, function, number, function.name in entries, detail)
        for number, function in enumerate(functions)
    ]
    if detail >= Detail.RESULTS:
        edits += [edit for function in functions for edit in _returns(function)]
        edits += _calls(syntax, functions)
    # GCC uses a precompiled header only if that comes first.
    first = f"#include <{EVERYTHING}>\n" if f"<{EVERYTHING}>" in source.text else ""
    text = f"{first}#include <tromino_trace.hpp>\n#line 1\n{syntax.edited(edits)}"
    runtime = (source.language.folder / "runtime" / _RUNTIME).read_text(encoding="utf-8")
    return structs.replace(source, text=text, others=(*source.others, (_RUNTIME, runtime)))


def _guard(syntax: Syntax, function: Function, number: int, is_entry: bool, detail: Detail) -> Edit:
    body = function.body
    facts = number, function.name, _line(function.node), body.end_point.row + 1, is_entry
    variables = dict.fromkeys(function.parameters if detail >= Detail.ARGUMENTS else (), "true")
    if detail >= Detail.OUTER:
        variables |= dict.fromkeys(outer_variables(syntax, function), "false")
    parts = [f"::tromino_trace::Function{{{json.dumps(facts, ensure_ascii=False)[1:-1]}}}"]
    parts += [f'::tromino_trace::variable("{x}", {x}, {own})' for x, own in variables.items()]
    guard = f"{{ ::tromino_trace::Frame tromino_frame({', '.join(parts)});"
    return body.start_byte, body.start_byte + 1, guard


def _returns(function: Function) -> Iterator[Edit]:
    result = function.result.split()
    for node in function.returns:
        keyword, *_, end = node.children
        values = [each for each in node.named_children if each.type != "comment"]
        leave = f"tromino_frame.leave({_line(node)})"
        # With decltype(auto), even parentheses would change the type.
        if not values or result == ["void"] or "decltype" in result:
            before, after = f"{{ {leave}; return", "; }"
        elif not result or "auto" in result:
            before, after = f"return ({leave},", ");"
        else:
            is_pair = values[0].type == "comma_expression"
            before = f"return tromino_frame.give<{function.result}>({_line(node)},{'(' * is_pair}"
            after = ")" * is_pair + ");"
        if not end.is_missing:
            yield keyword.start_byte, keyword.end_byte, before
            yield end.start_byte, end.end_byte, after


def _calls(syntax: Syntax, functions: list[Function]) -> Iterator[Edit]:
    """Marks the line of each expression that names one of the functions, or holds a lambda."""
    names = {name for each in functions for name in (each.name, *each.callables)}
    macros = {syntax.field(node) for node in syntax.nodes("preproc_function_def", "preproc_def")}
    for node in (node for function in functions for node in function.calls):
        tokens = syntax.tokens_in(node)
        is_own = any(x.text in names or x.role == "lambda_capture_specifier." for x in tokens)
        if is_own and tokens[0].text not in macros and not node.has_error:
            yield node.start_byte, node.start_byte, f"(::tromino_trace::At({_line(node)}), "
            yield node.end_byte, node.end_byte, ")"


def _line(node: Node) -> int:
    return node.start_point.row + 1
