"""Reads code with tree-sitter, into tokens and the nodes above them.

A macro or a syntax error can spoil a whole tree, but it leaves the tokens right. So what must hold
for any code is asked as a phrase of tokens, such as "class Solution {". No query is used, since
compiling one for C++ takes ten times as long as reading a solution.
"""

import re
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from importlib import machinery, util

from msgspec import Struct
from tree_sitter import Language, Node, Parser

from judge.languages.registry import Grammar

# Where it starts and ends, and what to put there.
Edit = tuple[int, int, str]
_CHUNK = 256
# The fields in which the grammars keep the name of what is being defined.
_TITLES = ("name", "declarator", "left")
_DEFINITION = "function|method|lambda|func_literal|class"


class Token(Struct, frozen=True, gc=False):
    start: int
    end: int
    text: str
    # The kind of its parent, and the field that it fills there, if any: "call.function".
    role: str


def ancestors(node: Node) -> Iterator[Node]:
    """Innermost first."""
    while parent := node.parent:
        yield (node := parent)


class Syntax:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text, self._grammar = text, grammar
        # The code itself, without comments and literals.
        self.tokens: list[Token] = []
        self.comments: list[Token] = []
        self.literals: list[Token] = []
        self._nodes: dict[str, list[Node]] = defaultdict(list)
        self._places: dict[str, list[int]] = defaultdict(list)
        # Other characters matter only as letters, and with one byte each an offset is an index.
        self._data = (text if text.isascii() else re.sub(r"[^\0-\x7f]", "_", text)).encode()
        # Recovering from some errors, such as thousands of open comments, takes cubic time.
        self._deadline = time.thread_time() + 0.5 + 2e-6 * len(text)
        self.root = self._parse(self._data)
        self.is_clean = not self.root.has_error and time.thread_time() < self._deadline
        self._walk(self.root)

    def nodes(self, *kinds: str) -> list[Node]:
        return [node for kind in kinds for node in self._nodes.get(kind, ())]

    def text_of(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    def field(self, node: Node, name: str = "name") -> str:
        return self.text_of(node.child_by_field_name(name))

    def words(self, node: Node | None) -> list[str]:
        return [token.text for token in self.tokens_in(node)]

    def tokens_in(self, node: Node | None) -> list[Token]:
        edges = (node.start_byte, node.end_byte) if node else (0, 0)
        first, last = (bisect_left(self.tokens, at, key=lambda each: each.start) for at in edges)
        return self.tokens[first:last]

    def definitions_around(self, offset: int) -> list[str]:
        """The names of the functions and classes whose bodies hold this place."""
        names, node = [], self.root
        inner = node.descendant_for_byte_range(offset, offset + 1)
        while inner and (child := node.child_with_descendant(inner)) and child != inner:
            if re.search(_DEFINITION, child.type) and child.child_by_field_name("body"):
                # A function with no name of its own takes that of what it is assigned to.
                titles = (each.child_by_field_name(x) for each in (child, node) for x in _TITLES)
                words = self.words(next(filter(None, titles), None))
                names += words[: [*words, "("].index("(")][-1:]
            node = child
        return names

    def find(self, phrase: str) -> list[tuple[int, int]]:
        """Where these tokens stand in a row. "f (" is not found in a call of a method f."""
        words, found = phrase.split(), []
        for place in self._places.get(words[0], ()):
            run = self.tokens[place : place + len(words)]
            is_method = words[1:2] == ["("] and place and self.tokens[place - 1].text == "."
            if [token.text for token in run] == words and not is_method:
                found.append((run[0].start, run[-1].end))
        return found

    @cached_property
    def statements(self) -> list[Token]:
        """Those at the top level. Each one's text has no spaces, and its role is its kind."""
        found = (
            Token(node.start_byte, node.end_byte, "".join(self.text_of(node).split()), node.type)
            for node in self.root.children
        )
        return [each for each in found if each.text and not each.role.endswith("comment")]

    def find_statements(self, run: list[Token]) -> Iterator[tuple[int, int]]:
        """Where these statements stand in a row, with no attribute or semicolon added to them."""
        own, wanted = self.statements, [each.text for each in run]
        texts = [each.text for each in own]
        for first in (at for at, text in enumerate(texts) if text == wanted[0]):
            after = first + len(run)
            has_attribute = first and own[first - 1].role == "attribute_item"
            if texts[first:after] == wanted and not has_attribute and texts[after:][:1] != [";"]:
                yield own[first].start, own[after - 1].end

    def has(self, *phrases: str) -> bool:
        return any(map(self.find, phrases))

    def roles(self, word: str) -> set[str]:
        return {self.tokens[place].role for place in self._places.get(word, ())}

    def replacing(self, phrase: str, text: str) -> list[Edit]:
        return [(*span, text) for span in self.find(phrase)]

    def edited(self, edits: Iterable[Edit]) -> str:
        """Of two edits that overlap, the first is made."""
        parts, done = [], 0
        for start, end, text in sorted(edits):
            if start >= done:
                parts += [self.text[done:start], text]
                done = end
        return "".join([*parts, self.text[done:]])

    def _parse(self, data: bytes) -> Node:
        # The tree keeps `read`, and the collector cannot see a cycle that goes through a tree.
        deadline = self._deadline

        def read(offset: int, _: object) -> bytes:
            return data[offset : offset + _CHUNK] if time.thread_time() < deadline else b""

        return Parser(_load(self._grammar.package, self._grammar.function)).parse(read).root_node

    def _walk(self, root: Node, offset: int = 0) -> None:
        """With a cursor, since a tree can be as deep as its text is long."""
        cursor, parents = root.walk(), [""]
        while parents and (node := cursor.node):
            kind = node.type
            is_whole = kind in self._grammar.literals or kind.endswith("comment")
            if not offset and node.is_named:
                self._nodes[kind].append(node)
            if not is_whole and cursor.goto_first_child():
                parents.append(kind)
                continue
            start, end = offset + node.start_byte, offset + node.end_byte
            if kind in self._grammar.unparsed and not offset:
                self._walk(self._parse(self._data[start:end] + b"\n"), start)
            elif (text := self.text[start:end].strip()) or is_whole:
                self._add(kind, Token(start, end, text, f"{parents[-1]}.{cursor.field_name or ''}"))
            while parents and not cursor.goto_next_sibling():
                cursor.goto_parent()
                parents.pop()

    def _add(self, kind: str, token: Token) -> None:
        if kind.endswith("comment"):
            self.comments.append(token)
        elif kind in self._grammar.literals:
            self.literals.append(token)
        else:
            self._places[token.text].append(len(self.tokens))
            self.tokens.append(token)


@cache
def _load(package: str, function: str) -> Language:
    """Takes only the compiled part: the package around it imports more than it costs to parse."""
    around = util.find_spec(package)
    folders = around.submodule_search_locations if around else None
    spec = machinery.PathFinder.find_spec(f"{package}._binding", folders or [])
    if not spec or not spec.loader:
        raise ModuleNotFoundError(package)
    spec.loader.exec_module(binding := util.module_from_spec(spec))
    return Language(getattr(binding, function)())
