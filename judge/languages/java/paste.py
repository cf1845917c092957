"""Fits pasted Java to one file of the unnamed package, and finds its classes."""

import re
from dataclasses import dataclass

from judge.languages.job import CompileError
from judge.languages.source import Source
from judge.values.signature import Signature

_PACKAGES = (
    *("java.util", "java.util.function", "java.util.stream", "java.util.regex", "java.math"),
    *("java.util.concurrent", "java.util.concurrent.atomic", "java.io"),
    *("javafx.util", "tromino.given"),
)
# Imports of whole packages yield to the submission's own classes and imports.
_READY = "".join(f"import {package}.*; " for package in _PACKAGES)
_NODES = ("ListNode", "TreeNode", "Node")
_IN_THE_WAY = (
    r"\bpackage\s+[\w.]+\s*;"
    # A public class would have to be named after its file.
    r"|\bpublic(?=\s+(?:(?:final|abstract|sealed|strictfp)\s+)*(?:class|interface|enum|record)\s)"
)
# A repository of solutions keeps its node classes in a package that is not here.
_NODE_IMPORT = rf"|\bimport\s+[\w.]+\.(?:{'|'.join(_NODES)})\s*;"
_HEADING = re.compile(r"(?<![.\w])(class|interface|enum|record)\s+(?!instanceof\b)([\w$]+)")


@dataclass
class _Class:
    name: str
    outer: "_Class | None" = None
    # Whether making one takes an instance of `outer`.
    is_inner: bool = False
    # Its text, without what is nested in further braces.
    members: str = ""

    def path(self, separator: str = ".") -> str:
        return f"{self.outer.path(separator)}{separator}{self.name}" if self.outer else self.name

    @property
    def creation(self) -> str:
        """What stands before the constructor's arguments."""
        if self.outer and self.is_inner:
            return f"{self.outer.creation}().new {self.name}"
        return f"new {self.path()}"


def compilable(source: Source, ready: bool) -> str:
    """Every line stays in its place, and so does every column after line 1."""
    lexicon = source.language.lexicon
    cut = _IN_THE_WAY + _NODE_IMPORT if ready else _IN_THE_WAY
    text = re.sub(
        f"(?s:{lexicon.comment}|{lexicon.string})|(?P<cut>{cut})",
        lambda found: re.sub(r"\S", " ", found[0]) if found["cut"] else found[0],
        source.text,
    )
    return _READY + text if ready else text


def tidied(errors: str) -> str:
    """Javac's errors, without the ready imports, the notes or a count that includes the driver."""
    errors = re.sub(rf"{re.escape(_READY)}(.*\n) {{{len(_READY)}}}", r"\1", errors)
    errors = re.sub(r"(?m)^(Note: .*|\d+ (error|warning)s?)$\n?", "", errors)
    return errors.replace(_READY, "").replace("tromino.given.", "").strip()


def main_class(source: Source) -> str:
    found = [each for each in _classes(source) if re.search(r"\bvoid\s+main\s*\(", each.members)]
    if found:
        return min(found, key=lambda each: (each.name != "Main", bool(each.outer))).path("$")
    if not source.has_entry_point:
        raise CompileError(f"{source.name} has no `public static void main(String[] args)`.")
    # Since Java 25, methods outside any class form one that is named after the file.
    return "submission"


def facts_about(source: Source, signature: Signature) -> dict[str, object]:
    """What driver.j2 needs to know."""
    classes = _classes(source)
    method = source.language.spelling(signature.methods[-1].name)
    defining = [each for each in classes if re.search(rf"[\w>\]]\s+{method}\s*\(", each.members)]
    named = [each for each in classes if each.name == signature.owner]
    candidates = [each for each in named if each in defining] or (
        named if signature.call == "object" else defining + named
    )
    owner = candidates[0] if candidates else _Class(signature.owner)
    nodes = {name: _seen_from(owner, name, classes) for name in _NODES}
    return {
        "owner_type": owner.path(),
        "creation": owner.creation,
        "node_types": {name: each.path() for name, each in nodes.items()},
        "node_creations": {name: each.creation for name, each in nodes.items()},
    }


def _seen_from(scope: _Class | None, name: str, classes: list[_Class]) -> _Class:
    for each in classes:
        if each.name == name and each.outer is scope:
            return each
    return _seen_from(scope.outer, name, classes) if scope else _Class(f"tromino.given.{name}")


def _classes(source: Source) -> list[_Class]:
    """The top-level classes and their member classes, at any depth."""
    found: list[_Class] = []
    # None for a brace that opens anything else.
    open_braces: list[_Class | None] = []
    for text, mark in re.findall(r"([^{};]*+)([{};]|\Z)", source.skeleton):
        within = open_braces[-1] if open_braces else None
        if within:
            within.members += text + mark
        if mark == "}":
            del open_braces[-1:]
        elif mark == "{":
            heading, opened = _HEADING.search(text), None
            if heading and (within or not open_braces):
                is_inner = heading[1] == "class" and "static" not in text.split()
                found.append(opened := _Class(heading[2], within, is_inner))
            open_braces.append(opened)
    return found
