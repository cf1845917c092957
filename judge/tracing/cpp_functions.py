"""Finds the functions and lambdas of C++ code, with their parameters and what they return."""

from msgspec import Struct
from tree_sitter import Node

from judge.languages.syntax import Syntax, ancestors

_FUNCTIONS = "function_definition", "lambda_expression"
_DECLARATIONS = "declaration", "field_declaration"
_PARAMETERS = "parameter_declaration", "optional_parameter_declaration"
_MOST_OUTER = 12


class Function(Struct):
    node: Node
    body: Node
    name: str
    # The spelling of its result's type, or "" if it has none.
    result: str
    parameters: list[str]
    # The parameters that are functions, such as the `self` of a recursive lambda.
    callables: list[str]
    # Those in its body, but not in a lambda there.
    returns: list[Node] = []
    calls: list[Node] = []


def functions_in(syntax: Syntax) -> list[Function]:
    macros = {syntax.field(node) for node in syntax.nodes("preproc_function_def")}
    found = (_function(syntax, node) for node in syntax.nodes(*_FUNCTIONS))
    # The grammar may take a loop such as `rep(i, n) { ... }` for a function.
    by_body = {each.body.id: each for each in found if each and each.name not in macros}
    for node in syntax.nodes("return_statement", "call_expression", "new_expression"):
        for around in ancestors(node):
            if owner := by_body.get(around.id):
                (owner.returns if node.type == "return_statement" else owner.calls).append(node)
            if owner or around.type == "field_declaration_list":
                break
    return list(by_body.values())


def outer_variables(syntax: Syntax, function: Function) -> list[str]:
    """The captured variables, members and globals that its body uses."""
    node, visible = function.node, set[str]()
    for scope in ancestors(node):
        members = scope.type == "field_declaration_list"
        for each in scope.named_children:
            if each.type in _DECLARATIONS and (members or each.end_byte <= node.start_byte):
                visible |= {_name(syntax, x) for x in each.children_by_field_name("declarator")}
    tokens = syntax.tokens_in(function.body)
    words = [token.text for token in tokens]
    used = [
        word
        for earlier, before, word in zip(["", "", *words], ["", *words], words, strict=False)
        if before not in (".", "->", "::") or earlier == "this"
    ]
    # Its own variables hide the outer ones, and what it calls is no variable.
    roles = "declarator", "declarator.", ".function"
    unfit = {token.text for token in tokens if token.role.endswith(roles)}
    unfit |= {*function.parameters, *function.callables}
    return [x for x in dict.fromkeys(used) if x in visible and x not in unfit][:_MOST_OUTER]


def _function(syntax: Syntax, node: Node) -> Function | None:
    body, declarator = node.child_by_field_name("body"), node.child_by_field_name("declarator")
    if not body or body.type != "compound_statement" or body.children[0].is_missing:
        return None
    marks = []
    while declarator and not declarator.child_by_field_name("parameters"):
        inner = _inner(declarator)
        marks += [syntax.text_of(each) for each in declarator.children if each != inner]
        declarator = inner
    if node.type == "lambda_expression":
        name, result = _lambda_name(syntax, node), []
    elif declarator and not (node.parent and node.parent.type == "compound_statement"):
        name = "".join(syntax.words(declarator.child_by_field_name("declarator")))
        name = name.rpartition("::")[2] or "operator"
        kind = node.child_by_field_name("type")
        parts = (each for each in node.children if each == kind or each.type == "type_qualifier")
        result = [word for each in parts for word in syntax.words(each)] + marks if kind else []
    else:
        return None
    for each in declarator.children if declarator else ():
        if each.type == "trailing_return_type":
            result = syntax.words(each)[1:]
    spelling = " ".join(x for x in result if x not in ("constexpr", "consteval", "__extension__"))
    return Function(node, body, name, spelling, *_parameters(syntax, declarator, body))


def _parameters(syntax: Syntax, declarator: Node | None, body: Node) -> tuple[list[str], list[str]]:
    """Those that are values, and those that are functions."""
    listed = declarator.child_by_field_name("parameters") if declarator else None
    called = {x.text for x in syntax.tokens_in(body) if x.role == "call_expression.function"}
    values, callables = list[str](), list[str]()
    for each in listed.named_children if listed else ():
        name = _name(syntax, each.child_by_field_name("declarator"))
        if name and each.type in _PARAMETERS:
            is_callable = name in called or {"function", "this"} & {*syntax.words(each)} - {name}
            (callables if is_callable else values).append(name)
    return values, callables


def _lambda_name(syntax: Syntax, node: Node) -> str:
    """That of the variable which it is assigned to."""
    targets = (node.parent.child_by_field_name(x) for x in ("declarator", "left") if node.parent)
    return _name(syntax, next(filter(None, targets), None)) or "lambda"


def _name(syntax: Syntax, declarator: Node | None) -> str:
    while declarator and declarator.type not in ("identifier", "field_identifier"):
        declarator = _inner(declarator)
    return syntax.text_of(declarator)


def _inner(declarator: Node) -> Node | None:
    if declarator.type in ("reference_declarator", "parenthesized_declarator"):
        return next(reversed(declarator.named_children), None)
    return declarator.child_by_field_name("declarator")
