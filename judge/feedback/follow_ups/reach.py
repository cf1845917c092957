"""Finds the code that a solution runs: its function, and the helpers that this calls."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from tree_sitter import Node

from judge.feedback.follow_ups import tree
from judge.feedback.follow_ups.phrases import phrases_of
from judge.languages.source import Source
from judge.languages.syntax import ancestors
from judge.model.report import Style
from judge.values.signature import Signature
from judge.values.types import Structure

# Past these, reading would slow a submit down.
_MOST_TOKENS, _MOST_DEPTH = 20_000, 100
_SWITCHED_OFF = r"(?i)if (\( )?((self|this) \. )?(false|0|\w*(debug|verbose)\w*) [:){]"


class Code:
    """Without debug prints, and without what is switched off or stands after a return."""

    def __init__(self, source: Source, signature: Signature, style: Style) -> None:
        self.syntax, self.phrases = source.syntax, phrases_of(source.language.name)
        self.nodes: list[Node] = []
        self.functions: dict[str, list[Node]] = defaultdict(list)
        # The calls that reach each function.
        self.callers: dict[Node, list[Node]] = {}
        self._is_readable = len(self.syntax.tokens) <= _MOST_TOKENS
        for function in self.syntax.nodes(*tree.FUNCTIONS) if self._is_readable else ():
            if tree.field(function, "body") and (name := tree.title(self.syntax, function)):
                self.functions[name].append(function)
        name = source.language.spelling(signature.methods[0].name)
        self._owner = signature.owner if style == "function" else None
        self.entries = self._meant(name)
        if style == "program":
            self._owner = self._apart(source, name, Structure.LIST_NODE in signature.types)
            self.entries = [] if self._owner is None else self.entries
        self.is_program = style == "program"
        self.is_whole_program = style == "program" and not self.entries
        self._reach([self.syntax.root, *self._meant("main")] if self.is_whole_program else [])
        own = tree.parameters(self.syntax, self.entries[0]) if self.entries else []
        stated = [each.name for each in signature.parameters]
        self.inputs = stated if self.is_whole_program else own[: len(stated)]

    @property
    def is_fully_read(self) -> bool:
        return self._is_readable and bool(self.entries)

    @cached_property
    def bindings(self) -> list[tuple[Node, Node]]:
        return [pair for node in self.nodes for pair in tree.bound(node)]

    @cached_property
    def fixed(self) -> dict[str, str]:
        """The variables that are given a value only once, each with the text of that value."""
        changes = [tree.variable(self.syntax, target) for target, _ in self.bindings]
        changes += (word for step in self.of_kind(tree.STEPS) for word in self.syntax.words(step))
        changes += (name for each in self.callers for name in tree.parameters(self.syntax, each))
        counts = Counter(changes)
        return {
            name: self.text(value)
            for node in self.of_kind(tree.ASSIGNMENTS)
            for target, value in tree.bound(node)
            if counts[name := tree.variable(self.syntax, target)] == 1
        }

    @cached_property
    def constants(self) -> dict[str, str]:
        """Those of them that name a number other than 0, from which counters start."""
        return {k: text for k, text in self.fixed.items() if re.fullmatch(r"(- )?[1-9]\d*", text)}

    def of_kind(self, kinds: Iterable[str]) -> list[Node]:
        return [node for node in self.nodes if node.type in kinds]

    def text(self, node: Node | None) -> str:
        return " ".join(self.syntax.words(node))

    def library_calls(self, names: str) -> Iterator[Node]:
        """`names` is a pattern. A function of the user's own is judged by its body."""
        for call in self.of_kind(tree.CALLS):
            name = tree.callee(self.syntax, call)
            if re.fullmatch(names, name) and name not in self.functions:
                yield call

    def matches(self, patterns: Iterable[str]) -> Iterator[Node]:
        """The first token of each match of phrases.toml's patterns."""
        leaves, starts, text = self._skeleton
        for pattern in patterns:
            whole = r"(?<!\S)" + pattern.replace("INPUT", re.escape("".join(self.inputs[:1])))
            for found in re.finditer(whole, text):
                leaf = leaves[bisect_right(starts, found.start()) - 1]
                if self.syntax.text_of(leaf) not in self.functions:
                    yield leaf

    def repeats(self, node: Node) -> bool:
        """Whether it is in a loop, a callback or a recursion, or is called from one."""
        waiting, seen = [node], set[Node]()
        while waiting:
            for outer in ancestors(waiting.pop()):
                if outer in self.callers:
                    if self._is_recursive(outer):
                        return True
                    waiting += [] if outer in seen else self.callers[outer]
                    seen.add(outer)
                    break
                if tree.is_open_loop(outer) or outer.type in tree.LAMBDAS:
                    return True
        return False

    def _is_recursive(self, function: Node) -> bool:
        return any(function in ancestors(call) for call in self.callers[function])

    @cached_property
    def _skeleton(self) -> tuple[list[Node], list[int], str]:
        leaves = [node for node in self.nodes if not node.child_count]
        openings = {node.start_byte for node in self.nodes if tree.is_statement(node)}
        words = [
            "\n" * (leaf.start_byte in openings) + f"{self.constants.get(text, text)} "
            for leaf, text in zip(leaves, map(self.text, leaves), strict=True)
        ]
        return leaves, [0, *accumulate(map(len, words))], "".join(words)

    def _meant(self, name: str) -> list[Node]:
        """Other classes hold nodes and earlier attempts. Without overloads, the last one wins."""
        found = self.functions.get(name, [])
        if self._owner is not None:
            owned = [each for each in found if tree.owner(self.syntax, each) == self._owner]
            found = owned or [each for each in found if not tree.owner(self.syntax, each)]
        return found if self.phrases.has_overloads else found[-1:]

    def _apart(self, source: Source, name: str, takes_nodes: bool) -> str | None:
        """The owner of a program's function, if that is called and leaves the input to others."""
        found, reads = self.entries, source.language.grammar.reads_input
        owners = {tree.owner(self.syntax, each) for each in found}
        calls = [e for e in self.syntax.nodes(*tree.CALLS) if tree.callee(self.syntax, e) == name]
        is_called = any(set(found).isdisjoint(ancestors(call)) for call in calls)
        is_mixed = any(f" {phrase} " in self.text(each) for each in found for phrase in reads)
        # The starter gives it an array, from which it may well build the list itself.
        lacks_nodes = takes_nodes and not any(map(self._is_given_nodes, found))
        is_apart = len(owners) == 1 and is_called and not is_mixed and not lacks_nodes
        return owners.pop() if is_apart else None

    def _is_given_nodes(self, function: Node) -> bool:
        first = re.escape("".join(tree.parameters(self.syntax, function)[:1]))
        listed = self.text(tree.field(function, "parameters", "declarator"))
        is_followed = re.search(rf" {first} (\.|->) (next|val)\b", self.text(function))
        return bool(is_followed or re.search(r"\(.*Node\b", listed))

    def _reach(self, roots: list[Node]) -> None:
        waiting = [*roots, *self.entries] if self._is_readable else []
        self.callers = {each: [] for each in waiting}
        for function in waiting:
            self._is_readable &= not function.has_error
            nodes = list(self._running(tree.field(function, "body") or function, 0))
            self.nodes += nodes
            for call in (node for node in nodes if node.type in tree.CALLS):
                names = tree.callee(self.syntax, call), *map(self.text, tree.arguments(call))
                for helper in (each for name in names for each in self._meant(name)):
                    if helper not in self.callers and not self._is_for_debugging(helper, call):
                        waiting.append(helper)
                        self.callers[helper] = []
                    self.callers.get(helper, []).append(call)
        self.nodes = [*self._used_fields(), *self.nodes] if self._is_readable else []

    def _used_fields(self) -> Iterator[Node]:
        used = {self.text(node) for node in self.nodes if node.type.endswith("identifier")}
        for node in self.syntax.nodes("field_declaration") if self._owner else ():
            name = self.text(tree.innermost(node, *tree.TARGET))
            if tree.owner(self.syntax, node) == self._owner and name in used:
                yield from self._running(node, 0)

    def _running(self, node: Node, depth: int) -> Iterator[Node]:
        self._is_readable &= depth < _MOST_DEPTH
        if not self._is_readable or self._is_left_out(node):
            return
        yield node
        for child in node.children:
            yield from self._running(child, depth + 1)
            if child.type == "return_statement" and node.type != "if_statement":
                break

    def _is_left_out(self, node: Node) -> bool:
        if node.type in tree.FUNCTIONS:
            return bool(tree.title(self.syntax, node))
        if node.type in tree.CLASSES:
            return bool(tree.field(node, "body"))
        if re.search("comment|^preproc_", node.type):
            return node.is_named
        if not tree.is_statement(node):
            return False
        opening = self.syntax.tokens_in(node)[:8]
        text = " ".join(token.text for token in opening)
        is_print = re.match(self.phrases.prints, text) and not self.is_whole_program
        return bool(is_print or re.match(_SWITCHED_OFF, text))

    def _is_for_debugging(self, helper: Node, call: Node) -> bool:
        """It prints, and nothing uses its result."""
        prints = re.search(rf" (?:{self.phrases.prints})", self.text(helper))
        return tree.stands_alone(call) and bool(prints) and not self.is_whole_program
