"""Reads which problems' functions a source defines, and whether their parameters fit."""

import re
from collections import defaultdict

from tree_sitter import Node

from judge.bank.catalog import fold
from judge.feedback.follow_ups import tree
from judge.languages.source import Source
from judge.values.signature import Signature
from judge.values.types import Structure

# Python and JavaScript need not give types, so a node also shows in its name or in its use.
_NODE_PARAMETER = r"\b(\w*Node|head|root)\b"
_NODE_USE = r"(\.|->) [vV]al\b"


class Definitions:
    def __init__(self, source: Source) -> None:
        self._source, self._syntax = source, source.syntax
        self._functions: dict[str, list[Node]] = defaultdict(list)
        for function in self._syntax.nodes(*tree.FUNCTIONS):
            if tree.field(function, "body"):
                self._functions[fold(tree.title(self._syntax, function))].append(function)

    def has(self, signature: Signature) -> bool:
        if signature.call == "object":
            return self._source.defines_type(signature.owner)
        return bool(self._entries(signature))

    def is_distinct(self, signature: Signature) -> bool:
        """Any code may have a `solve` or a `reverse`, so one word needs its parameters' names."""
        method = signature.methods[0]
        names = [fold(each.name) for each in method.passed]
        own = (tree.parameters(self._syntax, each) for each in self._entries(signature))
        return not method.name.islower() or any([*map(fold, each)] == names for each in own)

    def fits(self, signature: Signature) -> bool:
        """By the number of its parameters, and by whether they are nodes."""
        stated = signature.methods[0].passed
        shape = len(stated), any(isinstance(each.type, Structure) for each in stated)
        return shape in map(self._shape, self._entries(signature))

    def reached_from(self, signature: Signature) -> set[str]:
        """The folded names that its functions use, directly or through helpers."""
        waiting, seen = [fold(each.name) for each in signature.methods], set[str]()
        for name in waiting:
            for function in self._functions.get(name, ()):
                new = set(map(fold, self._syntax.words(tree.field(function, "body")))) - {""} - seen
                seen |= new
                waiting += new
        return seen

    def _entries(self, signature: Signature) -> list[Node]:
        """A method of a class of the user's own, such as a heap's `insert`, is not one."""
        found = self._functions.get(fold(signature.methods[0].name), ())
        owners = "", signature.owner, "Solution", "Main"
        return [each for each in found if tree.owner(self._syntax, each) in owners]

    def _shape(self, function: Node) -> tuple[int, bool]:
        head = " ".join(self._syntax.words(tree.field(function, "parameters", "declarator")))
        body = " ".join(self._syntax.words(function))
        required = len(tree.parameters(self._syntax, function)) - head.count(" = ")
        return required, bool(re.search(_NODE_PARAMETER, head) or re.search(_NODE_USE, body))
