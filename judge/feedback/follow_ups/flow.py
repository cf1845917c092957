"""Follows values through variables and calls, without regard to the order of statements."""

import re

from tree_sitter import Node

from judge.feedback.follow_ups import tree
from judge.feedback.follow_ups.reach import Code
from judge.languages.syntax import ancestors

GROWS = "append(left)?|add(First|Last)?|insert|push(_back|_front)?|emplace(_back)?|offer|put"
_MOST_ROUNDS = 8
_RESULT = "return"
# Calls whose result holds the numbers that they are given. A length or a text does not.
_KEEPS = (
    "abs|int|long|float(64)?|u?int(32|64)|Number|BigInt|static_cast|min|max|valueOf|from"
    "|list|enumerate|reversed|zip|iter(_mut)?|into_iter|copied|cloned|stream|at|get"
)
_WRAPPERS = r"parenthesized|cast|as_expr|unary|pointer_expr|reference_expr|non_null|binary"
_COMPARISONS = {"<", ">", "<=", ">=", "==", "!=", "===", "!==", "&&", "||", "!"}


class Flow:
    """Which variables hold the input's numbers, or numbers that are computed from them."""

    def __init__(self, code: Code) -> None:
        self._code, self._syntax = code, code.syntax
        pairs, returns = code.bindings, code.of_kind({"return_statement"})
        # A variable that is ever given a string is joined by +, and not added.
        self._texts = {self._key(name) for name, value in pairs if self._is_text(value)}
        roots = code.entries[:1] or code.callers
        self._holders = {(root, name) for root in roots for name in code.inputs}
        for _ in range(_MOST_ROUNDS):
            before = len(self._holders)
            self._holders |= {self._key(name) for name, value in pairs if self.holds(value)}
            giving = (each for each in returns if any(map(self.holds, each.named_children)))
            self._holders |= {(self._scope(each), _RESULT) for each in giving}
            self._pass_arguments()
            if len(self._holders) == before:
                break

    def holds(self, node: Node | None) -> bool:
        if node is None or self._code.text(tree.field(node, "operator")) in _COMPARISONS:
            return False
        if node.type == "identifier":
            return (key := self._key(node)) in self._holders and key not in self._texts
        if node.type in tree.CALLS:
            name, parts = tree.callee(self._syntax, node), self._given_to(node)
            if own := self._code.functions.get(name):
                return any((each, _RESULT) in self._holders for each in own)
            return bool(re.fullmatch(_KEEPS, name)) and any(map(self.holds, parts))
        if self._code.text(tree.field(node, "operator")) in ("<<", ">>", ">>>"):
            return self.holds(tree.field(node, "left"))
        # A C starter's list has its numbers in `items`.
        is_items = self._code.text(tree.field(node, "field")) == "items"
        if is_items or re.match("subscript|array_access|index_expr", node.type):
            return self.holds(node.named_children[0])
        is_wrapper = re.search(_WRAPPERS, node.type) and not self._is_text(node)
        return bool(is_wrapper) and any(map(self.holds, node.named_children))

    def holders_in(self, node: Node) -> set[str]:
        """With those in a list that it names, if that is written out, as [a, b] is."""
        scope, words = self._scope(node), list(self._syntax.words(node))
        values = [self._code.fixed.get(word, "") for word in words]
        words += (word for each in values if each.startswith(("[", "{")) for word in each.split())
        return {word for word in words if (scope, word) in self._holders}

    def _pass_arguments(self) -> None:
        for function, calls in self._code.callers.items():
            names, scope = tree.parameters(self._syntax, function), self._scope(function)
            for call in calls:
                given = zip(names, tree.arguments(call), strict=False)
                self._holders |= {(scope, name) for name, value in given if self.holds(value)}
        # A callback of map() and the like gets the items of what it is called on.
        for call in self._code.library_calls("map(ToInt)?|forEach|for_each"):
            callbacks = [each for each in tree.arguments(call) if each.type in tree.LAMBDAS]
            if callbacks and any(map(self.holds, self._given_to(call))):
                names = tree.parameters(self._syntax, callbacks[0])
                self._holders |= {(self._scope(call), name) for name in names[:1]}

    def _given_to(self, call: Node) -> list[Node | None]:
        method = tree.field(call, "function") or call
        return [tree.field(method, "object", "value", "argument"), *tree.arguments(call)]

    def _is_text(self, value: Node) -> bool:
        return bool(re.search("[\"'`]", self._syntax.text_of(value)))

    def _key(self, node: Node) -> tuple[Node, str]:
        return self._scope(node), tree.variable(self._syntax, node)

    def _scope(self, node: Node) -> Node:
        """An inner function shares the variables of the outermost."""
        functions = [each for each in (node, *ancestors(node)) if each.type in tree.FUNCTIONS]
        return functions[-1] if functions else self._syntax.root


def is_idle(code: Code, node: Node) -> bool:
    """Whether it only fills a variable that is never read, or is only printed."""
    name = _filled(code, node)
    if not name or name in code.inputs:
        return False
    named = [each for each in code.of_kind({"identifier"}) if code.text(each) == name]
    # A parameter, or a named result in Go, is read by the caller.
    heads = (
        word
        for function in code.callers
        for word in code.syntax.words(tree.field(function, "result", "parameters", "declarator"))
    )
    return name not in heads and all(_filled(code, each) == name for each in named)


def _filled(code: Code, node: Node) -> str:
    """The variable that the statement around a node assigns to, or adds an item to."""
    for each in (node, *ancestors(node)):
        if each.type in tree.CALLS and tree.stands_alone(each):
            is_growth = re.fullmatch(GROWS, tree.callee(code.syntax, each))
            receiver, dot, *_ = code.syntax.words(each)
            return receiver if is_growth and dot == "." and receiver not in ("self", "this") else ""
        if each.type in tree.ASSIGNMENTS or each.type.endswith("declaration"):
            targets = [target for target, _ in tree.bound(each)] or [each]
            return tree.variable(code.syntax, targets[0]) if len(targets) == 1 else ""
        if each.type.endswith("statement") or each.type in tree.FUNCTIONS:
            break
    return ""
