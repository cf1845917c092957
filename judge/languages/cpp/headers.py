"""Puts the judge's C++ headers into a file that is compiled somewhere else."""

import re
from pathlib import Path

from judge.installation import INCLUDE

_INCLUDE = r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"](tromino/\w+\.hpp)[>"].*\n'
_EVERYTHING = r"(?m)^[ \t]*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>.*\n"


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
        return re.sub(_INCLUDE, header, path.read_text(encoding="utf-8"))

    return re.sub(_INCLUDE, header, text).replace("#pragma once\n", "")


def portable(text: str) -> str:
    """Spells out <bits/stdc++.h>: only GCC has it, and BAPCtools refuses it in a validator."""
    whole = Path(__file__).with_name("runtime") / "bits" / "stdc++.h"
    standard = re.findall(r"#include <\w+>\n", whole.read_text(encoding="utf-8"))
    before, *after = re.split(_EVERYTHING, text)
    return before + "".join([*standard, *after] if after else [])
