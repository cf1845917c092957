"""Versions of a source with one small mistake each, in any language."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct, structs

from judge.languages.source import Source
from judge.languages.syntax import Edit
from judge.messages.message import Text, message

_PAIRS = "< <=, > >=, == !=, === !==, + -, += -=, && ||, and or, min max, break continue"
_SWAPS = {
    old: new
    for pair in (*_PAIRS.split(","), "true false", "True False")
    for old, new in (pair.split(), pair.split()[::-1])
}
# The lines of a preprocessor or an import are not logic.
_NOT_LOGIC = ("#", "import ", "from ", "using ")


class Mutant(Struct, frozen=True):
    line: int
    change: Text
    source: Source


def mutants(source: Source) -> list[Mutant]:
    lines = source.text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    made = {}
    for start, end, new in sorted([*_swaps(source), *_drops(source, lines)]):
        line = bisect_right(starts, start)
        if lines[line - 1].lstrip().startswith(_NOT_LOGIC):
            continue
        old, text = source.text[start:end], source.text[:start] + new + source.text[end:]
        if new == source.language.grammar.empty_statement:
            change = message("mutant.dropped", old=old)
        else:
            change = message("mutant.changed", old=old, new=new)
        made[text] = Mutant(line, change, structs.replace(source, text=text))
    return list(made.values())


def _swaps(source: Source) -> Iterator[Edit]:
    for token in source.syntax.tokens:
        encloses_type = token.text in ("<", ">") and ".operator" not in token.role
        if token.text.isdecimal():
            number = int(token.text[:20])
            yield from (
                (token.start, token.end, str(n)) for n in (number + 1, number - 1) if n >= 0
            )
        elif token.text in _SWAPS and not encloses_type:
            yield token.start, token.end, _SWAPS[token.text]


def _drops(source: Source, lines: list[str]) -> Iterator[Edit]:
    """Assignments, calls and jumps that have a line of their own."""
    syntax, grammar = source.syntax, source.language.grammar
    bare_returns = (each for each in syntax.nodes("return_statement") if not each.named_children)
    for node in (*syntax.nodes(*grammar.statements), *bare_returns):
        (row, column), is_docstring = node.start_point, node.children[0].type == "string"
        if row == node.end_point[0] and not lines[row][:column].strip() and not is_docstring:
            yield node.start_byte, node.end_byte, grammar.empty_statement
