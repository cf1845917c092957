"""What the package's programs are made from: templates, runtimes, and C++ headers in one file."""

import re
from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.installation import INCLUDE
from judge.languages.registry import language_named
from judge.languages.source import Source

_HERE = Path(__file__).resolve().parent
_INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"](tromino/\w+\.hpp)[>"].*\n')
_EVERYTHING = re.compile(r"(?m)^[ \t]*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>.*\n")


def runtime(name: str) -> str:
    return (_HERE / "runtime" / name).read_text(encoding="utf-8")


def language_runtime(source: Source, name: str) -> str:
    return (source.language.folder / "runtime" / name).read_text(encoding="utf-8")


def in_code(source: Source, pattern: str, replacement: Callable[[str], str]) -> str:
    """The text with each match replaced, other than in comments and strings."""
    lexicon = source.language.lexicon
    return re.sub(
        f"(?s:{lexicon.comment}|{lexicon.string})|(?P<code>{pattern})",
        lambda found: replacement(found[0]) if found["code"] else found[0],
        source.text,
    )


def filled(template: str, **facts: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["python"] = _python_literal
    return environment.get_template(f"{template}.j2").render(facts)


def with_headers(text: str) -> str:
    """Puts each of the judge's headers in the place of its first #include."""
    seen = set()

    def header(line: re.Match[str]) -> str:
        path = INCLUDE / line[1]
        if not path.is_file():
            return line[0]
        if path in seen:
            return ""
        seen.add(path)
        return _INCLUDE.sub(header, path.read_text(encoding="utf-8"))

    return _INCLUDE.sub(header, text).replace("#pragma once\n", "")


def portable(text: str) -> str:
    """Spells out <bits/stdc++.h>: only GCC has it, and BAPCtools refuses it in a validator."""
    whole = language_named("cpp").folder / "runtime" / "bits" / "stdc++.h"
    standard = re.findall(r"#include <\w+>\n", whole.read_text(encoding="utf-8"))
    before, *after = _EVERYTHING.split(text)
    return before + "".join([*standard, *after] if after else [])


def _python_literal(text: str) -> str:
    """Keeps the lines readable where a raw string can hold them."""
    fits = "'''" not in text and text.endswith("\n") and not re.search("[\0\r]", text)
    return f"r'''\n{text}'''" if fits else repr(text)
