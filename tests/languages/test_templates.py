"""Every language handles every type, or says that it lacks it."""

from functools import partial
from typing import get_args

import pytest
from jinja2 import Environment, FileSystemBytecodeCache, UndefinedError

from judge.languages.registry import all_languages, language_named
from judge.languages.templates import render
from judge.values.signature import Method, Parameter, Signature, parse_signature
from judge.values.types import AnyLink, Link, Scalar, Structure, Type

PLAIN = [each for each in (*Scalar, *Structure) if each is not Scalar.INT_OR_NULL]
CONTAINERS = [f"{keyword}<int>" for keyword in ("array", "list", "grid")]
NODES = {name: name for name in ("ListNode", "TreeNode", "Node")}
# All that any recipe tells its driver.j2 about the source.
FACTS = {
    **dict.fromkeys(("holder", "receiver", "constructor", "owner_type", "creation"), "Solution"),
    **dict.fromkeys(("has_main", "has_new", "is_module", "reads_element"), False),
    **dict.fromkeys(("widens_int", "prints", "is_timed"), True),
    "printable": NODES,
    **dict.fromkeys(("with_self", "defined", "own_nodes", "renamed"), ()),
    **dict.fromkeys(("provided", "node_types", "node_creations"), NODES),
    **dict.fromkeys(("runtime", "file_name"), "name"),
    "spellings": {"f": "f"},
}


@pytest.fixture(autouse=True)
def _compile_each_template_once(monkeypatch, tmp_path):
    cached = partial(Environment, bytecode_cache=FileSystemBytecodeCache(str(tmp_path)))
    monkeypatch.setattr("judge.languages.templates.Environment", cached)


def with_link(link, structure, role):
    targets = ["a", "b"][: link.arity]
    given = ", ".join(f"{name}: {structure}" for name in targets)
    type_ = link(tuple(targets), structure)
    return f"f({given}) -> {type_}" if role == "result" else f"f({given}, c: {type_}) -> int"


SIGNATURES = [
    parse_signature(text)
    for text in (
        *(f"f(a: {each}) -> {each}" for each in (*PLAIN, *CONTAINERS)),
        *(f"f(a: {each}) -> copy<{each}>" for each in Structure),
        *(
            with_link(link, structure, role)
            for link in get_args(AnyLink)
            for structure in link.structures
            for role in link.roles
        ),
    )
]


def templates_of(language, signature):
    names = ["program.j2"] if signature.has_program_style else []
    if language.takes_function(signature):
        names.append("function.j2")
        # TypeScript runs under JavaScript's driver.
        names += [path.name for path in language.folder.glob("driver.j2")]
    return names


def test_the_signatures_cover_the_union():
    assert {type(each) for signature in SIGNATURES for each in signature.types} == {*get_args(Type)}


@pytest.mark.parametrize("language", all_languages(), ids=lambda each: each.name)
def test_every_type_renders_unless_the_language_lacks_it(language):
    for signature in SIGNATURES:
        for template in templates_of(language, signature):
            assert render(language, template, signature, **FACTS).strip(), f"{template} {signature}"


@pytest.mark.parametrize("language", all_languages(), ids=lambda each: each.name)
def test_a_driver_refuses_a_type_that_it_does_not_handle(language):
    class Unknown(Link):
        keyword, roles = "unknown", ("parameter",)

    head = Parameter("a", Structure.LIST_NODE)
    link = Parameter("b", Unknown(("a",), Structure.LIST_NODE))
    signature = Signature("value", (Method("f", (head, link), Scalar.INT),))
    with pytest.raises(UndefinedError):
        render(
            language_named(language.name.replace("type", "java")), "driver.j2", signature, **FACTS
        )


def test_c_takes_a_function_only_where_it_cannot_take_a_program():
    taken = {
        "f(a: ListNode) -> index<a>": True,
        "f(a: RandomListNode) -> copy<RandomListNode>": True,
        "f(a: ListNode) -> ListNode": False,
        "f(a: GraphNode) -> copy<GraphNode>": False,
        "Finder(); find(a: ListNode) -> index<a>": False,
        "encode(a: ListNode) -> int; decode(a: int) -> ListNode": False,
    }
    c = language_named("c")
    assert {text: c.takes_function(parse_signature(text)) for text in taken} == taken
