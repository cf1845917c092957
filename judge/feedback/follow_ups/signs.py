"""What shows in the code that a rule is broken. Each sign is a node, and says what it does."""

import re
from collections.abc import Iterator
from itertools import filterfalse

from tree_sitter import Node

from judge.feedback.follow_ups import tree
from judge.feedback.follow_ups.flow import GROWS, Flow
from judge.feedback.follow_ups.reach import Code
from judge.messages.message import Message, message

Signs = Iterator[tuple[Node, Message]]

_MAKER = r"(new )?(List|Linked|L)?Node( :: new)? [({] "
_NEW_NODES = (
    _MAKER + r"(.* )??[vV]al [=:] (?P<value>[^,]*)",
    _MAKER + r"(?!(\. )?\w+ [=:] )(?P<value>[^,]*)",
    r"\{ (val : )?(?P<value>[^,:]*) , next\b",
)
_MAKERS = tree.CALLS | {
    *("new_expression", "object_creation_expression", "composite_literal", "struct_expression"),
    "object",
}
_ADDS = r"f?sum|accumulate|plus|minus|subtract|(add|subtract)Exact|(\w+_|__)?(add|sub|Add|Sub)(__)?"
_DIVIDES = r"divmod|divide|floorDiv|div_euclid|(\w+_|__)?(l{0,2}|floor|true)div(__)?"
_POWERS = r"[pP]ow[fil]?|power|__pow__|[eE]xp2?"
_REORDERS = r"q?sort\w*|stable_sort|Sort|Ints|swap|reverse|nth_element"
_PLACE = r"(\w+)(?:$| \[(?!.* \. sort)| \. (?:begin|sort\w*|swap|reverse) \()"
_CELL = r"(\w+) \[ [^\d\]][^\]]*\] \[ [^\d\]][^\]]*\]"


def changed_values(code: Code) -> Signs:
    """Only what repeats with a variable counts: a dummy head is made once, or from a constant."""
    variables = {tree.variable(code.syntax, target) for target, _ in code.bindings}
    variables.update(code.syntax.words(call)[0] for call in code.library_calls(GROWS))
    variables.update(*(tree.parameters(code.syntax, each) for each in code.of_kind(tree.LAMBDAS)))
    variables.update(*(tree.parameters(code.syntax, each) for each in code.callers))
    variables -= code.constants.keys()
    dummies = {
        name
        for target, value in code.bindings
        if (name := tree.variable(code.syntax, target)) in code.fixed
        and re.search(r"Node [({)]", code.text(value))
        and not code.repeats(target)
    }
    # A program names the fields of its own nodes.
    names = "[vV]al|value|data" if code.is_program else "[vV]al"

    def is_value(node: Node) -> bool:
        found = re.fullmatch(rf"(.*) (\.|->) ({names})", code.text(node))
        return bool(found and found[1] not in ("self", "this", *dummies))

    def varies(text: str) -> bool:
        return bool(re.search(r"(\.|->) [vV]al\b", text)) or not variables.isdisjoint(text.split())

    writes = [
        target for target, value in code.bindings if is_value(target) and varies(code.text(value))
    ]
    writes += [
        call
        for call in code.of_kind(tree.CALLS)
        if tree.callee(code.syntax, call) == "swap" and any(map(is_value, tree.arguments(call)))
    ]
    yield from ((each, message("follow_up.saw.value")) for each in writes if code.repeats(each))
    for node in code.of_kind(_MAKERS):
        made = next(filter(None, (re.match(each, code.text(node)) for each in _NEW_NODES)), None)
        is_helper = tree.callee(code.syntax, node) in code.functions and node.type in tree.CALLS
        if made and not is_helper and varies(made["value"]) and code.repeats(node):
            yield node, message("follow_up.saw.new_nodes")


def additions(code: Code) -> Signs:
    """Adding a constant once, as in changing a sign, does not do the work of the sum."""
    flow, saw = Flow(code), message("follow_up.saw.addition")
    for node, left, right in _operations(code, "+", "-", "+=", "-="):
        is_step = code.text(right) == "1" and code.text(left).isidentifier() and code.repeats(node)
        if flow.holds(left) and (flow.holds(right) or is_step):
            yield node, saw
    for node in code.of_kind(tree.STEPS):
        if flow.holds(node.named_children[0]) and code.repeats(node):
            yield node, saw
    # An add() that stands alone puts an item into a list.
    calls = filterfalse(tree.stands_alone, code.library_calls(_ADDS))
    yield from ((call, saw) for call in calls if len(flow.holders_in(call)) > 1)


def divisions(code: Code) -> Signs:
    flow, saw = Flow(code), message("follow_up.saw.division")
    divisors = [(node, right) for node, _, right in _operations(code, "/", "//", "/=", "//=")]
    divisors += [(e, last) for e in code.library_calls(_DIVIDES) for last in tree.arguments(e)[-1:]]
    return ((node, saw) for node, divisor in divisors if flow.holds(divisor))


def second_matrices(code: Code) -> Signs:
    flow, saw = Flow(code), message("follow_up.saw.matrix")
    yield from ((node, saw) for node in code.matches(code.phrases.matrices))
    # However it was made, a table that the cells are filled from is a second matrix.
    for target, value in code.bindings:
        cells = [re.fullmatch(_CELL, code.text(each)) for each in (target, value)]
        if cells[0] and cells[1] and cells[0][1] in code.inputs and not flow.holds(value):
            yield target, message("follow_up.saw.other_matrix")


def orderings(code: Code) -> Signs:
    found = code.matches((*code.phrases.sorts, *code.phrases.orders))
    return ((node, message("follow_up.saw.sorting")) for node in found)


def full_sorts(code: Code) -> Signs:
    """A sort that repeats is taken to be of a small part, as in the median of medians."""
    found = filterfalse(code.repeats, code.matches(code.phrases.sorts))
    return ((node, message("follow_up.saw.sorting")) for node in found)


def changed_inputs(code: Code) -> Signs:
    """A name that is given another value is taken to hold a copy."""
    names = set(code.inputs[:1])
    for function, calls in code.callers.items():
        own = tree.parameters(code.syntax, function)
        given = (pair for call in calls for pair in zip(own, tree.arguments(call), strict=False))
        names |= {name for name, value in given if code.syntax.words(value)[-1] in names}
    names -= {tree.variable(code.syntax, target) for target, _ in code.bindings}
    changed = [target for target, _ in code.bindings]
    changed += (step.named_children[0] for step in code.of_kind(tree.STEPS))
    changed += code.library_calls(_REORDERS)
    for node in changed:
        # Only a first word counts: `seen[nums[i]]` and `nums.slice().sort()` leave nums as it is.
        found = (re.match(_PLACE, code.text(each)) for each in (node, *tree.arguments(node)))
        if any(each and each[1] in names for each in found):
            yield node, message("follow_up.saw.changed_input")


def powers(code: Code) -> Signs:
    """A fixed exponent, as in a square, does not do the work."""
    flow, saw = Flow(code), message("follow_up.saw.power")
    exponents = [(node, right) for node, _, right in _operations(code, "**", "**=")]
    exponents += [(e, last) for e in code.library_calls(_POWERS) for last in tree.arguments(e)[-1:]]
    return ((node, saw) for node, exponent in exponents if flow.holds(exponent))


def big_integers(code: Code) -> Signs:
    found = code.matches(code.phrases.big_integers)
    return ((node, message("follow_up.saw.big_integer")) for node in found)


def wide_numbers(code: Code) -> Signs:
    found = code.matches(code.phrases.wide_numbers)
    return ((node, message("follow_up.saw.wide_number")) for node in found)


def collections(code: Code) -> Signs:
    saw = message("follow_up.saw.collection")
    yield from ((node, saw) for node in code.matches(code.phrases.collections))
    for call in code.library_calls(GROWS):
        # Go's append returns the longer list.
        is_growth = tree.stands_alone(call) or code.text(call).startswith("append (")
        if is_growth and code.syntax.words(call)[0] not in code.inputs and code.repeats(call):
            yield call, saw


def _operations(code: Code, *operators: str) -> Iterator[tuple[Node, Node, Node]]:
    for node in code.nodes:
        if code.text(tree.field(node, "operator")) in operators:
            left, right = tree.field(node, "left"), tree.field(node, "right")
            if left and right:
                # Go wraps each side of an assignment in a list.
                yield node, *next(iter(tree.bound(node)), (left, right))
