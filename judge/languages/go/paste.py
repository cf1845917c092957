"""Fits pasted Go to the compiler: its package line, its imports and its spellings."""

import re
from pathlib import Path

from judge.languages.source import Source
from judge.values.signature import Signature

# Built before the first submission. Any other standard package is built when code first needs it.
CORE = (
    *("bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring", "errors"),
    *("fmt", "io", "maps", "math", "math/bits", "math/rand", "os", "reflect", "runtime"),
    *("runtime/debug", "slices", "sort", "strconv", "strings", "sync", "sync/atomic", "time"),
    *("unicode", "unicode/utf16", "unicode/utf8", "unsafe"),
)
_RARE = (
    *("encoding/base64", "encoding/binary", "encoding/hex", "encoding/json", "hash/fnv"),
    *("index/suffixarray", "iter", "log", "math/big", "math/cmplx", "regexp"),
)
_READY = {path.rpartition("/")[2]: path for path in (*CORE, *_RARE)}
_NODES = ("ListNode", "TreeNode", "Node")
# All that follows is numbered as in the user's file.
_RESTART = "//line submission.go:1:1\n"


def as_main(source: Source, runtime: str) -> str:
    """The source in package main, whichever package it names, if any."""
    clause = rf"\A((?:\s|(?s:{source.language.lexicon.comment}))*+)(package[ \t]+\w+;?)"
    text = re.sub(clause, lambda found: found[1] + " " * len(found[2]), source.text)
    return f'package main\nimport _ "{runtime}"\n{_RESTART}{text}'


def repaired(text: str, errors: str, source: Source) -> str:
    """Adds the imports that a compile missed, and silences those that it found unused."""
    head, _, body = text.partition(_RESTART)
    for name in sorted(_READY.keys() & set(re.findall(r"undefined: (\w+)$", errors, re.MULTILINE))):
        line = f'import "{_READY[name]}"\n'
        if line not in head and re.search(rf"\b{name}\s*\.\s*[A-Z]", source.skeleton):
            head += line
    for path in re.findall(r'("[\w/]+") imported (?:as \w+ )?and not used', errors):
        body = re.sub(rf"(?:\b(?!import\b)\w+[ \t]*|\.[ \t]*)?{path}", _blank, body, count=1)
    return head + _RESTART + body


def _blank(spec: re.Match[str]) -> str:
    alias, quote, path = spec[0].partition('"')
    return spec[0] if alias.strip() == "_" else f" _ {quote}{path}"


def missing_packages(errors: str, sources: Path) -> set[str]:
    """The standard packages that a compile could not import."""
    paths = re.findall(r"could not import ([a-z][a-z0-9/]*) ", errors)
    public = (path for path in paths if not {"cmd", "internal", "vendor"} & set(path.split("/")))
    return {path for path in public if (sources / path).is_dir()}


def facts_about(source: Source, signature: Signature) -> dict[str, object]:
    """What driver.j2 needs to know."""
    receivers: dict[str, list[str]] = {}
    for type_, name in re.findall(r"\bfunc\s*\([^()]*?(\w+)\s*\)\s*(\w+)\s*\(", source.skeleton):
        receivers.setdefault(name, []).append(type_)
    is_object = signature.call == "object"
    spellings = {}
    for method in signature.methods[is_object:]:
        plain = source.language.spelling(method.name)
        exported = plain[0].upper() + plain[1:]
        # An exported method often has a helper of the same name in lower case.
        on_owner = (
            name for name in (exported, plain) if signature.owner in receivers.get(name, ())
        )
        unsure = exported if is_object or exported in receivers else plain
        is_free = not is_object and source.defines_function(method.name)
        spellings[method.name] = next(on_owner, plain if is_free else unsure)
    first = spellings[signature.methods[is_object].name]
    types = receivers.get(first, [""])
    if is_object or signature.owner in types:
        receiver = signature.owner
    else:
        receiver = "" if source.defines_function(first) else types[0]
    return {
        "spellings": spellings,
        "receiver": receiver,
        "constructor": _constructor(source, receiver) or ("Constructor" if is_object else ""),
        "provided": [name for name in _NODES if not _declares(source, name)],
        "has_main": source.has_entry_point,
    }


def _constructor(source: Source, type_: str) -> str:
    """Files from a repository of many solutions often number it, or call it NewX."""
    pattern = rf"\bfunc\s+(Constructor\w*|New{type_})\s*\([^()]*\)\s*\(?(?:\w+\s+)?\*?{type_}\b"
    return min(re.findall(pattern, source.skeleton), default="") if type_ else ""


def _declares(source: Source, name: str) -> bool:
    """Whether the name is taken at the top level, where the driver would put its own type."""
    outside = source.skeleton
    while (shorter := re.sub(r"\{[^{}]*\}", " ", outside)) != outside:
        outside = shorter
    return bool(re.search(rf"\b(type|func|var)\s+{name}\b|^\s*{name}\s+struct\b", outside, re.M))
