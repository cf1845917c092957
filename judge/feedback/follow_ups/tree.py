"""Reads functions, calls and assignments in the trees of all the grammars alike."""

from tree_sitter import Node

from judge.languages.syntax import Syntax, ancestors

LAMBDAS = {
    *("lambda", "lambda_expression", "func_literal", "closure_expression"),
    *("function_expression", "arrow_function"),
}
FUNCTIONS = LAMBDAS | {
    *("function_definition", "function_declaration", "function_item"),
    *("method_definition", "method_declaration", "generator_function_declaration"),
}
CLASSES = {
    *("class_definition", "class_declaration", "class_specifier", "struct_specifier"),
    *("impl_item", "namespace_definition", "mod_item"),
}
CALLS = {"call", "call_expression", "method_invocation"}
ASSIGNMENTS = {
    *("assignment", "assignment_expression", "assignment_statement", "named_expression"),
    *("augmented_assignment", "augmented_assignment_expression", "compound_assignment_expr"),
    *("init_declarator", "variable_declarator", "let_declaration"),
    *("short_var_declaration", "var_spec"),
}
FOR_EACH = {
    *("for_statement", "for_in_statement", "enhanced_for_statement", "for_expression"),
    *("for_range_loop", "for_in_clause", "range_clause"),
}
_LOOPS = FOR_EACH | {
    *("while_statement", "do_statement", "while_expression", "loop_expression"),
    *("list_comprehension", "generator_expression"),
}
STEPS = {"update_expression", "inc_statement", "dec_statement"}
TARGET = "left", "name", "pattern", "declarator"
_TUPLES = {"pattern_list", "expression_list", "tuple_pattern", "array_pattern"}


def field(node: Node, *names: str) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, names)), None)


def innermost(node: Node, *names: str) -> Node:
    while inner := field(node, *names):
        node = inner
    return node


def is_statement(node: Node) -> bool:
    is_in_block = node.parent is not None and node.parent.type == "block"
    return is_in_block or node.type.endswith(("statement", "declaration"))


def is_open_loop(node: Node) -> bool:
    """A loop over a few items that are written out is not one."""
    items = field(node, "right", "value") if node.type in FOR_EACH else None
    is_listed = items and items.type in ("tuple", "list", "array", "initializer_list")
    return node.type in _LOOPS and not is_listed


def stands_alone(call: Node) -> bool:
    """Whether nothing uses its result."""
    return call.parent is not None and call.parent.type == "expression_statement"


def bound(node: Node) -> list[tuple[Node, Node]]:
    """Each target of an assignment or of a loop over items, with where its value comes from."""
    if node.type not in ASSIGNMENTS and node.type not in FOR_EACH:
        return []
    target, value = field(node, *TARGET), field(node, "right", "value")
    if not target or not value:
        return []
    targets = target.named_children if target.type in _TUPLES else [target]
    is_paired = target.type in _TUPLES and value.type.startswith(("expression_l", "tuple", "array"))
    if is_paired and value.named_child_count == len(targets):
        return list(zip(targets, value.named_children, strict=True))
    return [(each, value) for each in targets]


def variable(syntax: Syntax, target: Node) -> str:
    """The name that a target or a parameter gives, or "" for a part of something, as in a[i]."""
    node = innermost(target, *TARGET)
    if node.type.endswith(("_pattern", "reference_declarator", "typed_parameter")):
        node = next((each for each in node.named_children if each.type == "identifier"), node)
    return syntax.text_of(node) if node.type == "identifier" else ""


def parameters(syntax: Syntax, function: Node) -> list[str]:
    holder = function
    while not (listed := field(holder, "parameters", "parameter")):
        if not (inner := field(holder, "declarator") or _declarator_in(holder)):
            return []
        holder = inner
    # Go's "a, b int" is one declaration.
    declared = [
        name
        for each in listed.named_children or [listed]
        for name in each.children_by_field_name("name") or [each]
    ]
    return [name for each in declared if (name := variable(syntax, each)) not in ("", "self")]


def _declarator_in(node: Node) -> Node | None:
    return node.named_children[0] if node.type == "reference_declarator" else None


def callee(syntax: Syntax, call: Node) -> str:
    """Without what it belongs to: "sort" for Arrays.sort(nums)."""
    return syntax.text_of(innermost(call, "function", "name", "attribute", "field", "property"))


def arguments(call: Node) -> list[Node]:
    listed = field(call, "arguments")
    return listed.named_children if listed else []


def title(syntax: Syntax, function: Node) -> str:
    """A lambda has the name that it is assigned to, or else nothing."""
    named = field(function, "name", "declarator")
    if function.type in LAMBDAS:
        pairs = (pair for each in list(ancestors(function))[:2] for pair in bound(each))
        named = next((target for target, value in pairs if value == function), None)
    words = [*syntax.words(named), "("]
    return "".join(words[: words.index("(")][-1:])


def owner(syntax: Syntax, function: Node) -> str:
    """The name of the class around a function, or nothing."""
    holder = next((each for each in ancestors(function) if each.type in CLASSES), None)
    return syntax.text_of(field(holder, "name", "type")) if holder else ""
