"""Versions of a source with one small mistake each. Text-based, so that it serves any language."""

import re
from collections.abc import Iterator

from msgspec import Struct, structs

from judge.languages.source import Source

_PAIRS = "< <=, > >=, == !=, === !==, + -, += -=, && ||, and or, min max, break continue"
_SWAPS = {
    old: new
    for pair in (*_PAIRS.split(","), "true false", "True False")
    for old, new in (pair.split(), pair.split()[::-1])
}
_TOKEN = re.compile(r"(?<![\w.'])\d+(?![\w.'])|\w+|->|=>|<<=?|>>=?|\+\+|--|&&|\|\||[-+<>!=]=*")
_CONDITION = re.compile(r"\b(if|elif|while|for|return)\b")
# A whole line that is an assignment, a step, a call or a jump, and no declaration.
_STATEMENT = re.compile(
    r"""^[ \t]*(?P<code>
        (?: (?:continue|break|return) | (?:\+\+|--)\S+
          | (?!(?:if|for|while|switch|return|def)\b) \*?\w+ (?:(?:\.|->|::)\w+|\[[^\n]*?\])*
            (?: \+\+ | -- | \ *(?:[-+*/|&^%]|<<|>>)?=[^=\n][^\n]*[^\s,{(\[:] | \([^\n]*\) )
        ) ;?
    )[ \t]*$""",
    re.MULTILINE | re.VERBOSE,
)


class Mutant(Struct, frozen=True):
    line: int
    change: str
    source: Source


def mutants(source: Source) -> list[Mutant]:
    made = {}
    for start, end, replacement in sorted(_edits(source)):
        old, text = source.text[start:end], source.text[:start] + replacement + source.text[end:]
        dropped = replacement in ("", "pass")
        change = f"`{old}` is dropped" if dropped else f"`{old}` becomes `{replacement}`"
        line = source.text.count("\n", 0, start) + 1
        made[text] = Mutant(line, change, structs.replace(source, text=text))
    return list(made.values())


def _edits(source: Source) -> Iterator[tuple[int, int, str]]:
    # The lines of a preprocessor or an import are not logic.
    code = re.sub(r"(?m)^ *(#|import\b|from\b|using\b).*", lambda m: " " * len(m[0]), source.masked)
    for token in _TOKEN.finditer(code):
        if token[0].isdigit():
            number = int(token[0][:20])
            yield from ((*token.span(), str(n)) for n in (number + 1, number - 1) if n >= 0)
        elif token[0] in _SWAPS and not _is_bracket(code, token):
            yield *token.span(), _SWAPS[token[0]]
    nothing = "pass" if source.language.name == "python" else ""
    for statement in _STATEMENT.finditer(code):
        yield *statement.span("code"), nothing


def _is_bracket(code: str, token: re.Match[str]) -> bool:
    """Whether < or > more likely encloses a type. A wrong guess costs one failed compile."""
    spaced = code[token.start() - 1] == " " == code[token.end()]
    line = code[code.rfind("\n", 0, token.start()) + 1 : token.start()]
    return token[0] in "<>" and not spaced and not _CONDITION.search(line)
